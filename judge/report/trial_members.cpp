#include "judge/report/trial_members.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace lookback {
namespace {

constexpr std::size_t most_shown_members = 4;

std::string label_or_none(const std::string& name) {
    return name.empty() ? "" : label_of(name);
}

ShownArray array_named(const Output& output, const std::string& name) {
    const auto found = std::ranges::find(output.members, name, &Member::name);
    if (found == output.members.end()) {
        return {};
    }
    return {&*found, output.numbers_of(static_cast<std::size_t>(found - output.members.begin()))};
}

// At most `most` of 0 to `length` - 1, in a row, with `wanted` among them.
std::vector<std::size_t> run_around(std::size_t wanted, std::size_t length, std::size_t most) {
    std::vector<std::size_t> run(std::min(length, most));
    std::iota(run.begin(), run.end(),
              wanted < most ? 0 : std::min(wanted - 1, length - run.size()));
    return run;
}

}  // namespace

bool ShownMember::is_wrong_at(std::size_t place) const {
    return std::ranges::binary_search(wrong, place);
}

std::vector<ShownMember> shown_members(const Trial& trial) {
    const bool answered = !trial.got.members.empty();
    std::vector<ShownMember> shown;
    for (const Member& member : trial.expected.members) {
        const std::string& name = member.name;
        ShownMember one{label_or_none(name), array_named(trial.expected, name),
                        array_named(trial.got, name)};
        if (answered && trial.wrong && trial.wrong->contains(name)) {
            const auto& places = trial.wrong->at(name);
            one.is_side_by_side = places.has_value();
            one.wrong = places ? std::span(*places) : one.wrong;
        }
        const bool is_right = answered && one.is_side_by_side && one.wrong.empty();
        if (trial.expected.is_one_array() || !is_right) {
            shown.push_back(std::move(one));
        }
    }
    for (const Member& member : trial.got.members) {
        if (array_named(trial.expected, member.name).member == nullptr) {
            shown.push_back(
                {label_or_none(member.name), {}, array_named(trial.got, member.name), false});
        }
    }
    // Wrong shapes go first, and among those what was returned goes before what is missing.
    std::ranges::stable_sort(shown, {}, [](const ShownMember& one) {
        return std::pair(one.is_side_by_side, one.got.member == nullptr);
    });
    shown.resize(std::min(shown.size(), most_shown_members));
    return shown;
}

std::vector<std::size_t> shown_places(const ShownMember& shown, std::size_t most) {
    const auto error_at = [&](std::size_t place) {
        const double error =
            shown.is_wrong_at(place) && place < shown.got.numbers.size()
                ? std::abs(shown.expected.numbers[place] - shown.got.numbers[place])
                : 0;
        return std::isnan(error) ? HUGE_VAL : error;
    };
    std::vector<std::size_t> places(shown.expected.numbers.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, std::greater(), error_at);
    places.resize(std::min(places.size(), most));
    std::ranges::sort(places);
    return places;
}

bool has_wrong_shape(const Trial& trial) {
    return !std::ranges::all_of(shown_members(trial), &ShownMember::is_side_by_side);
}

Window window_on(const Member& member, std::size_t place, std::size_t most_rows,
                 std::size_t most_columns) {
    if (member.count() == 0) {
        return {};
    }
    Extents down = member.extents;
    const std::size_t width = down.empty() ? 1 : down.back();
    down.resize(down.empty() ? 0 : down.size() - 1);
    Window window{{}, run_around(place % width, width, most_columns)};
    for (const std::size_t row : run_around(place / width, member.count() / width, most_rows)) {
        window.rows.push_back({down.empty() ? "" : subscripts(down, row), row * width});
    }
    return window;
}

std::string entry_text(double number) {
    return std::isnan(number) ? "NaN" : fmt::format("{:.8g}", number);
}

}  // namespace lookback
