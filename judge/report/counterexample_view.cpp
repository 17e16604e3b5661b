#include "judge/report/counterexample_view.hpp"

#include <cctype>

#include "judge/report/trial_members.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_shown_call = 2000;
constexpr std::size_t most_bars = 12;
constexpr std::size_t most_grid_rows = 8;
constexpr std::size_t most_grid_columns = 4;

// What the bars' full width stands for. It holds zero and every expected number, and follows the
// actual ones only so far that a wild one does not flatten the rest.
Range bar_scale(const Signature& signature, const ShownMember& shown) {
    constexpr double most_growth = 2;
    Range expected{0, signature.result_sum.value_or(0)};
    for (const double number : shown.expected.numbers) {
        if (std::isfinite(number)) {
            expected = {std::min(expected.low, number), std::max(expected.high, number)};
        }
    }
    const double width = expected.high > expected.low ? expected.high - expected.low : 1;
    Range scale = expected;
    for (const double number : shown.got.numbers) {
        if (std::isfinite(number)) {
            const double near = std::clamp(number, expected.low - most_growth * width,
                                           expected.high + most_growth * width);
            scale = {std::min(scale.low, near), std::max(scale.high, near)};
        }
    }
    return scale;
}

View bar_view(std::span<const double> numbers, std::size_t place, const Range& scale) {
    const bool drawn = place < numbers.size() && !std::isnan(numbers[place]);
    const double number = drawn ? std::clamp(numbers[place], scale.low, scale.high) : 0;
    const double width = scale.high - scale.low;
    return view_of({{"value", place < numbers.size() ? entry_text(numbers[place]) : "none"},
                    {"start", css_percent((std::min(number, 0.0) - scale.low) / width)},
                    {"width", css_percent(std::abs(number) / width)}});
}

View bars_view(const Signature& signature, const ShownMember& shown) {
    const std::vector<std::size_t> places = shown_places(shown, most_bars);
    const std::size_t left_out = shown.expected.numbers.size() - places.size();

    // Entries that belong to something, such as a key, are counted from 1, as in the messages.
    // The others get subscripts, from 0.
    std::string owner = signature.entry_owner;
    const bool counted = !owner.empty();
    if (counted) {
        owner.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(owner.front())));
    }
    const Range scale = bar_scale(signature, shown);
    View view = view_of({{"heading", counted ? owner : "Entry"},
                         {"left_out", left_out > 0 ? std::to_string(left_out) : ""}});
    view.set("entries", list_view(places, [&](std::size_t place) {
                 View entry = view_of({{"label", counted || shown.expected.member->extents.empty()
                                                     ? std::to_string(place + 1)
                                                     : fmt::format("[{}]", place)}});
                 entry.set("expected", bar_view(shown.expected.numbers, place, scale));
                 entry.set("got", bar_view(shown.got.numbers, place, scale));
                 entry.set("wrong", View(shown.is_wrong_at(place)));
                 return entry;
             }));
    return view;
}

// `array` is one side of `shown`.
View grid_view(const ShownMember& shown, const ShownArray& array) {
    const bool is_actual = &array == &shown.got;
    const Window window = window_on(*array.member, shown.wrong.empty() ? 0 : shown.wrong.front(),
                                    most_grid_rows, most_grid_columns);
    const std::size_t count = window.rows.size() * window.columns.size();
    View view =
        view_of({{"title", is_actual ? "Actual" : "Expected"},
                 {"shape", shown.is_side_by_side ? "" : shape_in_words(*array.member)},
                 {"shown", count < array.numbers.size() ? std::to_string(count) : ""},
                 {"count", std::to_string(array.numbers.size())},
                 {"wrong_count",
                  is_actual && !shown.wrong.empty() ? std::to_string(shown.wrong.size()) : ""}});
    view.set(
        "columns", list_view(window.columns, [&](std::size_t column) {
            return view_of(
                {{"label", array.member->extents.empty() ? "value" : fmt::format("[{}]", column)}});
        }));
    view.set(
        "rows", list_view(window.rows, [&](const Window::Row& row) {
            View line = view_of({{"label", row.label}});
            line.set(
                "cells", list_view(window.columns, [&](std::size_t column) {
                    View cell = view_of({{"value", entry_text(array.numbers[row.start + column])}});
                    cell.set("wrong", View(is_actual && shown.is_wrong_at(row.start + column)));
                    return cell;
                }));
            return line;
        }));
    return view;
}

View member_view(const Signature& signature, const ShownMember& shown) {
    View view = view_of({{"member", shown.label}});
    if (shown.is_side_by_side && shown.expected.member->extents.size() < 2) {
        view.set("bars", bars_view(signature, shown));
        return view;
    }
    std::vector<const ShownArray*> sides{&shown.expected, &shown.got};
    std::erase_if(sides, [](const ShownArray* side) { return side->member == nullptr; });
    view.set("grids",
             list_view(sides, [&](const ShownArray* side) { return grid_view(shown, *side); }));
    return view;
}

}  // namespace

View counterexample_view(const Exercise& exercise, const Trial& trial, const Called& called) {
    View view =
        view_of({{"call", abridged(format_call(exercise, trial.input, called), most_shown_call)},
                 {"problem", trial.message},
                 {"printed", trial.printed}});
    view.set("members", list_view(shown_members(trial), [&](const ShownMember& shown) {
                 return member_view(exercise.signature, shown);
             }));
    return view;
}

}  // namespace lookback
