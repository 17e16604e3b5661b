#include <algorithm>
#include <cmath>

#include "checker/closeness.hpp"
#include "checker/clues/changes.hpp"

namespace lookback {
namespace {

// A factor or an offset is fitted to one entry, so it says something only if more entries obey it.
constexpr std::size_t least_telling_entries = 3;
// Errors below this share of the answer are nearly right.
constexpr double most_small_error = 1e-3;

// So few errors could all have one sign by chance.
constexpr std::size_t least_one_sided_support = 16;

enum class Fitted { factor, offset };

// Whether each run of `length` entries is the right one with a factor or an offset of its own.
std::optional<bool> fits_in_runs(const ObservedMember& seen, Fitted fitted, std::size_t length) {
    if (!seen.has_shape) {
        return false;
    }
    bool tells = false;
    for (std::size_t start = 0; start < seen.got.size(); start += length) {
        const auto right = seen.expected.subspan(start, length);
        const auto got = seen.got.subspan(start, length);
        const auto size_of = [](double number) { return std::abs(number); };
        const auto place = std::ranges::max_element(right, {}, size_of) - right.begin();
        const bool scales = fitted == Fitted::factor && right[place] != 0;
        const double factor = scales ? got[place] / right[place] : 1;
        const double offset = fitted == Fitted::offset ? got[place] - right[place] : 0;
        const Tolerance loose = tolerance_after(seen, factor);
        if (!std::ranges::equal(right, got, [&](double expected, double given) {
                return is_close(loose, expected * factor + offset, given);
            })) {
            return false;
        }
        // An error within twice the tolerance would fit anything.
        const auto differs = [&](double expected) {
            return expected != right[place] &&
                   !is_close(loose, expected, expected * factor + offset);
        };
        tells = tells || static_cast<std::size_t>(std::ranges::count_if(right, differs)) + 1 >=
                             least_telling_entries;
    }
    return tells || seen.is_right ? std::optional(true) : std::nullopt;
}

void add_fitted(std::size_t axes, std::vector<Change>& changes) {
    for (const Fitted fitted : {Fitted::factor, Fitted::offset}) {
        const std::string kind = fitted == Fitted::factor ? "factor" : "offset";
        const std::string start = fitted == Fitted::factor ? "the expected value times one number"
                                                           : "the expected value plus one number";
        changes.push_back({kind, start + ", which differs from case to case",
                           [=](const ObservedMember& seen) {
                               return fits_in_runs(seen, fitted, seen.got.size());
                           },
                           0.8});
        if (axes > 1) {
            changes.push_back({kind, start + " for each row",
                               [=](const ObservedMember& seen) {
                                   const Extents& extents = seen.member->extents;
                                   return fits_in_runs(seen, fitted,
                                                       extents.empty() ? 1 : extents.back());
                               },
                               0.8});
        }
    }
}

// The largest error, as a share of the largest right entry or of 1.
double relative_error(const ObservedMember& seen) {
    return seen.has_shape ? largest_error(seen.expected, seen.got) /
                                std::max(1.0, largest_magnitude(seen.expected))
                          : HUGE_VAL;
}

void add_bound(const MemberHistory& member, std::vector<Change>& changes) {
    double worst = 0;
    double largest = 0;
    for (const ObservedMember& seen : member.cases) {
        if (!seen.is_right && !seen.got.empty() && all_finite(seen.got)) {
            worst = std::max(worst, relative_error(seen));
        }
        largest = std::max(largest, largest_magnitude(seen.expected));
    }
    if (worst > 0 && worst < most_small_error) {
        const double bound = std::pow(10, std::ceil(std::log10(worst)));
        changes.push_back({"offset",
                           "nearly right: no error was above " + number_to_digits(bound, 1) +
                               (largest > 1 ? " times the largest expected entry (or 1)" : ""),
                           [=](const ObservedMember& seen) {
                               return seen.is_right || relative_error(seen) <= bound;
                           },
                           0.5, least_support, true});
    }
}

}  // namespace

void add_loose_changes(const MemberHistory& member, const ObservedMember& clearest,
                       std::vector<Change>& changes) {
    add_fitted(clearest.member->extents.size(), changes);
    add_bound(member, changes);
    for (const double sign : {1, -1}) {
        changes.push_back(
            {"offset",
             sign > 0 ? "never too small, only too large" : "never too large, only too small",
             [=](const ObservedMember& seen) {
                 return seen.has_shape &&
                        std::ranges::equal(seen.expected, seen.got, [&](double right, double got) {
                            return sign * (got - right) > 0 || is_close(seen.tolerance, right, got);
                        });
             },
             0.32, least_one_sided_support});
    }
}

}  // namespace lookback
