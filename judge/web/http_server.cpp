#include "judge/web/http_server.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <csignal>
#include <limits>
#include <list>
#include <mutex>
#include <optional>
#include <sstream>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace lookback::web {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;
using Tcp = asio::ip::tcp;
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<Tcp, Executor>;
using Task = std::function<void()>;

constexpr std::size_t max_header_bytes = 16 << 10;
// These threads mostly wait for the database. There are more of them than one student may have
// requests open, so that nobody can occupy them all.
constexpr std::size_t site_threads = 24;

class Connection;

// What the connections share. The tasks of `sockets` and `site` own connections, whose destructors
// use the other members, so those two come last and are destroyed first.
struct Listener {
    HttpSettings settings;
    Router router;
    std::list<Connection*> connections;  // the longest without a request comes first
    std::mutex connections_mutex;        // a connection's last owner may be any thread
    asio::io_context sockets{1};
    asio::thread_pool site{site_threads};
};

std::string head_of(const Response& response, bool keep_alive) {
    http::response<http::string_body> head;
    head.result(static_cast<unsigned>(response.status));
    for (const Headers* headers : {&security_headers(), &response.headers}) {
        for (const auto& [name, value] : *headers) {
            head.set(name, value);
        }
    }
    if (response.status != Status::not_modified) {
        head.set(http::field::content_type, response.content_type);
        head.content_length(response.body.size());
    }
    head.keep_alive(keep_alive);
    std::ostringstream text;
    text << head.base();
    return text.str();
}

// Takes each request through: read the headers, route, read the body, wait, respond, write.
// One step runs at a time, and the next owns the connection.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Listener& listener, Socket socket)
        : listener_(listener), socket_(std::move(socket)), deadline_(listener.sockets) {
        const std::scoped_lock lock(listener_.connections_mutex);
        position_ = listener_.connections.insert(listener_.connections.end(), this);
    }

    ~Connection() {
        const std::scoped_lock lock(listener_.connections_mutex);
        listener_.connections.erase(position_);
    }

    bool droppable() const { return droppable_; }

    void drop() {
        droppable_ = false;
        error_code ignored;
        socket_.close(ignored);
    }

    void read_headers() {
        exchange_ = {};
        droppable_ = true;
        parser_.emplace();
        parser_->header_limit(max_header_bytes);
        // The site decides how large a body may be, before any of it is read.
        parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
        start_deadline();
        http::async_read_header(socket_, buffer_, *parser_, then(&Connection::on_headers));
    }

private:
    using Completion = std::function<void(error_code, std::size_t)>;

    Completion then(void (Connection::*step)(error_code)) {
        return [self = shared_from_this(), step](error_code error, std::size_t) {
            (*self.*step)(error);
        };
    }

    void on_socket_thread(Task step) {
        asio::post(listener_.sockets,
                   Task([self = shared_from_this(), step = std::move(step)] { step(); }));
    }

    void on_site_thread(Task step) {
        asio::post(listener_.site, Task([this, self = shared_from_this(), step = std::move(step)] {
                       try {
                           step();
                       } catch (const std::exception&) {
                           send(response_to_exception());
                       }
                   }));
    }

    // The deadline is for a whole step, so a client cannot extend it by sending a byte at a time.
    void start_deadline(std::size_t timeouts = 1) {
        deadline_.expires_after(std::chrono::seconds(listener_.settings.client_timeout_seconds) *
                                timeouts);
        deadline_.async_wait([weak = weak_from_this()](error_code cancelled) {
            if (const auto self = weak.lock(); self && !cancelled) {
                self->drop();
            }
        });
    }

    void refuse(Status status, std::string reason) {
        on_site_thread([status, reason = std::move(reason)] { throw Refusal(status, reason); });
    }

    void on_headers(error_code error) {
        deadline_.cancel();
        droppable_ = false;
        if (error == http::error::header_limit || error == http::error::buffer_overflow) {
            refuse(Status::headers_too_large, "The headers are too long.");
        } else if (!error && parser_->get().count(http::field::transfer_encoding) != 0) {
            refuse(Status::length_required, "Send a Content-Length, not a Transfer-Encoding.");
        } else if (!error) {
            on_site_thread([this, now = std::chrono::system_clock::now()] { route(now); });
        } else if (buffer_.size() != 0 && socket_.is_open()) {
            refuse(Status::bad_request, "This is not an HTTP request.");
        }
    }

    void route(std::chrono::system_clock::time_point arrived_at) {
        const auto& message = parser_->get();
        Request request{.method = std::string(message.method_string()),
                        .target = std::string(message.target()),
                        .body_bytes = parser_->content_length().value_or(0),
                        .arrived_at = arrived_at};
        for (const auto& field : message) {
            request.headers.emplace_back(ascii_lowercase(std::string(field.name_string())),
                                         std::string(field.value()));
        }
        exchange_ = listener_.router(request);
        if (parser_->is_done()) {
            wait_and_respond();
        } else {
            const bool asks = ascii_lowercase(request.header("expect")) == "100-continue";
            on_socket_thread([this, asks] {
                droppable_ = !exchange_.place;
                write(asks ? "HTTP/1.1 100 Continue\r\n\r\n" : "", &Connection::read_body);
            });
        }
    }

    void read_body(error_code error) {
        if (!error) {
            start_deadline(1 + (parser_->content_length().value_or(1) - 1) / max_body_bytes);
            // Beast reads only as much at a time as the buffer has room for.
            buffer_.reserve(buffer_.max_size());
            http::async_read(socket_, buffer_, *parser_, then(&Connection::on_body));
        }
    }

    void on_body(error_code error) {
        deadline_.cancel();
        droppable_ = false;
        if (!error) {
            on_site_thread([this] { wait_and_respond(); });
        }
    }

    void wait_and_respond() {
        const auto respond = [this] { send(exchange_.respond(parser_->get().body())); };
        // `wait` is moved out first, because another thread may answer and reset `exchange_` while
        // `wait` is still running.
        if (const auto wait = std::move(exchange_.wait)) {
            wait([self = shared_from_this(), respond] { self->on_site_thread(respond); });
        } else {
            respond();
        }
    }

    void send(const Response& response) {
        const auto& message = parser_->get();
        // What is left of a refused body must not be taken for the next request.
        const bool reusable = parser_->is_done() && parser_->keep_alive() &&
                              message.version() == 11 &&
                              message.count(http::field::transfer_encoding) == 0;
        std::string bytes = head_of(response, reusable);
        if (message.method() != http::verb::head) {
            bytes += response.body;
        }
        on_socket_thread([this, reusable, bytes = std::move(bytes)]() mutable {
            droppable_ = !exchange_.place;
            write(std::move(bytes), reusable ? &Connection::go_again : &Connection::finish);
        });
    }

    void write(std::string bytes, void (Connection::*next)(error_code)) {
        output_ = std::move(bytes);
        start_deadline();
        asio::async_write(socket_, asio::buffer(output_), then(next));
    }

    void go_again(error_code error) {
        std::string().swap(output_);
        if (!error) {
            {
                const std::scoped_lock lock(listener_.connections_mutex);
                auto& queue = listener_.connections;
                queue.splice(queue.end(), queue, position_);
            }
            read_headers();
        }
    }

    void finish(error_code error) {
        exchange_ = {};
        droppable_ = true;
        socket_.shutdown(Tcp::socket::shutdown_send, error);
        discard_input(error);
    }

    // Closing with input unread would reset the connection before the client reads the refusal.
    void discard_input(error_code error) {
        if (!error) {
            buffer_.clear();
            socket_.async_read_some(buffer_.prepare(buffer_.max_size()),
                                    then(&Connection::discard_input));
        }
    }

    Listener& listener_;
    std::list<Connection*>::iterator position_;
    Socket socket_;
    asio::steady_timer deadline_;
    boost::beast::flat_buffer buffer_{2 * max_header_bytes};
    std::optional<http::request_parser<http::string_body>> parser_;
    Exchange exchange_;
    std::string output_;
    bool droppable_ = false;  // touched on the socket thread only
};

// Half of the descriptors are left for grading and the database.
std::size_t affordable_connections() {
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    return files.rlim_cur / 2;
}

}  // namespace

struct HttpServer::State : Listener {
    asio::basic_socket_acceptor<Tcp, Executor> acceptor{sockets};
    asio::steady_timer pause{sockets};
    asio::signal_set signals{sockets, SIGINT, SIGTERM};

    // Idle and slow clients give way to new ones, so they cannot lock anybody out.
    bool make_room() {
        const std::scoped_lock lock(connections_mutex);
        if (connections.size() < settings.max_connections) {
            return true;
        }
        const auto idlest = std::ranges::find_if(connections, &Connection::droppable);
        if (idlest == connections.end()) {
            return false;
        }
        (*idlest)->drop();
        return true;
    }

    void accept() {
        acceptor.async_accept([this](error_code error, Socket socket) {
            if (error) {
                // Most likely there are no descriptors left, and trying again at once would spin.
                pause.expires_after(std::chrono::milliseconds(50));
                pause.async_wait([this](error_code) { accept(); });
                return;
            }
            if (make_room()) {
                socket.set_option(Tcp::no_delay(true), error);
                std::make_shared<Connection>(*this, std::move(socket))->read_headers();
            }
            accept();
        });
    }
};

HttpServer::HttpServer(const HttpSettings& settings) : state_(std::make_unique<State>()) {
    state_->settings = settings;
    state_->settings.max_connections = std::min(settings.max_connections, affordable_connections());
    try {
        const Tcp::endpoint endpoint =
            *Tcp::resolver(state_->sockets)
                 .resolve(settings.host, std::to_string(settings.port), Tcp::resolver::passive)
                 .begin();
        state_->acceptor.open(endpoint.protocol());
        state_->acceptor.set_option(Tcp::acceptor::reuse_address(true));
        state_->acceptor.bind(endpoint);
        state_->acceptor.listen();
    } catch (const boost::system::system_error& error) {
        throw InputError(
            fmt::format("cannot listen on {}, port {}: {}; choose another --host or --port",
                        settings.host, settings.port, error.code().message()));
    }
}

HttpServer::~HttpServer() = default;

std::uint16_t HttpServer::port() const {
    return state_->acceptor.local_endpoint().port();
}

bool HttpServer::loopback_only() const {
    return state_->acceptor.local_endpoint().address().is_loopback();
}

void HttpServer::run(Router router) {
    state_->router = std::move(router);
    state_->signals.async_wait([this](error_code, int) { state_->sockets.stop(); });
    state_->accept();
    state_->sockets.run();
    // A second Ctrl-C now ends the program without waiting for the graders.
    state_->signals.clear();
    state_->acceptor.close();
    state_->site.stop();
    state_->site.join();
}

}  // namespace lookback::web
