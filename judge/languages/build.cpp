#include "judge/languages/definition.hpp"
#include "judge/languages/source_cleaning.hpp"

namespace lookback {

Built build(const Source& source, const Task& task, const BuildSettings& settings) {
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
    std::vector<Built> builds;
    for (const Task& task : tasks) {
        builds.push_back(build(source, task, settings));
    }
    return builds;
}

}  // namespace lookback
