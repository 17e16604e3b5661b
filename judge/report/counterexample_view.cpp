#include "judge/report/counterexample_view.hpp"

#include <cctype>
#include <numeric>

#include "judge/fuzzing/trial_text.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_shown_call = 2000;
constexpr std::size_t most_bars = 12;
constexpr std::size_t most_grid_rows = 8;
constexpr std::size_t most_grid_columns = 4;

// Eight digits show an error of a millionth in a number near 1.
std::string entry_text(const Numbers& numbers, std::size_t place) {
    return place >= numbers.size()      ? "none"
           : std::isnan(numbers[place]) ? "NaN"
                                        : fmt::format("{:.8g}", numbers[place]);
}

// What the bars' full width stands for. It holds zero and every expected number, and follows the
// actual ones only so far that a wild one does not flatten the rest.
Range bar_scale(const Signature& signature, const Trial& trial) {
    constexpr double most_growth = 2;
    Range expected{0, signature.result_sum.value_or(0)};
    for (const double number : trial.expected.numbers) {
        expected = {std::min(expected.low, number), std::max(expected.high, number)};
    }
    const double width = expected.high > expected.low ? expected.high - expected.low : 1;
    Range scale = expected;
    for (const double number : trial.got.numbers) {
        if (std::isfinite(number)) {
            const double near = std::clamp(number, expected.low - most_growth * width,
                                           expected.high + most_growth * width);
            scale = {std::min(scale.low, near), std::max(scale.high, near)};
        }
    }
    return scale;
}

View bar_view(const Numbers& numbers, std::size_t place, const Range& scale) {
    const bool drawn = place < numbers.size() && !std::isnan(numbers[place]);
    const double number = drawn ? std::clamp(numbers[place], scale.low, scale.high) : 0;
    const double width = scale.high - scale.low;
    return view_of({{"value", entry_text(numbers, place)},
                    {"start", css_percent((std::min(number, 0.0) - scale.low) / width)},
                    {"width", css_percent(std::abs(number) / width)}});
}

View bars_view(const Exercise& exercise, const Trial& trial) {
    const auto wrong = [&](std::size_t place) { return trial.is_wrong_at(0, place); };
    std::vector<std::size_t> places(
        std::max(trial.expected.numbers.size(), trial.got.numbers.size()));
    std::iota(places.begin(), places.end(), 0);
    const std::size_t left_out = places.size() - std::min(places.size(), most_bars);
    std::stable_partition(places.begin(), places.end(), wrong);
    places.resize(places.size() - left_out);
    std::ranges::sort(places);

    // Things are counted from 1, as in the messages, and subscripts from 0.
    std::string owner = exercise.signature.entry_owner;
    const bool counted = !owner.empty();
    if (counted) {
        owner.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(owner.front())));
    }
    const Range scale = bar_scale(exercise.signature, trial);
    View view = view_of({{"heading", counted ? owner : "Entry"},
                         {"left_out", left_out > 0 ? std::to_string(left_out) : ""}});
    view.set("entries", list_view(places, [&](std::size_t place) {
                 View entry =
                     view_of({{"label", counted || trial.expected.members.front().extents.empty()
                                            ? std::to_string(place + 1)
                                            : fmt::format("[{}]", place)}});
                 entry.set("expected", bar_view(trial.expected.numbers, place, scale));
                 entry.set("got", bar_view(trial.got.numbers, place, scale));
                 entry.set("wrong", View(wrong(place)));
                 return entry;
             }));
    return view;
}

// At most `most` of 0 to `length` - 1, in a row, with `wanted` among them.
std::vector<std::size_t> window_around(std::size_t wanted, std::size_t length, std::size_t most) {
    std::vector<std::size_t> window(std::min(length, most));
    std::iota(window.begin(), window.end(),
              wanted < most ? 0 : std::min(wanted - 1, length - window.size()));
    return window;
}

// The last two axes are the grid. An answer with another count of numbers has no cells to mark.
View grids_view(const Trial& trial) {
    const Extents& extents = trial.expected.members.front().extents;
    const std::size_t count = trial.expected.numbers.size();
    const bool comparable = trial.got.numbers.size() == count;
    const auto wrong = [&](std::size_t place) { return comparable && trial.is_wrong_at(0, place); };
    std::size_t first_wrong = 0;
    std::size_t wrong_count = 0;
    for (std::size_t place = 0; place < count; ++place) {
        if (wrong(place) && wrong_count++ == 0) {
            first_wrong = place;
        }
    }
    const std::size_t width = extents.back();
    const std::size_t height = extents[extents.size() - 2];
    const std::size_t slice = first_wrong / (width * height);
    const auto rows = window_around(first_wrong / width % height, height, most_grid_rows);
    const auto columns = window_around(first_wrong % width, width, most_grid_columns);
    const std::string outer = subscripts({extents.begin(), extents.end() - 2}, slice);

    const auto grid = [&](std::string_view title, const Numbers& numbers, bool marked) {
        View view = view_of({{"title", title}});
        view.set("rows", list_view(rows, [&](std::size_t row) {
                     View line = view_of({{"label", fmt::format("{}[{}]", outer, row)}});
                     line.set("cells", list_view(columns, [&](std::size_t column) {
                                  const std::size_t place = (slice * height + row) * width + column;
                                  View cell = view_of({{"value", entry_text(numbers, place)}});
                                  cell.set("wrong", View(marked && wrong(place)));
                                  return cell;
                              }));
                     return line;
                 }));
        return view;
    };
    View grids(View::type::list);
    grids.push_back(grid("Expected", trial.expected.numbers, false));
    if (comparable) {
        grids.push_back(grid("Actual", trial.got.numbers, true));
    }
    const std::size_t shown = rows.size() * columns.size();
    View view = view_of({{"shown", shown < count ? std::to_string(shown) : ""},
                         {"count", std::to_string(count)},
                         {"wrong_count", comparable ? std::to_string(wrong_count) : ""}});
    view.set("columns", list_view(columns, [](std::size_t column) {
                 return view_of({{"label", fmt::format("[{}]", column)}});
             }));
    view.set("grids", grids);
    return view;
}

}  // namespace

View counterexample_view(const Exercise& exercise, const Trial& trial, Language language,
                         Form form) {
    View view = view_of(
        {{"call", abridged(format_call(exercise, trial.input, language, form), most_shown_call)},
         {"problem", trial.message},
         {"printed", trial.printed}});
    if (trial.expected.members.front().extents.size() < 2 || trial.expected.numbers.empty()) {
        view.set("bars", bars_view(exercise, trial));
    } else {
        view.set("matrix", grids_view(trial));
    }
    return view;
}

}  // namespace lookback
