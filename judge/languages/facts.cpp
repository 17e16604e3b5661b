#include "judge/languages/facts.hpp"

#include <algorithm>
#include <string_view>

#include "judge/support/text.hpp"

namespace lookback {

FileFacts read_facts(std::span<const std::string> replies) {
    FileFacts facts;
    for (const std::string_view reply : replies) {
        const std::string_view word = reply.substr(0, reply.find(' '));
        const std::string_view value = reply.substr(std::min(word.size() + 1, reply.size()));

        facts.named += word == "named" ? 1 : 0;
        facts.others += word == "other" ? 1 : 0;
        facts.lacks_package |= word == "lacking";
        facts.is_module |= word == "module";
        facts.is_script |= word == "script";
        facts.may_read_input |= word == "reads";
        facts.lacks_imports |= word == "unimported";
        facts.got_imports |= word == "supplied";
        facts.is_stub |= word == "stub";
        facts.has_other_order |= word == "reordered";
        if (word == "main") {
            facts.mains.emplace_back(value);
        } else if (word == "blocked") {
            facts.blocking_package = value;
        } else if (word == "statement") {
            facts.statement = trimmed(value);
        } else if (word == "kind") {
            facts.kind = array_kind_named(value);
        }
    }
    return facts;
}

}  // namespace lookback
