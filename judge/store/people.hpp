#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/store/database.hpp"

namespace lookback {

using PersonId = std::int64_t;

enum class Role { student, teacher };

// What rosters have said about somebody.
struct PersonalDetails {
    struct Identifier {
        std::string kind;   // one word
        std::string value;  // on one line
    };

    std::string name;
    std::optional<std::string> course_id;  // the identifier that is shown beside the name
    std::vector<Identifier> identifiers;
};

// One entry of a roster. The teacher can join entries that are one student. Each keeps its own
// work and link, and they are read together, so a join can be undone.
struct Person : PersonalDetails {
    PersonId id = 0;
    Role role = Role::student;
    bool enrolled = true;               // on the latest roster
    std::optional<PersonId> joined_to;  // the entry that stands for this one
    // Only find_by_hash sets this: the entry whose link was used, which gets any new work.
    PersonId signed_in_as = 0;
    // Only students() sets this: the entries that this one stands for.
    std::vector<Person> joined;
};

// For SQL, after IN: the entry $1 and all that are joined with it. With an OR in place of the
// union, PostgreSQL would read every person.
inline const std::string entries_of_1 = R"(
    (SELECT COALESCE(joined_to, id) FROM people WHERE id = $1
     UNION ALL
     SELECT id FROM people
     WHERE joined_to = (SELECT COALESCE(joined_to, id) FROM people WHERE id = $1)))";

// Somebody who has been on any roster of this class.
struct StudentRecord {
    Person person;
    std::int64_t submissions = 0;  // with those of the entries that are joined to it
    bool has_drafts = false;
};

// One student's entry after a change of roster.
struct Enrolment {
    PersonalDetails details;
    std::optional<PersonId> person;  // empty for a newcomer
};

// Given everybody known, in the last roster's order, says who the class is now. It may throw to
// refuse.
using RosterChange = std::function<std::vector<Enrolment>(std::span<const StudentRecord>)>;

struct Link {
    Person person;
    std::string token;
};

// Who may use the web judge.
//
// A token is a digest of `link_key`, which is kept outside the database, and of the person's
// nonce. The database holds the nonce and the token's hash, so a copy of it opens no link, yet
// the server can show a link again. With another key, links look different and the old ones
// still work.
class People {
public:
    People(Database& database, std::string link_key);

    // The one teacher, who may submit too but is no part of the class.
    Link teacher();

    // What the database holds of a token.
    static std::string hash_of(std::string_view token);

    // Anybody with a copy of the database knows the hashes, so this must open nothing private.
    std::optional<Person> find_by_hash(std::string_view hash);
    std::optional<Person> find(PersonId id);

    // The class, in the roster's order. Each has the identifiers of the entries joined to it too.
    std::vector<Person> students();
    // Everybody who has been on a roster.
    std::vector<StudentRecord> records();

    // False, and nothing changes, unless these are two students, of whom the first is in the class
    // and neither is joined to anybody yet. The other entry leaves the class.
    bool join(PersonId student, PersonId other);
    // Undoes that. False if `other` is not joined to `student`.
    bool separate(PersonId student, PersonId other);

    std::vector<Link> student_links();
    // Empty for somebody who is not in the class.
    std::optional<Link> student_link(PersonId id);
    // Every earlier link of this person, and of entries joined to them, stops working. Empty if
    // there is no such person.
    std::optional<Link> replace_link(PersonId id);

private:
    Database& database_;
    std::string link_key_;
};

// Makes the teacher's entry if there is none, and holds it until the transaction ends. So changes
// to the whole class happen one at a time. Each counts as a revision of the class.
void lock_class(Transaction& transaction);

// Whoever is left out loses access until a later roster brings them back, but no work.
void change_roster(Transaction& transaction, const RosterChange& change);

// Every change to what the teacher sees of a person must call this; see Store::revision.
void count_revision(Transaction& transaction, PersonId person);

}  // namespace lookback
