#include "tests/support/http_client.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <sstream>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace lookback::testing {
namespace {

nlohmann::json json_if(int status, const HttpReply& reply) {
    if (reply.status != status) {
        throw JudgeFault(fmt::format("the server answered {}: {}", reply.status, reply.body));
    }
    return reply.json();
}

}  // namespace

HttpConnection::HttpConnection(std::uint16_t port)
    : socket_(checked(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket")) {
    const timeval patience{.tv_sec = 120};
    for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO}) {
        ::setsockopt(socket_.get(), SOL_SOCKET, option, &patience, sizeof patience);
    }
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    checked(::connect(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
            "connect to the server");
}

void HttpConnection::send(std::string_view bytes) const {
    while (!bytes.empty()) {
        bytes.remove_prefix(checked(::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL),
                                    "send a request"));
    }
}

void HttpConnection::read_more() {
    std::array<char, 65536> bytes;
    const auto size = checked(::recv(socket_.get(), bytes.data(), bytes.size(), 0), "read a reply");
    if (size == 0) {
        throw JudgeFault("the server hung up");
    }
    unread_.append(bytes.data(), size);
}

HttpReply HttpConnection::receive() {
    constexpr std::string_view blank_line = "\r\n\r\n";
    while (unread_.find(blank_line) == std::string::npos) {
        read_more();
    }
    const std::size_t head_size = unread_.find(blank_line) + blank_line.size();
    std::istringstream head(unread_.substr(0, head_size));
    HttpReply reply;
    std::string name;
    std::string value;
    std::getline(head >> name >> reply.status, value);
    while (std::getline(std::getline(head, name, ':'), value)) {
        reply.headers[ascii_lowercase(name)] = trimmed(value);
    }
    const auto length = reply.headers.find("content-length");
    const std::size_t body_size = length == reply.headers.end() ? 0 : std::stoul(length->second);
    while (unread_.size() < head_size + body_size) {
        read_more();
    }
    reply.body = unread_.substr(head_size, body_size);
    unread_.erase(0, head_size + body_size);
    return reply;
}

bool HttpConnection::hangs_up_within(std::chrono::milliseconds patience) const {
    pollfd watched{socket_.get(), POLLIN};
    char next = 0;
    return ::poll(&watched, 1, static_cast<int>(patience.count())) > 0 &&
           ::recv(socket_.get(), &next, 1, MSG_PEEK) <= 0;
}

std::string ApiClient::compose(std::string_view method, std::string_view target,
                               std::string_view body, HttpHeaders headers) const {
    headers.emplace("Host", fmt::format("127.0.0.1:{}", port));
    if (!token.empty()) {
        headers.emplace("Authorization", "Bearer " + token);
    }
    if (!body.empty()) {
        headers.emplace("Content-Length", std::to_string(body.size()));
    }
    const std::string query =
        exercise.empty() ? "" : (contains(target, "?") ? "&exercise=" : "?exercise=") + exercise;
    std::string bytes = fmt::format("{} {}{} HTTP/1.1\r\n", method, target, query);
    for (const auto& [name, value] : headers) {
        bytes += fmt::format("{}: {}\r\n", name, value);
    }
    return bytes.append("\r\n").append(body);
}

HttpReply ApiClient::request(std::string_view method, std::string_view target,
                             std::string_view body, HttpHeaders headers) const {
    HttpConnection connection(port);
    connection.send(compose(method, target, body, std::move(headers)));
    return connection.receive();
}

HttpReply ApiClient::submit(std::string_view language, std::string_view source,
                            std::string_view mode) const {
    nlohmann::json body{{"language", language}, {"source", source}, {"mode", mode}};
    if (!exercise.empty()) {
        body["exercise"] = exercise;
    }
    return on("").post("/api/submissions", body);
}

nlohmann::json ApiClient::result_of(std::int64_t id) const {
    for (int poll = 0; poll < 10; ++poll) {
        nlohmann::json submission =
            json_if(200, get(fmt::format("/api/submissions/{}?wait=30", id)));
        if (submission["state"] == "done") {
            return submission["result"];
        }
    }
    throw JudgeFault(fmt::format("submission {} was never graded", id));
}

nlohmann::json ApiClient::grade(std::string_view language, std::string_view source,
                                std::string_view mode) const {
    return result_of(json_if(202, submit(language, source, mode))["id"]);
}

}  // namespace lookback::testing
