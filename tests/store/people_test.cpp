#include "judge/store/roster_matching.hpp"
#include "tests/store/contract.hpp"

namespace lookback::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;

TEST_P(Contract, LinksCanBeShownAgainButAreNotStored) {
    const Link teacher = people.teacher();
    const std::vector<Link> links = people.student_links();
    ASSERT_EQ(links.size(), 2U);
    EXPECT_EQ(people.authenticate(teacher.token).value().role, Role::teacher);
    EXPECT_EQ(people.authenticate(links[1].token).value().id, bob);
    EXPECT_EQ(people.find_by_hash(People::hash_of(links[0].token)).value().role, Role::student);
    EXPECT_FALSE(people.authenticate(""));
    EXPECT_FALSE(people.find_by_hash(std::string("\xff\0'", 3)));

    People restarted(database, "key");
    EXPECT_EQ(restarted.teacher().token, teacher.token);
    EXPECT_EQ(restarted.student_links()[0].token, links[0].token);

    const SqlRows stored = database.read("SELECT token_hash, nonce FROM links");
    ASSERT_EQ(stored.size(), 3U);
    for (const SqlRow& row : stored) {
        EXPECT_FALSE(people.authenticate(row.text(0)));
        EXPECT_FALSE(people.authenticate(row.text(1)));
    }
}

TEST_P(Contract, ReplacingALinkEndsThoseOfEveryKey) {
    People elsewhere(database, "another key");
    const std::string first = people.student_links()[0].token;
    const std::string second = elsewhere.student_links()[0].token;
    const std::string bobs = people.student_links()[1].token;
    EXPECT_NE(first, second);
    EXPECT_TRUE(elsewhere.authenticate(first));
    EXPECT_TRUE(people.authenticate(second));

    const std::string fresh = people.replace_link(ada).value().token;
    EXPECT_FALSE(people.authenticate(first));
    EXPECT_FALSE(people.authenticate(second));
    EXPECT_EQ(people.authenticate(fresh).value().id, ada);
    EXPECT_EQ(people.student_links()[0].token, fresh);
    EXPECT_TRUE(people.authenticate(bobs));
    EXPECT_FALSE(people.replace_link(999));
}

TEST_P(Contract, LeavingTheRosterLosesAccessButNoWork) {
    const std::string token = people.student_links()[0].token;
    add_graded(ada, scored(70));

    enrol({{"Bob", "2"}});
    EXPECT_FALSE(people.authenticate(token));
    EXPECT_EQ(submissions.overview().size(), 1U);

    const std::string name = "李'); DROP TABLE people; -- {now} $1";
    enrol({{name, "3"}, {"Ada Married", "1"}, {"Bob", "2"}});
    EXPECT_EQ(people.authenticate(token).value().name, "Ada Married");
    EXPECT_EQ(submissions.overview().at(1).best.value().score, 70);
    EXPECT_EQ(people.students().at(0).name, name);

    EXPECT_THROW(enrol({{"Cy", "7"}, {"Di", "7"}}), InputError);
    EXPECT_THAT(people.students(),
                ElementsAre(::testing::_, Field(&Person::id, ada), Field(&Person::id, bob)));
}

TEST_P(Contract, HintsAndTheWalkthroughAreRecorded) {
    people.show_hints(ada, 3);
    people.show_hints(ada, 1);
    EXPECT_EQ(people.find(ada).value().hints_shown, 3);
    EXPECT_EQ(people.find(bob).value().hints_shown, 0);

    add_graded(ada, scored(90));
    add_graded(ada, scored(100), python_work("pass", Mode::run));
    EXPECT_EQ(people.find(ada).value().walkthrough, Walkthrough::locked);
    add_graded(ada, scored(100));
    people.ask_for_walkthrough(ada);
    EXPECT_EQ(people.find(ada).value().walkthrough, Walkthrough::passed);

    people.ask_for_walkthrough(bob);
    add_graded(bob, scored(100));
    EXPECT_EQ(people.find(bob).value().walkthrough, Walkthrough::asked);
}

std::vector<std::optional<PersonId>> matched(const std::vector<Enrolment>& roster,
                                             const std::vector<Enrolment>& earlier) {
    std::vector<Person> known;
    known.reserve(earlier.size());
    for (const auto& [name, course_id] : earlier) {
        known.push_back({.id = std::ssize(known) + 1, .name = name, .course_id = course_id});
    }
    return match_roster(roster, known);
}

TEST(RosterMatching, AnIdOutranksAName) {
    EXPECT_THAT(matched({{"Ada", "2"}, {"Bob", "1"}}, {{"Ada", "1"}, {"Bob", "2"}}),
                ElementsAre(2, 1));
    EXPECT_THAT(matched({{"Ada", "9"}}, {{"Ada", "1"}}), ElementsAre(std::nullopt));
}

TEST(RosterMatching, APlainListAndAnExportCanReplaceEachOther) {
    EXPECT_THAT(matched({{"Bob", "2"}, {"Ada", "1"}}, {{"Ada"}, {"Bob"}}), ElementsAre(2, 1));
    EXPECT_THAT(matched({{"Bob"}, {"Cy"}}, {{"Ada", "1"}, {"Bob", "2"}}),
                ElementsAre(2, std::nullopt));
}

TEST(RosterMatching, NamesakesWithoutIdsPairUpInOrder) {
    EXPECT_THAT(matched({{"Kim"}, {"Ada"}, {"Kim"}, {"Kim"}}, {{"Kim"}, {"Kim"}}),
                ElementsAre(1, std::nullopt, 2, std::nullopt));
}

TEST(RosterMatching, DoesNotGuessBetweenNamesakes) {
    EXPECT_THROW(matched({{"Kim"}}, {{"Kim"}, {"Kim"}}), InputError);
    EXPECT_THROW(matched({{"Kim", "1"}, {"Kim", "2"}}, {{"Kim"}, {"Kim"}}), InputError);
    EXPECT_THROW(matched({{"Kim"}, {"Kim"}}, {{"Kim", "1"}, {"Kim", "2"}}), InputError);
}

}  // namespace
}  // namespace lookback::testing
