#include "judge/classroom/rosters/roster_matching.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "judge/classroom/rosters/student_pairing.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// One student may take a wholly new name, and in a large class one in this many may.
constexpr std::size_t students_per_new_name = 20;
constexpr std::size_t most_listed_doubts = 10;

class RosterMatcher {
public:
    RosterMatcher(std::span<const RosterEntry> roster, std::span<const KnownStudent> known)
        : roster_(roster), known_(known) {
        for (const RosterEntry& entry : roster) {
            row_identities_.push_back({entry.name, entry.identifiers});
        }
        for (const KnownStudent& student : known) {
            known_identities_.push_back({student.name, student.identifiers, student.enrolled});
        }
        pairing_ = pair_students(row_identities_, known_identities_);
    }

    RosterMatch match(bool force) const {
        std::vector<Pairing::Pair> pairs = pairing_.pairs;
        for (const Pairing::Doubt& doubt : pairing_.doubts) {
            pairs.insert(pairs.end(), doubt.guess.begin(), doubt.guess.end());
        }
        if (!force) {
            refuse_another_class(pairs);
        }
        refuse_doubts(force);
        if (!force) {
            refuse_unconfirmed_names(pairs);
        }

        RosterMatch match;
        std::set<std::string> shown_ids;
        for (const RosterEntry& entry : roster_) {
            match.rows.push_back({std::nullopt, entry});
            shown_ids.insert(entry.id.value_or(""));
        }
        std::vector<bool> kept(known_.size());
        for (const auto& [row, known, agreements] : pairs) {
            match.rows[row] = {known, merged(roster_[row], known_[known], shown_ids)};
            kept[known] = true;
        }
        for (std::size_t known = 0; known < known_.size(); ++known) {
            if (known_[known].enrolled && !kept[known]) {
                match.dropped.push_back(known);
            }
        }
        if (!known_.empty()) {
            match.notes = changes_in(match);
        }
        return match;
    }

private:
    std::string row_text(std::size_t row) const {
        return fmt::format("{} on line {}", name_and_id(roster_[row].name, roster_[row].id),
                           roster_[row].line);
    }

    std::string known_text(std::size_t known) const {
        return name_and_id(known_[known].name, known_[known].id);
    }

    void refuse_another_class(std::span<const Pairing::Pair> pairs) const {
        std::size_t recognised = 0;
        std::vector<std::string> strangers;
        for (const auto& [row, known, agreements] : pairs) {
            if (agreements != 1 ||
                could_be_renamed(row_identities_[row], known_identities_[known])) {
                ++recognised;
            } else {
                strangers.push_back(
                    fmt::format("{} has the id of {}", row_text(row), known_[known].name));
            }
        }
        const auto enrolled =
            static_cast<std::size_t>(std::ranges::count_if(known_, &KnownStudent::enrolled));
        if (2 * recognised >= std::min(enrolled, roster_.size()) &&
            strangers.size() <= std::max<std::size_t>(1, pairs.size() / students_per_new_name)) {
            return;
        }
        throw InputError(fmt::format(
            "the roster looks like another class's: {} of its {} students are among the {} of this "
            "class{}{}. To start a second class, give it a database of its own, as in --database "
            "sqlite:second-class.db. If it is this class, give --force-roster: each row then gets "
            "the work and the link of whoever had its id",
            recognised, roster_.size(), enrolled, strangers.empty() ? "" : ", and ",
            listed(strangers, 3)));
    }

    // An id may have been given to somebody else, who would then get a stranger's work and link.
    void refuse_unconfirmed_names(std::span<const Pairing::Pair> pairs) const {
        std::vector<std::string> changes;
        for (const auto& [row, known, agreements] : pairs) {
            const Identity& now = row_identities_[row];
            const Identity& before = known_identities_[known];
            const bool is_same_person = agreements != 1 || is_nameless(now) ||
                                        is_nameless(before) ||
                                        name_key(now.name) == name_key(before.name) ||
                                        (!pairing_.contradicted_rows.contains(row) &&
                                         is_variant_of_name(now.name, before.name));
            if (!is_same_person) {
                changes.push_back(fmt::format("{} has the id of {}", row_text(row), before.name));
            }
        }
        if (!changes.empty()) {
            throw InputError(fmt::format(
                "{}. To confirm a change of name, start once with --force-roster: the student "
                "keeps "
                "their work and their link. If it is somebody else, give them an id of their own",
                listed(changes)));
        }
    }

    void refuse_doubts(bool force) const {
        std::vector<std::string> lines;
        bool forcible = true;
        for (const auto& [rows, known, guess] : pairing_.doubts) {
            if (force && !guess.empty()) {
                continue;
            }
            forcible = forcible && !guess.empty();
            std::vector<std::string> row_texts;
            row_texts.reserve(rows.size());
            for (const std::size_t row : rows) {
                row_texts.push_back(row_text(row));
            }
            std::vector<std::string> known_texts;
            known_texts.reserve(known.size());
            for (const std::size_t student : known) {
                known_texts.push_back(known_text(student));
            }
            lines.push_back(
                fmt::format("\n  {}: the class has {}", listed(row_texts), listed(known_texts)));
        }
        if (lines.empty()) {
            return;
        }
        std::string message = "the roster leaves it unclear whose work is whose:";
        for (std::size_t index = 0; index < std::min(lines.size(), most_listed_doubts); ++index) {
            message += lines[index];
        }
        if (lines.size() > most_listed_doubts) {
            message += fmt::format("\n  and {} more", lines.size() - most_listed_doubts);
        }
        throw InputError(fmt::format(
            "{}\nGive each student the ids that they had in the earlier roster, and newcomers ids "
            "of their own{}",
            message,
            forcible ? ". Or, to confirm a change of name, give --force-roster, which trusts ids "
                       "over names and pairs namesakes in their order"
                     : ""));
    }

    // A roster that lacks a column does not erase what earlier ones said.
    static RosterEntry merged(const RosterEntry& row, const KnownStudent& known,
                              const std::set<std::string>& shown_ids) {
        RosterEntry entry = row;
        if (row.name == row.id) {
            entry.name = known.name;
        }
        if (!row.id && known.id && !shown_ids.contains(*known.id)) {
            entry.id = known.id;
        }
        for (const Identifier& earlier : known.identifiers) {
            if (find_identifier(row.identifiers, earlier.kind).empty()) {
                entry.identifiers.push_back(earlier);
            }
        }
        return entry;
    }

    std::vector<std::string> changes_in(const RosterMatch& match) const {
        std::vector<std::string> added;
        std::vector<std::string> renamed;
        std::vector<std::string> dropped;
        for (const auto& [known, entry] : match.rows) {
            const std::string who = name_and_id(entry.name, entry.id);
            if (!known || !known_[*known].enrolled) {
                added.push_back(known ? who + ", who is back" : who);
            }
            if (known && name_key(known_[*known].name) != name_key(entry.name)) {
                renamed.push_back(fmt::format("{} is now {}", known_[*known].name, who));
            }
        }
        for (const std::size_t known : match.dropped) {
            dropped.push_back(known_text(known) +
                              (known_[known].has_work ? ", who has work; it is kept" : ""));
        }
        std::vector<std::string> notes;
        append_list(notes, "Added to the class", added);
        append_list(notes, "Renamed", renamed);
        append_list(notes, "Dropped, so that their links no longer work", dropped);
        return notes;
    }

    std::span<const RosterEntry> roster_;
    std::span<const KnownStudent> known_;
    std::vector<Identity> row_identities_;
    std::vector<Identity> known_identities_;
    Pairing pairing_;
};

}  // namespace

RosterMatch match_roster(std::span<const RosterEntry> roster, std::span<const KnownStudent> known,
                         bool force) {
    return RosterMatcher(roster, known).match(force);
}

}  // namespace lookback
