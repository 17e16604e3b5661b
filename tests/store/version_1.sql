-- A small made-up class as format version 1 stores it. Never edit this file: add one for each new
-- version. It is in the store's own SQL (judge/store/connection.hpp), so it loads into both
-- databases, and literal braces are doubled.

CREATE TABLE lookback_version (version BIGINT NOT NULL);
CREATE TABLE people (
    id          {id},
    role        TEXT NOT NULL,
    name        TEXT NOT NULL,
    course_id   TEXT,
    position    BIGINT,
    nonce       TEXT NOT NULL,
    hints_shown BIGINT NOT NULL DEFAULT 0,
    walkthrough TEXT
);
CREATE UNIQUE INDEX one_teacher ON people (role) WHERE role = 'teacher';

CREATE TABLE links (
    token_hash TEXT PRIMARY KEY,
    person     BIGINT NOT NULL REFERENCES people,
    nonce      TEXT NOT NULL
);

CREATE TABLE suites (
    id          TEXT PRIMARY KEY,
    fingerprint TEXT NOT NULL,
    seed        {bytes} NOT NULL,
    settings    TEXT NOT NULL
);

CREATE TABLE class_suite (
    only_row BIGINT PRIMARY KEY CHECK (only_row = 1),
    suite    TEXT NOT NULL REFERENCES suites
);

CREATE TABLE submissions (
    id           {id},
    person       BIGINT REFERENCES people,
    batch        TEXT,
    mode         TEXT NOT NULL,
    language     TEXT NOT NULL,
    submitted_at BIGINT NOT NULL,
    verdict      TEXT,
    score        BIGINT,
    diagnosis    TEXT,
    checksum     TEXT NOT NULL,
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
    position   BIGINT NOT NULL,
    name       {bytes} NOT NULL,
    contents   {bytes} NOT NULL,
    PRIMARY KEY (submission, position)
);

CREATE TABLE jobs (
    submission BIGINT PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    person     BIGINT,
    language   TEXT NOT NULL,
    suite      TEXT REFERENCES suites,
    reuse      BIGINT NOT NULL,
    turn       BIGINT NOT NULL,
    attempt    BIGINT NOT NULL DEFAULT 0,
    losses     BIGINT NOT NULL DEFAULT 0,
    worker     BIGINT,
    lease_end  BIGINT
);
CREATE INDEX queued_jobs ON jobs (turn, submission) WHERE worker IS NULL;
CREATE INDEX running_jobs ON jobs (worker) WHERE worker IS NOT NULL;
CREATE INDEX jobs_by_person ON jobs (person, turn);

CREATE TABLE results (
    key    TEXT PRIMARY KEY,
    result TEXT NOT NULL
);

INSERT INTO lookback_version (version) VALUES
    (1);
INSERT INTO people (role, name, course_id, position, nonce, hints_shown, walkthrough) VALUES
    ('teacher', 'Teacher', NULL, 0, '9b5ce6299beaf40c31da9923799fda36', 0, NULL),
    ('student', 'Student Öne', '1001', 0, 'cdbeb3468a0a585e7ea6ef2e180b0c47', 2, 'passed'),
    ('student', 'Student Two', NULL, 1, 'c125664828dfb12c86bb8714b37c914d', 0, 'asked'),
    ('student', 'Student Who Left', '1003', NULL, '7d6f4251ca1ca89e4dd58c3304dcd72f', 0, NULL);
INSERT INTO links (token_hash, person, nonce) VALUES
    ('200a51f3153fa2de6a9e4a9e3c112e48', 1, '9b5ce6299beaf40c31da9923799fda36'),
    ('6db9f7457bfe745d0d74012885f1851d', 2, 'cdbeb3468a0a585e7ea6ef2e180b0c47'),
    ('277f70145cd3d7ae4df5dbbaf0297c3d', 3, 'c125664828dfb12c86bb8714b37c914d');
INSERT INTO suites (id, fingerprint, seed, settings) VALUES
    ('baba5b6e2d1ded1769930a7dd7bd624b', '1ff47a876f42e33dda291cecd644c99d', 'sample seed', '{{"cpu_seconds":1.5,"memory_bytes":536870912,"stack_bytes":67108864,"output_bytes":8388608,"examples_only":false,"saved_cases":[]}}');
INSERT INTO class_suite (only_row, suite) VALUES
    (1, 'baba5b6e2d1ded1769930a7dd7bd624b');
INSERT INTO submissions (person, batch, mode, language, submitted_at, verdict, score, diagnosis, checksum, result, inputs) VALUES
    (2, NULL, 'submit', 'python', 1798845194106, 'WA', 60, 'overflow', '207571e55d9f9236206c2d94a5982f88', 'fc0ccab88dc11211e206011eaa3bc368 {{"verdict":"WA","score":60,"message":"Weight 1 is nan.","diagnosis":"overflow","explanation":"exp overflowed.","hint":"Subtract the largest score.","groups":[{{"name":"random","verdict":"AC"}},{{"name":"large-magnitude","verdict":"WA"}}],"counterexample":{{"query":[1],"keys":[[710]],"expected":[1],"got":["nan"],"verdict":"WA","message":"","printed":""}},"form":"function","cpu_seconds":0.0,"memory_bytes":0}}', '[]'),
    (2, NULL, 'submit', 'python', 1798845194107, 'AC', 100, NULL, '74e77c4fa1ee948721c9f07d870fc212', '9233ed82b28841a13a1ea347a0247af2 {{"verdict":"AC","score":100,"message":"","diagnosis":null,"explanation":null,"hint":null,"groups":[],"counterexample":null,"form":null,"cpu_seconds":0.0,"memory_bytes":0}}', '[]'),
    (3, NULL, 'run', 'python', 1798845194109, NULL, NULL, NULL, 'e9a9eba69f15047c7527d3ffca71b54e', NULL, '[{{"query":[0.5],"keys":[[1],[2]]}}]');
INSERT INTO files (submission, position, name, contents) VALUES
    (1, 0, 'solution.py', 'first try'),
    (2, 0, 'solution.py', 'second try'),
    (3, 0, 'solution.py', 'still queued');
INSERT INTO jobs (submission, person, language, suite, reuse, turn, attempt, losses, worker, lease_end) VALUES
    (3, 3, 'python', NULL, 0, 1798845194109, 0, 0, NULL, NULL);
