#include "judge/languages/python/homework_compare.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <list>
#include <mutex>
#include <thread>

#include "judge/languages/python/homework_driver.hpp"
#include "judge/languages/python/homework_files.hpp"
#include "judge/languages/python/python_interpreter.hpp"
#include "judge/languages/returned.hpp"
#include "judge/support/bytes.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/words.hpp"

namespace lookback::homework {
namespace {

// The author's code gets ample room.
constexpr Limits compare_limits{.cpu_seconds = 30, .memory_bytes = 2048 * mebibyte};

// The processes that nobody is using, the latest first.
class IdleComparers {
public:
    std::unique_ptr<DriverProcess> take(const std::shared_ptr<const CourseFiles>& course,
                                        const std::string& key) {
        const std::lock_guard lock(mutex_);
        idle_.remove_if([](const Idle& one) { return one.course.expired(); });
        const auto found = std::ranges::find_if(
            idle_, [&](const Idle& one) { return one.course.lock() == course && one.key == key; });
        if (found == idle_.end()) {
            return nullptr;
        }
        auto process = std::move(found->process);
        idle_.erase(found);
        return process;
    }

    void keep(const std::shared_ptr<const CourseFiles>& course, const std::string& key,
              std::unique_ptr<DriverProcess> process) {
        const std::lock_guard lock(mutex_);
        idle_.push_front({course, key, std::move(process)});
        if (idle_.size() > std::thread::hardware_concurrency() + 1) {
            idle_.pop_back();
        }
    }

private:
    struct Idle {
        std::weak_ptr<const CourseFiles> course;
        std::string key;
        std::unique_ptr<DriverProcess> process;
    };

    std::mutex mutex_;
    std::list<Idle> idle_;
};

IdleComparers& idle_comparers() {
    static IdleComparers idle;
    return idle;
}

std::set<std::string> libraries_of_compare(const CourseFiles& course) {
    return Layout{course.given}.libraries_for("", course.compare);
}

// The same for every submission, whatever each of them is handed.
ArrayKind arrays_for_compare(const Calling& calling) {
    if (calling.arrays) {
        return *calling.arrays;
    }
    if (libraries_of_compare(*calling.course).contains("torch")) {
        return ArrayKind::torch;
    }
    return python::find_interpreter({"numpy"}).has("numpy") ? ArrayKind::numpy : ArrayKind::lists;
}

}  // namespace

Comparer::Comparer(const Task& task, const Containment& containment)
    : course_(task.calling.course),
      signature_(task.signature),
      containment_(containment),
      is_reference_(task.calling.is_reference) {
    const ArrayKind arrays = arrays_for_compare(task.calling);
    library_ = library_of(arrays);
    choice_ = choice_of(0, signature_, arrays, false, false);
    key_ = library_ + " " + to_string(containment);
}

std::optional<Comparer> Comparer::find(const Task& task, const Containment& containment) {
    if (task.calling.course->compare.empty()) {
        return std::nullopt;
    }
    Comparer comparer(task, containment);
    auto process = comparer.take_process();
    const Answer chosen = process->choose(comparer.choice_);
    if (chosen.ending != Verdict::AC && chosen.ending != Verdict::CE) {
        throw InputError("compare.py cannot be used:\n" + chosen.problem);
    }
    idle_comparers().keep(comparer.course_, comparer.key_, std::move(process));
    return chosen.ending == Verdict::AC ? std::optional(std::move(comparer)) : std::nullopt;
}

std::unique_ptr<DriverProcess> Comparer::take_process() const {
    if (auto idle = idle_comparers().take(course_, key_)) {
        return idle;
    }
    std::set<std::string> libraries = libraries_of_compare(*course_);
    libraries.insert(library_);
    libraries.erase("");
    Launch launch = launch_task("compare", {"compare.py", course_->compare}, course_->given,
                                libraries, containment_);
    launch.trusted = true;
    auto process = std::make_unique<DriverProcess>(
        std::make_shared<const Launch>(std::move(launch)), compare_limits);
    if (const auto [loaded, printed, failure] = process->start(); failure) {
        throw InputError("compare.py cannot be used:\n" +
                         loaded.syntax_error.value_or(failure->problem));
    }
    return process;
}

// A student is told what went wrong, and none of compare.py's lines.
Answer Comparer::refusal(Answer failure) const {
    if (is_reference_) {
        failure.problem = "compare.py fails on its result:\n" + failure.problem;
        return failure;
    }
    const auto lines = pieces(failure.problem, "\n");
    const auto headline = std::ranges::find_if(lines, [](std::string_view line) {
        return !starts_with_any(line, {" ", "Traceback"});
    });
    return {.ending = Verdict::WA,
            .problem = fmt::format("the result could not be checked: {}",
                                   headline == lines.end() ? "" : *headline)};
}

void Comparer::apply(std::span<const Input* const> cases, std::span<const std::string> layouts,
                     std::vector<Answer>& answers) const {
    std::vector<Answer*> waiting;
    std::vector<const Input*> inputs;
    std::vector<std::string> results;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        if (answers[index].gave_numbers()) {
            waiting.push_back(&answers[index]);
            inputs.push_back(cases[index]);
            results.push_back(layouts[index] +
                              std::string(raw_bytes(answers[index].output.numbers)));
        }
    }
    auto process = take_process();
    for (std::size_t done = 0; done < waiting.size();) {
        const auto rest = std::span(inputs).subspan(done);
        const auto read = [&](const Reply& reply, std::size_t index) {
            return returned_answer(reply, signature_, *rest[index]);
        };
        for (Answer& compared :
             process->run(rest, {signature_, read, choice_, std::span(results).subspan(done)})) {
            compared = compared.gave_numbers() ? std::move(compared) : refusal(std::move(compared));
            Answer& answer = *waiting[done++];
            answer.ending = compared.ending;
            answer.output = std::move(compared.output);
            answer.problem = std::move(compared.problem);
        }
        // A result that made compare.py pass a limit may be followed by many like it.
        if (!process->is_running()) {
            answers.resize(waiting[done - 1] - answers.data() + 1);
            return;
        }
    }
    idle_comparers().keep(course_, key_, std::move(process));
}

}  // namespace lookback::homework
