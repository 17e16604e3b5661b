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

constexpr std::int32_t choosing_mark = -1;

std::optional<Answer> read_choice(const Reply& reply, std::size_t /*index*/) {
    if (reply.kind != Reply::Kind::ready && reply.kind != Reply::Kind::no_function) {
        return std::nullopt;
    }
    return Answer{.ending = reply.kind == Reply::Kind::ready ? Verdict::AC : Verdict::CE,
                  .problem = abridged(reply.payload, longest_remark)};
}

}  // namespace

DriverProcess::DriverProcess(std::shared_ptr<const Launch> launch, const Limits& limits)
    : launch_(std::move(launch)), limits_(limits) {}

DriverProcess::Start DriverProcess::start() {
    chosen_.clear();
    has_served_others_ = false;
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

Answer DriverProcess::choose(const std::string& choice) {
    if (auto failure = sandbox_ ? std::nullopt : start().failure) {
        return std::move(*failure);
    }
    if (choice == chosen_) {
        return {};
    }
    has_served_others_ |= !chosen_.empty();
    // No part is chosen until the driver says so, and no real choice is this short.
    chosen_ = "?";
    const std::string request = std::string(raw_bytes(std::array{choosing_mark})) + choice;
    Answer answer = exchange(std::array{std::string_view(request)}, 1, read_choice).front();
    if (answer.ending == Verdict::AC) {
        chosen_ = choice;
    }
    // What an earlier part left behind may have ended the process.
    return !sandbox_ && has_served_others_ ? choose(choice) : answer;
}

std::vector<Answer> DriverProcess::run(std::span<const Input* const> cases, const Call& call) {
    if (Answer chosen = choose(call.choice); chosen.ending != Verdict::AC) {
        return {std::move(chosen)};
    }
    const auto batch =
        cases.first(call.choice == one_at_a_time_ ? 1 : batch_length(cases, call.signature));
    std::vector<Answer> answers = exchange(request_for(batch, call), batch.size(), call.read);
    const Verdict last = answers.back().ending;
    // Memory and files that another part left count towards the limits, and are not this one's.
    if (!sandbox_ && has_served_others_ && (last == Verdict::MLE || last == Verdict::OLE)) {
        return run(cases, call);
    }
    // The output limit is per case, and the batch's prints were counted together.
    if (last == Verdict::OLE && batch.size() > 1) {
        one_at_a_time_ = call.choice;
        return run(cases, call);
    }
    return answers;
}

std::vector<std::string_view> DriverProcess::request_for(std::span<const Input* const> batch,
                                                         const Call& call) {
    // A large case is a batch of its own. Its entries are sent in place, to avoid copying them.
    const bool in_place = batch.front()->bulk() > batch_entries;
    std::vector<std::string_view> parts(1);
    const auto add = [&](std::string_view bytes) {
        if (in_place) {
            parts.push_back(bytes);
        } else {
            request_ += bytes;
        }
    };
    request_.clear();
    for (std::size_t index = 0; index < batch.size(); ++index) {
        request_ += case_header(call.signature, *batch[index]);
        for (const Numbers& entries : batch[index]->arguments) {
            add(raw_bytes(entries));
        }
        if (!call.attachments.empty()) {
            add(call.attachments[index]);
        }
    }
    parts.front() = request_;
    return parts;
}

std::vector<Answer> DriverProcess::exchange(std::span<const std::string_view> request,
                                            std::size_t cases, const Reader& read) {
    if (holds_hidden_cases_) {
        sandbox_->hold_hidden_cases();
    }
    const Usage usage = sandbox_->exchange(request, cases);
    const std::string batch_printed = printed();
    const std::string bytes = sandbox_->replies().read_at(0, limits_.output_bytes);
    std::vector<Reply> replies = parse_replies(bytes);
    if (replies.size() > 1 && replies.back().kind == Reply::Kind::enough) {
        replies.pop_back();
        cases = std::min(cases, replies.size());
    }
    std::vector<Answer> answers;
    answers.reserve(cases);
    bool complete = false;
    for (auto reply = replies.begin(); reply != replies.end() && !complete; ++reply) {
        auto returned = read(*reply, answers.size());
        complete = !returned || answers.size() + 1 == cases ||
                   reply->kind == Reply::Kind::forbidden || reply->kind == Reply::Kind::no_function;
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

std::string DriverProcess::printed() const {
    return excerpt(sandbox_->output(), *sandbox_) + excerpt(sandbox_->errors(), *sandbox_);
}

FunctionRunner::FunctionRunner(std::shared_ptr<const Launch> launch, Signature signature,
                               const Limits& limits)
    : process_(std::move(launch), limits), signature_(std::move(signature)) {}

std::vector<Answer> FunctionRunner::run(std::span<const Input* const> cases) {
    return process_.run(cases, {signature_, [&](const Reply& reply, std::size_t index) {
                                    return returned_answer(reply, signature_, *cases[index]);
                                }});
}

}  // namespace lookback
