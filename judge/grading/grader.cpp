#include "judge/grading/grader.hpp"

#include <fmt/core.h>

#include <future>
#include <mutex>
#include <set>

#include "judge/grading/scoring.hpp"
#include "judge/grading/trying.hpp"
#include "judge/languages/case_texts.hpp"
#include "judge/languages/failure.hpp"
#include "judge/languages/toolchain.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/support/bytes.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/version.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_note_bytes = 4000;

void append_input(std::vector<std::string_view>& parts, const Input& input) {
    for (const Numbers& argument : input.arguments) {
        parts.push_back(raw_bytes(argument));
    }
}

// The built-in reference's answers are left out, since their last bits depend on the maths library.
// A folder's count, so that mending its reference shows as a change of the tests.
std::string fingerprint_of(const Exercise& exercise, const TestSet& tests) {
    std::string rules =
        fmt::format("{} {}", exercise.tolerance.absolute, exercise.tolerance.relative);
    for (const Group& group : exercise.groups) {
        rules += fmt::format(" {}", group.points);
    }
    std::vector<std::string_view> parts;
    for (const SolvedCase& test : tests) {
        parts.push_back(test.group);
        append_input(parts, test.input);
        if (exercise.needs_screening()) {
            parts.push_back(raw_bytes(test.expected));
        }
    }
    if (!exercise.files.empty()) {
        parts.insert(parts.end(), {exercise.signature.function, rules});
    }
    return digest(parts);
}

std::string language_refusal(const Exercise& exercise, Language language) {
    std::vector<std::string> names;
    for (const Language taken : exercise.languages) {
        names.emplace_back(to_string(taken));
    }
    return fmt::format("this exercise takes {}, not {}", listed(names), to_string(language));
}

// Code that holds a hidden case can claim to lack a package of any name, and so spell the case out.
// A choice among the words of a short file tells less than the groups' verdicts would have.
bool is_safe_to_name(std::string_view package, const Source& source) {
    constexpr std::size_t most_words = 1000;
    std::set<std::string_view> words;
    const auto add_words = [&](const SourceFile& file) {
        std::ranges::copy(pieces(file.contents, " \t\n.,;:()\"'`"),
                          std::inserter(words, words.end()));
    };
    add_words(source.main);
    std::ranges::for_each(source.helpers, add_words);
    return words.size() <= most_words && words.contains(package);
}

// Builds the source and gives what `use` makes of it, or else why it could not be run.
Result with_built(const Source& source, const GradingSettings& settings, const auto& use) {
    const Exercise& exercise = *settings.exercise;
    try {
        if (trimmed(source.main.contents).empty()) {
            return not_run(Verdict::NS, source.main.name + " is empty", exercise.groups);
        }
        if (!exercise.takes(source.language)) {
            return not_run(Verdict::CE, language_refusal(exercise, source.language),
                           exercise.groups);
        }
        const Built built = build(source, exercise.task(), {exercise.limits, settings.containment});
        Result result =
            built.runnable ? use(built) : not_run(built.verdict, built.errors, exercise.groups);
        if (built.runnable) {
            result.form = built.runnable->form();
        }
        if (result.verdict != Verdict::AC && !built.warnings.empty()) {
            result.message +=
                "\n\nThe compiler warns:\n" + printable(abridged(built.warnings, most_note_bytes));
        }
        for (auto note = built.notes.rbegin(); note != built.notes.rend(); ++note) {
            result.notes.insert(result.notes.begin(), printable(abridged(*note, most_note_bytes)));
        }
        result.printed = printable(abridged(built.printed, most_note_bytes));
        return result;
    } catch (const std::exception& fault) {
        return judge_error(fault.what());
    }
}

}  // namespace

MadeTests tests_for(const GradingSettings& settings) {
    const Exercise& exercise = *settings.exercise;
    if (!settings.portable_tests.empty()) {
        return unpack_tests(settings.portable_tests);
    }
    if (settings.examples_only) {
        return {exercise.examples()};
    }
    MadeTests made = make_tests(exercise, settings.seed);
    add_saved_cases(exercise, made.tests, settings.saved_cases);
    return made;
}

struct Grader::State {
    explicit State(GradingSettings given)
        : settings(std::move(given)), texts(settings.exercise->signature) {}

    GradingSettings settings;
    TestSet suite;
    CaseTexts texts;
    std::string fingerprint;
    std::once_flag generated;
    std::once_flag fingerprinted;
    std::future<void> preparing;  // last, so that it ends before the rest goes

    void keep(TestSet tests) {
        suite = std::move(tests);
        for (const SolvedCase& test : suite) {
            texts.add(test.input);
        }
    }

    void generate() {
        std::call_once(generated, [&] { keep(tests_for(settings).tests); });
    }

    void take_fingerprint() {
        generate();
        std::call_once(fingerprinted,
                       [&] { fingerprint = fingerprint_of(*settings.exercise, suite); });
    }
};

Grader::Grader(GradingSettings settings) : state_(std::make_unique<State>(std::move(settings))) {
    require_containment(state_->settings.containment);
    if (exercise().needs_screening()) {
        // An author's mistake is reported here, once, and not as a JE for every student.
        TestSet tests = tests_for(state_->settings).tests;
        std::call_once(state_->generated, [&] { state_->keep(std::move(tests)); });
    }
    // While the caller reads its files and the first runtime starts.
    state_->preparing =
        std::async(std::launch::async, [state = state_.get()] { state->take_fingerprint(); });
}

Grader::~Grader() = default;

Result Grader::grade(const Source& source, Cores& cores) const {
    const Cores::Claim own = cores.take();
    return with_built(source, settings(), [&](const Built& built) {
        try {
            return score_submission(exercise(), built, suite(), state_->texts, cores);
        } catch (const MissingPackage& missing) {
            if (is_safe_to_name(missing.package, source)) {
                throw;
            }
            throw NotInstalled("a package that it needs is not installed on the grading machine");
        }
    });
}

Result Grader::grade(const Source& source) const {
    Cores one(1);
    return grade(source, one);
}

Result Grader::try_out(const Source& source, std::span<const Arguments> inputs) const {
    Result tried = with_built(source, settings(), [&](const Built& built) {
        return try_submission(exercise(), built, inputs);
    });
    tried.score.reset();
    tried.groups.clear();
    return tried;
}

const GradingSettings& Grader::settings() const {
    return state_->settings;
}

const TestSet& Grader::suite() const {
    state_->generate();
    return state_->suite;
}

std::string Grader::suite_fingerprint() const {
    state_->take_fingerprint();
    return state_->fingerprint;
}

std::string Grader::portable_tests() const {
    return exercise().needs_screening() ? pack_tests({suite()}) : "";
}

std::string Grader::result_key(const Source& source) const {
    std::string toolchain;
    try {
        toolchain = find_toolchain(source).identity;
    } catch (const JudgeFault&) {
        // Grading will say what is missing.
    }
    const Limits& limits = exercise().limits;
    const std::string rest =
        fmt::format("{} {} {} {} {} {} {}", source_digest(source), settings().examples_only,
                    limits.cpu_seconds, limits.memory_bytes, limits.stack_bytes,
                    limits.output_bytes, to_string(settings().containment));
    // Without screening, the build and the seed decide the suite, so it need not be generated.
    const std::string tests = exercise().needs_screening() ? suite_fingerprint() : settings().seed;
    std::vector<std::string_view> parts{build_id(), exercise().digest, tests, toolchain, rest};
    for (const Input& input : settings().saved_cases) {
        append_input(parts, input);
    }
    return digest(parts);
}

}  // namespace lookback
