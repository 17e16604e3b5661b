#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lookback {

class Database;

using PersonId = std::int64_t;

enum class Role { student, teacher };

// Whether the walkthrough is open, and what opened it first.
enum class Walkthrough { locked, passed, asked };

struct Person {
    PersonId id = 0;
    Role role = Role::student;
    std::string name;
    std::optional<std::string> course_id;
    int hints_shown = 0;
    Walkthrough walkthrough = Walkthrough::locked;
};

struct Enrolment {
    std::string name;
    std::optional<std::string> course_id;
};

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

    // Makes these the students, in this order. People are recognised by course id, or else by
    // name, and keep their link and work. Whoever is left out loses access until a later roster
    // brings them back. Throws InputError if a course id is there twice.
    void sync_roster(std::span<const Enrolment> roster);

    // What the database holds of a token.
    static std::string hash_of(std::string_view token);

    std::optional<Person> authenticate(std::string_view token);
    // Anybody with a copy of the database knows the hashes, so this must open nothing private.
    std::optional<Person> find_by_hash(std::string_view hash);
    std::optional<Person> find(PersonId id);

    // In the roster's order.
    std::vector<Person> students();
    std::vector<Link> student_links();

    // Every earlier link of this person stops working. Empty if there is no such person.
    std::optional<Link> replace_link(PersonId id);

    // Records that the first `count` hints were shown; the number never goes down.
    void show_hints(PersonId id, int count);

    // The student chose to look. A full pass opens the walkthrough by itself.
    void ask_for_walkthrough(PersonId id);

private:
    Database& database_;
    std::string link_key_;
};

}  // namespace lookback
