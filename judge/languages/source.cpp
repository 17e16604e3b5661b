#include "judge/languages/source.hpp"

#include "judge/support/crypto.hpp"

namespace lookback {

std::string source_digest(const Source& source) {
    std::vector<std::string_view> parts{to_string(source.language), source.main.name,
                                        source.main.contents};
    for (const SourceFile& helper : source.helpers) {
        parts.insert(parts.end(), {helper.name, helper.contents});
    }
    return digest(parts);
}

}  // namespace lookback
