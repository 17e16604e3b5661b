#include "judge/store/drafts.hpp"

namespace lookback {
namespace {

std::string drafts_query() {
    return "SELECT language, source, version, saved_at FROM drafts "
           "WHERE exercise = $2 AND person IN " +
           entries_of_1 + " ORDER BY saved_at";
}

// The versions of joined entries are added up, so that a save through either link changes the sum.
std::map<Language, Draft> drafts_in(const SqlRows& rows) {
    std::map<Language, Draft> drafts;
    for (const SqlRow& row : rows) {
        if (const auto language = language_named(row.text(0))) {
            Draft& draft = drafts[*language];
            draft = {row.text(1), draft.version + row.integer(2), row.integer(3)};
        }
    }
    return drafts;
}

// Two devices that save at once take turns.
void lock_drafts(Transaction& transaction, PersonId person) {
    transaction.post(
        "SELECT 1 FROM people WHERE id = (SELECT COALESCE(joined_to, id) FROM people WHERE id = "
        "$1) {lock}",
        {person});
}

}  // namespace

std::map<Language, Draft> Drafts::all() {
    return drafts_in(database_.read(drafts_query(), {person_, exercise_}));
}

Draft Drafts::save(Language language, const std::string& source, std::int64_t from_version) {
    return database_.write([&](Transaction& transaction) {
        lock_drafts(transaction, person_);
        Draft stored = drafts_in(transaction.run(drafts_query(), {person_, exercise_}))[language];
        // With no draft stored, any version is accepted: an older backup may have been restored.
        if (stored.version != 0 && (stored.version != from_version || stored.source == source)) {
            return stored;
        }
        const std::int64_t step = from_version + 1 - stored.version;
        stored = {source, from_version + 1, std::max(current_time(), stored.saved_at + 1)};
        transaction.post(
            "INSERT INTO drafts AS own (person, exercise, language, source, version, saved_at) "
            "VALUES ($1, $2, $3, $4, $5, $6) "
            "ON CONFLICT (person, exercise, language) DO UPDATE SET source = excluded.source, "
            "version = own.version + excluded.version, saved_at = excluded.saved_at",
            {person_, exercise_, to_string(language), Bytes{source}, step, stored.saved_at});
        return stored;
    });
}

std::vector<EarlierDraft> Drafts::earlier() {
    std::vector<EarlierDraft> drafts;
    for (const SqlRow& row : database_.read("SELECT language, source, reason, replaced_at FROM "
                                            "earlier_drafts WHERE exercise = $2 AND person IN " +
                                                entries_of_1 + " ORDER BY id DESC LIMIT $3",
                                            {person_, exercise_, most_earlier})) {
        if (const auto language = language_named(row.text(0))) {
            drafts.push_back({*language, row.text(1), row.text(2), row.integer(3)});
        }
    }
    return drafts;
}

void Drafts::set_aside(const EarlierDraft& draft) {
    const std::string_view language = to_string(draft.language);
    database_.write([&](Transaction& transaction) {
        lock_drafts(transaction, person_);
        transaction.post(
            "DELETE FROM earlier_drafts WHERE person = $1 AND exercise = $2 AND language = $3 AND "
            "source = $4",
            {person_, exercise_, language, Bytes{draft.source}});
        transaction.post(
            "INSERT INTO earlier_drafts (person, exercise, language, source, reason, replaced_at) "
            "VALUES ($1, $2, $3, $4, $5, $6)",
            {person_, exercise_, language, Bytes{draft.source}, draft.reason, draft.replaced_at});
        transaction.post(
            "DELETE FROM earlier_drafts WHERE person = $1 AND exercise = $2 AND id NOT IN ("
            "SELECT id FROM earlier_drafts WHERE person = $1 AND exercise = $2 ORDER BY id DESC "
            "LIMIT $3)",
            {person_, exercise_, most_earlier});
    });
}

}  // namespace lookback
