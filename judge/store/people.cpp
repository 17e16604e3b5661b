#include "judge/store/people.hpp"

#include "judge/store/database.hpp"
#include "judge/store/person_row.hpp"
#include "judge/store/roster_matching.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

std::string people_query(std::string_view rest) {
    return std::string(select_person).append(rest);
}

std::vector<Person> people_in(const SqlRows& rows) {
    std::vector<Person> people;
    for (const SqlRow& row : rows) {
        people.push_back(person_in(row));
    }
    return people;
}

std::optional<Person> first_person(const SqlRows& rows) {
    return rows.empty() ? std::nullopt : std::optional(person_in(rows.front()));
}

// From a row of a person and their nonce.
Link issue_link(Transaction& transaction, const SqlRow& row, std::string_view key) {
    const std::string& nonce = row.text(person_columns);
    Link link{person_in(row), digest({key, nonce})};
    transaction.run(
        "INSERT INTO links (token_hash, person, nonce) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        {People::hash_of(link.token), link.person.id, nonce});
    return link;
}

SqlRow teacher_row(Transaction& transaction) {
    transaction.run(
        "INSERT INTO people (role, name, position, nonce) SELECT 'teacher', 'Teacher', 0, $1 "
        "WHERE NOT EXISTS (SELECT 1 FROM people WHERE role = 'teacher') ON CONFLICT DO NOTHING",
        {random_token()});
    return transaction.run(people_query(", nonce FROM people WHERE role = 'teacher' {lock}")).at(0);
}

}  // namespace

People::People(Database& database, std::string link_key)
    : database_(database), link_key_(std::move(link_key)) {}

Link People::teacher() {
    Link link;
    database_.write([&](Transaction& transaction) {
        link = issue_link(transaction, teacher_row(transaction), link_key_);
    });
    return link;
}

void People::sync_roster(std::span<const Enrolment> roster) {
    std::vector<Enrolment> lines;
    for (const auto& [name, course_id] : roster) {
        lines.push_back(
            {printable(name), course_id ? std::optional(printable(*course_id)) : std::nullopt});
    }
    database_.write([&](Transaction& transaction) {
        // Its lock keeps two servers from adding the same newcomer.
        teacher_row(transaction);
        const auto matches = match_roster(
            lines, people_in(transaction.run(
                       people_query("FROM people WHERE role = 'student' ORDER BY id"))));
        transaction.run("UPDATE people SET position = NULL WHERE role = 'student'");
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const auto& [name, course_id] = lines[line];
            if (matches[line]) {
                transaction.run(
                    "UPDATE people SET name = $1, course_id = COALESCE($2, course_id), "
                    "position = $3 WHERE id = $4",
                    {name, course_id, line, matches[line]});
            } else {
                transaction.run(
                    "INSERT INTO people (role, name, course_id, position, nonce) "
                    "VALUES ('student', $1, $2, $3, $4)",
                    {name, course_id, line, random_token()});
            }
        }
    });
}

// A token is 128 random bits, so a fast hash is enough.
std::string People::hash_of(std::string_view token) {
    return digest({"token", token});
}

std::optional<Person> People::authenticate(std::string_view token) {
    return find_by_hash(hash_of(token));
}

std::optional<Person> People::find_by_hash(std::string_view hash) {
    return first_person(database_.read(
        people_query("FROM links JOIN people ON people.id = person AND people.nonce = links.nonce "
                     "WHERE token_hash = $1 AND position IS NOT NULL"),
        {printable(hash)}));
}

std::optional<Person> People::find(PersonId id) {
    return first_person(database_.read(people_query("FROM people WHERE id = $1"), {id}));
}

std::vector<Person> People::students() {
    return people_in(database_.read(people_query(
        "FROM people WHERE role = 'student' AND position IS NOT NULL ORDER BY position")));
}

std::vector<Link> People::student_links() {
    std::vector<Link> links;
    database_.write([&](Transaction& transaction) {
        links.clear();
        for (const SqlRow& row : transaction.run(
                 people_query(", nonce FROM people WHERE role = 'student' AND position IS NOT NULL "
                              "ORDER BY position"))) {
            links.push_back(issue_link(transaction, row, link_key_));
        }
    });
    return links;
}

std::optional<Link> People::replace_link(PersonId id) {
    std::optional<Link> link;
    database_.write([&](Transaction& transaction) {
        transaction.run("UPDATE people SET nonce = $1 WHERE id = $2", {random_token(), id});
        transaction.run("DELETE FROM links WHERE person = $1", {id});
        for (const SqlRow& row :
             transaction.run(people_query(", nonce FROM people WHERE id = $1"), {id})) {
            link = issue_link(transaction, row, link_key_);
        }
    });
    return link;
}

void People::show_hints(PersonId id, int count) {
    database_.write([&](Transaction& transaction) {
        transaction.run("UPDATE people SET hints_shown = $1 WHERE id = $2 AND hints_shown < $1",
                        {count, id});
    });
}

void People::ask_for_walkthrough(PersonId id) {
    database_.write([&](Transaction& transaction) {
        transaction.run(
            "UPDATE people SET walkthrough = 'asked' WHERE id = $1 AND walkthrough IS NULL", {id});
    });
}

}  // namespace lookback
