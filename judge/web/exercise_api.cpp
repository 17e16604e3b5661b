#include "judge/support/errors.hpp"
#include "judge/web/api.hpp"
#include "judge/web/descriptions.hpp"
#include "judge/web/sign_in.hpp"

namespace lookback::web {
namespace {

Json first_hints(const ServedExercise& served, std::int64_t count) {
    const auto& hints = served.hints;
    return std::vector(hints.begin(), hints.begin() + std::min(count, std::ssize(hints)));
}

// The rules for the walkthrough do not bind the teacher.
Standing own_standing(const Call& call, Assignment assignment) {
    if (call.by_teacher()) {
        assignment.rules.walkthrough_opens = WalkthroughOpens::on_request;
    }
    return load_standing(call, assignment, call.caller.id);
}

// With `asking`, the caller wants it even without a pass.
Response send_walkthrough(const Call& call, bool asking) {
    const Assignment assignment = open_assignment(call);
    if (assignment.served.walkthrough.empty()) {
        throw Refusal(Status::not_found, "This exercise has no walkthrough.");
    }
    const Standing standing = own_standing(call, assignment);
    if (standing.walkthrough() == Walkthrough::locked &&
        !(asking && standing.may_ask_for_walkthrough())) {
        throw Refusal(Status::forbidden,
                      standing.rules.walkthrough_opens == WalkthroughOpens::after_due
                          ? "The walkthrough can be asked for after your due time."
                          : "The walkthrough opens when every test passes.");
    }
    if (!standing.progress.looked_at) {
        call.store.progress(assignment.name()).look_at_walkthrough(call.caller.signed_in_as);
    }
    return json_response({{"html", assignment.served.walkthrough}});
}

}  // namespace

Response get_session(const Call& call) {
    const Assignment assignment = find_assignment(call, call.request.parameter("exercise"));
    const Standing standing = own_standing(call, assignment);
    const int hints_shown = standing.progress.hints_shown;
    Json person = describe(call.caller);
    person["hints_shown"] = hints_shown;
    person["walkthrough"] = to_string(standing.walkthrough());
    return json_response(
        {{"person", std::move(person)},
         {"has_class", call.served.has_roster},
         {"class_id", call.store.class_id()},
         {"now", current_time()},
         {"hints",
          first_hints(assignment.served, assignment.is_open_to(call.caller) ? hints_shown : 0)}});
}

Response sign_out(const Call& call) {
    LinkCookie cookie(call.request);
    cookie.remove(People::hash_of(call.request.bearer_token()));
    Response response = json_response(Json::object());
    response.headers = {cookie.header(call.served.origins.over_tls(call.request))};
    return response;
}

Response get_exercises(const Call& call) {
    Json exercises = Json::array();
    for (const ServedExercise& served : call.served.exercises) {
        const Assignment assignment = find_assignment(call, served.name());
        const Standing standing = own_standing(call, assignment);
        Json& json = exercises.emplace_back(Json{{"name", served.name()},
                                                 {"title", served.exercise->title},
                                                 {"open", assignment.is_open_to(call.caller)}});
        json.update(describe(standing.rules));
        json.update(describe(standing));
    }
    return json_response({{"now", current_time()}, {"exercises", std::move(exercises)}});
}

Response get_exercise(const Call& call) {
    const Assignment assignment = open_assignment(call);
    const std::vector<Language> gradable = call.store.offered_languages();
    Json json = assignment.served.description;
    json["languages"] = Json::array();
    for (const Language language : source_languages) {
        const std::string name(to_string(language));
        if (assignment.exercise().takes(language) && std::ranges::count(gradable, language) > 0) {
            json["languages"].push_back(name);
        } else {
            json["starter_code"].erase(name);
        }
    }
    return json_response(json);
}

// The hint is named by its number, so that a repeated request reveals no second one.
Response reveal_hint(const Call& call) {
    const Assignment assignment = open_assignment(call);
    if (call.id < 1 || call.id > std::ssize(assignment.served.hints)) {
        throw Refusal(Status::not_found, "There is no such hint.");
    }
    ProgressTable progress = call.store.progress(assignment.name());
    const int shown = progress.of(call.caller.id).hints_shown;
    if (call.id > shown + 1) {
        throw Refusal(Status::conflict, "Hints are revealed one at a time.");
    }
    if (call.id > shown) {
        progress.show_hints(call.caller.signed_in_as, shown + 1);
    }
    return json_response(
        {{"hints", first_hints(assignment.served, std::max<std::int64_t>(call.id, shown))}});
}

Response get_walkthrough(const Call& call) {
    return send_walkthrough(call, false);
}

Response unlock_walkthrough(const Call& call) {
    if (parse_body(call.body)["confirm"] != true) {
        throw InputError(R"(To look before passing, send {"confirm": true}.)");
    }
    return send_walkthrough(call, true);
}

}  // namespace lookback::web
