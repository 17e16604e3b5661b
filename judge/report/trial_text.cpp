#include "judge/report/trial_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/report/trial_members.hpp"
#include "judge/support/text.hpp"
#include "solution/numbers.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_table_rows = 10;
constexpr std::size_t most_call_lines = 12;
constexpr std::size_t bytes_per_line = 100;
constexpr std::size_t most_text_grid_rows = 6;
constexpr std::size_t most_text_grid_columns = 5;
constexpr int bar_width = 16;
constexpr int number_width = 14;

// The size that a full bar stands for.
double full_bar(const Signature& signature, const ShownMember& shown) {
    double largest = 0;
    for (const auto numbers : {shown.expected.numbers, shown.got.numbers}) {
        for (const double number : numbers) {
            largest = std::isfinite(number) ? std::max(largest, std::abs(number)) : largest;
        }
    }
    return signature.result_sum.value_or(largest);
}

std::string table_cell(std::span<const double> numbers, std::size_t place, double full) {
    if (place >= numbers.size()) {
        return fmt::format("{:<{}}", "-", number_width + 1 + bar_width);
    }
    const double share = std::abs(numbers[place]) / full;
    const auto filled = std::isnan(share) ? 0 : std::lround(std::min(share, 1.0) * bar_width);
    std::string bar;
    for (int cell = 0; cell < bar_width; ++cell) {
        bar += cell < filled ? "█" : "·";
    }
    return fmt::format("{:<{}} {}", entry_text(numbers[place]), number_width, bar);
}

std::string side_by_side(const Signature& signature, const ShownMember& shown,
                         std::size_t most_rows) {
    const std::string& owner = signature.entry_owner;
    const auto label = [&](std::size_t place) {
        return !owner.empty() ? std::to_string(place + 1)
                              : shown.label + subscripts(shown.expected.member->extents, place);
    };
    const std::vector<std::size_t> places = shown_places(shown, most_rows);
    if (places.empty()) {
        return {};
    }
    std::size_t width = owner.size() + 1;
    for (const std::size_t place : places) {
        width = std::max(width, label(place).size());
    }
    const double full = full_bar(signature, shown);
    std::string text = fmt::format("\n{:>{}}  {:<{}}  got\n", owner, width, "expected",
                                   number_width + 1 + bar_width);
    for (const std::size_t place : places) {
        const std::string line = fmt::format(
            "{}  {}{}", table_cell(shown.expected.numbers, place, full),
            table_cell(shown.got.numbers, place, full), shown.is_wrong_at(place) ? "  wrong" : "");
        text += fmt::format("{:>{}}  {}\n", label(place), width, trimmed(line));
    }
    if (const std::size_t rest = shown.expected.numbers.size() - places.size(); rest > 0) {
        text += fmt::format("{:{}}  and {} more\n", "", width, rest);
    }
    return text;
}

std::string in_own_shape(std::string_view side, const std::string& name, const ShownArray& array) {
    if (array.member == nullptr) {
        return {};
    }
    const Window window = window_on(*array.member, 0, most_text_grid_rows, most_text_grid_columns);
    std::string text =
        fmt::format("\n{}{} {}{}\n", side, name.empty() ? "" : fmt::format(", as `{}`,", name),
                    shape_in_words(*array.member), window.rows.empty() ? "." : ":");
    for (const auto& [label, start] : window.rows) {
        text += fmt::format("  {:<{}}", label, window.rows.back().label.size());
        for (const std::size_t column : window.columns) {
            text += fmt::format(" {:>{}}", entry_text(array.numbers[start + column]), number_width);
        }
        text += '\n';
    }
    const std::size_t rest = array.numbers.size() - window.rows.size() * window.columns.size();
    return rest > 0 ? fmt::format("{}  and {} more\n", text, rest) : text;
}

std::string results_text(const Signature& signature, const Trial& trial) {
    const std::vector<ShownMember> members = shown_members(trial);
    std::string text;
    for (const ShownMember& shown : members) {
        text += shown.is_side_by_side
                    ? side_by_side(signature, shown,
                                   most_table_rows / std::min<std::size_t>(members.size(), 2))
                    : in_own_shape("Expected", shown.label, shown.expected) +
                          in_own_shape("Got", shown.label, shown.got);
    }
    return text;
}

}  // namespace

std::string first_lines(std::string_view text, std::size_t most) {
    const std::vector<std::string_view> lines = lines_of(trimmed(text));
    const std::size_t shown = std::min(lines.size(), most);
    const std::string start = fmt::format("{}", fmt::join(std::span(lines).first(shown), "\n"));
    return abridged(start, most * bytes_per_line) +
           (shown < lines.size() ? fmt::format("\n[{} more lines]\n", lines.size() - shown) : "\n");
}

std::string render_trial(const Exercise& exercise, const Trial& trial, const Called& called) {
    const std::string message =
        trial.message.empty() ? "" : fmt::format("{}\n", trimmed(trial.message));
    // A wrong shape is said first, since the numbers mean little until it is mended.
    const bool leads = !message.empty() && has_wrong_shape(trial);
    std::string text = leads ? message + '\n' : "";
    text += called.is_shown_as_input() ? "Input:\n" : "";
    text += first_lines(format_call(exercise, trial.input, called),
                        std::max(most_call_lines, trial.input.arrays.size() + 1));
    text += results_text(exercise.signature, trial);
    if (!leads && !message.empty()) {
        text += '\n' + message;
    }
    if (!trial.printed.empty()) {
        text += "\nIt printed:\n" + first_lines(trial.printed, most_printed_lines);
    }
    return text;
}

}  // namespace lookback
