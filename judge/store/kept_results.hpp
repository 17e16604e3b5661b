#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>

#include "judge/grading/result.hpp"
#include "judge/store/database.hpp"

// Results under their Grader::result_key, so that nothing is graded twice.
namespace lookback {

// Nothing if it was never kept, or has been damaged since.
std::optional<Result> find_kept_result(Database& database, const std::string& key);

// Replaces what was kept. A JE is not kept.
void keep_result(Database& database, const std::string& key, const Result& result);

// The results kept in the state folder, for any number of threads. Grades never depend on it, so
// it never throws: it deletes a damaged file, and after any fault warns once and keeps no more.
class ResultCache {
public:
    ResultCache();

    std::optional<Result> find(const std::string& key);
    void keep(const std::string& key, const Result& result);

private:
    void open();
    void attempt(const std::function<void()>& step);

    std::unique_ptr<Database> database_;
    std::atomic<bool> usable_ = true;
};

}  // namespace lookback
