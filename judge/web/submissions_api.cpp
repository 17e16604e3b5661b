#include <fmt/core.h>

#include "judge/support/errors.hpp"
#include "judge/web/api.hpp"
#include "judge/web/quotas.hpp"

namespace lookback::web {
namespace {

constexpr std::size_t max_own_inputs = 8;
constexpr std::int64_t max_wait_seconds = 30;

std::string text_member(Json& body, const char* name) {
    if (!body[name].is_string()) {
        throw InputError(fmt::format("\"{}\" must be a string.", name));
    }
    return body[name];
}

Source source_in(Json& body) {
    const auto language = language_named(text_member(body, "language"));
    if (!language || language == Language::executable) {
        throw InputError("\"language\" must be python, javascript, cpp, c or java.");
    }
    std::string text = text_member(body, "source");
    if (text.size() > max_source_bytes) {
        throw Refusal(Status::too_large,
                      fmt::format("The source may be {} MiB at most.", max_source_bytes >> 20));
    }
    const char* stem = language == Language::java ? "Solution" : "solution";
    return {*language, {fmt::format("{}{}", stem, extension_of(*language)), std::move(text)}};
}

std::vector<Arguments> inputs_in(const Json& list) {
    if (!list.is_array() || list.size() > max_own_inputs) {
        throw InputError(fmt::format("\"inputs\" must be a list of up to {}.", max_own_inputs));
    }
    std::vector<Arguments> inputs;
    for (const Json& input : list) {
        input_from(default_exercise()->signature, inputs.emplace_back(input.get<Arguments>()));
    }
    return inputs;
}

Work work_in(Json body) {
    const std::string mode = text_member(body, "mode");
    if (mode != "run" && mode != "submit") {
        throw InputError(R"("mode" must be "run" or "submit".)");
    }
    Work work{mode == "run" ? Mode::run : Mode::submit, source_in(body),
              inputs_in(body.value("inputs", Json::array()))};
    if (work.mode == Mode::submit && !work.inputs.empty()) {
        throw InputError("Only a run takes \"inputs\".");
    }
    return work;
}

// Somebody else's submission looks just like one that does not exist.
SubmissionSummary visible_summary(const Call& call) {
    const auto summary = call.store.submissions().summary(call.id);
    if (!summary || (summary->person != call.caller.id && call.caller.role != Role::teacher)) {
        throw Refusal(Status::not_found, "There is no such submission.");
    }
    return *summary;
}

}  // namespace

Response post_submission(const Call& call) {
    const std::size_t most_pending = quota_of(call.caller.role).pending_submissions;
    const auto id =
        call.store.submissions().add(call.caller.id, work_in(json_body(call)), most_pending);
    if (!id) {
        throw Refusal(Status::too_many,
                      fmt::format("{} of your submissions are still waiting.", most_pending),
                      {{"Retry-After", "1"}});
    }
    Response response = json_response({{"id", *id}}, Status::accepted);
    response.headers = {{"Location", fmt::format("/api/submissions/{}", *id)}};
    return response;
}

void await_submission(const Call& call, Wake wake) {
    const std::string_view wait = call.request.parameter("wait");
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
    const SubmissionSummary summary = visible_summary(call);
    Json json = describe(summary);
    json["result"] = nullptr;
    if (summary.stage == Stage::done) {
        StoredSubmission stored = call.store.submissions().find(call.id).value();
        const Person author = summary.person == call.caller.id
                                  ? call.caller
                                  : call.store.people().find(summary.person).value_or(Person());
        json["result"] = Graded{{.student = author.name,
                                 .student_id = author.course_id,
                                 .file = stored.work.source.main.name,
                                 .work = std::move(stored.work.source)},
                                std::move(stored.result).value()};
    }
    return json_response(json);
}

Response get_source(const Call& call) {
    const Source source =
        call.store.submissions().find(visible_summary(call).id).value().work.source;
    return json_response(
        {{"language", to_string(source.language)}, {"source", source.main.contents}});
}

Response get_own_history(const Call& call) {
    return history_of(call.store, call.caller.id);
}

}  // namespace lookback::web
