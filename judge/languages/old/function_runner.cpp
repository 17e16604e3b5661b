#include "judge/languages/old/function_runner.hpp"

#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "judge/languages/old/failure.hpp"
#include "judge/languages/old/replies.hpp"
#include "judge/support/bytes.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "solution/text_format.hpp"

namespace lookback::old {
namespace {

// Batches depend on the cases alone, so that a function that keeps state is always graded alike.
constexpr std::size_t batch_entries = 32768;
constexpr std::size_t batch_cases = 1024;

std::size_t batch_length(std::span<const Input* const> cases) {
    std::size_t length = 1;
    std::size_t entries = cases.front()->bulk();
    while (length < std::min(cases.size(), batch_cases) &&
           (entries += cases[length]->bulk()) <= batch_entries) {
        ++length;
    }
    return length;
}

// A pipe shows afterwards whether it was read, by whatever name it was opened.
Descriptor pipe_holding(std::string_view text) {
    Pipe pipe = make_pipe();
    checked(::write(pipe.writer.get(), text.data(), text.size()), "fill a pipe");
    checked(::fchmod(pipe.reader.get(), 0444), "prepare a pipe");
    return std::move(pipe.reader);
}

std::size_t unread_bytes(const Descriptor& pipe) {
    int count = 0;
    checked(::ioctl(pipe.get(), FIONREAD, &count), "measure a pipe");
    return static_cast<std::size_t>(count);
}

}  // namespace

const Input& loading_case() {
    static const Input input = to_input({{1, 0}, {2, 0, 0, 1, 1, 1}});
    return input;
}

FunctionRunner::FunctionRunner(std::shared_ptr<const Launch> launch, const Limits& limits)
    : launch_(std::move(launch)), limits_(limits) {}

Loaded FunctionRunner::load() {
    sandbox_ = launch_->open(limits_);
    const std::string text = format_case(to_case(loading_case()));
    const Descriptor input = pipe_holding(text);
    const Usage usage = sandbox_->start_driver(launch_->invocation, input);
    const std::string bytes = sandbox_->replies().read_at(0, limits_.output_bytes);
    if (bytes.empty() && launch_->driver_runs_first) {
        const Answer stopped = stopped_answer(usage, *sandbox_, *launch_, limits_);
        throw JudgeFault(launch_->invocation.arguments.front() +
                         " cannot start within the sandbox and its limits: it " + stopped.problem);
    }
    Loaded loaded{.read_input = unread_bytes(input) != text.size()};
    for (const auto& [kind, payload] : parse_replies(bytes)) {
        loaded.function |= kind == Reply::Kind::function;
        loaded.module |= kind == Reply::Kind::module;
        loaded.read_input |= kind == Reply::Kind::reads_input;
        if (kind == Reply::Kind::program) {
            loaded.program = payload;
        } else if (kind == Reply::Kind::syntax_error) {
            loaded.syntax_error = payload.empty() ? excerpt(sandbox_->errors(), *sandbox_)
                                                  : as_written(payload, *sandbox_);
        }
    }
    if (usage.ending != Ending::answered) {
        load_failure_ = stopped_answer(usage, *sandbox_, *launch_, limits_);
        load_failure_->problem = "while it was loading, the file " + load_failure_->problem;
        sandbox_.reset();
    }
    return loaded;
}

std::vector<Answer> FunctionRunner::run(std::span<const Input* const> cases) {
    const auto batch = cases.first(one_at_a_time_ ? 1 : batch_length(cases));
    if (!sandbox_ && !load_failure_) {
        load();
    }
    if (load_failure_) {
        return {*std::exchange(load_failure_, std::nullopt)};
    }
    std::vector<Answer> answers = exchange(batch);
    // The output limit is per case, and the batch's prints were counted together.
    if (answers.back().ending == Verdict::OLE && batch.size() > 1) {
        one_at_a_time_ = true;
        return run(cases);
    }
    return answers;
}

std::vector<Answer> FunctionRunner::exchange(std::span<const Input* const> batch) {
    // The last keys go as they lie, which saves copying a large case.
    request_.clear();
    std::string_view keys;
    for (const Input* input : batch) {
        const std::array sizes{static_cast<std::int32_t>(input->sizes[0]),
                               static_cast<std::int32_t>(input->sizes[1])};
        request_.append(keys).append(raw_bytes(sizes)).append(raw_bytes(input->arguments[0]));
        keys = raw_bytes(input->arguments[1]);
    }
    const Usage usage =
        sandbox_->exchange(std::array<std::string_view, 2>{request_, keys}, batch.size());

    const std::string printed =
        excerpt(sandbox_->output(), *sandbox_) + excerpt(sandbox_->errors(), *sandbox_);
    const std::string bytes = sandbox_->replies().read_at(0, limits_.output_bytes);
    std::vector<Answer> answers;
    answers.reserve(batch.size());
    bool raised = false;
    for (const auto& [kind, payload] : parse_replies(bytes)) {
        if (raised || answers.size() == batch.size() || kind > Reply::Kind::raised) {
            continue;
        }
        Answer& answer = answers.emplace_back();
        raised = kind == Reply::Kind::raised;
        if (raised) {
            answer = raised_answer(abridged(as_written(payload, *sandbox_), 3000), *launch_);
        } else if (kind == Reply::Kind::wrong_shape) {
            answer = {.ending = Verdict::WA, .problem = abridged(payload, 300)};
        } else if (!payload.empty()) {
            answer.numbers.resize(payload.size() / sizeof(double));
            std::memcpy(answer.numbers.data(), payload.data(), payload.size());
        }
        answer.printed = printed;
        answer.cpu_seconds = usage.cpu_seconds;
        answer.memory_bytes = usage.memory_bytes;
    }
    const bool complete = raised || answers.size() == batch.size();
    if (usage.ending != Ending::answered || !complete) {
        if (complete) {
            answers.pop_back();
        }
        answers.push_back(stopped_answer(usage, *sandbox_, *launch_, limits_));
        sandbox_.reset();
    }
    return answers;
}

}  // namespace lookback::old
