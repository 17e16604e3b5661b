#include <fmt/core.h>

#include "judge/classroom/archive.hpp"
#include "judge/classroom/file_name.hpp"
#include "judge/classroom/notebook.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/web/api.hpp"

namespace lookback::web {
namespace {

constexpr std::size_t max_reason_bytes = 200;
// A notebook is parsed whole, so its values are bounded beforehand by counting what parts them.
constexpr std::ptrdiff_t max_notebook_separators = 1 << 18;

bool is_separator(char letter) {
    return letter == ',' || letter == '[' || letter == '{' || is_json_line_space(letter);
}

Json describe_draft(const Draft& draft) {
    return {{"source", draft.source}, {"version", draft.version}, {"saved_at", draft.saved_at}};
}

Notebook code_in(const std::string& name, std::string_view bytes) {
    if (ascii_lowercase(name).ends_with(".ipynb")) {
        if (std::ranges::count_if(bytes, is_separator) > max_notebook_separators) {
            throw InputError("the notebook holds too much data; clear its outputs");
        }
        return read_notebook(bytes);
    }
    std::string text = decode_text(bytes);
    const auto language = language_of(code_name(name), text);
    if (!language || language == Language::executable || contains(text, {"\0", 1})) {
        throw InputError("it is neither source code in a known language nor a notebook");
    }
    return {*language, std::move(text)};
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
    const auto refusal = [&](const std::exception& cause) {
        return InputError(
            fmt::format("{} cannot be used: {}", name.empty() ? "That file" : name, cause.what()));
    };
    try {
        const auto [language, code] = code_in(name, call.body);
        require_source_size(code);
        return json_response({{"language", to_string(language)}, {"source", code}});
    } catch (const Unreadable& cause) {
        throw refusal(cause);
    } catch (const InputError& cause) {
        throw refusal(cause);
    }
}

}  // namespace lookback::web
