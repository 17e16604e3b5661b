// Wrong answers that are the right ones after a simple change: a factor, an offset or another
// order.
#include <algorithm>
#include <cmath>
#include <map>

#include "checker/closeness.hpp"
#include "checker/clues/changes.hpp"

namespace lookback {
namespace {

constexpr double telling_margin = 10;

bool has_numbers(const ObservedMember& seen) {
    return !seen.got.empty() &&
           std::ranges::equal(seen.expected, seen.got, [](double right, double got) {
               return std::isfinite(got) || got == right;
           });
}

// How a change fares on one member.
struct Fit {
    std::size_t support = 0;
    bool misses_right_cases = false;
    bool misses_cases_without_numbers = false;
};

std::optional<Fit> fit_of(const Change& change, const MemberHistory& member) {
    Fit fit;
    for (const ObservedMember& seen : member.cases) {
        if (!has_numbers(seen)) {
            fit.misses_cases_without_numbers = true;
            continue;
        }
        const std::optional<bool> explained = change.explains(seen);
        if (explained == false && !seen.is_right) {
            return std::nullopt;
        }
        fit.misses_right_cases = fit.misses_right_cases || explained == false;
        // An error that is only just too large would fit a change that changes nothing.
        const bool tells =
            change.is_a_bound ? !seen.is_right
                              : !seen.has_shape || !all_close(tolerance_after(seen, telling_margin),
                                                              seen.expected, seen.got);
        fit.support += explained == true && tells ? 1 : 0;
    }
    return fit.support >= change.needed_support ? std::optional(fit) : std::nullopt;
}

// The failure whose right answer stands furthest above what is allowed.
const ObservedMember* clearest_failure(const MemberHistory& member) {
    const ObservedMember* clearest = nullptr;
    double best = -1;
    for (const ObservedMember& seen : member.cases) {
        const double size = largest_magnitude(seen.expected);
        // Past a moderate size, an offset would drown in the rounding of the numbers.
        const double clarity =
            std::min(size, 10.0) / (seen.tolerance.around(size) + leading_digits * (1 + size));
        if (!seen.is_right && has_numbers(seen) && clarity > best) {
            clearest = &seen;
            best = clarity;
        }
    }
    return clearest;
}

}  // namespace

void find_value_clues(const Signature& signature, std::span<const MemberHistory> members,
                      std::vector<Finding>& findings) {
    struct Shared {
        std::string kind;
        std::vector<std::string> members;
        std::size_t support = 0;
        double interest = 0;
    };
    const std::vector<Quantity> quantities = quantities_of(signature);
    // Members with the same change share a sentence, which is a start and an end around their
    // names.
    std::map<std::pair<std::string, std::string>, Shared> sentences;
    for (const MemberHistory& member : members) {
        const ObservedMember* clearest = clearest_failure(member);
        std::vector<Change> changes;
        if (clearest != nullptr) {
            add_scalings(signature, quantities, *clearest, changes);
            add_rearrangements(clearest->member->extents.size(), changes);
            add_loose_changes(member, *clearest, changes);
        }
        for (const Change& change : changes) {
            if (const auto fit = fit_of(change, member)) {
                std::string start = fit->misses_right_cases ? "where it is wrong, " : "";
                if (fit->misses_cases_without_numbers) {
                    start = start.empty() ? "where it has finite numbers, "
                                          : "where it is finite but wrong, ";
                }
                Shared& shared = sentences[{start, change.words}];
                shared.kind = change.kind;
                shared.interest = change.interest;
                shared.members.push_back(member.name);
                shared.support += fit->support;
                break;
            }
        }
    }
    for (const auto& [sentence, shared] : sentences) {
        const auto& [start, words] = sentence;
        const std::string claim = subject_of(shared.members)
                                      .append(shared.members.size() == 1 ? " is " : " are each ")
                                      .append(words);
        findings.push_back(
            {{shared.kind, start + claim + '.'}, claim, shared.support, shared.interest});
    }
}

}  // namespace lookback
