#include "judge/store/drafts.hpp"
#include "tests/store/contract.hpp"

namespace lookback::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;

TEST_P(Contract, LinksCanBeShownAgainButAreNotStored) {
    const Link teachers = people.teacher();
    const std::vector<Link> links = people.student_links();
    ASSERT_EQ(links.size(), 2U);
    EXPECT_EQ(holder_of(teachers.token).value().role, Role::teacher);
    EXPECT_EQ(holder_of(links[1].token).value().id, bob);
    EXPECT_EQ(people.find_by_hash(People::hash_of(links[0].token)).value().role, Role::student);
    EXPECT_FALSE(holder_of(""));
    EXPECT_FALSE(people.find_by_hash(std::string("\xff\0'", 3)));

    People restarted(database, "key");
    EXPECT_EQ(restarted.teacher().token, teachers.token);
    EXPECT_EQ(restarted.student_links()[0].token, links[0].token);

    const SqlRows stored = database.read("SELECT token_hash, nonce FROM links");
    ASSERT_EQ(stored.size(), 3U);
    for (const SqlRow& row : stored) {
        EXPECT_FALSE(holder_of(row.text(0)));
        EXPECT_FALSE(holder_of(row.text(1)));
    }
}

TEST_P(Contract, ReplacingALinkEndsThoseOfEveryKey) {
    People elsewhere(database, "another key");
    const std::string first = people.student_links()[0].token;
    const std::string second = elsewhere.student_links()[0].token;
    const std::string bobs = people.student_links()[1].token;
    EXPECT_NE(first, second);
    EXPECT_TRUE(elsewhere.find_by_hash(People::hash_of(first)));
    EXPECT_TRUE(holder_of(second));

    const std::string fresh = people.replace_link(ada).value().token;
    EXPECT_FALSE(holder_of(first));
    EXPECT_FALSE(holder_of(second));
    EXPECT_EQ(holder_of(fresh).value().id, ada);
    EXPECT_EQ(people.student_links()[0].token, fresh);
    EXPECT_TRUE(holder_of(bobs));
    EXPECT_FALSE(people.replace_link(999));
}

TEST_P(Contract, LeavingTheRosterLosesAccessButNoWork) {
    const std::string token = people.student_links()[0].token;
    add_graded(ada, scored(70));

    enrol({{{"Bob", "2"}, bob}});
    EXPECT_FALSE(holder_of(token));
    EXPECT_FALSE(people.student_link(ada));
    EXPECT_EQ(people.students().size(), 1U);
    EXPECT_EQ(people.records().at(1).submissions, 1);

    const std::string name = "李'); DROP TABLE people; -- {now} $1";
    enrol({{{name, "3"}},
           {{"Ada Married", "1", {{"email", "a b@example.org"}}}, ada},
           {{"Bob"}, bob}});
    EXPECT_EQ(holder_of(token).value().name, "Ada Married");
    EXPECT_EQ(holder_of(token).value().identifiers.at(0).value, "a b@example.org");
    EXPECT_EQ(submissions.of_person("first", ada).at(0).score, 70);
    EXPECT_THAT(people.students(), ElementsAre(Field(&Person::name, name), Field(&Person::id, ada),
                                               Field(&Person::id, bob)));
}

TEST_P(Contract, HintsAndTheWalkthroughAreRecordedForEachExercise) {
    progress.show_hints(ada, 3);
    progress.show_hints(ada, 1);
    EXPECT_EQ(progress.of(ada).hints_shown, 3);
    EXPECT_EQ(progress.of(bob).hints_shown, 0);
    EXPECT_EQ(ProgressTable(database, "second").of(ada).hints_shown, 0);

    add_graded(ada, scored(90));
    add_graded(ada, scored(100), python_work("pass", Mode::run));
    EXPECT_EQ(progress.of(ada).walkthrough, Walkthrough::locked);
    add_graded(ada, scored(100));
    progress.look_at_walkthrough(ada);
    EXPECT_EQ(progress.of(ada).walkthrough, Walkthrough::passed);

    progress.look_at_walkthrough(bob);
    const auto first_look = progress.of(bob).looked_at;
    add_graded(bob, scored(100));
    progress.look_at_walkthrough(bob);
    EXPECT_EQ(progress.all().at(bob).walkthrough, Walkthrough::asked);
    EXPECT_EQ(progress.of(bob).looked_at, first_look.value());
}

TEST_P(Contract, ADraftIsReplacedOnlyFromItsOwnVersion) {
    Drafts drafts(database, ada, "first");
    const std::string text("a\0b", 3);
    EXPECT_EQ(drafts.save(Language::c, text, 0).version, 1);
    EXPECT_EQ(drafts.save(Language::c, "from another tab", 0).source, text);
    EXPECT_EQ(drafts.save(Language::c, text, 1).version, 1);
    EXPECT_EQ(drafts.save(Language::c, "", 1).version, 2);
    EXPECT_EQ(drafts.save(Language::c, "from a stale tab", 1).source, "");
    EXPECT_EQ(drafts.all().size(), 1U);
    EXPECT_TRUE(Drafts(database, bob, "first").all().empty());
    EXPECT_TRUE(Drafts(database, ada, "second").all().empty());
}

TEST_P(Contract, JoiningAddsEverythingUpAndKeepsBothLinks) {
    const std::vector<Link> links = people.student_links();
    add_graded(ada, scored(40));
    const SubmissionId moved = add_graded(bob, scored(100));
    progress.show_hints(ada, 1);
    progress.show_hints(bob, 2);
    progress.set_extension(bob, 5000);
    progress.set_score(bob, 87.5, "appeal");
    Drafts(database, ada, "first").save(Language::c, "older", 0);
    Drafts(database, bob, "first").save(Language::c, "newer", 0);
    change("UPDATE drafts SET saved_at = person");

    EXPECT_FALSE(people.join(ada, ada));
    EXPECT_FALSE(people.join(ada, teacher));
    ASSERT_TRUE(people.join(ada, bob));
    EXPECT_FALSE(people.join(bob, ada));

    EXPECT_EQ(submissions.summary(moved).value().person, ada);
    EXPECT_EQ(submissions.summary(add(bob)).value().person, ada);
    const Progress joined = progress.of(ada);
    EXPECT_EQ(joined.hints_shown, 2);
    EXPECT_EQ(joined.walkthrough, Walkthrough::passed);
    EXPECT_EQ(joined.extension, 5000);
    EXPECT_EQ(joined.set_score, 87.5);
    EXPECT_EQ(joined.note, "appeal");
    EXPECT_EQ(Drafts(database, ada, "first").save(Language::c, "stale", 1).source, "newer");
    ASSERT_THAT(people.students(), ElementsAre(Field(&Person::id, ada)));
    EXPECT_EQ(people.students()[0].identifiers.size(), 2U);
    EXPECT_EQ(holder_of(links[0].token).value().id, ada);
    EXPECT_EQ(holder_of(links[1].token).value().id, ada);
    people.replace_link(ada);
    EXPECT_FALSE(holder_of(links[1].token));
}

TEST_P(Contract, SeparatingGivesEachEntryWhatCameThroughItsLink) {
    const std::vector<Link> links = people.student_links();
    const SubmissionId adas = add_graded(ada, scored(40));
    const SubmissionId bobs = add_graded(bob, scored(100));
    progress.set_score(bob, 87.5, "appeal");
    Drafts(database, ada, "first").save(Language::c, "Ada's", 0);
    ASSERT_TRUE(people.join(ada, bob));
    const PersonId through_bobs_link = holder_of(links[1].token).value().signed_in_as;
    const SubmissionId meanwhile = add(through_bobs_link);
    EXPECT_EQ(Drafts(database, through_bobs_link, "first").save(Language::c, "Bob's", 1).version,
              2);
    EXPECT_EQ(Drafts(database, ada, "first").all().at(Language::c).source, "Bob's");

    EXPECT_FALSE(people.separate(bob, ada));
    ASSERT_TRUE(people.separate(ada, bob));
    const auto id_is = [](SubmissionId id) { return Field(&SubmissionSummary::id, id); };
    EXPECT_THAT(submissions.of_person("first", ada), ElementsAre(id_is(adas)));
    EXPECT_THAT(submissions.of_person("first", bob), ElementsAre(id_is(bobs), id_is(meanwhile)));
    EXPECT_EQ(progress.of(ada).set_score, std::nullopt);
    EXPECT_EQ(progress.of(ada).walkthrough, Walkthrough::locked);
    EXPECT_EQ(progress.of(bob).set_score, 87.5);
    EXPECT_EQ(Drafts(database, ada, "first").all().at(Language::c).source, "Ada's");
    EXPECT_EQ(holder_of(links[1].token).value().id, bob);
}

TEST_P(Contract, OnlyTheLastEarlierDraftsAreKeptAndEachOnce) {
    Drafts drafts(database, ada, "first");
    for (int number = 0; number <= Drafts::most_earlier; ++number) {
        drafts.set_aside({Language::c, std::to_string(number), "Reset"});
    }
    drafts.set_aside({Language::c, "7", "An upload"});
    const std::vector<EarlierDraft> earlier = drafts.earlier();
    ASSERT_EQ(earlier.size(), Drafts::most_earlier);
    EXPECT_EQ(earlier.front().reason, "An upload");
    EXPECT_EQ(earlier.back().source, "1");
    EXPECT_EQ(database.read("SELECT 1 FROM earlier_drafts").size(), Drafts::most_earlier);
    EXPECT_TRUE(Drafts(database, bob, "first").earlier().empty());
}

}  // namespace
}  // namespace lookback::testing
