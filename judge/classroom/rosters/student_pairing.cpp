#include "judge/classroom/rosters/student_pairing.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>

namespace lookback {
namespace {

using Kinds = std::set<IdentifierKind>;
using KindPair = std::pair<IdentifierKind, IdentifierKind>;  // a row's, and a known student's

// The rows, or the known students, with the identifiers that single out one of them.
struct Side {
    std::span<const Identity> people;
    std::map<std::string, std::map<IdentifierKind, std::size_t>> holders;  // by identifier_key
    std::vector<Kinds> kinds;
    std::vector<std::string> names;  // by name_key
    std::vector<bool> taken;         // by a pair or a doubt

    explicit Side(std::span<const Identity> people)
        : people(people), kinds(people.size()), taken(people.size()) {
        std::map<std::pair<std::string, IdentifierKind>, std::set<std::size_t>> all_holders;
        for (std::size_t index = 0; index < people.size(); ++index) {
            names.push_back(name_key(people[index].name));
            for (const auto& [kind, value] : people[index].identifiers) {
                all_holders[{identifier_key(value), kind}].insert(index);
            }
        }
        for (auto& [identifier, indices] : all_holders) {
            if (indices.size() > 1) {
                std::erase_if(indices, [&](std::size_t index) { return !people[index].enrolled; });
            }
            if (indices.size() == 1) {
                holders[identifier.first][identifier.second] = *indices.begin();
                kinds[*indices.begin()].insert(identifier.second);
            }
        }
    }
};

// A row and a known student that have one value in common, perhaps under different headings.
struct Agreement {
    std::size_t row;
    std::size_t known;
    KindPair kinds;
    std::string_view value;
};

class Pairer {
public:
    Pairer(std::span<const Identity> rows, std::span<const Identity> known)
        : rows_(rows), known_(known) {}

    Pairing run() {
        const std::vector<Agreement> agreements = find_agreements();
        find_comparable_kinds(agreements);
        pair_by_identifiers(agreements);
        pair_by_names();
        std::ranges::sort(pairing_.pairs, {}, &Pairing::Pair::row);
        return std::move(pairing_);
    }

private:
    bool related(std::size_t row, std::size_t known) const {
        return could_be_renamed(rows_.people[row], known_.people[known]);
    }

    std::vector<Agreement> find_agreements() const {
        std::vector<Agreement> agreements;
        for (const auto& [value, row_holders] : rows_.holders) {
            const auto found = known_.holders.find(value);
            if (found == known_.holders.end()) {
                continue;
            }
            for (const auto& [row_kind, row] : row_holders) {
                for (const auto& [known_kind, known] : found->second) {
                    agreements.push_back({row, known, {row_kind, known_kind}, value});
                }
            }
        }
        return agreements;
    }

    // A teacher's "id" may be Canvas's, or the institution's, or neither. Two kinds are taken for
    // one where their equal values mostly go with the same names. Moodle's participant ids are
    // comparable only if both sides are about one assignment, and so have some in common.
    void find_comparable_kinds(std::span<const Agreement> agreements) {
        std::map<KindPair, int> balance;
        for (const auto& [row, known, kinds, value] : agreements) {
            balance[kinds] += kinds.first == kinds.second || related(row, known) ? 1 : -1;
        }
        for (const auto& [kinds, votes] : balance) {
            if (votes > 0) {
                comparable_.insert(kinds);
            }
        }
        for (const Kinds& kinds : rows_.kinds) {
            for (const IdentifierKind kind : kinds) {
                if (kind != IdentifierKind::participant) {
                    comparable_.emplace(kind, kind);
                }
            }
        }
    }

    // How many of a row's kinds of identifier can be held against a known student's.
    int count_comparable(const Kinds& row, const Kinds& known) const {
        return static_cast<int>(std::ranges::count_if(row, [&](IdentifierKind own) {
            return std::ranges::any_of(known, [&](IdentifierKind other) {
                return comparable_.contains({own, other});
            });
        }));
    }

    void pair_by_identifiers(std::span<const Agreement> agreements) {
        std::map<std::size_t, std::map<std::size_t, std::set<std::string_view>>> of_row;
        std::map<std::size_t, std::set<std::size_t>> of_known;
        for (const auto& [row, known, kinds, value] : agreements) {
            if (comparable_.contains(kinds)) {
                of_row[row][known].insert(value);
                of_known[known].insert(row);
                rows_.taken[row] = known_.taken[known] = true;
            }
        }
        std::vector<Pairing::Pair> pairs;
        for (const auto& [row, values_by_known] : of_row) {
            const auto& [first, values] = *values_by_known.begin();
            const std::set<std::size_t>& rivals = of_known[first];
            if (values_by_known.size() > 1) {
                Pairing::Doubt& doubt = pairing_.doubts.emplace_back(Pairing::Doubt{{row}});
                for (const auto& [known, ignored] : values_by_known) {
                    doubt.known.push_back(known);
                }
            } else if (rivals.size() > 1) {
                pairing_.doubts.push_back({{row}, {first}});
            } else {
                const auto agreed = static_cast<int>(values.size());
                pairs.push_back({row, first, agreed});
                if (count_comparable(rows_.kinds[row], known_.kinds[first]) > agreed) {
                    pairing_.contradicted_rows.insert(row);
                }
            }
        }
        accept_unless_names_object(pairs);
    }

    // One identifier is not enough against names that point elsewhere, as they do when the ids
    // are line numbers and a line was removed.
    void accept_unless_names_object(std::span<const Pairing::Pair> pairs) {
        std::multiset<std::string_view> loose_rows(rows_.names.begin(), rows_.names.end());
        std::multiset<std::string_view> loose_known(known_.names.begin(), known_.names.end());
        for (const auto& [row, known, agreements] : pairs) {
            if (rows_.names[row] == known_.names[known] || agreements > 1) {
                loose_rows.erase(loose_rows.find(rows_.names[row]));
                loose_known.erase(loose_known.find(known_.names[known]));
            }
        }
        for (const Pairing::Pair& pair : pairs) {
            const auto& [row, known, agreements] = pair;
            const bool weak = agreements == 1 && rows_.names[row] != known_.names[known];
            const bool name_is_anothers =
                loose_known.contains(rows_.names[row]) || loose_rows.contains(known_.names[known]);
            const bool stranger =
                !related(row, known) &&
                (!known_.people[known].enrolled || pairing_.contradicted_rows.contains(row));
            if (weak && (name_is_anothers || stranger)) {
                pairing_.doubts.push_back({{row}, {known}, {pair}});
            } else {
                pairing_.pairs.push_back(pair);
            }
        }
    }

    void pair_by_names() {
        std::map<std::string_view, Pairing::Doubt> namesakes;
        for (std::size_t row = 0; row < rows_.names.size(); ++row) {
            if (!rows_.taken[row]) {
                namesakes[rows_.names[row]].rows.push_back(row);
            }
        }
        for (std::size_t known = 0; known < known_.names.size(); ++known) {
            if (!known_.taken[known]) {
                namesakes[known_.names[known]].known.push_back(known);
            }
        }
        for (auto& [name, group] : namesakes) {
            pair_namesakes(std::move(group));
        }
    }

    static std::set<Kinds> kinds_among(const Side& side, std::span<const std::size_t> indices) {
        std::set<Kinds> found;
        for (const std::size_t index : indices) {
            found.insert(side.kinds[index]);
        }
        return found;
    }

    void pair_namesakes(Pairing::Doubt group) {
        // These have no identifier in common, so one that can be compared tells them apart.
        const std::set<Kinds> row_kinds = kinds_among(rows_, group.rows);
        const std::set<Kinds> known_kinds = kinds_among(known_, group.known);
        std::erase_if(group.rows, [&](std::size_t row) {
            return std::ranges::all_of(known_kinds, [&](const Kinds& kinds) {
                return count_comparable(rows_.kinds[row], kinds) > 0;
            });
        });
        std::erase_if(group.known, [&](std::size_t known) {
            return std::ranges::all_of(row_kinds, [&](const Kinds& kinds) {
                return count_comparable(kinds, known_.kinds[known]) > 0;
            });
        });
        const auto first_dropped =
            std::stable_partition(group.known.begin(), group.known.end(),
                                  [&](std::size_t known) { return known_.people[known].enrolled; });
        const auto enrolled = static_cast<std::size_t>(first_dropped - group.known.begin());
        const std::size_t rows = group.rows.size();
        const std::size_t known = group.known.size();
        for (std::size_t index = 0; index < std::min(rows, known); ++index) {
            group.guess.push_back({group.rows[index], group.known[index]});
        }
        // Namesakes who never had identifiers differ only in which link they hold, so their order
        // cannot be wrong. But if one of them has left, there is no telling which.
        const std::set<Kinds> none{Kinds()};
        const bool interchangeable = kinds_among(rows_, group.rows) == none &&
                                     kinds_among(known_, group.known) == none &&
                                     (rows >= known || rows == enrolled);
        if (group.guess.empty() || (rows == 1 && known == 1) || interchangeable) {
            pairing_.pairs.insert(pairing_.pairs.end(), group.guess.begin(), group.guess.end());
        } else {
            pairing_.doubts.push_back(std::move(group));
        }
    }

    Side rows_;
    Side known_;
    std::set<KindPair> comparable_;
    Pairing pairing_;
};

}  // namespace

Pairing pair_students(std::span<const Identity> rows, std::span<const Identity> known) {
    return Pairer(rows, known).run();
}

bool is_nameless(const Identity& identity) {
    return std::ranges::count(identity.identifiers, identity.name, &Identifier::value) > 0;
}

bool could_be_renamed(const Identity& one, const Identity& other) {
    return share_a_word(one.name, other.name) || is_nameless(one) || is_nameless(other);
}

}  // namespace lookback
