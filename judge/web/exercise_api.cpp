#include <md4c-html.h>

#include "judge/exercises/load.hpp"
#include "judge/support/errors.hpp"
#include "judge/web/api.hpp"

namespace lookback::web {
namespace {

std::string html_of(const std::string& markdown) {
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* output) {
        static_cast<std::string*>(output)->append(text, size);
    };
    checked(md_html(markdown.data(), markdown.size(), append, &html,
                    MD_FLAG_TABLES | MD_FLAG_NOHTML, 0),
            "render Markdown");
    return html;
}

const std::vector<std::string>& hints_html() {
    static const std::vector<std::string> hints = [] {
        std::vector<std::string> texts = default_exercise()->hints();
        std::ranges::transform(texts, texts.begin(), html_of);
        return texts;
    }();
    return hints;
}

Json first_hints(std::int64_t count) {
    const auto& hints = hints_html();
    return std::vector(hints.begin(), hints.begin() + std::min(count, std::ssize(hints)));
}

Json describe_exercise() {
    Json json{{"title", default_exercise()->title},
              {"statement", html_of(default_exercise()->statement())},
              {"hint_count", hints_html().size()},
              {"tolerance", default_exercise()->tolerance.absolute}};
    for (const SolvedCase& example : default_exercise()->examples()) {
        json["examples"].push_back(arguments_of(default_exercise()->signature, example.input));
    }
    for (const Group& group : default_exercise()->groups) {
        json["points"][std::string(group.name)] = group.points;
    }
    for (const Language language : source_languages) {
        json["starter_code"][std::string(to_string(language))] =
            default_exercise()->starter_code(language);
    }
    return json;
}

Response walkthrough_response() {
    static const Response response =
        json_response({{"html", html_of(default_exercise()->walkthrough())}});
    return response;
}

}  // namespace

Response get_session(const Call& call) {
    return json_response({{"person", describe(call.caller)},
                          {"has_class", call.has_class},
                          {"hints", first_hints(call.caller.hints_shown)}});
}

Response get_exercise(const Call& /*call*/) {
    static const Response response = json_response(describe_exercise());
    return response;
}

// The hint is named by its number, so that a repeated request reveals no second one.
Response reveal_hint(const Call& call) {
    if (call.id < 1 || call.id > std::ssize(hints_html())) {
        throw Refusal(Status::not_found, "There is no such hint.");
    }
    if (call.id > call.caller.hints_shown + 1) {
        throw Refusal(Status::conflict, "Hints are revealed one at a time.");
    }
    const int shown = std::max(static_cast<int>(call.id), call.caller.hints_shown);
    call.store.people().show_hints(call.caller.id, shown);
    return json_response({{"hints", first_hints(shown)}});
}

Response get_walkthrough(const Call& call) {
    if (call.caller.walkthrough == Walkthrough::locked) {
        throw Refusal(Status::forbidden, "The walkthrough opens when every test passes.");
    }
    return walkthrough_response();
}

Response unlock_walkthrough(const Call& call) {
    if (json_body(call)["confirm"] != true) {
        throw InputError(R"(To look before passing, send {"confirm": true}.)");
    }
    call.store.people().ask_for_walkthrough(call.caller.id);
    return walkthrough_response();
}

}  // namespace lookback::web
