#include "judge/grading/batch.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <mutex>

#include "judge/languages/definition.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

// A program starts its runtime once for every case.
constexpr int program_slowdown = 10;

// The rows of a class that hold one and the same source.
struct DistinctSource {
    KeyedSource keyed;
    int milliseconds;
    std::vector<std::size_t> rows;
};

// A guess from the text, which decides only the order of the work.
int likely_milliseconds(const Source& source, const Signature& signature) {
    const bool names_function = contains(source.main.contents, snake_case(signature.function)) ||
                                contains(source.main.contents, camel_case(signature.function));
    return definition_of(source.language).typical_milliseconds *
           (names_function ? 1 : program_slowdown);
}

// Slowest first, so that no core is left with a long one at the end.
std::vector<DistinctSource> distinct_sources(const std::vector<Graded>& rows,
                                             const Grader& grader) {
    std::vector<DistinctSource> distinct;
    std::map<std::string, std::size_t> index_of_key;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (const auto* source = std::get_if<Source>(&rows[row].submission.work)) {
            const auto [entry, is_new] =
                index_of_key.emplace(grader.result_key(*source), distinct.size());
            if (is_new) {
                distinct.push_back({{source, entry->first},
                                    likely_milliseconds(*source, grader.exercise().signature)});
            }
            distinct[entry->second].rows.push_back(row);
        }
    }
    std::ranges::stable_sort(distinct, std::greater(), &DistinctSource::milliseconds);
    return distinct;
}

}  // namespace

std::vector<Graded> grade_all(
    std::vector<Submission> submissions, const Grader& grader, const GradeSources& grade_sources,
    const std::function<void(std::size_t done, std::size_t total)>& progress) {
    std::vector<Graded> rows;
    std::size_t done = 0;
    for (Submission& submission : submissions) {
        Graded& row = rows.emplace_back(Graded{std::move(submission)});
        if (const auto* settled = std::get_if<Result>(&row.submission.work)) {
            row.result = *settled;
            ++done;
        }
    }
    const std::vector<DistinctSource> distinct = distinct_sources(rows, grader);
    std::vector<KeyedSource> sources(distinct.size());
    std::ranges::transform(distinct, sources.begin(), &DistinctSource::keyed);

    std::mutex delivering;
    grade_sources(sources, [&](std::size_t index, const Result& result) {
        const std::lock_guard lock(delivering);
        for (const std::size_t row : distinct[index].rows) {
            rows[row].result = result;
            ++done;
        }
        progress(done, rows.size());
    });
    return rows;
}

void grade_on_threads(std::span<const KeyedSource> sources, const Grader& grader, unsigned jobs,
                      const ResultSink& deliver) {
    Cores cores(jobs);
    std::atomic<std::size_t> next = 0;
    const auto take_sources = [&] {
        for (std::size_t index = next++; index < sources.size(); index = next++) {
            deliver(index, grader.grade(*sources[index].source, cores));
        }
    };
    std::vector<std::future<void>> other_threads;
    while (other_threads.size() + 1 < std::min<std::size_t>(jobs, sources.size())) {
        other_threads.push_back(std::async(std::launch::async, take_sources));
    }
    take_sources();
    for (auto& thread : other_threads) {
        thread.get();
    }
}

}  // namespace lookback
