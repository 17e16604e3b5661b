#include "judge/store/people.hpp"

#include <fmt/core.h>

#include <map>

#include "judge/support/crypto.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

constexpr std::size_t person_columns = 7;
constexpr std::string_view in_class =
    "role = 'student' AND position IS NOT NULL AND joined_to IS NULL";

// A query whose rows start with what `person_in` reads.
std::string people_query(std::string_view rest) {
    return fmt::format(
        "SELECT people.id, role, name, course_id, identifiers, position, joined_to {}", rest);
}

// One to a line, as "KIND VALUE".
std::string identifiers_text(const PersonalDetails& details) {
    std::string text;
    for (const auto& [kind, value] : details.identifiers) {
        text += fmt::format("{} {}\n", kind, value);
    }
    return text;
}

Person person_in(const SqlRow& row) {
    Person person{{row.text(2), row.text_or_null(3)},
                  row.integer(0),
                  row.text(1) == "teacher" ? Role::teacher : Role::student,
                  !row.is_null(5),
                  row.integer_or_null(6)};
    for (const std::string_view line : lines_of(row.text(4))) {
        if (const std::size_t gap = line.find(' '); gap != line.npos) {
            person.identifiers.push_back(
                {std::string(line.substr(0, gap)), std::string(line.substr(gap + 1))});
        }
    }
    return person;
}

std::optional<Person> first_person(const SqlRows& rows) {
    return rows.empty() ? std::nullopt : std::optional(person_in(rows.front()));
}

std::string records_query() {
    return people_query(R"(,
        (SELECT COUNT(*) FROM submissions WHERE person = people.id) +
        (SELECT COUNT(*) FROM people entry JOIN submissions ON person = entry.id
         WHERE entry.joined_to = people.id),
        (SELECT COUNT(*) FROM drafts WHERE person = people.id)
        FROM people WHERE role = 'student' ORDER BY position IS NULL, position, id)");
}

// A roster may drop the entry that stands for others, and still list one of those. That one then
// stands for them all.
void follow_joins(Transaction& transaction) {
    for (const SqlRow& row : transaction.run(R"(
            SELECT head.id, MIN(entry.id)
            FROM people entry JOIN people head ON head.id = entry.joined_to
            WHERE head.position IS NULL AND entry.position IS NOT NULL GROUP BY head.id)")) {
        transaction.run(
            "UPDATE people SET joined_to = NULLIF(CAST($2 AS BIGINT), id) "
            "WHERE id = $1 OR joined_to = $1",
            {row.integer(0), row.integer(1)});
    }
}

std::vector<StudentRecord> records_in(const SqlRows& rows) {
    std::vector<StudentRecord> records;
    for (const SqlRow& row : rows) {
        records.push_back(
            {person_in(row), row.integer(person_columns), row.integer(person_columns + 1) > 0});
    }
    return records;
}

// The links of the people who meet the SQL condition, in the roster's order. Each is recorded, so
// that it works from now on.
std::vector<Link> issue_links(Transaction& transaction, std::string_view key,
                              std::string_view condition, SqlValues values = {}) {
    const std::string query =
        people_query(fmt::format(", nonce FROM people WHERE {} ORDER BY position", condition));
    std::vector<Link> links;
    for (const SqlRow& row : transaction.run(query, values)) {
        const std::string& nonce = row.text(person_columns);
        const Link& link = links.emplace_back(Link{person_in(row), digest({key, nonce})});
        transaction.run(
            "INSERT INTO links (token_hash, person, nonce) VALUES ($1, $2, $3) "
            "ON CONFLICT DO NOTHING",
            {People::hash_of(link.token), link.person.id, nonce});
    }
    return links;
}

std::optional<Link> first_link(const std::vector<Link>& links) {
    return links.empty() ? std::nullopt : std::optional(links.front());
}

}  // namespace

void lock_class(Transaction& transaction) {
    transaction.post(
        "INSERT INTO people (role, name, position, nonce) SELECT 'teacher', 'Teacher', 0, $1 "
        "WHERE NOT EXISTS (SELECT 1 FROM people WHERE role = 'teacher') ON CONFLICT DO NOTHING",
        {random_token()});
    transaction.run("UPDATE people SET revision = revision + 1 WHERE role = 'teacher'");
}

void count_revision(Transaction& transaction, PersonId person) {
    transaction.post("UPDATE people SET revision = revision + 1 WHERE id = $1", {person});
}

void change_roster(Transaction& transaction, const RosterChange& change) {
    lock_class(transaction);
    const std::vector<Enrolment> entries = change(records_in(transaction.run(records_query())));
    transaction.run("UPDATE people SET position = NULL WHERE role = 'student'");
    for (std::size_t position = 0; position < entries.size(); ++position) {
        const auto& [details, person] = entries[position];
        if (person) {
            transaction.run(
                "UPDATE people SET name = $1, course_id = $2, identifiers = $3, position = $4 "
                "WHERE id = $5",
                {details.name, details.course_id, identifiers_text(details), position, person});
        } else {
            transaction.run(
                "INSERT INTO people (role, name, course_id, identifiers, position, nonce) "
                "VALUES ('student', $1, $2, $3, $4, $5)",
                {details.name, details.course_id, identifiers_text(details), position,
                 random_token()});
        }
    }
    follow_joins(transaction);
}

People::People(Database& database, std::string link_key)
    : database_(database), link_key_(std::move(link_key)) {}

Link People::teacher() {
    return database_.write([&](Transaction& transaction) {
        lock_class(transaction);
        return issue_links(transaction, link_key_, "role = 'teacher'").at(0);
    });
}

// A token is 128 random bits, so a fast hash is enough.
std::string People::hash_of(std::string_view token) {
    return digest({"token", token});
}

std::optional<Person> People::find_by_hash(std::string_view hash) {
    const SqlRows rows = database_.read(people_query(R"(, entry FROM people JOIN (
            SELECT id AS entry, COALESCE(joined_to, id) AS student
            FROM links JOIN people ON id = person AND people.nonce = links.nonce WHERE token_hash = $1
        ) link ON id = student WHERE position IS NOT NULL)"),
                                        {printable(hash)});
    std::optional<Person> person = first_person(rows);
    if (person) {
        person->signed_in_as = rows.front().integer(person_columns);
    }
    return person;
}

std::optional<Person> People::find(PersonId id) {
    return first_person(database_.read(people_query("FROM people WHERE id = $1"), {id}));
}

std::vector<Person> People::students() {
    std::vector<Person> students;
    std::multimap<PersonId, Person> joined;
    for (const SqlRow& row : database_.read(people_query(
             "FROM people WHERE role = 'student' "
             "AND (position IS NOT NULL OR joined_to IS NOT NULL) ORDER BY position"))) {
        Person person = person_in(row);
        if (person.joined_to) {
            joined.emplace(*person.joined_to, person);
        } else {
            students.push_back(std::move(person));
        }
    }
    for (Person& student : students) {
        for (auto [entry, end] = joined.equal_range(student.id); entry != end; ++entry) {
            student.joined.push_back(entry->second);
            std::ranges::copy(entry->second.identifiers, std::back_inserter(student.identifiers));
        }
    }
    return students;
}

std::vector<StudentRecord> People::records() {
    return records_in(database_.read(records_query()));
}

bool People::join(PersonId student, PersonId other) {
    return database_.write([&](Transaction& transaction) {
        lock_class(transaction);
        const SqlRows joinable = transaction.run(
            "SELECT id FROM people WHERE role = 'student' AND joined_to IS NULL "
            "AND (id = $2 OR (id = $1 AND position IS NOT NULL))",
            {student, other});
        if (joinable.size() != 2) {
            return false;
        }
        transaction.run("UPDATE people SET joined_to = $1 WHERE id = $2 OR joined_to = $2",
                        {student, other});
        return true;
    });
}

bool People::separate(PersonId student, PersonId other) {
    const SqlRows separated = database_.write([&](Transaction& transaction) {
        lock_class(transaction);
        return transaction.run(
            "UPDATE people SET joined_to = NULL WHERE id = $2 AND joined_to = $1 RETURNING id",
            {student, other});
    });
    return !separated.empty();
}

std::vector<Link> People::student_links() {
    return database_.write(
        [&](Transaction& transaction) { return issue_links(transaction, link_key_, in_class); });
}

std::optional<Link> People::student_link(PersonId id) {
    return first_link(database_.write([&](Transaction& transaction) {
        return issue_links(transaction, link_key_, fmt::format("id = $1 AND {}", in_class), {id});
    }));
}

std::optional<Link> People::replace_link(PersonId id) {
    return first_link(database_.write([&](Transaction& transaction) {
        for (const SqlRow& entry :
             transaction.run("SELECT id FROM people WHERE id IN " + entries_of_1, {id})) {
            transaction.post("UPDATE people SET nonce = $1 WHERE id = $2",
                             {random_token(), entry.integer(0)});
        }
        transaction.post("DELETE FROM links WHERE person IN " + entries_of_1, {id});
        return issue_links(transaction, link_key_, "id = $1", {id});
    }));
}

}  // namespace lookback
