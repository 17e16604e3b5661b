#include "judge/languages/function_runner.hpp"

#include <algorithm>

#include "judge/languages/failure.hpp"
#include "judge/languages/returned.hpp"
#include "judge/support/bytes.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

// Batches depend on the cases alone, so that a function that keeps state is always graded alike.
constexpr std::size_t batch_entries = 32768;
constexpr std::size_t batch_cases = 1024;

// The submission can write replies too, so what is kept of them is bounded.
constexpr std::size_t most_remarks = 100;
constexpr std::size_t longest_remark = 4000;

std::size_t batch_length(std::span<const Input* const> cases, const Signature& signature) {
    const auto entries_of = [&](const Input* input) {
        return std::max(input->bulk(), input->count(signature.result));
    };
    std::size_t length = 1;
    std::size_t entries = entries_of(cases.front());
    while (length < std::min(cases.size(), batch_cases) &&
           (entries += entries_of(cases[length])) <= batch_entries) {
        ++length;
    }
    return length;
}

Loaded read_loaded(std::span<const Reply> replies, const Sandbox& sandbox, const Launch& launch) {
    Loaded loaded;
    for (const auto& [kind, payload] : replies) {
        std::string text = abridged(as_written(payload, sandbox), longest_remark);
        const auto add_to = [&](std::vector<std::string>& remarks) {
            if (remarks.size() < most_remarks) {
                remarks.push_back(std::move(text));
            }
        };
        if (kind == Reply::Kind::ready) {
            loaded.ready = true;
        } else if (kind == Reply::Kind::no_function) {
            loaded.no_function = std::move(text);
        } else if (kind == Reply::Kind::syntax_error) {
            loaded.syntax_error =
                thrown_answer({Reply::Kind::raised, payload}, sandbox, launch)->problem;
        } else if (kind == Reply::Kind::found) {
            add_to(loaded.found);
        } else if (kind == Reply::Kind::note) {
            text = launch.tidied(text);
            add_to(loaded.notes);
        } else if (kind == Reply::Kind::fact) {
            add_to(loaded.facts);
        }
    }
    return loaded;
}

}  // namespace

FunctionRunner::FunctionRunner(std::shared_ptr<const Launch> launch, Signature signature,
                               const Limits& limits)
    : launch_(std::move(launch)), signature_(std::move(signature)), limits_(limits) {}

FunctionRunner::Start FunctionRunner::start() {
    auto sandbox = launch_->open(limits_);
    if (holds_hidden_cases_) {
        sandbox->hold_hidden_cases();
    }
    const Usage usage = sandbox->start_driver(launch_->invocation, make_sealed_file(""));
    const std::string bytes = sandbox->replies().read_at(0, limits_.output_bytes);
    const std::vector<Reply> replies = parse_replies(bytes);
    Start start{read_loaded(replies, *sandbox, *launch_)};
    if (usage.ending == Ending::answered && start.loaded.ready) {
        sandbox_ = std::move(sandbox);
        start.printed = printed();
        return start;
    }
    start.failure = stopped_answer(usage, replies, *sandbox, *launch_, limits_);
    std::string& problem = start.failure->problem;
    if (bytes.empty() && launch_->driver_runs_first) {
        throw JudgeFault(launch_->invocation.arguments.front() +
                         " cannot start within the sandbox and its limits: it " + problem);
    }
    problem = "the file did not load: " + problem;
    start.printed = start.failure->printed;
    return start;
}

std::vector<Answer> FunctionRunner::run(std::span<const Input* const> cases) {
    const auto batch = cases.first(one_at_a_time_ ? 1 : batch_length(cases, signature_));
    if (auto failure = sandbox_ ? std::nullopt : start().failure) {
        return {std::move(*failure)};
    }
    std::vector<Answer> answers = exchange(batch);
    // The output limit is per case, and the batch's prints were counted together.
    if (answers.back().ending == Verdict::OLE && batch.size() > 1) {
        one_at_a_time_ = true;
        return run(cases);
    }
    return answers;
}

Usage FunctionRunner::send(std::span<const Input* const> batch) {
    // A large case is a batch of its own. Its entries are sent in place, to avoid copying them.
    const bool in_place = batch.front()->bulk() > batch_entries;
    std::vector<std::string_view> parts(1);
    request_.clear();
    for (const Input* input : batch) {
        request_ += case_header(signature_, *input);
        for (const Numbers& entries : input->arguments) {
            if (in_place) {
                parts.push_back(raw_bytes(entries));
            } else {
                request_ += raw_bytes(entries);
            }
        }
    }
    parts.front() = request_;
    if (holds_hidden_cases_) {
        sandbox_->hold_hidden_cases();
    }
    return sandbox_->exchange(parts, batch.size());
}

std::vector<Answer> FunctionRunner::exchange(std::span<const Input* const> batch) {
    const Usage usage = send(batch);
    const std::string batch_printed = printed();
    const std::string bytes = sandbox_->replies().read_at(0, limits_.output_bytes);
    const std::vector<Reply> replies = parse_replies(bytes);
    std::vector<Answer> answers;
    answers.reserve(batch.size());
    bool complete = false;
    for (auto reply = replies.begin(); reply != replies.end() && !complete; ++reply) {
        auto returned = returned_answer(*reply, signature_, *batch[answers.size()]);
        complete = !returned || answers.size() + 1 == batch.size();
        // Each reply starts the next case's clock, so none may be skipped.
        Answer& answer = answers.emplace_back(
            returned ? std::move(*returned)
                     : thrown_answer(*reply, *sandbox_, *launch_).value_or(interfering_answer()));
        answer.printed = batch_printed;
        answer.cpu_seconds = usage.cpu_seconds;
        answer.spent_seconds = answers.size() == 1 ? usage.spent_seconds : 0;
        answer.memory_bytes = usage.memory_bytes;
    }
    if (usage.ending != Ending::answered || !complete || replies.size() > answers.size()) {
        if (complete) {
            answers.pop_back();
        }
        const auto ended = std::move(sandbox_);
        answers.push_back(stopped_answer(usage, replies, *ended, *launch_, limits_));
    }
    return answers;
}

std::string FunctionRunner::printed() const {
    return excerpt(sandbox_->output(), *sandbox_) + excerpt(sandbox_->errors(), *sandbox_);
}

}  // namespace lookback
