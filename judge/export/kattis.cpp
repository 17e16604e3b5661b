#include <fmt/core.h>

#include <map>

#include "judge/classroom/file_name.hpp"
#include "judge/export/exports.hpp"
#include "judge/export/latex.hpp"
#include "judge/export/shipped.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "solution/input_text.hpp"

namespace lookback {
namespace {

void put(const fs::path& path, std::string_view contents) {
    fs::create_directories(path.parent_path());
    write_file(path, contents);
}

std::string problem_yaml(const Exercise& exercise) {
    const Limits& limits = exercise.limits;
    const std::string id = digest({"kattis", exercise.title});
    return fmt::format(
        "name: {}\nuuid: {}-{}-{}-{}-{}\nvalidation: custom\n"
        "limits:\n  memory: {}\n  output: {}\n  code: {}\n",
        exercise.title, id.substr(0, 8), id.substr(8, 4), id.substr(12, 4), id.substr(16, 4),
        id.substr(20), limits.memory_bytes / mebibyte, limits.output_bytes / mebibyte,
        max_source_bytes / 1024);
}

// Copies a source file and all that it includes. Kattis compiles a validator's files with no
// include path, so they go side by side and their includes lose the folder.
void put_source(const fs::path& folder, std::string_view path) {
    constexpr std::string_view include = "#include \"";
    std::string code(export_files().at(path));
    for (auto at = code.find(include); at != code.npos; at = code.find(include, at)) {
        at += include.size();
        const std::string header = code.substr(at, code.find('"', at) - at);
        put_source(folder, header);
        code.erase(at, folder_part(header).size());
    }
    put(folder / base_name(path), code);
}

void put_validators(const fs::path& root) {
    for (const char* path : {"judge/export/kattis/validate_input.cpp", "solution/text_format.cpp",
                             "solution/input_text.cpp", "solution/case.cpp",
                             "solution/signature.cpp", "solution/numbers.cpp"}) {
        put_source(root / "input_validators/validator", path);
    }
    for (const char* path : {"judge/export/kattis/validate_output.cpp", "checker/read_numbers.cpp",
                             "checker/answer.cpp", "solution/case.cpp", "solution/signature.cpp",
                             "checker/compare.cpp", "solution/numbers.cpp"}) {
        put_source(root / "output_validators/checker", path);
    }
}

// Kattis runs groups and cases in the order of their names.
void put_tests(const fs::path& data, const Exercise& exercise, const TestSet& suite) {
    std::map<std::string_view, int> counts;
    for (const SolvedCase& test : suite) {
        const int number = ++counts[test.group];
        const fs::path folder =
            test.group == examples_group
                ? data / "sample"
                : data / "secret" / fmt::format("{}-{}", counts.size() - 1, test.group);
        const std::string stem = folder / fmt::format("{:03}-{}", number, test.name);
        put(stem + ".in", format_input(exercise.signature, test.input));
        put(stem + ".ans", format_result(exercise.result_extents(test.input), test.expected));
    }
}

// Kattis has no way to call a function, so only the programs go in.
void put_submissions(const fs::path& folder) {
    const std::map<Verdict, std::string_view> folders{{Verdict::AC, "accepted"},
                                                      {Verdict::WA, "wrong_answer"},
                                                      {Verdict::RE, "run_time_error"},
                                                      {Verdict::TLE, "time_limit_exceeded"}};
    for (const SampleSubmission& sample : sample_submissions()) {
        if (folders.contains(sample.expected) && !mentions_function(sample.code)) {
            put(folder / folders.at(sample.expected) / sample.name, sample.code);
        }
    }
}

}  // namespace

void export_kattis(const GradingSettings& settings, const fs::path& out) {
    const Exercise& exercise = *settings.exercise;
    const fs::path target = (fs::weakly_canonical(fs::absolute(out)) / "").parent_path();
    if (fs::exists(target) && !(fs::is_directory(target) && fs::is_empty(target))) {
        throw InputError(fmt::format("{} is in the way; name a new or empty folder", out.string()));
    }
    const fs::path draft = target.parent_path() / (".lookback-" + random_token());
    std::error_code error;
    if (!fs::create_directories(draft, error)) {
        throw InputError(fmt::format("cannot write {}: {}", out.string(), error.message()));
    }
    try {
        put(draft / "problem.yaml", problem_yaml(exercise));
        put(draft / "problem_statement/problem.en.tex",
            fmt::format("\\problemname{{{}}}\n\n{}", exercise.title,
                        latex_of(exercise.statement(Examples::left_out))));
        put_tests(draft / "data", exercise, tests_for(settings).tests);
        put_validators(draft);
        put_submissions(draft / "submissions");
        fs::rename(draft, target);
    } catch (...) {
        fs::remove_all(draft, error);
        throw;
    }
    const std::string name = target.filename();
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != name.npos) {
        fmt::print(stderr,
                   "Kattis wants only a-z and 0-9 in the folder's name: rename it first.\n");
    }
}

}  // namespace lookback
