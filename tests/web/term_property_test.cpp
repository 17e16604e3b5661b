// Plays a random term against the real server. After every step, everything that shows a score must
// agree with the model. --gtest_random_seed=N plays other terms.
#include <fmt/core.h>

#include <csignal>
#include <random>
#include <utility>

#include "judge/store/records.hpp"
#include "judge/support/text.hpp"
#include "tests/web/either_database.hpp"
#include "tests/web/term_model.hpp"

namespace lookback::testing {
namespace {

constexpr const char* two_parts_manifest = R"(title = "Sums"
result = []
sizes = [{ name = "n", range = [1, 3] }]
arguments = [{ name = "x", shape = ["n"], range = [-10, 10] }]
[[parts]]
function = "first"
[[parts]]
function = "total"
weight = 2
)";

std::string code_that_adds(std::array<bool, 2> adds_one) {
    return fmt::format(
        "def first(x):\n    return x[0] + {:d}\ndef total(x):\n    return sum(x) + {:d}\n",
        adds_one[0], adds_one[1]);
}

// The course system knows each student once, under the entry that the others are joined to.
std::string canvas_export(const TermModel& model) {
    std::string text = "Student,ID,Section,Week 1 (71)\nPoints Possible,,,100\n";
    for (std::size_t entry = 0; entry < TermModel::class_size; ++entry) {
        text +=
            model.student_of(entry) == entry ? fmt::format("Student {0},10{0},A,\n", entry) : "";
    }
    return text;
}

// The cell after the student's name and `skipped` others, as a number. Null if it or the row is
// missing.
json number_in_row(std::string_view table, std::size_t student, std::size_t skipped) {
    for (std::string_view row : lines_of(table)) {
        if (row.starts_with(fmt::format("Student {},", student))) {
            for (std::size_t cell = 0; cell <= skipped; ++cell) {
                row.remove_prefix(row.find(',') + 1);
            }
            const std::string_view cell = trimmed(row.substr(0, row.find(',')));
            return cell.empty() ? json() : json::parse(cell);
        }
    }
    return nullptr;
}

class RandomTerm : public EitherDatabase {
protected:
    using Step = void (RandomTerm::*)();

    void play(unsigned seed) {
        random_.seed(seed);
        start();
        for (const ApiClient& student : server_->students()) {
            tokens_.push_back(student.token);
            ids_.push_back(student.get("/api/session").json()["person"]["id"]);
        }
        std::vector<Step> steps{&RandomTerm::separate, &RandomTerm::start_second_server};
        steps.insert(steps.end(), 10, &RandomTerm::submit);
        steps.insert(steps.end(), 3, &RandomTerm::change_rules);
        for (const Step step :
             {&RandomTerm::fail_to_grade, &RandomTerm::extend, &RandomTerm::set_score,
              &RandomTerm::join, &RandomTerm::restart, &RandomTerm::regrade}) {
            steps.insert(steps.end(), 2, step);
        }
        std::ranges::shuffle(steps, random_);
        for (const Step step : steps) {
            SCOPED_TRACE(fmt::format("seed {}, step {}", seed, moments_.size()));
            moments_.push_back(current_time());
            ASSERT_TRUE(eventually([&] { return current_time() > moments_.back(); }));
            (this->*step)();
            compare_with_model();
            if (HasFailure()) {
                return;
            }
        }
    }

private:
    static constexpr int next_week = 1000;

    std::size_t below(std::size_t bound) { return random_() % bound; }
    bool one_in(std::size_t count) { return below(count) == 0; }
    int now() const { return static_cast<int>(moments_.size()) - 1; }
    std::size_t any_student() { return model_.student_of(below(TermModel::class_size)); }
    const ApiClient& teacher() const { return server_->teacher(); }
    ApiClient link_of(std::size_t entry) const { return {server_->port(), tokens_[entry]}; }

    json timestamp_of(std::optional<int> time) const {
        return !time ? json()
                     : json(time == next_week ? moments_[0] + 7 * one_day : moments_.at(*time));
    }

    void decide(std::size_t student, const std::string& what, const json& body) const {
        must_post(teacher(), fmt::format("/api/people/{}/{}", ids_[student], what), body);
    }

    std::string folder(bool is_draft) const {
        std::string path = is_draft ? "draft/sums" : "sums";
        workspace.write(path + "/exercise.toml", two_parts_manifest);
        workspace.write(path + "/reference.py", code_that_adds({false, is_draft}));
        return path;
    }

    void start() {
        server_.emplace(workspace, std::vector<std::string>{
                                       "--database", url, "--jobs", "2", "--exercise",
                                       folder(model_.serves_draft), "--roster",
                                       workspace.write("class.csv", canvas_export(TermModel()))});
    }

    void submit() {
        const TermModel::Attempt attempt{
            below(TermModel::class_size), now(), {one_in(2), one_in(2)}, model_.serves_draft};
        EXPECT_EQ(link_of(attempt.entry).grade("python", code_that_adds(attempt.adds_one))["score"],
                  TermModel::judges_score(attempt));
        model_.attempts.push_back(attempt);
    }

    // A fault that passes cannot be ordered, so its result is stored as a worker would store it.
    void fail_to_grade() {
        submit();
        model_.attempts.back().is_judge_error = true;
        const SubmissionId id = std::ssize(model_.attempts);
        const Result fault = judge_error("The disk was full.");
        Database(url).write([&](Transaction& transaction) {
            transaction.run("UPDATE submissions SET result = $1 WHERE id = $2",
                            {encode_result(fault, std::to_string(id)), id});
            store_outcome(transaction, id, fault);
        });
    }

    void change_rules() {
        model_.due = one_in(6) ? std::nullopt : std::optional<int>(below(moments_.size()));
        model_.penalty = std::array{0.0, 12.5, 20.0, 50.0, 100.0}.at(below(5));
        must_post(teacher(), "/api/class/rules",
                  {{"due_at", timestamp_of(model_.due)}, {"late_penalty", model_.penalty}});
    }

    void extend() {
        const std::size_t student = any_student();
        const int time = one_in(2) ? now() : next_week;
        const auto extension =
            model_.due && time > model_.due && !one_in(5) ? std::optional(time) : std::nullopt;
        decide(student, "extension", {{"due_at", timestamp_of(extension)}});
        model_.decide(student, &TermModel::Entry::extension, extension);
    }

    void set_score() {
        const std::size_t student = any_student();
        const auto score =
            one_in(3) ? std::nullopt : std::optional(static_cast<double>(below(401)) / 4);
        decide(student, "score", {{"score", score ? json(*score) : json()}});
        model_.decide(student, &TermModel::Entry::set_score, score);
    }

    void join() {
        const std::size_t student = any_student();
        const std::size_t other = any_student();
        if (student != other) {
            decide(student, "join", {{"other", ids_[other]}});
            for (std::size_t entry = 0; entry < TermModel::class_size; ++entry) {
                if (entry == other || model_.entries[entry].joined_to == other) {
                    model_.entries[entry].joined_to = student;
                }
            }
        }
    }

    void separate() {
        for (std::size_t entry = 0; entry < TermModel::class_size; ++entry) {
            if (const auto student = std::exchange(model_.entries[entry].joined_to, std::nullopt)) {
                decide(*student, "separate", {{"other", ids_[entry]}});
                return;
            }
        }
    }

    void restart() {
        server_->end(one_in(2) ? SIGTERM : SIGKILL);
        model_.serves_draft = one_in(2);
        start();
    }

    // It has other tests, and stays for the rest of the term or is stopped at once.
    void start_second_server() {
        second_server_.emplace(
            workspace, std::vector<std::string>{"--database", url, "--jobs", "1", "--exercise",
                                                folder(!model_.serves_draft)});
        if (one_in(2)) {
            second_server_->end(SIGTERM);
        }
    }

    void regrade() {
        const bool all = one_in(4);
        int queued = 0;
        for (TermModel::Attempt& attempt : model_.attempts) {
            queued += all || attempt.is_judge_error || model_.is_outdated(attempt) ? 1 : 0;
            attempt.is_judge_error = false;
            attempt.was_graded_by_draft = model_.serves_draft;
        }
        EXPECT_EQ(must_post(teacher(), "/api/class/regrade", {{"all", all}})["queued"], queued);
        await_empty_queue(teacher());
    }

    void compare_with_model() const {
        const json view = teacher().get("/api/class").json();
        const json grid = teacher().get("/api/class/overview").json()["students"];
        const std::string csv = teacher().get("/api/class/grades.csv").body;
        const std::string upload =
            teacher()
                .request("POST", "/api/class/gradebook?column=Week+1", canvas_export(model_))
                .body;
        json to_review = json::array();
        std::size_t row = 0;
        for (std::size_t entry = 0; entry < TermModel::class_size; ++entry) {
            SCOPED_TRACE(fmt::format("student {}", entry));
            const auto modelled = model_.score(model_.student_of(entry));
            const json score = modelled ? json(*modelled) : json();
            EXPECT_EQ(link_of(entry).get("/api/exercises").json()["exercises"][0]["score"], score);
            if (model_.student_of(entry) != entry) {
                continue;
            }
            EXPECT_EQ(view["students"].at(row)["score"], score);
            EXPECT_EQ(grid.at(row++)["standings"][0]["score"], score);
            EXPECT_EQ(number_in_row(csv, entry, 5), score) << csv;
            EXPECT_EQ(number_in_row(upload, entry, 2), score) << upload;
            if (model_.needs_a_person(entry)) {
                to_review.push_back(ids_[entry]);
            }
        }
        EXPECT_EQ(view["students"].size(), row);
        EXPECT_EQ(view["review"].empty() ? json::array() : view["review"][0]["students"],
                  to_review);
        EXPECT_EQ(view["outdated"],
                  std::ranges::count_if(model_.attempts, [&](const auto& attempt) {
                      return model_.is_outdated(attempt);
                  }));
    }

    std::mt19937 random_;
    TermModel model_;
    std::vector<Timestamp> moments_;  // the start of each step
    std::vector<std::string> tokens_;
    std::vector<PersonId> ids_;
    std::optional<RunningServer> server_;
    std::optional<RunningServer> second_server_;
};

INSTANTIATE_TEST_SUITE_P(Web, RandomTerm, both_databases, database_name);

TEST_P(RandomTerm, EveryScoreAgreesWithTheModelAfterEveryStep) {
    play(2 * GTEST_FLAG_GET(random_seed) + (postgres ? 2 : 1));
}

}  // namespace
}  // namespace lookback::testing
