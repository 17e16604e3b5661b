#include "judge/store/drafts.hpp"
#include "judge/store/job_grader.hpp"
#include "judge/store/rules.hpp"
#include "tests/store/contract.hpp"
#include "tests/store/samples.hpp"

// Every later release must pass these with the samples as they are.
namespace lookback::testing {
namespace {

constexpr const char* sample_key = "0123456789abcdef0123456789abcdef";
constexpr const char* sample_token = "da0399d631b2de64b13c4e11afc81846";

class OldVersions : public Contract {
protected:
    // Leaves it in its old format.
    Database& load(const std::string& sample) {
        if (postgres) {
            change("DROP SCHEMA lookback CASCADE");
        }
        old.emplace(postgres ? url : "sqlite:" + workspace.write("old.db", "").string());
        load_sample(*old, sample);
        return *old;
    }

    std::optional<Database> old;
};

INSTANTIATE_TEST_SUITE_P(Store, OldVersions, ::testing::Values("sqlite", "postgresql"),
                         [](const auto& instance) { return instance.param; });

TEST_P(OldVersions, Version1OpensWhole) {
    prepare_class_tables(load("version_1.sql"));

    People old_people(*old, sample_key);
    const Person first = old_people.find_by_hash(People::hash_of(sample_token)).value();
    EXPECT_EQ(first.name, "Student Öne");
    EXPECT_EQ(first.identifiers.at(0).value, "1001");
    EXPECT_EQ(old_people.student_links().at(0).token, sample_token);
    ASSERT_EQ(old_people.students().size(), 2U);
    const auto progress_of = ProgressTable(*old, "attention").all();
    EXPECT_EQ(progress_of.at(first.id).hints_shown, 2);
    EXPECT_EQ(progress_of.at(first.id).walkthrough, Walkthrough::passed);
    EXPECT_EQ(progress_of.at(old_people.students()[1].id).walkthrough, Walkthrough::asked);

    const SqlRow suite = old->read("SELECT id, tests FROM suites").at(0);
    Submissions old_submissions(*old, {{"attention", {suite.text(0), suite.text(1)}}});
    const auto history = old_submissions.of_person("attention", first.id);
    ASSERT_EQ(history.size(), 2U);
    const Result wrong = old_submissions.results({&history[0].id, 1}).at(history[0].id);
    EXPECT_EQ(wrong.diagnosis.value().id, "overflow");
    EXPECT_EQ(wrong.counterexample.value().input.arrays.at(1).array.numbers, Numbers{710});
    EXPECT_EQ(history[1].score, 100);
    EXPECT_FALSE(history[1].outdated);
    EXPECT_EQ(old_submissions.work(history[1].id).source.main.contents, "second try");

    const Job job = Queue(*old).claim({1, std::chrono::hours(1), {Language::python}}).value();
    EXPECT_EQ(old_submissions.work(job.submission).inputs.at(0).arrays.at(0).array.numbers,
              Numbers{0.5});
    // The sample's fingerprint is not its seed's. A suite is only refused after its checksum has
    // passed.
    EXPECT_THROW(JobGrader(*old, {.enabled = false}, 1).grader_for(job.suite), SuiteDiffers);
    EXPECT_GT(old_submissions.add({first.id, "attention", python_work("new")}, 1), job.submission);
}

TEST_P(OldVersions, AFailedUpgradeLeavesVersion1AsItWas) {
    const auto refuse = [](Transaction&) { throw InputError("another class's roster"); };
    EXPECT_THROW(prepare_class_tables(load("version_1.sql"), refuse), InputError);
    EXPECT_EQ(old->read("SELECT version FROM lookback_version").at(0).integer(0), 1);
    EXPECT_EQ(old->read("SELECT MAX(hints_shown) FROM people").at(0).integer(0), 2);
    EXPECT_TRUE(old->read("SELECT 1 FROM {tables} WHERE name = 'progress'").empty());
}

TEST_P(OldVersions, AFailedUpgradeLeavesVersion2AsItWas) {
    const auto refuse = [](Transaction&) { throw InputError("another class's roster"); };
    EXPECT_THROW(prepare_class_tables(load("version_2.sql"), refuse), InputError);
    EXPECT_EQ(old->read("SELECT version FROM lookback_version").at(0).integer(0), 2);
    EXPECT_EQ(old->read("SELECT MAX(score) FROM submissions").at(0).integer(0), 100);
}

TEST_P(OldVersions, AnUpgradeGoesByTheCheckedResultsAndOutlastsDamage) {
    load("version_1.sql").write([](Transaction& transaction) {
        transaction.run_script(
            "UPDATE submissions SET score = 5 WHERE id = 2;"
            "UPDATE submissions SET result = 'damaged' WHERE id = 1");
    });
    prepare_class_tables(*old);
    EXPECT_EQ(Submissions(*old, {}).summary(1).value().verdict, Verdict::JE);
    EXPECT_EQ(Submissions(*old, {}).summary(2).value().score, 100);
}

}  // namespace
}  // namespace lookback::testing
