// Wrong answers whose errors all lie in one part of the result.
#include <algorithm>
#include <cmath>
#include <functional>

#include "checker/closeness.hpp"
#include "checker/clues/observation.hpp"

namespace lookback {
namespace {

// Entries outside the place must have been right so often, and not merely zero, to mean something.
constexpr std::size_t least_right_entries = 12;
// The errors must fill at least this share of the place, or a narrower truth lies behind it.
constexpr double least_filling = 0.3;

struct Entry {
    const Input& input;
    const Extents& extents;
    std::size_t place;  // in row order

    std::size_t index(std::size_t axis) const {
        std::size_t rest = place;
        for (std::size_t later = extents.size() - 1; later > axis; --later) {
            rest /= extents[later];
        }
        return rest % extents[axis];
    }
    bool is_last(std::size_t axis) const { return index(axis) + 1 == extents[axis]; }
};

struct Region {
    std::string words;  // follow "is wrong only"
    std::function<bool(const Entry&)> holds;
};

void add_geometric_regions(std::size_t axes, std::vector<Region>& regions) {
    for (std::size_t axis = 0; axis < axes; ++axis) {
        const std::string noun = axes == 1   ? "entry"
                                 : axes == 2 ? (axis == 0 ? "row" : "column")
                                             : "index of axis " + std::to_string(axis);
        const char* last = axes <= 2 ? "in the last " : "at the last ";
        const char* first = axes <= 2 ? "in the first " : "at the first ";
        regions.push_back({last + noun, [=](const Entry& at) { return at.is_last(axis); }});
        regions.push_back({first + noun, [=](const Entry& at) { return at.index(axis) == 0; }});
        regions.push_back(
            {"after the first " + noun, [=](const Entry& at) { return at.index(axis) > 0; }});
        regions.push_back(
            {"before the last " + noun, [=](const Entry& at) { return !at.is_last(axis); }});
    }
    if (axes == 1) {
        regions.push_back(
            {"at its two ends", [](const Entry& at) { return at.place == 0 || at.is_last(0); }});
    }
    if (axes < 2) {
        return;
    }
    const std::size_t row = axes - 2;
    const std::size_t column = axes - 1;
    const std::string which = axes == 2 ? "" : " of its last two axes";
    const auto add_by_order = [&](const std::string& words, auto order) {
        regions.push_back({words + " the diagonal" + which, [=](const Entry& at) {
                               return order(at.index(row), at.index(column));
                           }});
    };
    add_by_order("on", std::equal_to());
    add_by_order("above", std::less());
    add_by_order("below", std::greater());
    add_by_order("off", std::not_equal_to());
    regions.push_back({"on the border" + which, [=](const Entry& at) {
                           return at.index(row) == 0 || at.index(column) == 0 || at.is_last(row) ||
                                  at.is_last(column);
                       }});
}

// Regions that an argument marks out, such as a mask's.
void add_marked_regions(const Signature& signature, const MemberHistory& member,
                        std::vector<Region>& regions) {
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        const Argument& argument = signature.arguments[index];
        const std::size_t axes = argument.axes.size();
        const std::string name = '`' + argument.name + '`';
        const auto always = [&](auto test) {
            return axes > 0 && std::ranges::all_of(member.cases, [&](const ObservedMember& seen) {
                       return test(seen.observation->input->extents(argument.axes),
                                   seen.member->extents);
                   });
        };
        const std::string where = "where " + name + " is ";
        const auto add_where = [&](const std::string& words, bool (*test)(double)) {
            regions.push_back({where + words, [=](const Entry& at) {
                                   const Numbers& entries = at.input.arguments[index];
                                   return test(entries[at.place % entries.size()]);
                               }});
        };
        const bool lines_up = always(broadcasts);
        const bool has_its_rows = always([](const Extents& own, const Extents& result) {
            return own.size() == result.size() &&
                   std::equal(own.begin(), own.end() - 1, result.begin());
        });
        const bool labels_its_rows = always([](const Extents& own, const Extents& result) {
            return own.size() + 1 == result.size() &&
                   std::equal(own.begin(), own.end(), result.begin());
        });
        if (argument.type == NumberType::boolean && lines_up) {
            add_where("true", [](double entry) { return entry != 0; });
            add_where("false", [](double entry) { return entry == 0; });
        } else if (lines_up) {
            add_where("0", [](double entry) { return entry == 0; });
            add_where("infinite", [](double entry) { return std::isinf(entry); });
            add_where("negative", [](double entry) { return entry < 0; });
            add_where("positive", [](double entry) { return entry > 0; });
        }
        if (argument.type == NumberType::boolean && has_its_rows && axes > 1) {
            regions.push_back({"in the rows where " + name + " is all false",
                               [&argument, index](const Entry& at) {
                                   const std::size_t width = at.input.length(argument.axes.back());
                                   const auto row =
                                       std::span(at.input.arguments[index])
                                           .subspan(at.place / at.extents.back() * width, width);
                                   return std::ranges::count(row, 0) == std::ssize(row);
                               }});
        }
        if (argument.type == NumberType::index && labels_its_rows) {
            regions.push_back(
                {"at the entry of each row that " + name + " picks", [=](const Entry& at) {
                     const std::size_t width = at.extents.back();
                     const std::size_t row = at.place / width;
                     return at.input.arguments[index][row] == static_cast<double>(at.place % width);
                 }});
        }
    }
}

std::optional<Finding> finding_in(const Region& region, const MemberHistory& member,
                                  std::size_t axes) {
    std::size_t support = 0;
    double inside = 0;
    double wrong = 0;
    double outside = 0;
    std::size_t telling = 0;
    for (const ObservedMember& seen : member.cases) {
        if (seen.is_right || seen.observation->crashed) {
            continue;
        }
        if (!seen.has_shape || seen.member->extents.size() != axes) {
            return std::nullopt;
        }
        const std::size_t telling_before = telling;
        for (std::size_t place = 0; place < seen.got.size(); ++place) {
            const bool is_right = is_close(seen.tolerance, seen.expected[place], seen.got[place]);
            // Each case counts the same, however large it is.
            const double share = 1 / static_cast<double>(seen.got.size());
            if (region.holds({*seen.observation->input, seen.member->extents, place})) {
                inside += share;
                wrong += is_right ? 0 : share;
            } else if (is_right) {
                outside += share;
                telling += is_close(seen.tolerance, seen.expected[place], 0) ? 0 : 1;
            } else {
                return std::nullopt;
            }
        }
        support += telling > telling_before ? 1 : 0;
    }
    if (support < least_support || telling < least_right_entries ||
        wrong < least_filling * inside) {
        return std::nullopt;
    }
    const std::string claim = subject_of({&member.name, 1}) + " is wrong only " + region.words;
    return Finding{{"place", claim + '.'},
                   claim,
                   support,
                   0.35 + 0.4 * outside / (inside + outside) + 0.2 * wrong / inside};
}

void find_wrong_members(std::span<const MemberHistory> members, std::vector<Finding>& findings) {
    std::vector<std::string> right;
    std::vector<std::string> wrong;
    std::size_t support = 0;
    for (const MemberHistory& member : members) {
        const auto failures = std::ranges::count_if(member.cases, [](const ObservedMember& seen) {
            return !seen.is_right && !seen.observation->crashed;
        });
        (failures == 0 ? right : wrong).push_back(member.name);
        support = std::max(support, static_cast<std::size_t>(failures));
    }
    if (!right.empty() && support >= least_support) {
        const std::string claim = "only " + subject_of(wrong) +
                                  (wrong.size() == 1 ? " is" : " are") + " ever wrong, and never " +
                                  subject_of(right);
        findings.push_back({{"place", claim + '.'}, claim, support, 0.28});
    }
}

}  // namespace

void find_place_clues(const Signature& signature, std::span<const MemberHistory> members,
                      std::vector<Finding>& findings) {
    for (const MemberHistory& member : members) {
        const std::size_t axes = member.cases.front().member->extents.size();
        std::vector<Region> regions;
        add_geometric_regions(axes, regions);
        add_marked_regions(signature, member, regions);
        for (const Region& region : regions) {
            if (auto finding = finding_in(region, member, axes)) {
                findings.push_back(std::move(*finding));
            }
        }
    }
    find_wrong_members(members, findings);
}

}  // namespace lookback
