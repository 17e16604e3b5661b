#include "judge/languages/old/program_runner.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>

#include "checker/answer.hpp"
#include "judge/languages/case_texts.hpp"
#include "judge/languages/old/failure.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "solution/reference.hpp"
#include "solution/text_format.hpp"

namespace lookback::old {
namespace {

std::ptrdiff_t count_files(const Sandbox& sandbox) {
    return std::distance(fs::directory_iterator(sandbox.scratch()), {});
}

}  // namespace

ProgramRunner::ProgramRunner(std::shared_ptr<const Launch> launch, const Limits& limits,
                             const CaseTexts* texts)
    : launch_(std::move(launch)), limits_(limits), texts_(texts) {}

std::vector<Answer> ProgramRunner::run(std::span<const Input* const> cases) {
    const Input& input = *cases.front();
    if (launch_->quick_invocation && !quick_has_failed_) {
        Answer answer = run_case(*launch_->quick_invocation, input);
        const Verdict verdict = verdict_on({}, weights_of(input), answer);
        if (verdict == Verdict::AC || verdict == Verdict::TLE) {
            return {std::move(answer)};
        }
        quick_has_failed_ = true;
    }
    return {run_case(launch_->invocation, input)};
}

Answer ProgramRunner::run_case(const Invocation& invocation, const Input& input) {
    // A case must not meet files from another, as which came before it here is a matter of timing.
    if (!sandbox_ || count_files(*sandbox_) != staged_files_) {
        sandbox_ = launch_->open(limits_);
        staged_files_ = count_files(*sandbox_);
    }
    const std::string* text = texts_ != nullptr ? texts_->find(input) : nullptr;
    const Descriptor file =
        text != nullptr ? make_sealed_file(*text) : make_sealed_file(format_case(to_case(input)));
    const Usage usage = sandbox_->run(invocation, file);
    if (usage.succeeded()) {
        Answer answer = read_output(usage);
        // Such a program is more likely a function under a wrong name, with a demo at most.
        const bool unread = ::lseek(file.get(), 0, SEEK_CUR) == 0;
        if (answer.numbers.size() != input.sizes[0] && (unread || answer.numbers.empty()) &&
            !launch_->no_function_hint.empty()) {
            answer.ending = Verdict::WA;
            answer.problem =
                fmt::format("{}. Run as a program, it printed {} numbers for {} keys{}{}",
                            launch_->no_function_hint, answer.numbers.size(), input.sizes[0],
                            answer.problem.empty() ? "" : ": ", answer.problem);
        }
        return answer;
    }
    if (launch_->needs_full_stack && usage.ending == Ending::signalled && usage.code == SIGSEGV &&
        available_stack_bytes(limits_) < limits_.stack_bytes) {
        throw JudgeFault(
            fmt::format("it crashed, perhaps because this shell's hard stack limit (ulimit -Hs) is "
                        "below {} MiB",
                        limits_.stack_bytes / mebibyte));
    }
    Answer answer = stopped_answer(usage, *sandbox_, *launch_, limits_);
    // It may have filled its folder.
    if (answer.ending != Verdict::RE) {
        sandbox_.reset();
    }
    return answer;
}

Answer ProgramRunner::read_output(const Usage& usage) const {
    const std::string output = sandbox_->output().read_at(0, limits_.output_bytes);
    auto [weights, problem] = read_answer(output);
    return {.ending = problem.empty() ? Verdict::AC : Verdict::WA,
            .numbers = std::move(weights),
            .problem = std::move(problem),
            .printed = excerpt(sandbox_->errors(), *sandbox_),
            .cpu_seconds = usage.cpu_seconds,
            .memory_bytes = usage.memory_bytes};
}

}  // namespace lookback::old
