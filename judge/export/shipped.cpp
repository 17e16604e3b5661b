#include "judge/export/shipped.hpp"

#include "judge/support/paths.hpp"

namespace lookback {

std::vector<SampleSubmission> sample_submissions() {
    constexpr std::string_view mark = "expect: ";
    std::vector<SampleSubmission> samples;
    for (const auto& [path, code] : export_files()) {
        const std::size_t at = code.find(mark);
        const auto language = language_of(path, code);
        if (!path.starts_with("solution/examples/") || !language || at == code.npos) {
            continue;
        }
        const std::string_view rest = code.substr(at + mark.size());
        if (const auto expected = verdict_named(rest.substr(0, rest.find_first_of(" \n")))) {
            samples.push_back({base_name(path), code, *language, *expected});
        }
    }
    return samples;
}

}  // namespace lookback
