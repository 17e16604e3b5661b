#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "judge/export/destination.hpp"
#include "judge/export/exports.hpp"
#include "judge/export/kattis_validators.hpp"
#include "judge/export/latex.hpp"
#include "judge/export/python_examples.hpp"
#include "judge/export/shipped.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "solution/input_text.hpp"

namespace lookback {
namespace {

std::string problem_yaml(const Exercise& exercise) {
    const std::string id = digest({"kattis", exercise.title});
    // A JSON string is also a YAML one, whatever the title holds.
    return fmt::format(
        "name: {}\nuuid: {}-{}-{}-{}-{}\nvalidation: custom\n"
        "limits:\n  memory: {}\n  output: {}\n  code: {}\n",
        nlohmann::json(exercise.title).dump(), id.substr(0, 8), id.substr(8, 4), id.substr(12, 4),
        id.substr(16, 4), id.substr(20), exercise.limits.memory_bytes / mebibyte,
        exercise.limits.output_bytes / mebibyte, max_source_bytes / 1024);
}

// What makes it a homework.
std::string_view beyond_kattis(const Exercise& exercise) {
    const Calling& calling = exercise.calling;
    return !exercise.parts.empty()              ? "parts"
           : exercise.signature.has_free_result ? "no `result`"
           : !calling.module.empty()            ? "a `module`"
           : !calling.forbid.empty()            ? "`forbid`"
                                                : "calls.py, compare.py, given/ or reference/";
}

// Kattis allows only these characters in a file's name.
std::string kattis_name(std::string name) {
    std::ranges::replace_if(
        name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '.' && c != '-'; }, '_');
    return name;
}

// Kattis runs groups and cases in the order of their names.
void add_tests(std::vector<ZipMember>& files, const GradingSettings& settings) {
    const Exercise& exercise = *settings.exercise;
    const TestSet tests = tests_for(settings).front().tests;
    std::map<std::string_view, int> counts;
    for (const SolvedCase& test : tests) {
        // The package's checker knows only the tolerance. It would fail sound code on a case where
        // rounding can exceed that.
        if (!exercise.checker().is_sharp(test.expected)) {
            continue;
        }
        const int number = ++counts[test.group];
        const std::string folder =
            test.group == examples_group
                ? "sample"
                : fmt::format("secret/{}-{}", counts.size() - counts.count(examples_group),
                              test.group);
        const std::string stem =
            fmt::format("data/{}/{:03}-{}", folder, number, kattis_name(test.name));
        files.push_back({stem + ".in", format_input(exercise.signature, test.input)});
        files.push_back({stem + ".ans", format_result(test.expected.members.front().extents,
                                                      test.expected.numbers)});
    }
    if (counts.size() == counts.count(examples_group)) {
        throw InputError(
            fmt::format("rounding moves every hidden answer of {} by more than its tolerance, "
                        "which is all that Kattis can allow; raise the tolerance",
                        exercise.name));
    }
}

// The samples that Kattis has a language for, each with its form, if this machine can find that.
std::vector<SampleSubmission> kattis_samples(const GradingSettings& settings) {
    const Exercise& exercise = *settings.exercise;
    std::vector<SampleSubmission> samples = sample_submissions(exercise);
    std::erase_if(samples, [](const SampleSubmission& sample) {
        return sample.language == Language::executable ||
               to_string(sample.language) == "typescript";
    });
    for (SampleSubmission& sample : samples) {
        if (!sample.form && std::ranges::count(gradable_languages(), sample.language) > 0) {
            const Built built = build({sample.language, {sample.name, sample.code}, {}},
                                      exercise.task(), {exercise.limits, settings.containment, {}});
            sample.form = built.runnable ? std::optional(built.runnable->form()) : std::nullopt;
        }
    }
    return samples;
}

// Kattis has no way to call a function, so the programs go in. It needs a right one: failing that,
// Python functions get lines that make programs of them. False if there is still none.
bool add_submissions(std::vector<ZipMember>& files, const GradingSettings& settings) {
    const std::map<Verdict, std::string_view> folders{{Verdict::AC, "accepted"},
                                                      {Verdict::WA, "wrong_answer"},
                                                      {Verdict::RE, "run_time_error"},
                                                      {Verdict::TLE, "time_limit_exceeded"}};
    bool has_accepted = false;
    const auto add = [&](const SampleSubmission& sample, const std::string& ending) {
        files.push_back({fmt::format("submissions/{}/{}", folders.at(sample.expected),
                                     kattis_name(sample.name)),
                         sample.code + ending});
        has_accepted = has_accepted || sample.expected == Verdict::AC;
    };
    const std::vector<SampleSubmission> samples = kattis_samples(settings);
    for (const SampleSubmission& sample : samples) {
        if (sample.form == Form::program && folders.contains(sample.expected)) {
            add(sample, "");
        }
    }
    if (!has_accepted) {
        for (const SampleSubmission& sample : samples) {
            if (sample.form == Form::function && sample.name.ends_with(".py")) {
                add(sample, "\n\n" + python_examples_call(*settings.exercise, "run_as_program"));
            }
        }
    }
    return has_accepted;
}

}  // namespace

void export_kattis(const GradingSettings& settings, const fs::path& out) {
    require_new_folder(out);
    const Exercise& exercise = *settings.exercise;
    if (is_homework(settings.exercise)) {
        throw InputError(
            fmt::format("Kattis runs one program that prints one array, so it cannot take {}, "
                        "which has {}; the Gradescope export can",
                        exercise.name, beyond_kattis(exercise)));
    }
    std::vector<ZipMember> files = kattis_validators(exercise);
    files.push_back({"problem.yaml", problem_yaml(exercise)});
    files.push_back({"problem_statement/problem.en.tex",
                     fmt::format("\\problemname{{{}}}\n\n{}", latex_escaped(exercise.title),
                                 latex_of(exercise.statement(Examples::left_out)))});
    add_tests(files, settings);
    const bool has_accepted = add_submissions(files, settings);
    write_new_folder(out, files);
    if (!has_accepted) {
        fmt::print(stderr,
                   "Kattis needs a right solution that reads standard input: put one in "
                   "submissions/accepted, or in the exercise's right/ folder.\n");
    }
    const std::string name = folder_path(out).filename();
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != name.npos) {
        fmt::print(stderr,
                   "Kattis wants only a-z and 0-9 in the folder's name: rename it first.\n");
    }
}

}  // namespace lookback
