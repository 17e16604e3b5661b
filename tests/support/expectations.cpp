#include "tests/support/expectations.hpp"

#include <fmt/core.h>

#include <map>
#include <sstream>

#include "judge/support/text.hpp"

namespace lookback::testing {
namespace {

std::vector<std::string> declared(std::string_view source, std::string_view label) {
    std::vector<std::string> values;
    for (const std::string_view line : lines_of(source)) {
        if (const std::size_t at = line.find(label); at < 8) {
            values.emplace_back(trimmed(line.substr(at + label.size())));
        }
    }
    return values;
}

}  // namespace

nlohmann::json graded_rows(const Captured& run) {
    if (!nlohmann::json::accept(run.output)) {
        throw std::runtime_error(fmt::format("grade exited with {}: {}", run.status, run.errors));
    }
    return nlohmann::json::parse(run.output).at("submissions");
}

nlohmann::json grade(const Workspace& workspace, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"grade", "--json"});
    return graded_rows(workspace.run(std::move(arguments)));
}

std::string file_name_of(const nlohmann::json& row) {
    return fs::path(row.at("file").get<std::string>()).filename();
}

std::string unmet_expectations(std::string_view source, const nlohmann::json& row) {
    const auto expectations = declared(source, "expect: ");
    if (expectations.size() != 1) {
        return "it must declare one `expect:`";
    }
    std::string verdict;
    std::string score = "-";
    std::string diagnosis;
    std::istringstream(expectations.front()) >> verdict >> score >> diagnosis;
    const std::string message = row.at("message");
    bool met = row.at("verdict") == verdict && (score == "-" || row.at("score").dump() == score) &&
               (diagnosis.empty() || row.at("diagnosis") == diagnosis) &&
               !contains(ascii_lowercase(message), "lookback");
    std::string notes;
    for (const std::string note : row.value("notes", nlohmann::json::array())) {
        notes += "\n" + note;
    }
    const std::map<std::string_view, std::string> texts{{"says: ", message},
                                                        {"note: ", notes},
                                                        {"printed: ", row.value("printed", "")},
                                                        {"form: ", row.at("form").dump()}};
    for (const auto& [label, text] : texts) {
        for (const std::string& part : declared(source, label)) {
            met = met && contains(text, part);
        }
    }
    return met ? ""
               : fmt::format("expected {}, got {} {} {} as a {}: {}{}", expectations.front(),
                             row.at("verdict").dump(), row.at("score").dump(),
                             row.at("diagnosis").dump(), row.at("form").dump(), message, notes);
}

}  // namespace lookback::testing
