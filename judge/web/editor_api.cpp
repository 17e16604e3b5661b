#include <fmt/core.h>

#include "judge/classroom/unpacking/file_name.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/web/api.hpp"
#include "judge/web/sources.hpp"

namespace lookback::web {
namespace {

constexpr std::size_t max_reason_bytes = 200;

Json describe_draft(const Draft& draft) {
    return {{"source", draft.source}, {"version", draft.version}, {"saved_at", draft.saved_at}};
}

}  // namespace

Response get_drafts(const Call& call) {
    Json drafts = Json::object();
    for (const auto& [language, draft] :
         call.store.drafts(call.caller.signed_in_as, open_assignment(call).name()).all()) {
        drafts[std::string(to_string(language))] = describe_draft(draft);
    }
    return json_response({{"drafts", std::move(drafts)}});
}

Response save_draft(const Call& call) {
    const Assignment assignment = open_assignment(call);
    const Json body = parse_body(call.body);
    const Language language = language_member(body, assignment.exercise());
    const std::string source = source_member(body);
    const Draft stored = call.store.drafts(call.caller.signed_in_as, assignment.name())
                             .save(language, source, whole_member(body, "version").value_or(0));
    if (stored.source != source) {
        return json_response({{"error", "This draft has been changed somewhere else."},
                              {"draft", describe_draft(stored)}},
                             Status::conflict);
    }
    return json_response(describe_draft(stored));
}

Response get_earlier_drafts(const Call& call) {
    Json list = Json::array();
    for (const auto& [language, source, reason, replaced_at] :
         call.store.drafts(call.caller.signed_in_as, open_assignment(call).name()).earlier()) {
        list.push_back({{"language", to_string(language)},
                        {"source", source},
                        {"reason", reason},
                        {"replaced_at", replaced_at}});
    }
    return json_response({{"earlier", std::move(list)}});
}

Response set_draft_aside(const Call& call) {
    const Assignment assignment = open_assignment(call);
    const Json body = parse_body(call.body);
    const std::string reason = optional_text_member(body, "reason").value_or("");
    if (reason.size() > max_reason_bytes) {
        throw InputError(fmt::format("\"reason\" may be {} bytes at most.", max_reason_bytes));
    }
    call.store.drafts(call.caller.signed_in_as, assignment.name())
        .set_aside(
            {language_member(body, assignment.exercise()), source_member(body), printable(reason)});
    return get_earlier_drafts(call);
}

Response post_file(const Call& call) {
    const std::string name = call.request.parameter("name");
    // What is kept of an archive reveals the exercise's modules, so that exercise must be open.
    // Any other file reads the same for every exercise.
    const Assignment assignment =
        is_archive_name(name) ? open_assignment(call) : find_assignment(call, "");
    return json_response(describe(source_in_file(name, call.body, assignment.exercise())));
}

}  // namespace lookback::web
