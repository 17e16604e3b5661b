#include "judge/web/api.hpp"

#include <fmt/format.h>

#include <charconv>

namespace lookback::web {

bool Assignment::is_open_to(const Person& person) const {
    return person.role == Role::teacher || !rules.opens_at || *rules.opens_at <= current_time();
}

Assignment find_assignment(const Call& call, std::string_view name) {
    const std::vector<ServedExercise>& exercises = call.served.exercises;
    const auto found = name.empty() ? exercises.begin()
                                    : std::ranges::find(exercises, name, &ServedExercise::name);
    if (found == exercises.end()) {
        throw Refusal(Status::not_found, "There is no such exercise.");
    }
    return {*found, read_rules(call.store.database(), found->name())};
}

Assignment open_assignment(const Call& call, std::string_view name) {
    Assignment assignment = find_assignment(call, name);
    if (!assignment.is_open_to(call.caller)) {
        throw Refusal(Status::forbidden, "This exercise is not open yet.");
    }
    return assignment;
}

Assignment open_assignment(const Call& call) {
    return open_assignment(call, call.request.parameter("exercise"));
}

Standing load_standing(const Call& call, const Assignment& assignment, PersonId person) {
    return standing_of(call.store.submissions().of_person(assignment.name(), person),
                       call.store.progress(assignment.name()).of(person), assignment.rules);
}

void refuse_unknown_person() {
    throw Refusal(Status::not_found, "There is no such person.");
}

Person find_person(const Call& call) {
    std::optional<Person> person = call.store.people().find(call.id);
    if (!person || person->joined_to) {
        refuse_unknown_person();
    }
    return std::move(*person);
}

Response json_response(const Json& json, Status status) {
    return {status, "application/json", to_text(json)};
}

Response attachment(std::string_view file_name, std::string media_type, std::string contents) {
    return {Status::ok,
            std::move(media_type),
            std::move(contents),
            {{"Content-Disposition", fmt::format("attachment; filename=\"{}\"", file_name)}}};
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

}  // namespace lookback::web
