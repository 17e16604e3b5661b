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

std::string records_query(std::string_view condition) {
    return people_query(
        fmt::format(", (SELECT COUNT(*) FROM submissions WHERE person = people.id), "
                    "(SELECT COUNT(*) FROM drafts WHERE person = people.id) "
                    "FROM people WHERE role = 'student' {} "
                    "ORDER BY position IS NULL, position, id",
                    condition));
}

std::vector<StudentRecord> records_in(const SqlRows& rows) {
    std::vector<StudentRecord> records;
    for (const SqlRow& row : rows) {
        records.push_back(
            {person_in(row), row.integer(person_columns), row.integer(person_columns + 1) > 0});
    }
    return records;
}

// From rows of a person and their nonce.
std::vector<Link> issue_links(Transaction& transaction, const SqlRows& rows, std::string_view key) {
    std::vector<Link> links;
    for (const SqlRow& row : rows) {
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
    const std::vector<Enrolment> entries = change(records_in(transaction.run(records_query(""))));
    transaction.run("UPDATE people SET position = NULL WHERE role = 'student'");
    for (std::size_t line = 0; line < entries.size(); ++line) {
        const auto& [details, person, enrolled] = entries[line];
        const auto position = enrolled ? std::optional(line) : std::nullopt;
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
}

People::People(Database& database, std::string link_key)
    : database_(database), link_key_(std::move(link_key)) {}

Link People::teacher() {
    std::vector<Link> links;
    database_.write([&](Transaction& transaction) {
        lock_class(transaction);
        links = issue_links(
            transaction,
            transaction.run(people_query(", nonce FROM people WHERE role = 'teacher'")), link_key_);
    });
    return links.at(0);
}

// A token is 128 random bits, so a fast hash is enough.
std::string People::hash_of(std::string_view token) {
    return digest({"token", token});
}

std::optional<Person> People::find_by_hash(std::string_view hash) {
    return first_person(database_.read(
        people_query("FROM links JOIN people ON people.id = person AND people.nonce = links.nonce "
                     "WHERE token_hash = $1 AND position IS NOT NULL AND joined_to IS NULL"),
        {printable(hash)}));
}

std::optional<Person> People::find(PersonId id) {
    return first_person(database_.read(people_query("FROM people WHERE id = $1"), {id}));
}

std::vector<Person> People::students() {
    std::vector<Person> students;
    std::multimap<PersonId, PersonalDetails::Identifier> joined;
    for (const SqlRow& row : database_.read(people_query(
             "FROM people WHERE role = 'student' "
             "AND (position IS NOT NULL OR joined_to IS NOT NULL) ORDER BY position"))) {
        Person person = person_in(row);
        if (!person.joined_to) {
            students.push_back(std::move(person));
            continue;
        }
        for (PersonalDetails::Identifier& identifier : person.identifiers) {
            joined.emplace(*person.joined_to, std::move(identifier));
        }
    }
    for (Person& student : students) {
        for (auto [entry, end] = joined.equal_range(student.id); entry != end; ++entry) {
            student.identifiers.push_back(entry->second);
        }
    }
    return students;
}

std::vector<StudentRecord> People::former_students() {
    std::vector<StudentRecord> records =
        records_in(database_.read(records_query("AND position IS NULL")));
    std::erase_if(records, [](const StudentRecord& record) { return record.submissions == 0; });
    return records;
}

std::vector<Link> People::student_links() {
    const std::string query =
        people_query(fmt::format(", nonce FROM people WHERE {} ORDER BY position", in_class));
    std::vector<Link> links;
    database_.write([&](Transaction& transaction) {
        links = issue_links(transaction, transaction.run(query), link_key_);
    });
    return links;
}

std::optional<Link> People::student_link(PersonId id) {
    const std::string query =
        people_query(fmt::format(", nonce FROM people WHERE id = $1 AND {}", in_class));
    std::vector<Link> links;
    database_.write([&](Transaction& transaction) {
        links = issue_links(transaction, transaction.run(query, {id}), link_key_);
    });
    return first_link(links);
}

std::optional<Link> People::replace_link(PersonId id) {
    const std::string query = people_query(", nonce FROM people WHERE id = $1");
    std::vector<Link> links;
    database_.write([&](Transaction& transaction) {
        transaction.post("UPDATE people SET nonce = $1 WHERE id = $2", {random_token(), id});
        transaction.post("DELETE FROM links WHERE person = $1", {id});
        links = issue_links(transaction, transaction.run(query, {id}), link_key_);
    });
    return first_link(links);
}

}  // namespace lookback
