// All that the judge knows about one language. Each language fills in a LanguageDefinition in its
// own folder, and language.hpp lists them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/launch.hpp"
#include "judge/languages/readings.hpp"
#include "judge/languages/toolchain.hpp"
#include "judge/languages/vocabulary.hpp"

namespace lookback {

// A right solution to doctor's own small task. Its function is `doubled(values)`, which takes a
// vector and returns each entry times two. As a program, it reads n and then n numbers.
struct Sample {
    std::string title;  // the optional library that it tries, such as "NumPy"; empty if none
    std::string code;
};

// A source as a plain program, or why it is not one.
struct PlainProgram {
    std::optional<Launch> launch;
    std::string errors;
};

struct LanguageDefinition {
    std::string_view name;                    // in JSON and the API: "cpp"
    std::string_view title;                   // for people: "C++"
    std::vector<std::string_view> endings;    // with their dots, the usual one first
    std::string_view interpreter;             // a word that marks its #! lines, if it has any
    std::string_view file_stem = "solution";  // for code that arrives without a file name
    std::string_view editor_mode;             // CodeMirror's MIME type: "text/x-c++src"
    // Roughly how long a plain submission takes to grade, so that slow ones can be started first.
    int typical_milliseconds = 0;
    Vocabulary vocabulary;

    // Throws NotInstalled, which names the package, if there is none.
    Toolchain (*find_toolchain)() = nullptr;
    // Optional: for a language whose toolchain depends on the source, as on Python's imports.
    Toolchain (*toolchain_for)(const Source& source) = nullptr;

    // Tries the ways to call a submission, the plain one first, and returns once one is right.
    void (*try_readings)(const BuildRequest& request, Readings& readings) = nullptr;

    // For an exercise's generator, whose arguments are appended to the launch's.
    PlainProgram (*build_program)(const Source& source, const BuildSettings& settings) = nullptr;

    // What a student starts from. It compiles, and gives a wrong answer.
    std::string (*starter_code)(const Signature& signature) = nullptr;

    // A call that a student can paste below the function. Null if the language has only programs.
    std::string (*format_call)(const Signature& signature, const Input& input,
                               Precision precision) = nullptr;

    // Right solutions for `doctor` to try. The first needs no library.
    std::vector<Sample> samples;
    // The first sample, changed to need one of an exercise's `packages`. Null if it has none.
    Sample (*sample_with_package)(std::string_view package) = nullptr;
};

const LanguageDefinition& definition_of(Language language);

}  // namespace lookback
