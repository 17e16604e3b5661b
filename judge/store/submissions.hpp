#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/grading/submission.hpp"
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
};

// A line of somebody's history.
struct SubmissionSummary {
    SubmissionId id = 0;
    PersonId person = 0;
    Mode mode = Mode::submit;
    Language language = Language::python;
    std::int64_t submitted_at = 0;  // milliseconds since 1970
    Stage stage = Stage::queued;
    std::optional<Verdict> verdict;  // once done
    std::optional<int> score;
    std::optional<std::string> diagnosis;  // its id
};

struct StoredSubmission {
    SubmissionSummary summary;
    Work work;
    std::optional<Result> result;  // once done
};

// A line of the teacher's view. Runs do not count here.
struct Standing {
    Person student;
    int attempts = 0;
    std::optional<SubmissionSummary> best;  // the latest of those with the highest score
    std::optional<SubmissionSummary> latest;
};

struct CommonMistake {
    Diagnosis diagnosis;
    int students = 0;  // how many have ever submitted it
};

// The work that people hand in through the web judge. It does not check who is asking.
class Submissions {
public:
    explicit Submissions(Database& database) : database_(database) {}

    // Once this returns an id, the work survives a power cut. Empty, and nothing is stored, if
    // `most_pending` of this person's submissions are still without a result.
    std::optional<SubmissionId> add(PersonId person, const Work& work, std::size_t most_pending);

    std::optional<SubmissionSummary> summary(SubmissionId id);
    std::optional<StoredSubmission> find(SubmissionId id);

    // Newest first.
    std::vector<SubmissionSummary> history(PersonId person, std::size_t most);

    // In the roster's order. Reads no source and no result, so it is cheap to poll.
    std::vector<Standing> overview();

    // Most common first.
    std::vector<CommonMistake> common_mistakes();

    // One row for each student, for the CSV and the report: their best submission, or NS.
    // It is JE, without a score, while the judge still owes them a grade that may be better.
    std::vector<Graded> grades();

private:
    Database& database_;
};

}  // namespace lookback
