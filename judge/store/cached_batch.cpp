#include "judge/store/kept_results.hpp"
#include "judge/store/stored_batch.hpp"

namespace lookback {

void grade_through_cache(std::span<const KeyedSource> sources, const Grader& grader,
                         const BatchOptions& options, const ResultSink& deliver) {
    ResultCache cache;
    std::vector<KeyedSource> ungraded;
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        if (const auto kept = options.regrade ? std::nullopt : cache.find(sources[index].key)) {
            deliver(index, *kept);
        } else {
            ungraded.push_back(sources[index]);
            indices.push_back(index);
        }
    }
    grade_on_threads(ungraded, grader, options.jobs, [&](std::size_t place, const Result& result) {
        cache.keep(ungraded[place].key, result);
        deliver(indices[place], result);
    });
}

}  // namespace lookback
