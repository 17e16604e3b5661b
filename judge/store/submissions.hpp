#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "judge/grading/result.hpp"
#include "judge/languages/source.hpp"
#include "judge/store/people.hpp"

namespace lookback {

using SubmissionId = std::int64_t;

// A run goes to Grader::try_out, and a submit to Grader::grade.
enum class Mode { run, submit };
enum class Stage { queued, running, done };

std::string_view to_string(Mode mode);
std::string_view to_string(Stage stage);

struct Work {
    Mode mode = Mode::submit;
    Source source;
    std::vector<Arguments> inputs;  // the student's own, for a run
    std::string part;               // the one that a run tries; empty for all
};

struct NewSubmission {
    PersonId person = 0;  // the entry whose link was used
    std::string exercise;
    Work work;
    std::optional<std::string> request_id;  // the client's name for it
    Timestamp arrived_at = current_time();
};

// The tests with which one server grades an exercise. Another server may have others.
struct ServedSuite {
    std::string id;
    std::string tests;  // see tests_digest
    // Stores it again, after another server has put its own in its place.
    std::function<void(Transaction&)> publish;
};

using ServedSuites = std::map<std::string, ServedSuite>;  // by exercise

// A known mistake that a submission was found to have.
struct MistakeName {
    std::string part;  // empty if the exercise has none
    std::string id;

    bool operator<(const MistakeName& other) const {
        return std::tie(part, id) < std::tie(other.part, other.id);
    }
};

// A line of somebody's history.
struct SubmissionSummary {
    SubmissionId id = 0;
    PersonId person = 0;  // whose work it counts as
    std::string exercise;
    Mode mode = Mode::submit;
    Language language = Language::python;
    Timestamp submitted_at = 0;
    std::optional<std::string> request_id;
    Stage stage = Stage::queued;
    bool has_job = false;   // also while it is regraded, when it is done and keeps its old result
    bool outdated = false;  // its result comes from other tests than this server has
    bool damaged = false;   // then it is JE
    std::optional<Verdict> verdict;  // once done
    std::optional<double> score;
    std::vector<MistakeName> mistakes;  // in the order of the parts

    void mark_damaged();
};

// The work that people hand in through the web judge. It does not check who is asking.
class Submissions {
public:
    Submissions(Database& database, ServedSuites suites)
        : database_(database), suites_(std::move(suites)) {}

    // Once this returns an id, the work survives a power cut. For a request id that the person has
    // used before, it stores nothing and gives the earlier id. Empty, and nothing is stored, if
    // `most_pending` of this person's submissions of the same mode are still without a result.
    std::optional<SubmissionId> add(const NewSubmission& submission, std::size_t most_pending);

    std::optional<SubmissionSummary> summary(SubmissionId id);

    // Oldest first. These read no source and no result.
    std::vector<SubmissionSummary> of_person(const std::string& exercise, PersonId person);
    std::map<PersonId, std::vector<SubmissionSummary>> of_everybody(const std::string& exercise);

    // Throws DamagedData.
    Work work(SubmissionId id);

    // Leaves out those that have no result, or a damaged one.
    std::map<SubmissionId, Result> results(std::span<const SubmissionId> ids);

    // Queues these submissions again, behind new work, unless they are queued already. Gives how
    // many it queued.
    std::size_t regrade(const std::string& exercise, std::span<const SubmissionId> ids);

private:
    SubmissionSummary summary_in(const SqlRow& row) const;
    const std::string& stored_suite(Transaction& transaction, const std::string& exercise) const;

    Database& database_;
    ServedSuites suites_;
};

}  // namespace lookback
