#include "judge/store/job_grader.hpp"

#include <algorithm>

#include "judge/store/kept_results.hpp"
#include "judge/store/operator_log.hpp"

namespace lookback {
namespace {

// A built suite takes tens of megabytes, and a class works on a few exercises at a time.
constexpr std::size_t most_suites_in_memory = 8;

}  // namespace

JobGrader::JobGrader(Database& database, Containment containment, unsigned cores,
                     std::map<std::string, GraderPointer> own)
    : database_(database),
      containment_(std::move(containment)),
      cores_(cores),
      own_(std::move(own)) {}

GraderPointer JobGrader::grader_for(const std::string& suite) {
    if (const auto found = own_.find(suite); found != own_.end()) {
        return found->second;
    }
    const std::lock_guard lock(mutex_);
    const auto found =
        std::ranges::find(loaded_, suite, &std::pair<std::string, GraderPointer>::first);
    if (found != loaded_.end()) {
        loaded_.splice(loaded_.begin(), loaded_, found);
    } else {
        loaded_.emplace_front(suite, load_grader(database_, suite, containment_));
        loaded_.resize(std::min(loaded_.size(), most_suites_in_memory));
    }
    return loaded_.front().second;
}

void JobGrader::take_over_stranded_jobs(const ServedSuites& served) {
    const std::string of_class = "submission IN (SELECT id FROM submissions WHERE batch IS NULL)";
    for (const SqlRow& row :
         database_.read("SELECT DISTINCT exercise, suite FROM jobs WHERE " + of_class)) {
        const auto own = served.find(row.text(0));
        if (own == served.end()) {
            continue;
        }
        try {
            grader_for(row.text(1));
        } catch (const ConnectionLost&) {
            throw;
        } catch (const std::exception&) {
            database_.write(
                "UPDATE jobs SET suite = $1 WHERE exercise = $2 AND suite = $3 AND " + of_class,
                {own->second.id, row.text(0), row.text(1)});
        }
    }
}

std::optional<Result> JobGrader::operator()(const Job& job, const Work& work) {
    GraderPointer grader;
    try {
        grader = grader_for(job.suite);
    } catch (const SuiteDiffers& refusal) {
        tell_operator(refusal.what());
        return std::nullopt;
    }
    if (work.mode == Mode::run) {
        return grader->try_out(work.source, work.inputs, work.part);
    }
    if (job.reuse == Reuse::none) {
        return grader->grade(work.source, cores_);
    }
    // The key covers this machine's toolchain, which whoever queued the job cannot know.
    const std::string key = grader->result_key(work.source);
    auto result = job.reuse == Reuse::kept_result ? find_kept_result(database_, key) : std::nullopt;
    if (!result) {
        result = grader->grade(work.source, cores_);
        keep_result(database_, key, *result);
    }
    return result;
}

}  // namespace lookback
