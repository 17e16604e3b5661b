#pragma once

#include <memory>
#include <optional>
#include <string>

#include "judge/grading/grader.hpp"
#include "judge/store/database.hpp"

// Whoever queues work also stores the suite to grade it with: the exercise, the seed, the limits
// and, for a folder, the tests themselves. Workers build a grader from those, and check by its
// fingerprint that they got the same tests.
namespace lookback {

using GraderPointer = std::shared_ptr<const Grader>;

// Names a suite's cases and limits, but not the exercise's texts. A result that was given under
// another such digest is outdated.
std::string tests_digest(std::string_view fingerprint, std::string_view settings);

// A suite as it is stored. Making one waits for the grader's tests, so do that before a
// transaction.
class SuiteRecord {
public:
    explicit SuiteRecord(const Grader& grader);

    const std::string& id() const { return id_; }
    const std::string& tests() const { return tests_digest_; }

    void publish(Transaction& transaction) const;

    // Publishes it as the exercise's latest, and deletes the one before unless a job needs that.
    void serve(Transaction& transaction) const;

private:
    std::string exercise_name_;
    std::string fingerprint_;
    std::string seed_;
    std::string settings_;
    std::string packed_exercise_;
    std::string packed_tests_;
    std::string tests_digest_;
    std::string id_;
};

// Of an exercise of the `serve` that started last.
std::optional<std::string> latest_served_suite(Database& database);

struct SuiteDiffers : JudgeFault {
    using JudgeFault::JudgeFault;
};

// Throws SuiteDiffers if this build makes other tests from the suite's seed.
GraderPointer load_grader(Database& database, const std::string& suite,
                          const Containment& containment);

}  // namespace lookback
