#include "judge/languages/python/homework_runner.hpp"

#include <charconv>

#include "judge/languages/returned.hpp"
#include "judge/support/text.hpp"

namespace lookback::homework {
namespace {

constexpr std::size_t longest_sentence = 3000;
// One to go on to the hidden cases, and one to explain the next part that fails.
constexpr std::size_t most_idle_public = 2;

// The entry is named by its place, so that a process with hidden cases cannot write in it.
std::optional<Answer> forbidden_answer(std::string_view payload,
                                       std::span<const std::string> forbid) {
    std::size_t place = forbid.size();
    std::from_chars(payload.data(), payload.data() + payload.size(), place);
    if (place >= forbid.size()) {
        return std::nullopt;
    }
    return Answer{.ending = Verdict::WA,
                  .problem = abridged(payload.substr(payload.find('\n') + 1), longest_sentence),
                  .forbidden = forbid[place]};
}

class PartRunnable : public Runnable {
public:
    explicit PartRunnable(std::shared_ptr<const PartCall> call) : call_(std::move(call)) {}

    Form form() const override { return Form::function; }

    std::unique_ptr<Runner> start(const Limits& limits, const CaseTexts* /*texts*/) const override {
        return std::make_unique<PartRunner>(call_, Processes::Need::fresh, limits);
    }

    std::unique_ptr<Runner> resume(const Limits& limits,
                                   const CaseTexts* /*texts*/) const override {
        return std::make_unique<PartRunner>(call_, Processes::Need::public_only, limits);
    }

private:
    std::shared_ptr<const PartCall> call_;
};

}  // namespace

Processes::Processes(std::shared_ptr<const Launch> launch, std::unique_ptr<DriverProcess> first)
    : launch_(std::move(launch)) {
    public_.push_back(std::move(first));
}

std::unique_ptr<DriverProcess> Processes::take(Need need, std::size_t part, const Limits& limits) {
    const std::lock_guard lock(mutex_);
    const auto fits = [&](const auto& one) { return one && one->limits() == limits; };
    std::unique_ptr<DriverProcess> process;
    if (need == Need::hidden && fits(hidden_)) {
        process = std::move(hidden_);
    } else if (const auto idle = std::ranges::find_if(public_, fits);
               idle != public_.end() && (need != Need::fresh || fresh_for_ == part)) {
        process = std::move(*idle);
        public_.erase(idle);
    } else {
        process = std::make_unique<DriverProcess>(launch_, limits);
    }
    if (need == Need::hidden) {
        process->begin_hidden_cases();
    }
    return process;
}

void Processes::give_back(std::unique_ptr<DriverProcess> process,
                          std::optional<std::size_t> examples_of) {
    // Where runs take turns, an idle holder of hidden cases would keep every public run waiting.
    const bool is_hidden = process->holds_hidden_cases();
    if (!process->is_running() || (is_hidden && runs_take_turns(launch_->containment))) {
        return;
    }
    const std::lock_guard lock(mutex_);
    if (is_hidden) {
        hidden_ = std::move(process);
    } else {
        public_.push_back(std::move(process));
    }
    if (public_.size() > most_idle_public) {
        public_.erase(public_.begin());
    }
    fresh_for_ = uses_++ == 0 || fresh_for_ == examples_of ? examples_of : std::nullopt;
}

PartRunner::PartRunner(std::shared_ptr<const PartCall> call, Processes::Need need,
                       const Limits& limits)
    : call_(std::move(call)), need_(need), limits_(limits) {}

PartRunner::~PartRunner() {
    give_back();
}

void PartRunner::give_back() {
    if (process_) {
        call_->processes->give_back(std::move(process_),
                                    ran_only_examples_ ? std::optional(call_->part) : std::nullopt);
    }
}

void PartRunner::begin_hidden_cases() {
    if (need_ != Processes::Need::hidden) {
        give_back();
        need_ = Processes::Need::hidden;
    }
}

DriverProcess& PartRunner::process() {
    if (!process_) {
        process_ = call_->processes->take(need_, call_->part, limits_);
    }
    return *process_;
}

std::vector<Answer> PartRunner::answer(std::span<const Input* const> cases) {
    const PartCall& call = *call_;
    std::vector<std::string> layouts;
    const auto read = [&](const Reply& reply, std::size_t index) -> std::optional<Answer> {
        if (reply.kind == Reply::Kind::forbidden) {
            return forbidden_answer(reply.payload, call.calling.forbid);
        }
        if (reply.kind == Reply::Kind::no_function) {
            return Answer{.ending = Verdict::CE,
                          .problem = abridged(reply.payload, longest_sentence)};
        }
        if (call.comparer && reply.kind == Reply::Kind::result) {
            return std::nullopt;
        }
        auto answer = returned_answer(reply, call.signature, *cases[index]);
        if (call.comparer && answer) {
            layouts.resize(index + 1);
            layouts[index] = reply.payload.substr(
                0, reply.payload.size() - answer->output.numbers.size() * sizeof(double));
        }
        return answer;
    };
    std::vector<Answer> answers = process().run(cases, {call.signature, read, call.choice});
    for (Answer& one : answers) {
        if (call.calling.spoil && one.gave_numbers()) {
            call.calling.spoil(one.output);
        }
    }
    if (call.comparer) {
        call.comparer->apply(cases, layouts, answers);
    }
    return answers;
}

Answer PartRunner::run_example(const Input& input) {
    return std::move(answer(std::array{&input}).front());
}

std::vector<Answer> PartRunner::run(std::span<const Input* const> cases) {
    ran_only_examples_ = false;
    std::vector<Answer> answers = answer(cases);
    if (answers.back().ending == Verdict::CE) {
        answers.back().ending = Verdict::RE;
    }
    return answers;
}

std::shared_ptr<const Runnable> runnable_for(std::shared_ptr<const PartCall> call) {
    return std::make_shared<PartRunnable>(std::move(call));
}

}  // namespace lookback::homework
