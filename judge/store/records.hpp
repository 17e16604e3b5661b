#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <string_view>

#include "judge/store/database.hpp"
#include "judge/store/submissions.hpp"

// How work and results are written down. Both carry a checksum, because neither database notices
// a changed byte inside a value, and such a byte must not become a grade.
namespace lookback {

// `owner` names what the result belongs to, so that it is no good anywhere else.
std::string encode_result(const Result& result, std::string_view owner);
// Throws DamagedData.
Result decode_result(std::string_view encoded, std::string_view owner);

// An outcome is the part of a result that is also kept in columns, for choosing the best attempt
// without reading every result. Its own checksum also covers the mode and the time, since those
// decide whether the attempt counts and whether it is late.
std::string outcome_checksum(const SubmissionSummary& summary);
void store_outcome(Transaction& transaction, SubmissionId id, const Result& result);
// From the column `diagnosis`.
std::vector<MistakeName> decode_mistakes(std::string_view text);

// Exactly one of `person` and `batch` is given.
struct SubmissionOrigin {
    std::string exercise;
    std::optional<PersonId> person;
    std::optional<std::string> request_id;
    std::optional<std::string> batch;
    Timestamp arrived_at = current_time();
};

SubmissionId insert_submission(Transaction& transaction, const Work& work,
                               const SubmissionOrigin& origin);
// Throws DamagedData.
Work load_work(Database& database, SubmissionId id);

// Scores and percentages are stored as whole numbers of hundredths.
inline std::int64_t to_hundredths(double number) {
    return std::llround(number * 100);
}
inline double from_hundredths(std::int64_t hundredths) {
    return static_cast<double>(hundredths) / 100;
}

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
