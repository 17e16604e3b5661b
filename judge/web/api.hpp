#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "judge/grading/json.hpp"
#include "judge/store/store.hpp"
#include "judge/web/http.hpp"
#include "judge/web/origins.hpp"

// The handlers behind /api/. site.cpp has the table of their paths.
namespace lookback::web {

// A request from somebody with a valid token.
struct Call {
    Store& store;
    const Origins& origins;
    bool has_class;
    Request request;
    Person caller;
    std::int64_t id = 0;  // the number in the path, if it has one
    std::string_view body;
};

// exercise_api.cpp
Response get_session(const Call& call);
Response get_exercise(const Call& call);
Response reveal_hint(const Call& call);
Response get_walkthrough(const Call& call);
Response unlock_walkthrough(const Call& call);

// submissions_api.cpp
Response post_submission(const Call& call);
void await_submission(const Call& call, Wake wake);
Response get_submission(const Call& call);
Response get_source(const Call& call);
Response get_own_history(const Call& call);

// class_api.cpp
Response get_class(const Call& call);
Response get_history(const Call& call);
Response get_link(const Call& call);
Response replace_link(const Call& call);
Response download_links(const Call& call);
Response download_grades(const Call& call);
Response download_report(const Call& call);

// api.cpp
Response json_response(const Json& json, Status status = Status::ok);
// Throws InputError unless the body is a JSON object of a modest shape.
Json json_body(const Call& call);
// Decimal digits and nothing else.
std::optional<std::int64_t> whole_number(std::string_view text);
Json describe(const Person& person);
Json describe(const SubmissionSummary& summary);
Response history_of(Store& store, PersonId person);

}  // namespace lookback::web
