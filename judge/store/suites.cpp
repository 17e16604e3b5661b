#include "judge/store/suites.hpp"

#include <fmt/core.h>

#include "judge/grading/json.hpp"
#include "judge/support/crypto.hpp"

namespace lookback {
namespace {

Json limits_json(const Limits& limits) {
    return {{"cpu_seconds", limits.cpu_seconds},
            {"memory_bytes", limits.memory_bytes},
            {"stack_bytes", limits.stack_bytes},
            {"output_bytes", limits.output_bytes}};
}

Limits limits_in(const Json& json) {
    return {.cpu_seconds = json.at("cpu_seconds").get<double>(),
            .memory_bytes = json.at("memory_bytes").get<std::size_t>(),
            .stack_bytes = json.at("stack_bytes").get<std::size_t>(),
            .output_bytes = json.at("output_bytes").get<std::size_t>()};
}

std::string settings_text(const GradingSettings& settings) {
    Json json = limits_json(settings.exercise->limits);
    json["examples_only"] = settings.examples_only;
    json["saved_cases"] = Json::array();
    for (const Input& input : settings.saved_cases) {
        json["saved_cases"].push_back(arguments_of(settings.exercise->signature, input));
    }
    return to_text(json);
}

}  // namespace

GraderPointer load_grader(Database& database, const std::string& suite,
                          const Containment& containment) {
    const SqlRows rows = database.read(
        "SELECT fingerprint, seed, settings, exercise, packed_tests FROM suites WHERE id = $1",
        {suite});
    if (rows.empty()) {
        throw JudgeFault("the exercise was changed just as grading began");
    }
    const SqlRow& row = rows.front();
    const std::string& fingerprint = row.text(0);
    // A suite from format version 1 has neither of the last two.
    std::vector<std::string_view> parts{fingerprint, row.text(1), row.text(2)};
    if (!row.is_null(3)) {
        parts.insert(parts.end(), {row.text(3), row.text(4)});
    }
    if (digest(parts) != suite) {
        throw DamagedData("the stored exercise, seed and limits are damaged");
    }
    const Json json = Json::parse(std::string_view(row.text(2)));
    const ExercisePointer exercise =
        row.is_null(3) ? default_exercise() : unpack_exercise(row.text(3), containment);
    GradingSettings settings{.exercise = with_limits(exercise, limits_in(json)),
                             .seed = row.text(1),
                             .examples_only = json.at("examples_only").get<bool>(),
                             .containment = containment,
                             .portable_tests = row.text_or_null(4).value_or("")};
    for (const Json& saved : json.at("saved_cases")) {
        settings.saved_cases.push_back(input_from(exercise->signature, saved.get<Arguments>()));
    }
    auto grader = std::make_shared<const Grader>(std::move(settings));
    if (const std::string ours = grader->suite_fingerprint(); ours != fingerprint) {
        throw SuiteDiffers(fmt::format(
            "this worker refuses the suite {}, because from the same seed it builds the suite {}; "
            "run the same release of lookback on every machine",
            fingerprint, ours));
    }
    return grader;
}

std::string tests_digest(std::string_view fingerprint, std::string_view settings) {
    return digest({fingerprint, settings});
}

SuiteRecord::SuiteRecord(const Grader& grader)
    : exercise_name_(grader.exercise().name),
      fingerprint_(grader.suite_fingerprint()),
      seed_(grader.settings().seed),
      settings_(settings_text(grader.settings())),
      packed_exercise_(pack_exercise(grader.exercise())),
      packed_tests_(grader.portable_tests()),
      tests_digest_(tests_digest(fingerprint_, settings_)),
      id_(digest({fingerprint_, seed_, settings_, packed_exercise_, packed_tests_})) {}

void SuiteRecord::publish(Transaction& transaction) const {
    // The update mends a damaged copy.
    transaction.run(R"(
        INSERT INTO suites AS own (id, fingerprint, seed, settings, exercise, packed_tests, tests)
        VALUES ($1, $2, $3, $4, $5, $6, $7)
        ON CONFLICT (id) DO UPDATE SET
            fingerprint = $2, seed = $3, settings = $4, exercise = $5, packed_tests = $6, tests = $7
        WHERE (own.fingerprint, own.seed, own.settings, own.exercise, own.packed_tests, own.tests)
              <> ($2, $3, $4, $5, $6, $7))",
                    {id_, fingerprint_, Bytes{seed_}, settings_, Bytes{packed_exercise_},
                     Bytes{packed_tests_}, tests_digest_});
}

void SuiteRecord::serve(Transaction& transaction) const {
    publish(transaction);
    const SqlRows before =
        transaction.run("SELECT suite FROM exercises WHERE name = $1", {exercise_name_});
    transaction.run(
        "INSERT INTO exercises (name, suite, served_at) VALUES ($1, $2, {now}) "
        "ON CONFLICT (name) DO UPDATE SET suite = $2, served_at = excluded.served_at",
        {exercise_name_, id_});
    if (before.empty()) {
        return;
    }
    transaction.run(
        "DELETE FROM suites WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM jobs WHERE suite = $1) "
        "AND NOT EXISTS (SELECT 1 FROM exercises WHERE suite = $1)",
        {before.front().text(0)});
}

std::optional<std::string> latest_served_suite(Database& database) {
    const SqlRows rows =
        database.read("SELECT suite FROM exercises ORDER BY served_at DESC, name LIMIT 1");
    return rows.empty() ? std::nullopt : std::optional(rows.front().text(0));
}

}  // namespace lookback
