#include "judge/web/api.hpp"

#include <charconv>

#include "judge/support/errors.hpp"

namespace lookback::web {

Response json_response(const Json& json, Status status) {
    return {status, "application/json", to_text(json)};
}

Json json_body(const Call& call) {
    // Deep nesting would overflow the stack, and many members would take quadratic time.
    constexpr int max_depth = 6;
    constexpr int max_members = 100;
    int members = 0;
    const auto bound = [&](int depth, Json::parse_event_t event, Json&) {
        using Event = Json::parse_event_t;
        members += event == Event::key || event == Event::object_start ? 1 : 0;
        if (depth > max_depth || members > max_members) {
            throw InputError("The JSON is nested too deeply, or has too many members.");
        }
        return true;
    };
    Json json = Json::parse(call.body, bound, false);
    if (!json.is_object()) {
        throw InputError("The body must be a JSON object, in UTF-8.");
    }
    return json;
}

std::optional<std::int64_t> whole_number(std::string_view text) {
    std::int64_t number = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, number);
    if (error != std::errc() || end != last || text.starts_with('-')) {
        return std::nullopt;
    }
    return number;
}

Json describe(const Person& person) {
    const Walkthrough walkthrough = person.walkthrough;
    return {{"id", person.id},
            {"name", person.name},
            {"student_id", person.course_id ? Json(*person.course_id) : Json()},
            {"role", person.role == Role::teacher ? "teacher" : "student"},
            {"hints_shown", person.hints_shown},
            {"walkthrough", walkthrough == Walkthrough::locked   ? "locked"
                            : walkthrough == Walkthrough::passed ? "passed"
                                                                 : "asked"}};
}

Json describe(const SubmissionSummary& summary) {
    return {{"id", summary.id},
            {"state", to_string(summary.stage)},
            {"mode", to_string(summary.mode)},
            {"language", to_string(summary.language)},
            {"submitted_at", summary.submitted_at},
            {"verdict", summary.verdict ? Json(to_string(*summary.verdict)) : Json()},
            {"score", summary.score ? Json(*summary.score) : Json()},
            {"diagnosis", summary.diagnosis ? Json(*summary.diagnosis) : Json()}};
}

Response history_of(Store& store, PersonId person) {
    constexpr std::size_t most = 1000;
    Json submissions = Json::array();
    for (const SubmissionSummary& summary : store.submissions().history(person, most)) {
        submissions.push_back(describe(summary));
    }
    return json_response({{"submissions", std::move(submissions)}});
}

}  // namespace lookback::web
