#include "judge/store/schema.hpp"

#include <fmt/core.h>

#include <span>

#include "judge/store/class_file.hpp"

namespace lookback {
namespace {

// A database's version is the number of steps that it has had. A released step never changes:
// add another.
constexpr std::array<std::string_view, 1> result_steps{R"(
CREATE TABLE results (
    key    TEXT PRIMARY KEY,
    result TEXT NOT NULL
))"};

constexpr std::array<std::string_view, 1> class_steps{R"(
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
CREATE INDEX jobs_by_person ON jobs (person, turn);

CREATE TABLE results (
    key    TEXT PRIMARY KEY,
    result TEXT NOT NULL
))"};

using Query = std::function<SqlRows(std::string_view)>;

std::int64_t version_of(const Query& query) {
    if (query("SELECT 1 FROM {tables} WHERE name = 'lookback_version'").empty()) {
        return 0;
    }
    const SqlRows rows = query("SELECT version FROM lookback_version");
    if (rows.size() != 1 || rows[0].integer(0) < 1) {
        throw DamagedData("the database is damaged: its format version is missing");
    }
    return rows[0].integer(0);
}

void take_steps(Database& database, std::span<const std::string_view> steps) {
    if (version_of([&](auto sql) { return database.read(sql); }) == std::ssize(steps)) {
        return;
    }
    database.write([&](Transaction& transaction) {
        transaction.run_script("{lock_schema}");
        const std::int64_t version = version_of([&](auto sql) { return transaction.run(sql); });
        if (version > std::ssize(steps)) {
            throw JudgeFault(
                fmt::format("{} has format version {}, but this release knows only up to {}; "
                            "upgrade lookback",
                            database.name(), version, steps.size()));
        }
        if (version == 0) {
            transaction.run_script(
                "CREATE TABLE lookback_version (version BIGINT NOT NULL);"
                "INSERT INTO lookback_version VALUES (0)");
        }
        for (const std::string_view step : steps.subspan(version)) {
            transaction.run_script(step);
        }
        transaction.run("UPDATE lookback_version SET version = $1", {steps.size()});
    });
}

}  // namespace

void prepare_class_tables(Database& database) {
    try {
        if (database.is_file()) {
            create_class_file(database.file(),
                              [](Database& fresh) { take_steps(fresh, class_steps); });
            // Writing to a damaged file could spread the damage.
            check_class_file(database);
        }
        take_steps(database, class_steps);
    } catch (const DamagedData& damage) {
        throw DamagedData(fmt::format(
            "{}; restore it from a backup, or move it away to start afresh", damage.what()));
    }
}

void prepare_result_tables(Database& database) {
    take_steps(database, result_steps);
}

}  // namespace lookback
