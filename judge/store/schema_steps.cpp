#include "judge/store/schema_steps.hpp"

#include <array>

#include "judge/exercises/load.hpp"
#include "judge/store/records.hpp"
#include "judge/store/suites.hpp"
#include "judge/support/crypto.hpp"

namespace lookback {
namespace {

void make_result_table(Transaction& transaction) {
    transaction.run_script(R"(
CREATE TABLE results (
    key    TEXT PRIMARY KEY,
    result TEXT NOT NULL
))");
}

void make_class_tables(Transaction& transaction) {
    transaction.run_script(R"(
CREATE TABLE people (
    id          {id},
    role        TEXT NOT NULL,
    name        TEXT NOT NULL,
    course_id   TEXT,
    position    BIGINT,  -- on the roster; null for whoever has left it
    nonce       TEXT NOT NULL,
    hints_shown BIGINT NOT NULL DEFAULT 0,
    walkthrough TEXT     -- what opened it: 'passed' or 'asked'
);
CREATE UNIQUE INDEX one_teacher ON people (role) WHERE role = 'teacher';

CREATE TABLE links (
    token_hash TEXT PRIMARY KEY,
    person     BIGINT NOT NULL REFERENCES people,
    nonce      TEXT NOT NULL  -- the link works while this is the person's nonce
);

CREATE TABLE suites (
    id          TEXT PRIMARY KEY,
    fingerprint TEXT NOT NULL,
    seed        {bytes} NOT NULL,
    settings    TEXT NOT NULL
);

-- At most one row: the suite that grades the class.
CREATE TABLE class_suite (
    only_row BIGINT PRIMARY KEY CHECK (only_row = 1),
    suite    TEXT NOT NULL REFERENCES suites
);

CREATE TABLE submissions (
    id           {id},
    person       BIGINT REFERENCES people,
    batch        TEXT,  -- instead of a person: the run of `grade` that waits for it
    mode         TEXT NOT NULL,
    language     TEXT NOT NULL,
    submitted_at BIGINT NOT NULL,
    verdict      TEXT,
    score        BIGINT,
    diagnosis    TEXT,
    checksum     TEXT NOT NULL,  -- of the mode, language, inputs and files
    result       TEXT,
    inputs       TEXT NOT NULL
);
CREATE INDEX submissions_by_person ON submissions (person, mode, id);
CREATE INDEX submissions_by_score ON submissions (person, score, id)
    WHERE mode = 'submit' AND score IS NOT NULL;
CREATE INDEX submissions_by_diagnosis ON submissions (diagnosis, person, id)
    WHERE mode = 'submit' AND diagnosis IS NOT NULL;
CREATE INDEX submissions_by_batch ON submissions (batch, verdict) WHERE batch IS NOT NULL;

CREATE TABLE files (
    submission BIGINT NOT NULL REFERENCES submissions ON DELETE CASCADE,
    position   BIGINT NOT NULL,  -- 0 for the main file
    name       {bytes} NOT NULL,
    contents   {bytes} NOT NULL,
    PRIMARY KEY (submission, position)
);

-- A submission has a job until it has a result.
CREATE TABLE jobs (
    submission BIGINT PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    person     BIGINT,
    language   TEXT NOT NULL,
    suite      TEXT REFERENCES suites,  -- null for the class's
    reuse      BIGINT NOT NULL,         -- 1: a kept result will do; 2: replace it
    turn       BIGINT NOT NULL,         -- the lowest goes first
    attempt    BIGINT NOT NULL DEFAULT 0,
    losses     BIGINT NOT NULL DEFAULT 0,  -- workers that vanished with it
    worker     BIGINT,
    lease_end  BIGINT
);
CREATE INDEX queued_jobs ON jobs (turn, submission) WHERE worker IS NULL;
CREATE INDEX running_jobs ON jobs (worker) WHERE worker IS NOT NULL;
CREATE INDEX jobs_by_person ON jobs (person, turn))");
    make_result_table(transaction);
}

constexpr std::string_view version_2_tables = R"(
-- One row: a random name for this class, which is no secret.
CREATE TABLE class (id TEXT NOT NULL);

ALTER TABLE people ADD COLUMN identifiers TEXT NOT NULL DEFAULT '';
ALTER TABLE people ADD COLUMN joined_to BIGINT REFERENCES people;
ALTER TABLE people ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
UPDATE people SET identifiers = 'id ' || course_id WHERE course_id IS NOT NULL;

-- The exercise, packed; null for the default one.
ALTER TABLE suites ADD COLUMN exercise {bytes};
ALTER TABLE suites ADD COLUMN packed_tests {bytes};
-- A digest of the tests and limits.
ALTER TABLE suites ADD COLUMN tests TEXT;

CREATE TABLE exercises (
    name              TEXT PRIMARY KEY,
    suite             TEXT NOT NULL REFERENCES suites,
    tests             TEXT NOT NULL,  -- the suite's
    served_at         BIGINT NOT NULL,
    opens_at          BIGINT,
    due_at            BIGINT,
    late_penalty      BIGINT NOT NULL DEFAULT 0,  -- in hundredths of a percent
    walkthrough_opens TEXT NOT NULL DEFAULT 'on_request'
);

CREATE TABLE progress (
    exercise    TEXT NOT NULL,
    person      BIGINT NOT NULL REFERENCES people,
    hints_shown BIGINT NOT NULL DEFAULT 0,
    walkthrough TEXT,    -- what opened it: 'passed' or 'asked'
    looked_at   BIGINT,
    extension   BIGINT,
    set_score   BIGINT,  -- in hundredths
    note        TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (exercise, person)
);

CREATE TABLE drafts (
    person   BIGINT NOT NULL REFERENCES people,
    exercise TEXT NOT NULL,
    language TEXT NOT NULL,
    version  BIGINT NOT NULL,
    saved_at BIGINT NOT NULL,
    source   {bytes} NOT NULL,
    PRIMARY KEY (person, exercise, language)
);

CREATE TABLE worker_languages (
    language     TEXT PRIMARY KEY,
    announced_at BIGINT NOT NULL
);

ALTER TABLE submissions ADD COLUMN exercise TEXT NOT NULL DEFAULT '';
ALTER TABLE submissions ADD COLUMN request_id TEXT;
-- Those of the suite that gave the result.
ALTER TABLE submissions ADD COLUMN tests TEXT;
ALTER TABLE submissions ADD COLUMN outcome_checksum TEXT;
DROP INDEX submissions_by_person;
DROP INDEX submissions_by_score;
DROP INDEX submissions_by_diagnosis;

-- From now on a job whose suite is null has its exercise's.
ALTER TABLE jobs ADD COLUMN exercise TEXT NOT NULL DEFAULT '';
ALTER TABLE jobs ADD COLUMN one_at_a_time BIGINT NOT NULL DEFAULT 0)";

// $1 is the exercise. The time of asking for the walkthrough was not kept, but it was before the
// first pass. Taking the jobs from their workers keeps a worker of 0.1.0 from finishing one.
constexpr std::array<std::string_view, 3> version_2_moves{
    R"(INSERT INTO exercises (name, suite, tests, served_at)
       SELECT $1, id, tests, 0 FROM suites JOIN class_suite ON suite = id)",
    R"(INSERT INTO progress (exercise, person, hints_shown, walkthrough, looked_at)
       SELECT $1, id, hints_shown, walkthrough, CASE WHEN walkthrough = 'asked' THEN
           COALESCE((SELECT MIN(submitted_at) - 1 FROM submissions
                     WHERE person = people.id AND mode = 'submit' AND verdict = 'AC'), {now}) END
       FROM people WHERE hints_shown > 0 OR walkthrough IS NOT NULL)",
    R"(UPDATE jobs SET exercise = $1, worker = NULL, lease_end = NULL, one_at_a_time =
           (SELECT COUNT(*) FROM people WHERE id = jobs.person AND role = 'student'))",
};

void name_tests_of_suites(Transaction& transaction) {
    for (const SqlRow& row : transaction.run("SELECT id, fingerprint, settings FROM suites")) {
        transaction.post("UPDATE suites SET tests = $1 WHERE id = $2",
                         {tests_digest(row.text(1), row.text(2)), row.text(0)});
    }
}

// Only the result had a checksum, so the columns beside it are written again from that. Which tests
// gave it was not kept, so it is taken to be those that the class was last served with. Small
// batches keep the memory low, and each statement short.
void upgrade_submissions(Transaction& transaction, std::string_view exercise) {
    SubmissionId last = 0;
    while (true) {
        const SqlRows rows = transaction.run(
            "SELECT id, result FROM submissions WHERE id > $1 ORDER BY id LIMIT 500", {last});
        if (rows.empty()) {
            return;
        }
        for (const SqlRow& row : rows) {
            last = row.integer(0);
            transaction.post(
                "UPDATE submissions SET exercise = $1, "
                "tests = (SELECT tests FROM exercises WHERE name = $1) WHERE id = $2",
                {exercise, last});
            try {
                store_outcome(transaction, last, decode_result(row.text(1), std::to_string(last)));
                // Version 2 holds whole points, not hundredths.
                transaction.post("UPDATE submissions SET score = score / 100 WHERE id = $1",
                                 {last});
            } catch (const DamagedData&) {
                // It is still queued, or else the missing checksum now shows the damage.
            }
        }
    }
}

// Version 1 knew only the default exercise, so all that it holds goes to that one.
void add_exercises_and_decisions(Transaction& transaction) {
    transaction.run_script(version_2_tables);
    transaction.run("INSERT INTO class (id) VALUES ($1)", {random_token()});
    const std::string exercise = default_exercise()->name;
    transaction.run_script(
        "CREATE INDEX submissions_by_request ON submissions (person, request_id)");
    name_tests_of_suites(transaction);
    for (const std::string_view move : version_2_moves) {
        transaction.run(move, {exercise});
    }
    upgrade_submissions(transaction, exercise);
    transaction.run_script(R"(
DROP TABLE class_suite;
ALTER TABLE people DROP COLUMN hints_shown;
ALTER TABLE people DROP COLUMN walkthrough;
CREATE INDEX submission_summaries ON submissions
    (exercise, person, id, mode, language, submitted_at, request_id, verdict, score, diagnosis,
     tests, outcome_checksum))");
}

void add_parts_and_earlier_drafts(Transaction& transaction) {
    transaction.run_script(R"(
-- Scores are now in hundredths. Their checksums stay the same.
UPDATE submissions SET score = score * 100 WHERE score BETWEEN 1 AND 100;
-- The one part that a run tries; empty for all.
ALTER TABLE submissions ADD COLUMN part TEXT NOT NULL DEFAULT '';

-- Every job now names its suite, and each server knows its own tests. Taking the jobs from their
-- workers keeps a worker of 0.2.0 from finishing one.
ALTER TABLE jobs ADD COLUMN mode TEXT NOT NULL DEFAULT 'submit';
UPDATE jobs SET worker = NULL, lease_end = NULL,
    mode = (SELECT mode FROM submissions WHERE id = submission),
    suite = COALESCE(suite, (SELECT suite FROM exercises WHERE name = exercise));
ALTER TABLE exercises DROP COLUMN tests;

-- Joined entries are now read together, so the copies that a join left behind would count again.
DELETE FROM progress WHERE person IN (SELECT id FROM people WHERE joined_to IS NOT NULL);
DELETE FROM drafts WHERE person IN (SELECT id FROM people WHERE joined_to IS NOT NULL);
CREATE INDEX joined_entries ON people (joined_to);

CREATE TABLE earlier_drafts (
    id          {id},
    person      BIGINT NOT NULL REFERENCES people,
    exercise    TEXT NOT NULL,
    language    TEXT NOT NULL,
    replaced_at BIGINT NOT NULL,
    reason      TEXT NOT NULL,
    source      {bytes} NOT NULL
);
CREATE INDEX earlier_drafts_by_person ON earlier_drafts (person, exercise))");
}

}  // namespace

std::span<const SchemaStep> class_steps() {
    static constexpr std::array steps{&make_class_tables, &add_exercises_and_decisions,
                                      &add_parts_and_earlier_drafts};
    return steps;
}

std::span<const SchemaStep> result_steps() {
    static constexpr std::array steps{&make_result_table};
    return steps;
}

}  // namespace lookback
