#include "judge/store/kept_results.hpp"

#include <fmt/core.h>

#include "judge/store/operator_log.hpp"
#include "judge/store/records.hpp"
#include "judge/store/schema.hpp"
#include "judge/support/files.hpp"

namespace lookback {
namespace {

fs::path result_file() {
    return state_folder() / "results.db";
}

void delete_result_file() {
    for (const char* suffix : {"-wal", "-shm", ""}) {
        std::error_code ignored;
        fs::remove(result_file() += suffix, ignored);
    }
}

}  // namespace

std::optional<Result> find_kept_result(Database& database, const std::string& key) {
    const SqlRows rows = database.read("SELECT result FROM results WHERE key = $1", {key});
    try {
        return rows.empty() ? std::nullopt : std::optional(decode_result(rows[0].text(0), key));
    } catch (const DamagedData&) {
        return std::nullopt;
    }
}

void keep_result(Database& database, const std::string& key, const Result& result) {
    if (result.verdict == Verdict::JE) {
        return;
    }
    database.write(
        "INSERT INTO results (key, result) VALUES ($1, $2) "
        "ON CONFLICT (key) DO UPDATE SET result = excluded.result",
        {key, encode_result(result, key)}, Durability::lazy);
}

ResultCache::ResultCache() {
    attempt([&] {
        try {
            open();
        } catch (const DamagedData& damage) {
            tell_operator(fmt::format("{}; starting it afresh", damage.what()));
            database_.reset();
            delete_result_file();
            open();
        }
    });
}

void ResultCache::open() {
    database_ = std::make_unique<Database>(result_file(), FileKind::disposable);
    prepare_result_tables(*database_);
}

void ResultCache::attempt(const std::function<void()>& step) {
    try {
        if (usable_) {
            step();
        }
    } catch (const std::exception& fault) {
        if (usable_.exchange(false)) {
            tell_operator(
                fmt::format("{}; grading goes on, but its results will not be kept", fault.what()));
            if (dynamic_cast<const DamagedData*>(&fault) != nullptr) {
                delete_result_file();
            }
        }
    }
}

std::optional<Result> ResultCache::find(const std::string& key) {
    std::optional<Result> result;
    attempt([&] { result = find_kept_result(*database_, key); });
    return result;
}

void ResultCache::keep(const std::string& key, const Result& result) {
    attempt([&] { keep_result(*database_, key, result); });
}

}  // namespace lookback
