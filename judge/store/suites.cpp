#include "judge/store/suites.hpp"

#include <fmt/core.h>

#include "judge/store/kept_results.hpp"
#include "judge/store/operator_log.hpp"
#include "judge/store/records.hpp"
#include "judge/support/crypto.hpp"

namespace lookback {
namespace {

// A built suite takes tens of megabytes.
constexpr std::size_t most_suites_in_memory = 4;

}  // namespace

std::string publish_suite(Database& database, const Grader& grader) {
    const std::string fingerprint = grader.suite_fingerprint();
    const std::string& seed = grader.settings().seed;
    const std::string settings = settings_to_text(grader.settings());
    std::string id = digest({fingerprint, seed, settings});
    database.write([&](Transaction& transaction) {
        transaction.run(
            "INSERT INTO suites (id, fingerprint, seed, settings) VALUES ($1, $2, $3, $4) "
            "ON CONFLICT (id) DO UPDATE SET fingerprint = $2, seed = $3, settings = $4",
            {id, fingerprint, Bytes{seed}, settings});
    });
    return id;
}

void set_class_suite(Database& database, const std::string& suite) {
    database.write([&](Transaction& transaction) {
        transaction.run(
            "INSERT INTO class_suite (only_row, suite) VALUES (1, $1) "
            "ON CONFLICT (only_row) DO UPDATE SET suite = $1",
            {suite});
    });
}

std::optional<std::string> class_suite(Database& database) {
    const SqlRows rows = database.read("SELECT suite FROM class_suite");
    return rows.empty() ? std::nullopt : std::optional(rows.front().text(0));
}

JobGrader::JobGrader(Database& database, Containment containment, unsigned cores)
    : database_(database), containment_(std::move(containment)), cores_(cores) {}

JobGrader::JobGrader(Database& database, const Grader& grader, std::string id, unsigned cores)
    : database_(database),
      containment_(grader.settings().containment),
      cores_(cores),
      own_grader_(&grader),
      own_suite_(std::move(id)) {}

std::shared_ptr<const Grader> JobGrader::grader_for(const std::string& suite) {
    if (own_grader_ != nullptr && suite == own_suite_) {
        return {own_grader_, [](const Grader*) {}};
    }
    const std::lock_guard lock(mutex_);
    if (const auto found = graders_.find(suite); found != graders_.end()) {
        return found->second;
    }
    const SqlRow row =
        database_.read("SELECT fingerprint, seed, settings FROM suites WHERE id = $1", {suite})
            .at(0);
    if (digest({row.text(0), row.text(1), row.text(2)}) != suite) {
        throw DamagedData("the stored seed and limits are damaged");
    }
    GradingSettings settings = settings_from_text(row.text(2));
    settings.seed = row.text(1);
    settings.containment = containment_;
    auto grader = std::make_shared<const Grader>(std::move(settings));
    if (const std::string ours = grader->suite_fingerprint(); ours != row.text(0)) {
        throw SuiteDiffers(fmt::format(
            "this worker refuses the suite {}, because from the same seed it builds the suite {}; "
            "run the same release of lookback on every machine",
            row.text(0), ours));
    }
    if (graders_.size() == most_suites_in_memory) {
        graders_.clear();
    }
    return graders_[suite] = grader;
}

std::optional<Result> JobGrader::operator()(const Job& job, const Work& work) {
    std::shared_ptr<const Grader> grader;
    try {
        grader = grader_for(job.suite);
    } catch (const SuiteDiffers& refusal) {
        tell_operator(refusal.what());
        return std::nullopt;
    }
    if (work.mode == Mode::run) {
        return grader->try_out(work.source, work.inputs);
    }
    if (job.reuse == Reuse::none) {
        return grader->grade(work.source, cores_);
    }
    // The key covers this machine's toolchain, which whoever queued the job cannot know.
    const std::string key = grader->result_key(work.source);
    auto result = job.reuse == Reuse::kept_result ? find_kept_result(database_, key) : std::nullopt;
    if (!result) {
        result = grader->grade(work.source, cores_);
        keep_result(database_, key, *result);
    }
    return result;
}

}  // namespace lookback
