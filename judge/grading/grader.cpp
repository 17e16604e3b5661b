#include "judge/grading/grader.hpp"

#include <fmt/core.h>

#include <future>
#include <mutex>

#include "judge/fuzzing/trial.hpp"
#include "judge/grading/scoring.hpp"
#include "judge/languages/case_texts.hpp"
#include "judge/languages/toolchain.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/support/bytes.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/version.hpp"

namespace lookback {
namespace {

void append_case(std::vector<std::string_view>& parts, const Case& input) {
    parts.insert(parts.end(), {raw_bytes(input.query), raw_bytes(input.keys)});
}

// Builds the source and gives what `use` makes of the program, or else CE or JE.
Result with_program(const Source& source, const GradingSettings& settings, const auto& use) {
    try {
        if (trimmed(source.main.contents).empty()) {
            return not_run(Verdict::NS, source.main.name + " is empty");
        }
        const Built built = build(source, settings.limits, settings.containment);
        if (!built.program) {
            return not_run(Verdict::CE, built.errors);
        }
        Result result = use(*built.program);
        result.form = built.program->form();
        return result;
    } catch (const std::exception& fault) {
        return judge_error(fault.what());
    }
}

}  // namespace

struct Grader::State {
    GradingSettings settings;
    Suite suite;
    CaseTexts texts;
    std::string fingerprint;
    std::once_flag generated;
    std::once_flag fingerprinted;
    std::future<void> preparing;  // last, so that it ends before the rest goes

    void generate() {
        std::call_once(generated, [&] {
            suite = settings.examples_only ? make_examples() : make_suite(settings.seed);
            if (!settings.examples_only) {
                add_saved_cases(suite, settings.saved_cases);
            }
            for (const TestCase& test : suite) {
                texts.add(test.input);
            }
        });
    }

    // Of the inputs alone: the last bits of the answers depend on the maths library.
    void take_fingerprint() {
        generate();
        std::call_once(fingerprinted, [&] {
            std::vector<std::string_view> parts;
            for (const TestCase& test : suite) {
                parts.push_back(test.group);
                append_case(parts, test.input);
            }
            fingerprint = digest(parts);
        });
    }
};

Grader::Grader(GradingSettings settings) : state_(std::make_unique<State>()) {
    require_containment(settings.containment);
    state_->settings = std::move(settings);
    // While the caller reads its files and the first runtime starts.
    state_->preparing =
        std::async(std::launch::async, [state = state_.get()] { state->take_fingerprint(); });
}

Grader::~Grader() = default;

Result Grader::grade(const Source& source, Cores& cores) const {
    const Cores::Claim own = cores.take();
    return with_program(source, settings(), [&](const Program& program) {
        return score_program(program, settings().limits, suite(), state_->texts, cores);
    });
}

Result Grader::grade(const Source& source) const {
    Cores one(1);
    return grade(source, one);
}

Result Grader::try_out(const Source& source, std::span<const Case> inputs) const {
    Result tried = with_program(source, settings(), [&](const Program& program) {
        std::vector<Case> cases;
        for (TestCase& example : make_examples()) {
            cases.push_back(std::move(example.input));
        }
        cases.insert(cases.end(), inputs.begin(), inputs.end());
        Result result{.verdict = Verdict::AC};
        const auto runner = program.start(settings().limits);
        for (const Case& input : cases) {
            const Answer answer = runner->run_one(input);
            note_usage(result, answer);
            const Trial& trial = result.trials.emplace_back(make_trial(input, answer));
            if (result.verdict == Verdict::AC) {
                result.verdict = trial.verdict;
                result.message = trial.message;
            }
            if (trial.verdict == Verdict::TLE) {
                break;
            }
        }
        return result;
    });
    tried.score.reset();
    tried.groups.clear();
    return tried;
}

const GradingSettings& Grader::settings() const {
    return state_->settings;
}

const Suite& Grader::suite() const {
    state_->generate();
    return state_->suite;
}

std::string Grader::suite_fingerprint() const {
    state_->take_fingerprint();
    return state_->fingerprint;
}

std::string Grader::result_key(const Source& source) const {
    std::string toolchain;
    try {
        toolchain = find_toolchain(source).identity;
    } catch (const JudgeFault&) {
        // Grading will say what is missing.
    }
    const auto& [seed, saved_cases, examples_only, limits, containment] = settings();
    const std::string rest = fmt::format(
        "{} {} {} {} {} {} {}", source_digest(source), examples_only, limits.cpu_seconds,
        limits.memory_bytes, limits.stack_bytes, limits.output_bytes, to_string(containment));
    // The build and the seed decide the suite, so there is no need to generate it.
    std::vector<std::string_view> parts{build_id(), seed, toolchain, rest};
    for (const Case& input : saved_cases) {
        append_case(parts, input);
    }
    return digest(parts);
}

}  // namespace lookback
