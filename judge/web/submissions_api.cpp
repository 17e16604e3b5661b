#include <fmt/core.h>

#include "judge/report/grade_json.hpp"
#include "judge/standings/class_standings.hpp"
#include "judge/support/errors.hpp"
#include "judge/web/api.hpp"
#include "judge/web/descriptions.hpp"
#include "judge/web/quotas.hpp"
#include "judge/web/sources.hpp"

namespace lookback::web {
namespace {

constexpr std::size_t max_own_inputs = 8;
constexpr std::size_t max_request_id_bytes = 64;
constexpr std::int64_t max_wait_seconds = 30;
constexpr std::size_t max_history = 1000;

std::vector<Arguments> inputs_in(const Json& list, const Signature& signature) {
    if (!list.is_array() || list.size() > max_own_inputs) {
        throw InputError(fmt::format("\"inputs\" must be a list of up to {}.", max_own_inputs));
    }
    std::vector<Arguments> inputs;
    for (const Json& input : list) {
        inputs.push_back(arguments_of(signature, input_from(signature, input.get<Arguments>())));
    }
    return inputs;
}

Work work_in(const Json& body, const ExercisePointer& exercise) {
    const std::string mode = text_member(body, "mode");
    if (mode != "run" && mode != "submit") {
        throw InputError(R"("mode" must be "run" or "submit".)");
    }
    Work work{mode == "run" ? Mode::run : Mode::submit, source_in(body, *exercise)};
    work.part = optional_text_member(body, "part").value_or("");
    const Json inputs = body.value("inputs", Json::array());
    if (!work.part.empty()) {
        work.inputs = inputs_in(inputs, select_part(exercise, work.part)->signature);
    } else if (exercise->parts.empty()) {
        work.inputs = inputs_in(inputs, exercise->signature);
    } else if (!inputs.empty()) {
        throw InputError(R"(Say with "part" which part the "inputs" are for.)");
    }
    if (work.mode == Mode::submit && !(work.inputs.empty() && work.part.empty())) {
        throw InputError(R"(Only a run takes "inputs" or a "part".)");
    }
    return work;
}

std::optional<std::string> request_id_in(const Json& body) {
    std::optional<std::string> id = optional_text_member(body, "request_id");
    const auto is_allowed = [](unsigned char letter) {
        return std::isalnum(letter) || letter == '-';
    };
    if (id && (id->empty() || id->size() > max_request_id_bytes ||
               !std::ranges::all_of(*id, is_allowed))) {
        throw InputError(fmt::format("\"request_id\" must be 1 to {} letters, digits and dashes.",
                                     max_request_id_bytes));
    }
    return id;
}

// Somebody else's submission, or one for a hidden exercise, looks like one that does not exist.
SubmissionSummary visible_summary(const Call& call) {
    const auto summary = call.store.submissions().summary(call.id);
    if (!summary || (summary->person != call.caller.id && !call.by_teacher()) ||
        std::ranges::count(call.served.exercises, summary->exercise, &ServedExercise::name) == 0) {
        throw Refusal(Status::not_found, "There is no such submission.");
    }
    return *summary;
}

// The grade of this attempt alone, with no penalty or adjustment. If its stored source or result
// is damaged, the grade is JE and `summary` is marked as damaged.
Grade read_grade(const Call& call, SubmissionSummary& summary) {
    const Person author = summary.person == call.caller.id
                              ? call.caller
                              : call.store.people().find(summary.person).value_or(Person());
    Grade grade{{.student = author.name, .student_id = author.course_id, .work = Result()}};
    auto results = call.store.submissions().results({&summary.id, 1});
    if (!read_source(call.store, summary.id, grade.submission) || results.empty() ||
        summary.damaged) {
        summary.mark_damaged();
        grade.result = damaged_result(summary.id);
    } else {
        Result& result = results.at(summary.id);
        grade.result = call.by_teacher() ? std::move(result) : for_student(std::move(result));
    }
    return grade;
}

Response history_of(const Call& call, PersonId person) {
    const Assignment assignment = open_assignment(call);
    const auto summaries = call.store.submissions().of_person(assignment.name(), person);
    const Standing standing =
        standing_of(summaries, call.store.progress(assignment.name()).of(person), assignment.rules);
    Json list = Json::array();
    for (auto summary = summaries.rbegin();
         summary != summaries.rend() && list.size() < max_history; ++summary) {
        list.push_back(describe(*summary, standing));
    }
    return json_response({{"submissions", std::move(list)}});
}

SubmissionId store_submission(const Call& call, Timestamp arrived_at) {
    const Json body = parse_body(call.body);
    const UploadKind kind =
        body.value("mode", Json()) == "submit" ? UploadKind::general : UploadKind::run;
    call.quotas.charge(call.caller, kind, call.body.size());
    const Assignment assignment = open_assignment(
        call, optional_text_member(body, "exercise").value_or(call.request.parameter("exercise")));
    const NewSubmission submission{call.caller.signed_in_as, assignment.name(),
                                   work_in(body, assignment.served.exercise), request_id_in(body),
                                   arrived_at};
    // An archive takes more room once it is unpacked.
    call.quotas.charge(
        call.caller, kind,
        std::max(size_of(submission.work.source), call.body.size()) - call.body.size());
    const std::size_t most_pending = quota_of(call.caller.role).pending_submissions;
    const auto id = call.store.submissions().add(submission, most_pending);
    if (!id) {
        throw Refusal(Status::too_many,
                      fmt::format("{} of your {} are still waiting.", most_pending,
                                  submission.work.mode == Mode::run ? "runs" : "submissions"),
                      {{"Retry-After", "1"}});
    }
    return *id;
}

}  // namespace

Response post_submission(const Call& call) {
    const Timestamp arrived_at =
        call.first_arrivals.find(call.caller.id, call.body, to_timestamp(call.request.arrived_at));
    SubmissionId id = 0;
    try {
        id = store_submission(call, arrived_at);
    } catch (const std::exception&) {
        call.first_arrivals.remember(call.caller.id, call.body, arrived_at);
        throw;
    }
    Response response = json_response({{"id", id}}, Status::accepted);
    response.headers = {{"Location", fmt::format("/api/submissions/{}", id)}};
    return response;
}

void await_submission(const Call& call, Wake wake) {
    const std::string wait = call.request.parameter("wait");
    const auto seconds = wait.empty() ? 0 : whole_number(wait);
    if (!seconds) {
        throw InputError("\"wait\" must be a whole number of seconds.");
    }
    if (seconds == 0 || visible_summary(call).stage == Stage::done) {
        wake();
    } else {
        call.store.when_done(call.id, std::chrono::seconds(std::min(*seconds, max_wait_seconds)),
                             std::move(wake));
    }
}

Response get_submission(const Call& call) {
    SubmissionSummary summary = visible_summary(call);
    const Assignment assignment = find_assignment(call, summary.exercise);
    const Standing standing = load_standing(call, assignment, summary.person);
    Json result;
    if (summary.stage == Stage::done) {
        Grade grade = read_grade(call, summary);
        grade.submission.late = standing.is_late(summary);
        mark_wrong_places(grade.result, assignment.exercise());
        result = grade_json(grade);
    }
    Json json = describe(summary, standing);
    json["result"] = std::move(result);
    return json_response(json);
}

Response get_source(const Call& call) {
    const SubmissionId id = visible_summary(call).id;
    try {
        const Work work = call.store.submissions().work(id);
        Json json = describe(work.source);
        json["inputs"] = work.inputs;
        json["part"] = text_or_null(work.part);
        return json_response(json);
    } catch (const DamagedData&) {
        throw Refusal(Status::not_found, damaged_result(id).message);
    }
}

Response get_own_history(const Call& call) {
    return history_of(call, call.caller.id);
}

Response get_history(const Call& call) {
    return history_of(call, find_person(call).id);
}

}  // namespace lookback::web
