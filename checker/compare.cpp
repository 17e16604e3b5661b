#include <algorithm>
#include <cmath>
#include <numeric>

#include "checker/check.hpp"
#include "checker/closeness.hpp"
#include "solution/numbers.hpp"

namespace lookback {
namespace {

// An allowance above this share of a member's largest entry lets plain mistakes through.
constexpr double blunt_share = 0.05;

std::string number_in_words(double value, int digits) {
    return std::isnan(value)   ? "NaN (not a number)"
           : std::isinf(value) ? (value < 0 ? "-infinity" : "infinity")
                               : number_to_digits(value, digits);
}

// "`a`, `b` and `c` are", or "`a` is".
std::string names_with_verb(const std::vector<std::string>& names) {
    return labels_of(names) + (names.size() == 1 ? " is" : " are");
}

std::string result_in_words(const Output& output, std::string_view noun) {
    if (output.is_one_array()) {
        return shape_in_words(output.members.front(), noun);
    }
    std::vector<std::string> names(output.members.size());
    std::ranges::transform(output.members, names.begin(), &Member::name);
    return std::to_string(names.size()) + (names.size() == 1 ? " value (" : " values (") +
           labels_of(names) + ')';
}

// Says how the two differ in shape, when either is one array and so has no members to pair.
std::string describe_whole(const Signature& signature, const Output& expected, const Output& got) {
    const std::string owner =
        signature.entry_owner.empty() ? "" : ", one per " + signature.entry_owner;
    const auto is_list = [](const Output& output) {
        return output.is_one_array() && output.members.front().extents.size() == 1 &&
               output.has_all_numbers();
    };
    if (got.was_printed || (is_list(expected) && is_list(got))) {
        return std::string(got.numbers.size() < expected.numbers.size() ? "too few" : "too many") +
               " numbers: expected " + std::to_string(expected.numbers.size()) + owner + ", got " +
               std::to_string(got.numbers.size());
    }
    const bool is_none = got.is_one_array() && got.members.front().type == MemberType::none;
    return "the function returned " + result_in_words(got, "number") + ", not " +
           result_in_words(expected, signature.entry_noun) + owner +
           (is_none ? "; is a return missing?" : "");
}

std::string describe_error(const Tolerance& tolerance, double expected, double got) {
    const double error = std::abs(expected - got);
    // Ten digits, or as many as it takes to show the difference.
    const int digits = error < 1e-8 * std::abs(expected) ? 17 : 10;
    std::string start =
        "expected " + number_in_words(expected, digits) + ", got " + number_in_words(got, digits);
    if (!std::isfinite(error) || tolerance == Tolerance{0, 0}) {
        return start;
    }
    // Three digits could make an error just past the tolerance read as the tolerance itself.
    const double allowed = tolerance.around(expected);
    return start + ", off by " + number_to_digits(error, error < 1.01 * allowed ? 10 : 3) + " (" +
           number_to_digits(allowed, 3) + " is allowed)";
}

// Calls `visit` with each member's index, its right numbers and the answer's. The two must have the
// same layout.
void for_each_member(const Expected& expected, const Output& got, auto visit) {
    for (std::size_t member = 0, start = 0; member < expected.members.size(); ++member) {
        const std::size_t count = expected.members[member].count();
        visit(member, std::span(expected.numbers).subspan(start, count),
              std::span(got.numbers).subspan(start, count));
        start += count;
    }
}

// What `got` has for each expected member, and what is amiss with its structure and its shapes.
struct Pairing {
    std::vector<std::optional<std::span<const double>>> numbers;
    std::vector<std::string> problems;
};

Pairing pair_by_name(const Expected& expected, const Output& got) {
    Pairing pairing;
    std::map<std::string_view, std::size_t> unpaired;
    for (std::size_t index = 0; index < got.members.size(); ++index) {
        unpaired.emplace(got.members[index].name, index);
    }
    std::vector<std::string> missing;
    std::vector<std::string> shapes;
    for (const Member& member : expected.members) {
        auto& numbers = pairing.numbers.emplace_back();
        const auto found = unpaired.extract(member.name);
        if (!found) {
            missing.push_back(member.name);
            continue;
        }
        const std::string wanted = shape_in_words(member);
        const std::string given = shape_in_words(got.members[found.mapped()]);
        if (given != wanted) {
            shapes.push_back(names_with_verb({member.name})
                                 .append(" ")
                                 .append(given)
                                 .append(", not ")
                                 .append(wanted));
        } else if (got.has_all_numbers()) {
            numbers = got.numbers_of(found.mapped());
        }
    }
    std::vector<std::string> extra;
    extra.reserve(unpaired.size());
    for (const auto& [name, index] : unpaired) {
        extra.emplace_back(name);
    }
    if (!missing.empty()) {
        pairing.problems.push_back(names_with_verb(missing) + " missing");
    }
    if (!extra.empty()) {
        pairing.problems.push_back(names_with_verb(extra) + " not asked for");
    }
    shapes.resize(std::min(shapes.size(), most_names_listed));
    pairing.problems.insert(pairing.problems.end(), shapes.begin(), shapes.end());
    if (pairing.problems.empty()) {
        pairing.problems.emplace_back("the members are in another order");
    }
    return pairing;
}

Pairing pair_members(const Signature& signature, const Expected& expected, const Output& got) {
    Pairing pairing;
    if (same_layout(expected, got)) {
        for_each_member(expected, got, [&](std::size_t, auto, std::span<const double> given) {
            pairing.numbers.emplace_back(given);
        });
    } else if (expected.is_one_array() || got.is_one_array() || got.members.empty()) {
        pairing.numbers.resize(expected.members.size());
        pairing.problems.push_back(describe_whole(signature, expected, got));
    } else {
        pairing = pair_by_name(expected, got);
    }
    return pairing;
}

}  // namespace

bool all_finite(std::span<const double> numbers) {
    return std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); });
}

Tolerance Checker::tolerance_of(const Expected& expected, std::size_t member) const {
    Tolerance tolerance =
        expected.members[member].type == MemberType::whole ? Tolerance{0, 0} : tolerance_;
    tolerance.absolute += expected.allowance(member);
    return tolerance;
}

bool Checker::accepts(const Expected& expected, const Output& got) const {
    if (!same_layout(expected, got)) {
        return false;
    }
    bool close = true;
    for_each_member(expected, got, [&](std::size_t member, auto right, auto given) {
        close = close && all_close(tolerance_of(expected, member), right, given);
    });
    return close;
}

double Checker::error(const Expected& expected, const Output& got) const {
    if (!same_layout(expected, got)) {
        return HUGE_VAL;
    }
    double worst = 0;
    for_each_member(expected, got, [&](std::size_t member, auto right, auto given) {
        worst = std::max(worst, error_in_tolerances(tolerance_of(expected, member), right, given));
    });
    return worst;
}

bool Checker::is_sharp(const Expected& expected) const {
    bool sharp = true;
    for_each_member(expected, expected, [&](std::size_t member, auto right, auto) {
        sharp =
            sharp && std::ranges::all_of(right, [&](double entry) {
                return std::isinf(entry) || expected.allowance(member) <= tolerance_.around(entry);
            });
    });
    return sharp;
}

bool Checker::is_blunt(const Expected& expected) const {
    bool blunt = false;
    for_each_member(expected, expected, [&](std::size_t member, auto right, auto) {
        // An answer of about zero is still checked well by a small allowance.
        const double scale = std::max(largest_magnitude(right), 100 * tolerance_.absolute);
        blunt = blunt || expected.allowance(member) > blunt_share * scale + tolerance_.absolute;
    });
    return blunt;
}

std::string Checker::describe_values(const Expected& expected, std::size_t member,
                                     std::span<const double> got, std::size_t wrong_count) const {
    const Tolerance tolerance = tolerance_of(expected, member);
    const std::span<const double> right = expected.numbers_of(member);
    std::size_t worst = 0;
    double worst_error = 0;
    for (std::size_t place = 0; place < got.size(); ++place) {
        const double error =
            error_in_tolerances(tolerance, right.subspan(place, 1), got.subspan(place, 1));
        if (error > worst_error) {
            worst = place;
            worst_error = error;
        }
    }
    const auto& [name, extents, type] = expected.members[member];
    const std::string& noun = signature_->entry_noun;
    const std::string entry = label_of(name) + subscripts(extents, worst);
    std::string text = !signature_->entry_owner.empty() ? noun + ' ' + std::to_string(worst + 1)
                       : name.empty()                   ? entry
                                                        : '`' + entry + '`';
    text += ": " + describe_error(tolerance, right[worst], got[worst]);
    if (wrong_count > 1) {
        text += "; " + std::to_string(wrong_count) + " of " + std::to_string(got.size()) + ' ' +
                noun + "s are wrong";
    }
    const double sum = std::accumulate(got.begin(), got.end(), 0.0);
    const std::optional<double>& right_sum = signature_->result_sum;
    if (right_sum && std::isfinite(sum) &&
        std::abs(sum - *right_sum) >
            tolerance.around(*right_sum) * static_cast<double>(got.size())) {
        text += "; the " + noun + "s add up to " + number_to_digits(sum, 10) + ", not " +
                number_to_digits(*right_sum, 10);
    }
    return text;
}

Comparison Checker::compare(const Expected& expected, const Output& got) const {
    auto [paired, sentences] = pair_members(*signature_, expected, got);
    Comparison comparison;
    std::vector<std::string> right_members;
    std::vector<std::string> other_wrong_members;
    for (std::size_t member = 0; member < paired.size(); ++member) {
        const std::string& name = expected.members[member].name;
        auto& places = comparison.wrong[name];
        if (!paired[member]) {
            continue;
        }
        const Tolerance tolerance = tolerance_of(expected, member);
        const std::span<const double> right = expected.numbers_of(member);
        places.emplace();
        for (std::size_t place = 0; place < right.size(); ++place) {
            if (!is_close(tolerance, right[place], (*paired[member])[place])) {
                places->push_back(place);
            }
        }
        if (places->empty()) {
            right_members.push_back(name);
        } else if (sentences.empty()) {
            sentences.push_back(describe_values(expected, member, *paired[member], places->size()));
        } else {
            other_wrong_members.push_back(name);
        }
    }
    if (!other_wrong_members.empty()) {
        sentences.push_back(names_with_verb(other_wrong_members) + " wrong too");
    }
    if (!sentences.empty() && !right_members.empty()) {
        sentences.push_back(names_with_verb(right_members) + " right");
    }
    for (const std::string& sentence : sentences) {
        comparison.message += (comparison.message.empty() ? "" : "; ") + sentence;
    }
    return comparison;
}

}  // namespace lookback
