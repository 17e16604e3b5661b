#include "judge/store/records.hpp"

#include <fmt/format.h>

#include "judge/grading/json.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

std::string checksum_of(const Work& work, std::string_view inputs) {
    const Source& source = work.source;
    std::vector<std::string_view> parts{to_string(work.mode), to_string(source.language), inputs,
                                        source.main.name, source.main.contents};
    for (const SourceFile& helper : source.helpers) {
        parts.insert(parts.end(), {helper.name, helper.contents});
    }
    if (!work.part.empty()) {
        parts.emplace_back(work.part);
    }
    return digest(parts);
}

// One to a line, as "ID" or "PART/ID". Both come from the names of files, so neither has a slash.
std::string encode_mistakes(std::span<const MistakeName> mistakes) {
    std::string text;
    for (const auto& [part, id] : mistakes) {
        text +=
            fmt::format("{}{}{}{}", text.empty() ? "" : "\n", part, part.empty() ? "" : "/", id);
    }
    return text;
}

// These go into an index, whose rows PostgreSQL limits to about 2,700 bytes. So a homework with
// very many mistakes lists only the first of them here. Its result has them all.
std::vector<MistakeName> mistakes_in(const Result& result) {
    constexpr std::size_t most_bytes = 2000;
    std::vector<MistakeName> mistakes;
    if (result.diagnosis) {
        mistakes.push_back({"", result.diagnosis->id});
    }
    for (const PartResult& part : result.parts) {
        if (part.result.diagnosis) {
            mistakes.push_back({part.name, part.result.diagnosis->id});
        }
    }
    while (encode_mistakes(mistakes).size() > most_bytes) {
        mistakes.pop_back();
    }
    return mistakes;
}

}  // namespace

std::vector<MistakeName> decode_mistakes(std::string_view text) {
    std::vector<MistakeName> mistakes;
    for (const std::string_view line : pieces(text, "\n")) {
        const std::size_t slash = line.find('/');
        mistakes.push_back({std::string(line.substr(0, slash == line.npos ? 0 : slash)),
                            std::string(line.substr(slash + 1))});
    }
    return mistakes;
}

std::string_view to_string(Mode mode) {
    return mode == Mode::run ? "run" : "submit";
}

Mode mode_named(std::string_view name) {
    return name == to_string(Mode::run) ? Mode::run : Mode::submit;
}

std::string encode_result(const Result& result, std::string_view owner) {
    const std::string text = to_text(Json(result));
    return digest({owner, text}) + " " + text;
}

Result decode_result(std::string_view encoded, std::string_view owner) {
    const std::size_t gap = encoded.find(' ');
    const std::string_view text = encoded.substr(gap + 1);
    if (encoded.substr(0, gap) != digest({owner, text})) {
        throw DamagedData(fmt::format("the stored result of submission {} is damaged", owner));
    }
    return Json::parse(text).get<Result>();
}

std::string outcome_checksum(const SubmissionSummary& summary) {
    constexpr std::size_t digits = 16;
    return digest({fmt::format("{} {} {} {} {}", summary.id, to_string(summary.mode),
                               summary.submitted_at, to_string(summary.verdict.value()),
                               summary.score ? fmt::to_string(*summary.score) : ""),
                   encode_mistakes(summary.mistakes)})
        .substr(0, digits);
}

void store_outcome(Transaction& transaction, SubmissionId id, const Result& result) {
    // The casts let a job finish even if SQLite holds a damaged value of another type.
    const SqlRows rows = transaction.run(
        "SELECT CAST(mode AS TEXT), CAST(submitted_at AS BIGINT) FROM submissions WHERE id = $1",
        {id});
    const auto hundredths = to_hundredths(result.score.value_or(0));
    const SubmissionSummary summary{
        .id = id,
        .mode = mode_named(rows.at(0).text(0)),
        .submitted_at = rows.at(0).integer(1),
        .verdict = result.verdict,
        .score = result.score ? std::optional(from_hundredths(hundredths)) : std::nullopt,
        .mistakes = mistakes_in(result)};
    const std::string mistakes = encode_mistakes(summary.mistakes);
    transaction.post(
        "UPDATE submissions SET verdict = $1, score = $2, diagnosis = NULLIF($3, ''), "
        "outcome_checksum = $4 "
        "WHERE id = $5",
        {to_string(result.verdict), result.score ? SqlValue(hundredths) : SqlValue(), mistakes,
         outcome_checksum(summary), id});
}

SubmissionId insert_submission(Transaction& transaction, const Work& work,
                               const SubmissionOrigin& origin) {
    const std::string inputs = to_text(Json(work.inputs));
    const SqlRows added = transaction.run(
        "INSERT INTO submissions (exercise, person, request_id, batch, mode, language, "
        "submitted_at, checksum, inputs, part) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) "
        "RETURNING id",
        {origin.exercise, origin.person, origin.request_id, origin.batch, to_string(work.mode),
         to_string(work.source.language), origin.arrived_at, checksum_of(work, inputs), inputs,
         work.part});
    const SubmissionId id = added.at(0).integer(0);
    for (std::size_t position = 0; position <= work.source.helpers.size(); ++position) {
        const SourceFile& file =
            position == 0 ? work.source.main : work.source.helpers[position - 1];
        transaction.post(
            "INSERT INTO files (submission, position, name, contents) VALUES ($1, $2, $3, $4)",
            {id, position, Bytes{file.name}, Bytes{file.contents}});
    }
    return id;
}

Work load_work(Database& database, SubmissionId id) {
    const SqlRows rows = database.read(
        "SELECT name, contents, mode, language, checksum, inputs, part "
        "FROM submissions JOIN files ON submission = id WHERE id = $1 ORDER BY position",
        {id});
    if (!rows.empty()) {
        const SqlRow& first = rows.front();
        Work work{mode_named(first.text(2)),
                  {recognised(language_named(first.text(3))), {first.text(0), first.text(1)}}};
        work.part = first.text(6);
        for (const SqlRow& row : std::span(rows).subspan(1)) {
            work.source.helpers.push_back({row.text(0), row.text(1)});
        }
        if (checksum_of(work, first.text(5)) == first.text(4)) {
            work.inputs =
                Json::parse(std::string_view(first.text(5))).get<std::vector<Arguments>>();
            return work;
        }
    }
    throw DamagedData(fmt::format("the stored source of submission {} is damaged", id));
}

}  // namespace lookback
