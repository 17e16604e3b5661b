#pragma once

#include <string>
#include <vector>

#include "judge/exercises/exercise.hpp"
#include "judge/support/embedded.hpp"

namespace lookback {

// The project's files that go into exports, by their paths in the checkout.
const EmbeddedFiles& export_files();

// KaTeX's script, styles and fonts, under katex/.
const EmbeddedFiles& katex_files();

// A solution that comes with an exercise.
struct SampleSubmission {
    std::string name;
    std::string code;
    Language language;
    Verdict expected;
    std::optional<Form> form;  // none if only running it can tell
};

// A folder's reference and its right solutions. For the built-in exercise and those based on it,
// the files of solution/examples, right and wrong.
std::vector<SampleSubmission> sample_submissions(const Exercise& exercise);

bool is_homework(const ExercisePointer& exercise);

// Those that students may write source code in.
std::vector<Language> languages_taken(const Exercise& exercise);

}  // namespace lookback
