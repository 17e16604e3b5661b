#include "judge/languages/definition.hpp"
#include "judge/languages/python/homework.hpp"
#include "judge/languages/source_cleaning.hpp"
#include "judge/support/errors.hpp"

namespace lookback {

Built build(const Source& source, const Task& task, const BuildSettings& settings) {
    if (task.calling.is_homework) {
        Built built = std::move(build_parts(source, {&task, 1}, settings).front());
        if (built.is_judge_error()) {
            throw NotInstalled(built.errors);
        }
        return built;
    }
    auto [clean, problem] = clean_source(source);
    if (!problem.empty()) {
        return {.errors = std::move(problem)};
    }
    const BuildRequest request{clean, task, settings};
    Readings readings(request);
    definition_of(source.language).try_readings(request, readings);
    return std::move(readings).choose();
}

std::vector<Built> build_parts(const Source& source, std::span<const Task> tasks,
                               const BuildSettings& settings) {
    if (!tasks.front().calling.is_homework) {
        return {build(source, tasks.front(), settings)};
    }
    if (source.language != Language::python) {
        return {tasks.size(), {.errors = "this exercise takes Python only"}};
    }
    return homework::build_all(source, tasks, settings);
}

}  // namespace lookback
