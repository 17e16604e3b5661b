#include "judge/grading/grader.hpp"

#include <fmt/format.h>

#include <deque>
#include <future>
#include <mutex>
#include <numeric>
#include <set>

#include "judge/exercises/packing.hpp"
#include "judge/grading/scoring.hpp"
#include "judge/grading/trying.hpp"
#include "judge/languages/case_texts.hpp"
#include "judge/languages/failure.hpp"
#include "judge/languages/toolchain.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/support/bytes.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/parallel.hpp"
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
    // These change a grade without changing any case.
    if (const Calling& calling = exercise.calling; calling.arrays || calling.is_homework) {
        rules += fmt::format(" {} {} {}", calling.arrays ? static_cast<int>(*calling.arrays) : -1,
                             calling.module, fmt::join(calling.forbid, " "));
    }
    if (const auto& course = exercise.calling.course) {
        rules += digest({course->calls, course->compare});
        for (const auto& [name, contents] : course->given) {
            rules += digest({name, contents});
        }
    }
    std::vector<std::string_view> parts;
    for (const SolvedCase& test : tests) {
        parts.push_back(test.group);
        append_input(parts, test.input);
        if (exercise.needs_screening()) {
            parts.push_back(raw_bytes(test.expected.numbers));
        }
    }
    if (!exercise.files.empty() || exercise.calling.is_homework) {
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

void add_build_facts(Result& result, const Built& built) {
    if (built.runnable) {
        result.form = built.runnable->form();
        result.arrays = built.arrays;
    }
    if (result.verdict != Verdict::AC && !built.warnings.empty()) {
        result.message +=
            "\n\nThe compiler warns:\n" + printable(abridged(built.warnings, most_note_bytes));
    }
    for (auto note = built.notes.rbegin(); note != built.notes.rend(); ++note) {
        result.notes.insert(result.notes.begin(), printable(abridged(*note, most_note_bytes)));
    }
    result.printed = printable(abridged(built.printed, most_note_bytes));
}

std::vector<Built> build_for(const Source& source, const GradingSettings& settings,
                             std::span<const Part> parts) {
    const Exercise& whole = *settings.exercise;
    if (trimmed(source.main.contents).empty() && source.helpers.empty()) {
        return {parts.size(), {.verdict = Verdict::NS, .errors = source.main.name + " is empty"}};
    }
    if (!whole.takes(source.language)) {
        return {parts.size(), {.errors = language_refusal(whole, source.language)}};
    }
    std::vector<Task> tasks;
    for (const Part& part : parts) {
        tasks.push_back(part.exercise->task());
    }
    return build_parts(source, tasks, {whole.limits, settings.containment});
}

bool fails_an_example(const Exercise& exercise, const Built& built) {
    const std::vector<Answer>& answers = built.example_answers;
    return built.runnable &&
           verdict_on(exercise.checker(), exercise.examples().at(answers.size() - 1).expected,
                      answers.back()) != Verdict::AC;
}

// Builds the source, and gives what `use` makes of each part that can be run.
Result with_built(const Source& source, const GradingSettings& settings,
                  std::span<const Part> parts, const auto& use) try {
    const std::vector<Built> builds = build_for(source, settings, parts);
    // A part that needs explaining goes first, while the loaded process has seen no hidden case.
    std::vector<std::size_t> order(parts.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_partition(order.begin(), order.end(), [&](std::size_t index) {
        return fails_an_example(*parts[index].exercise, builds[index]);
    });
    std::vector<PartResult> results(parts.size());
    for (const std::size_t index : order) {
        const auto& [name, weight, exercise] = parts[index];
        const Built& built = builds[index];
        Result result;
        try {
            result = built.runnable ? use(index, built)
                     : built.is_judge_error()
                         ? judge_error(built.errors)
                         : not_run(built.verdict, built.errors, exercise->groups);
            add_build_facts(result, built);
        } catch (const std::exception& fault) {
            result = judge_error(fault.what());
        }
        results[index] = {name, weight, std::move(result)};
    }
    return settings.exercise->parts.empty() ? std::move(results.front().result)
                                            : combine_parts(std::move(results));
} catch (const std::exception& fault) {
    return judge_error(fault.what());
}

void remove_scores(Result& result) {
    result.score.reset();
    result.groups.clear();
    for (PartResult& part : result.parts) {
        remove_scores(part.result);
    }
}

}  // namespace

std::vector<MadeTests> tests_for(const GradingSettings& settings) {
    const std::vector<Part> parts = parts_of(settings.exercise);
    const std::string& portable = settings.portable_tests;
    const bool has_parts = !settings.exercise->parts.empty();
    const Packed by_part = has_parts && !portable.empty() ? Packed::from_cbor(portable) : Packed();
    std::vector<MadeTests> made(parts.size());
    for_each_in_parallel(parts.size(), [&](std::size_t index) {
        const Exercise& exercise = *parts[index].exercise;
        if (!portable.empty()) {
            made[index] = unpack_tests(exercise.signature,
                                       has_parts ? unpacked_bytes(by_part.at(index)) : portable);
        } else if (settings.examples_only) {
            made[index] = {exercise.examples()};
        } else {
            made[index] = make_tests(exercise, settings.seed);
            add_saved_cases(exercise, made[index].tests, settings.saved_cases);
        }
        exercise.release_processes();
    });
    return made;
}

struct Grader::State {
    // One part's tests, with the texts that programs read.
    struct Suite {
        Suite(const Signature& signature, TestSet made) : tests(std::move(made)), texts(signature) {
            for (const SolvedCase& test : tests) {
                texts.add(test.input);
            }
        }

        TestSet tests;
        CaseTexts texts;
    };

    explicit State(GradingSettings given)
        : settings(std::move(given)), parts(parts_of(settings.exercise)) {}

    GradingSettings settings;
    std::vector<Part> parts;
    std::deque<Suite> suites;  // for each part
    std::string fingerprint;
    std::once_flag generated;
    std::once_flag fingerprinted;
    // Work in the background. These come last, so that it ends before the rest goes.
    std::future<void> preparing;
    Memo<std::future<void>> preparing_explanations;  // by part

    void keep(std::vector<MadeTests> made) {
        for (std::size_t index = 0; index < parts.size(); ++index) {
            suites.emplace_back(parts[index].exercise->signature, std::move(made[index].tests));
        }
    }

    void generate() {
        std::call_once(generated, [&] { keep(tests_for(settings)); });
    }

    void take_fingerprint() {
        generate();
        std::call_once(fingerprinted, [&] {
            for (std::size_t index = 0; index < parts.size(); ++index) {
                const std::string own = fingerprint_of(*parts[index].exercise, suites[index].tests);
                fingerprint = settings.exercise->parts.empty()
                                  ? own
                                  : digest({fingerprint, own, fmt::to_string(parts[index].weight)});
            }
        });
    }
};

Grader::Grader(GradingSettings settings) : state_(std::make_unique<State>(std::move(settings))) {
    require_containment(state_->settings.containment);
    if (exercise().needs_screening()) {
        // An author's mistake is reported here, once, and not as a JE for every student.
        std::vector<MadeTests> tests = tests_for(state_->settings);
        std::call_once(state_->generated, [&] { state_->keep(std::move(tests)); });
    }
    // While the caller reads its files and the first runtime starts.
    state_->preparing =
        std::async(std::launch::async, [state = state_.get()] { state->take_fingerprint(); });
}

Grader::~Grader() = default;

Result Grader::grade(const Source& source, Cores& cores) const {
    const Cores::Claim own = cores.take();
    const std::vector<Part>& parts = state_->parts;
    return with_built(source, settings(), parts, [&](std::size_t part, const Built& built) {
        try {
            const TestSet& tests = suite(part);
            return score_submission(*parts[part].exercise, built, tests, state_->suites[part].texts,
                                    cores);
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

Result Grader::try_out(const Source& source, std::span<const Arguments> inputs,
                       std::string_view part) const {
    std::vector<Part> parts = state_->parts;
    std::erase_if(parts, [&](const Part& one) { return !part.empty() && one.name != part; });
    if (parts.empty() || (parts.size() > 1 && !inputs.empty())) {
        return judge_error("name one of the exercise's parts to try");
    }
    Result tried =
        with_built(source, settings(), parts, [&](std::size_t index, const Built& built) {
            return try_submission(*parts[index].exercise, built, inputs);
        });
    remove_scores(tried);
    // Whoever tries a part will soon submit it, and a worker may not have explained that part yet.
    // If this fails, so will the explanation, with a note.
    if (parts.size() == 1) {
        state_->preparing_explanations.get(parts.front().name, [&] {
            return std::async(std::launch::async, &Exercise::prepare_explanations,
                              parts.front().exercise);
        });
    }
    return tried;
}

const GradingSettings& Grader::settings() const {
    return state_->settings;
}

const TestSet& Grader::suite(std::size_t part) const {
    state_->generate();
    return state_->suites.at(part).tests;
}

std::string Grader::suite_fingerprint() const {
    state_->take_fingerprint();
    return state_->fingerprint;
}

std::string Grader::portable_tests() const {
    if (exercise().parts.empty()) {
        return exercise().needs_screening() ? pack_tests({suite()}) : "";
    }
    Packed by_part = Packed::array();
    for (std::size_t part = 0; part < exercise().parts.size(); ++part) {
        by_part.push_back(packed_bytes(pack_tests({suite(part)})));
    }
    return to_bytes(by_part);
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
