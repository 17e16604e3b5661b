#include "judge/export/shipped.hpp"

#include <algorithm>

#include "judge/support/paths.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

// Each declares its verdict in an `expect:` comment, and a program says so in its name.
std::vector<SampleSubmission> built_in_samples() {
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
            samples.push_back({std::string(base_name(path)), std::string(code), *language,
                               *expected,
                               contains(path, "_program.") ? Form::program : Form::function});
        }
    }
    return samples;
}

}  // namespace

std::vector<SampleSubmission> sample_submissions(const Exercise& exercise) {
    std::vector<SampleSubmission> samples;
    bool has_reference = false;
    for (const auto& [path, code] : exercise.files) {
        const auto language = language_of(path, code);
        const bool is_reference = path.starts_with("reference.");
        if (language && (is_reference || folder_part(path) == "right/")) {
            samples.push_back({std::string(base_name(path)), code, *language, Verdict::AC, {}});
        }
        has_reference = has_reference || is_reference;
    }
    if (!has_reference) {
        std::ranges::move(built_in_samples(), std::back_inserter(samples));
    }
    return samples;
}

bool is_homework(const ExercisePointer& exercise) {
    return parts_of(exercise).front().exercise->calling.is_homework;
}

std::vector<Language> languages_taken(const Exercise& exercise) {
    std::vector<Language> taken;
    std::ranges::copy_if(source_languages, std::back_inserter(taken),
                         [&](Language language) { return exercise.takes(language); });
    return taken;
}

}  // namespace lookback
