#include "judge/store/batch.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <mutex>

#include "judge/store/kept_results.hpp"
#include "judge/store/queued_batch.hpp"

namespace lookback {
namespace {

// The rows of a class that hold one and the same source.
struct DistinctSource {
    const Source* source;
    std::string key;
    int slowness;
    std::vector<std::size_t> rows;
};

// Only the order matters. A program starts its runtime once for every case.
int slowness_of(const Source& source) {
    const bool is_program = !mentions_function(source.main.contents);
    switch (source.language) {
        case Language::java:
            return is_program ? 7 : 4;
        case Language::javascript:
            return is_program ? 6 : 1;
        case Language::python:
            return is_program ? 5 : 1;
        case Language::cpp:
            return 3;
        default:
            return 2;
    }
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
                distinct.push_back({source, entry->first, slowness_of(*source)});
            }
            distinct[entry->second].rows.push_back(row);
        }
    }
    std::ranges::stable_sort(distinct, std::greater(), &DistinctSource::slowness);
    return distinct;
}

void grade_here(const std::vector<DistinctSource>& distinct, const Grader& grader,
                const BatchOptions& options, const ResultSink& deliver) {
    ResultCache cache;
    std::vector<std::size_t> ungraded;
    for (std::size_t index = 0; index < distinct.size(); ++index) {
        if (const auto kept = options.regrade ? std::nullopt : cache.find(distinct[index].key)) {
            deliver(index, *kept);
        } else {
            ungraded.push_back(index);
        }
    }
    Cores cores(options.jobs);
    std::atomic<std::size_t> next = 0;
    const auto take_sources = [&] {
        for (std::size_t place = next++; place < ungraded.size(); place = next++) {
            const DistinctSource& task = distinct[ungraded[place]];
            const Result result = grader.grade(*task.source, cores);
            cache.keep(task.key, result);
            deliver(ungraded[place], result);
        }
    };
    std::vector<std::future<void>> other_threads;
    while (other_threads.size() + 1 < std::min<std::size_t>(options.jobs, ungraded.size())) {
        other_threads.push_back(std::async(std::launch::async, take_sources));
    }
    take_sources();
    for (auto& thread : other_threads) {
        thread.get();
    }
}

}  // namespace

std::vector<Graded> grade_all(
    std::vector<Submission> submissions, const Grader& grader, const BatchOptions& options,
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

    std::mutex delivering;
    const ResultSink deliver = [&](std::size_t index, const Result& result) {
        const std::lock_guard lock(delivering);
        for (const std::size_t row : distinct[index].rows) {
            rows[row].result = result;
            ++done;
        }
        if (progress) {
            progress(done, rows.size());
        }
    };
    if (options.database_url) {
        std::vector<const Source*> sources(distinct.size());
        std::ranges::transform(distinct, sources.begin(), &DistinctSource::source);
        grade_through_queue(sources, grader, options, deliver);
    } else {
        grade_here(distinct, grader, options, deliver);
    }
    return rows;
}

}  // namespace lookback
