#include "checker/clues/clues.hpp"

#include <algorithm>
#include <cctype>
#include <functional>
#include <map>

#include "checker/closeness.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_clues = 2;
// A finding that says less than this is worth showing only alone.
constexpr double least_second_interest = 0.3;

ObservedMember observe_member(const Checker& checker, const Observation& observation,
                              std::size_t index, bool has_layout) {
    const Expected& expected = *observation.expected;
    const Output& got = observation.got;
    ObservedMember seen{&observation, &expected.members[index],
                        checker.tolerance_of(expected, index), expected.numbers_of(index)};
    if (has_layout) {
        const auto start = static_cast<std::size_t>(seen.expected.data() - expected.numbers.data());
        seen.got = std::span(got.numbers).subspan(start, seen.expected.size());
        seen.has_shape = true;
    } else if (const auto own = std::ranges::find(got.members, seen.member->name, &Member::name);
               own != got.members.end() && own->count() == seen.expected.size() &&
               got.has_all_numbers()) {
        seen.got = got.numbers_of(own - got.members.begin());
        seen.has_shape = own->extents == seen.member->extents;
    }
    seen.is_right = seen.has_shape && all_close(seen.tolerance, seen.expected, seen.got);
    return seen;
}

bool is_about_values(const Clue& clue) {
    return clue.kind != "place" && clue.kind != "condition";
}

}  // namespace

std::vector<MemberHistory> histories_of(const Checker& checker,
                                        std::span<const Observation> observations) {
    std::vector<MemberHistory> histories;
    std::map<std::string, std::size_t> places;
    for (const Observation& observation : observations) {
        const std::vector<Member>& members = observation.expected->members;
        const bool has_layout = same_layout(*observation.expected, observation.got);
        for (std::size_t index = 0; index < members.size(); ++index) {
            if (members[index].count() == 0) {
                continue;
            }
            const auto [place, is_new] = places.emplace(members[index].name, histories.size());
            if (is_new) {
                histories.push_back({members[index].name});
            }
            histories[place->second].cases.push_back(
                observe_member(checker, observation, index, has_layout));
        }
    }
    return histories;
}

std::vector<Quantity> quantities_of(const Signature& signature) {
    std::vector<Quantity> quantities;
    for (std::size_t index = 0; index < signature.arguments.size(); ++index) {
        const Argument& argument = signature.arguments[index];
        if (argument.axes.empty() && argument.type != NumberType::boolean &&
            argument.type != NumberType::choice) {
            quantities.push_back({argument.name, argument.type != NumberType::real, {}, index});
        }
    }
    for (std::size_t index = 0; index < signature.sizes.size(); ++index) {
        // A size that is passed goes by its argument's name.
        if (signature.sizes[index].has_own_name() &&
            std::ranges::count(signature.arguments, index, &Argument::size) == 0) {
            quantities.push_back({signature.sizes[index].name, true, index});
        }
    }
    return quantities;
}

std::string subject_of(std::span<const std::string> members) {
    return members.front().empty() ? "the result" : labels_of(members);
}

std::vector<Finding> find_clues(const Signature& signature, const Checker& checker,
                                std::span<const Observation> observations) {
    std::vector<Finding> findings;
    const std::vector<MemberHistory> members = histories_of(checker, observations);
    find_value_clues(signature, members, findings);
    find_place_clues(signature, members, findings);
    find_condition_clues(signature, observations, findings);
    std::ranges::stable_sort(findings, std::greater(), &Finding::interest);
    for (Finding& finding : findings) {
        char& first = finding.clue.text.front();
        first = static_cast<char>(std::toupper(static_cast<unsigned char>(first)));
    }
    return findings;
}

bool is_confirmed(const Finding& finding, std::span<const Finding> before) {
    const auto earlier = std::ranges::find(before, finding.claim, &Finding::claim);
    return earlier != before.end() && earlier->support < finding.support;
}

std::vector<Clue> best_clues(std::span<const Finding> findings) {
    std::vector<Clue> clues;
    for (const Finding& finding : findings) {
        const Clue& clue = finding.clue;
        // Value clues are about different members, while two of another kind would overlap.
        if (clues.empty() ||
            (clues.size() < most_clues && finding.interest >= least_second_interest &&
             (clue.kind != clues.front().kind || is_about_values(clue)))) {
            clues.push_back(clue);
        }
    }
    return clues;
}

}  // namespace lookback
