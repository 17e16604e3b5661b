// Runs an exercise's compare.py on results, in a process that holds none of the student's code.
// The processes are kept for the next submission, so a class shares them.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/languages/function_runner.hpp"

namespace lookback::homework {

class Comparer {
public:
    // Nothing if compare.py has no function for the task. Throws InputError if it does not load.
    static std::optional<Comparer> find(const Task& task, const Containment& containment);

    // Replaces each answer's output with what is compared in its place. `layouts` are the starts of
    // the answers' `members` replies, up to the entries. It may drop the answers after one that
    // fails.
    void apply(std::span<const Input* const> cases, std::span<const std::string> layouts,
               std::vector<Answer>& answers) const;

private:
    Comparer(const Task& task, const Containment& containment);

    std::unique_ptr<DriverProcess> take_process() const;
    Answer refusal(Answer failure) const;

    std::shared_ptr<const CourseFiles> course_;
    Signature signature_;
    Containment containment_;
    bool is_reference_;
    std::string library_;
    std::string choice_;
    std::string key_;  // equal for those that can share a process
};

}  // namespace lookback::homework
