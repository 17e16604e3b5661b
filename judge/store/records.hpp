#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/grading/grader.hpp"
#include "judge/store/database.hpp"
#include "judge/store/submissions.hpp"

// How work and results are written down. Both carry a checksum, because neither database notices
// a changed byte inside a value, and such a byte must not become a grade.
namespace lookback {

// `owner` names what the result belongs to, so that it is no good anywhere else.
std::string seal_result(const Result& result, std::string_view owner);
// Throws DamagedData.
Result unseal_result(std::string_view sealed, std::string_view owner);

// Exactly one of `person` and `batch` is given.
SubmissionId insert_submission(Transaction& transaction, const Work& work,
                               std::optional<PersonId> person,
                               const std::optional<std::string>& batch);
// Throws DamagedData.
Work load_work(Database& database, SubmissionId id);

// The limits and the saved cases: all of the settings that workers share, but the seed.
std::string settings_to_text(const GradingSettings& settings);
GradingSettings settings_from_text(std::string_view text);

// Passes on what a name stood for. Throws DamagedData if it stood for nothing.
template <typename Value>
Value recognised(std::optional<Value> value) {
    if (!value) {
        throw DamagedData("the database is damaged: it holds an unknown word");
    }
    return *value;
}

Mode mode_named(std::string_view name);

}  // namespace lookback
