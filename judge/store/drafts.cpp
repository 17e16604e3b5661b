#include "judge/store/drafts.hpp"

namespace lookback {
namespace {

Draft draft_in(const SqlRow& row) {
    return {row.text(0), row.integer(1), row.integer(2)};
}

}  // namespace

std::map<Language, Draft> Drafts::all() {
    std::map<Language, Draft> drafts;
    for (const SqlRow& row : database_.read("SELECT source, version, saved_at, language "
                                            "FROM drafts WHERE person = $1 AND exercise = $2",
                                            {person_, exercise_})) {
        if (const auto language = language_named(row.text(3))) {
            drafts.emplace(*language, draft_in(row));
        }
    }
    return drafts;
}

Draft Drafts::save(Language language, const std::string& source, std::int64_t from_version) {
    Draft stored;
    database_.write([&](Transaction& transaction) {
        // A first draft is taken whatever its version, as after the restore of an older backup.
        transaction.post(
            "INSERT INTO drafts AS own (person, exercise, language, source, version, saved_at) "
            "VALUES ($1, $2, $3, $4, CAST($5 AS BIGINT) + 1, {now}) "
            "ON CONFLICT (person, exercise, language) DO UPDATE SET source = excluded.source, "
            "version = excluded.version, saved_at = excluded.saved_at "
            "WHERE own.version = $5 AND own.source <> excluded.source",
            {person_, exercise_, to_string(language), Bytes{source}, from_version});
        stored = draft_in(transaction
                              .run("SELECT source, version, saved_at FROM drafts "
                                   "WHERE person = $1 AND exercise = $2 AND language = $3",
                                   {person_, exercise_, to_string(language)})
                              .at(0));
    });
    return stored;
}

}  // namespace lookback
