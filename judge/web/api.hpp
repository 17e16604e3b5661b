#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "judge/standings/standing.hpp"
#include "judge/store/rules.hpp"
#include "judge/web/first_arrivals.hpp"
#include "judge/web/http.hpp"
#include "judge/web/json_body.hpp"
#include "judge/web/quotas.hpp"
#include "judge/web/served_class.hpp"

// The handlers behind /api/. routes.cpp has the table of their paths.
namespace lookback::web {

// A request from somebody with a valid token.
struct Call {
    const ServedClass& served;
    Store& store;
    Quotas& quotas;
    FirstArrivals& first_arrivals;
    Request request;
    Person caller;
    std::int64_t id = 0;  // the number in the path, if it has one
    std::string_view body;

    bool by_teacher() const { return caller.role == Role::teacher; }
};

// exercise_api.cpp
Response get_session(const Call& call);
Response sign_out(const Call& call);
Response get_exercises(const Call& call);
Response get_exercise(const Call& call);
Response reveal_hint(const Call& call);
Response get_walkthrough(const Call& call);
Response unlock_walkthrough(const Call& call);

// editor_api.cpp
Response get_drafts(const Call& call);
Response save_draft(const Call& call);
Response get_earlier_drafts(const Call& call);
Response set_draft_aside(const Call& call);
Response post_file(const Call& call);

// submissions_api.cpp
Response post_submission(const Call& call);
void await_submission(const Call& call, Wake wake);
Response get_submission(const Call& call);
Response get_source(const Call& call);
Response get_own_history(const Call& call);
Response get_history(const Call& call);

// class_api.cpp
Response get_overview(const Call& call);
Response get_class(const Call& call);

// decisions_api.cpp
Response set_rules(const Call& call);
Response regrade(const Call& call);
Response set_extension(const Call& call);
Response set_score(const Call& call);
Response join_students(const Call& call);
Response separate_students(const Call& call);

// links_api.cpp
Response get_link(const Call& call);
Response replace_link(const Call& call);
Response download_links(const Call& call);

// downloads_api.cpp
Response download_grades(const Call& call);
Response download_report(const Call& call);
Response download_code(const Call& call);
Response fill_gradebook(const Call& call);

// The rest is in api.cpp.

// An exercise with the rules that the teacher has set for it.
struct Assignment {
    const ServedExercise& served;
    Rules rules;

    const std::string& name() const { return served.name(); }
    const Exercise& exercise() const { return *served.exercise; }
    bool is_open_to(const Person& person) const;
};

// The first one for an empty name. Refuses one that is not served.
Assignment find_assignment(const Call& call, std::string_view name);
// Also refuses one that is not open to the caller yet.
Assignment open_assignment(const Call& call, std::string_view name);
// The one in the query string.
Assignment open_assignment(const Call& call);

Standing load_standing(const Call& call, const Assignment& assignment, PersonId person);

[[noreturn]] void refuse_unknown_person();
// The one in the path.
Person find_person(const Call& call);

Response json_response(const Json& json, Status status = Status::ok);
Response attachment(std::string_view file_name, std::string media_type, std::string contents);

// Decimal digits and nothing else.
std::optional<std::int64_t> whole_number(std::string_view text);

}  // namespace lookback::web
