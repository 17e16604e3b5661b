#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "judge/grading/grader.hpp"
#include "judge/store/queue.hpp"

// Whoever queues work also stores the seed and limits to grade it with. Workers build the suite
// from those, and check by its fingerprint that they got the same tests.
namespace lookback {

// Gives the suite's id.
std::string publish_suite(Database& database, const Grader& grader);

// From now on the class's jobs, the queued ones too, are graded with this suite.
void set_class_suite(Database& database, const std::string& suite);
std::optional<std::string> class_suite(Database& database);

struct SuiteDiffers : JudgeFault {
    using JudgeFault::JudgeFault;
};

// Grades each job with the suite that it names. Any number of threads may share one.
class JobGrader {
public:
    JobGrader(Database& database, Containment containment, unsigned cores);
    // Uses `grader` for the suite `id`, instead of building that again.
    JobGrader(Database& database, const Grader& grader, std::string id, unsigned cores);

    // Throws SuiteDiffers if this build makes other tests from the suite's seed.
    std::shared_ptr<const Grader> grader_for(const std::string& suite);

    // A JobHandler.
    std::optional<Result> operator()(const Job& job, const Work& work);

private:
    Database& database_;
    Containment containment_;
    Cores cores_;
    const Grader* own_grader_ = nullptr;
    std::string own_suite_;
    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<const Grader>> graders_;
};

}  // namespace lookback
