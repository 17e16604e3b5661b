#include "judge/languages/program_runner.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "checker/check.hpp"
#include "judge/languages/case_texts.hpp"
#include "judge/languages/failure.hpp"
#include "solution/input_text.hpp"

namespace lookback {
namespace {

// An access time against which any reading shows.
constexpr timespec long_ago{1, 0};
constexpr std::array both_long_ago{long_ago, long_ago};

constexpr std::string_view debug_output_advice =
    "All that a program prints to stdout is read as its answer, so debug text belongs on stderr";

// A program that opens /dev/stdin anew, or maps it, moves only the access time.
bool was_read(const Descriptor& file) {
    struct stat status {};
    checked(::fstat(file.get(), &status), "examine a program's input");
    return ::lseek(file.get(), 0, SEEK_CUR) != 0 || status.st_atim.tv_sec != long_ago.tv_sec;
}

}  // namespace

std::optional<Answer> failure_of(const Usage& usage, const Sandbox& sandbox, const Launch& launch,
                                 const Limits& limits) {
    if (usage.succeeded()) {
        return std::nullopt;
    }
    if (launch.needs_full_stack && usage.ending == Ending::signalled && usage.code == SIGSEGV &&
        available_stack_bytes(limits) < limits.stack_bytes) {
        throw JudgeFault(
            fmt::format("it crashed, perhaps because this shell's hard stack limit (ulimit -Hs) is "
                        "below {} MiB",
                        limits.stack_bytes / mebibyte));
    }
    const std::string bytes = sandbox.replies().read_at(0, limits.output_bytes);
    return stopped_answer(usage, parse_replies(bytes), sandbox, launch, limits);
}

ProgramRunner::ProgramRunner(std::shared_ptr<const Launch> launch, Signature signature,
                             const Limits& limits, const CaseTexts* texts)
    : launch_(std::move(launch)),
      signature_(std::move(signature)),
      limits_(limits),
      texts_(texts) {}

std::vector<Answer> ProgramRunner::run(std::span<const Input* const> cases) {
    const Input& input = *cases.front();
    if (!sandbox_) {
        sandbox_ = launch_->open(limits_);
    }
    if (holds_hidden_cases_) {
        sandbox_->hold_hidden_cases();
    }
    const std::string* text = texts_ != nullptr ? texts_->find(input) : nullptr;
    const Descriptor file = text != nullptr ? make_sealed_file(*text)
                                            : make_sealed_file(format_input(signature_, input));
    checked(::futimens(file.get(), both_long_ago.data()), "prepare a program's input");
    const Usage usage = sandbox_->run(launch_->invocation, file);
    has_read_input_ = has_read_input_ || was_read(file);
    auto failure = failure_of(usage, *sandbox_, *launch_, limits_);
    return {failure ? std::move(*failure) : read_output(usage, input)};
}

Answer ProgramRunner::read_output(const Usage& usage, const Input& input) const {
    const std::string output = sandbox_->output().read_at(0, limits_.output_bytes);
    const Extents wanted = input.extents(signature_.result);
    auto [numbers, problem] = read_numbers(output, wanted);
    Answer answer{.ending = problem.empty() ? Verdict::AC : Verdict::WA,
                  .output = printed_output({{"", wanted}}, std::move(numbers)),
                  .printed = excerpt(sandbox_->errors(), *sandbox_),
                  .cpu_seconds = usage.cpu_seconds,
                  .memory_bytes = usage.memory_bytes,
                  .spent_seconds = usage.spent_seconds};
    if (!problem.empty() || answer.output.numbers.size() > input.count(signature_.result)) {
        answer.problem = problem + (problem.empty() ? "" : ". ") + std::string(debug_output_advice);
        answer.printed.insert(0, excerpt(sandbox_->output(), *sandbox_));
    }
    return answer;
}

}  // namespace lookback
