#include "judge/store/batch.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <thread>

namespace lookback {

std::vector<Graded> grade_all(
    std::vector<Submission> submissions, const Grader& grader, const BatchOptions& options,
    const std::function<void(std::size_t done, std::size_t total)>& progress) {
    std::vector<Graded> graded;
    std::map<std::string, std::vector<std::size_t>> rows_by_key;
    std::size_t done = 0;
    for (Submission& submission : submissions) {
        Result result;
        if (const auto* source = std::get_if<Source>(&submission.work)) {
            rows_by_key[grader.result_key(*source)].push_back(graded.size());
        } else {
            result = std::get<Result>(submission.work);
            ++done;
        }
        graded.push_back({std::move(submission), std::move(result)});
    }
    std::vector<std::vector<std::size_t>> tasks;
    for (auto& [key, rows] : rows_by_key) {
        tasks.push_back(std::move(rows));
    }
    const auto source_of = [&](const auto& rows) -> const Source& {
        return std::get<Source>(graded[rows.front()].submission.work);
    };
    std::stable_partition(tasks.begin(), tasks.end(), [&](const auto& rows) {
        const Language language = source_of(rows).language;
        return language == Language::cpp || language == Language::java;
    });
    std::atomic<std::size_t> next = 0;
    std::mutex reporting;
    std::vector<std::jthread> threads;
    while (threads.size() < std::min<std::size_t>(options.jobs, tasks.size())) {
        threads.emplace_back([&] {
            for (std::size_t index = next++; index < tasks.size(); index = next++) {
                const Result result = grader.grade(source_of(tasks[index]));
                const std::lock_guard lock(reporting);
                for (const std::size_t row : tasks[index]) {
                    graded[row].result = result;
                    ++done;
                }
                if (progress) {
                    progress(done, graded.size());
                }
            }
        });
    }
    threads.clear();
    return graded;
}

}  // namespace lookback
