#include <fmt/core.h>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/web/api.hpp"
#include "judge/web/descriptions.hpp"

namespace lookback::web {
namespace {

constexpr std::size_t max_note_bytes = 2000;

void apply_changes(const Json& changes, Rules& rules) {
    for (const auto& [name, value] : changes.items()) {
        if (name == "opens_at") {
            rules.opens_at = time_member(changes, "opens_at");
        } else if (name == "due_at") {
            rules.due_at = time_member(changes, "due_at");
        } else if (name == "late_penalty") {
            rules.late_penalty = number_member(changes, "late_penalty", 0, 100).value_or(0);
        } else if (name != "walkthrough_opens") {
            throw InputError("The rules are opens_at, due_at, late_penalty and walkthrough_opens.");
        } else if (const auto opens = walkthrough_opens_named(text_member(changes, name.c_str()))) {
            rules.walkthrough_opens = *opens;
        } else {
            throw InputError("\"walkthrough_opens\" must be on_request, after_pass or after_due.");
        }
    }
    if (rules.opens_at && rules.due_at && *rules.due_at <= *rules.opens_at) {
        throw InputError("The exercise must open before it is due.");
    }
    if (rules.walkthrough_opens == WalkthroughOpens::after_due && !rules.due_at) {
        throw InputError("The walkthrough can wait for the due time only if there is one.");
    }
}

PersonId student_in_path(const Call& call) {
    const Person person = find_person(call);
    if (person.role != Role::student) {
        refuse_unknown_person();
    }
    return person.id;
}

// Former students' too, since a later roster may bring them back.
std::vector<SubmissionSummary> graded_attempts(const Call& call, const std::string& exercise) {
    std::vector<SubmissionSummary> attempts;
    for (auto& [person, submissions] : call.store.submissions().of_everybody(exercise)) {
        for (SubmissionSummary& submission : submissions) {
            if (person != call.caller.id && submission.mode == Mode::submit &&
                !submission.has_job) {
                attempts.push_back(std::move(submission));
            }
        }
    }
    return attempts;
}

}  // namespace

Response set_rules(const Call& call) {
    const std::string exercise = open_assignment(call).name();
    const Json changes = parse_body(call.body);
    change_rules(call.store.database(), exercise,
                 [&](Rules& rules) { apply_changes(changes, rules); });
    return json_response(describe(read_rules(call.store.database(), exercise)));
}

Response regrade(const Call& call) {
    const Json all =
        call.body.empty() ? Json(false) : parse_body(call.body).value("all", Json(false));
    if (!all.is_boolean()) {
        throw InputError("\"all\" must be true or false.");
    }
    const std::string exercise = open_assignment(call).name();
    std::vector<SubmissionId> chosen;
    std::vector<SubmissionId> others;
    for (const SubmissionSummary& attempt : graded_attempts(call, exercise)) {
        const bool is_due = all == true || attempt.outdated || attempt.verdict == Verdict::JE;
        (is_due ? chosen : others).push_back(attempt.id);
    }
    const std::map<SubmissionId, Result> readable = call.store.submissions().results(others);
    std::ranges::copy_if(others, std::back_inserter(chosen),
                         [&](SubmissionId id) { return !readable.contains(id); });
    return json_response({{"queued", call.store.submissions().regrade(exercise, chosen)}});
}

Response set_extension(const Call& call) {
    const Assignment assignment = open_assignment(call);
    const PersonId student = student_in_path(call);
    const auto due_at = time_member(parse_body(call.body), "due_at");
    if (due_at && !assignment.rules.due_at) {
        throw InputError("This exercise has no due time to extend. Set one in its rules first.");
    }
    if (due_at && due_at <= assignment.rules.due_at) {
        throw InputError("An extension must end after the exercise is due.");
    }
    call.store.progress(assignment.name()).set_extension(student, due_at);
    return json_response(describe(load_standing(call, assignment, student)));
}

Response set_score(const Call& call) {
    const Assignment assignment = open_assignment(call);
    const PersonId student = student_in_path(call);
    const Json body = parse_body(call.body);
    const auto score = number_member(body, "score", 0, full_score);
    const std::string note = optional_text_member(body, "note").value_or("");
    if (note.size() > max_note_bytes) {
        throw InputError(fmt::format("A note may be {} bytes at most.", max_note_bytes));
    }
    call.store.progress(assignment.name()).set_score(student, score, printable(trimmed(note)));
    return json_response(describe(load_standing(call, assignment, student)));
}

Response join_students(const Call& call) {
    const PersonId student = student_in_path(call);
    const auto other = whole_member(parse_body(call.body), "other");
    if (!other || !call.store.people().join(student, *other)) {
        throw InputError(
            "Join another student's entry to one that is on the roster. Neither may have been "
            "joined to a third.");
    }
    return json_response(describe(find_person(call)));
}

Response separate_students(const Call& call) {
    const PersonId student = student_in_path(call);
    const auto other = whole_member(parse_body(call.body), "other");
    if (!other || !call.store.people().separate(student, *other)) {
        throw InputError("That entry is not joined to this student.");
    }
    return json_response(describe(find_person(call)));
}

}  // namespace lookback::web
