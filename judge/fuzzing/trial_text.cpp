#include "judge/fuzzing/trial_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "checker/closeness.hpp"
#include "judge/languages/definition.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "solution/input_text.hpp"
#include "solution/numbers.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_table_rows = 10;
constexpr std::size_t most_call_lines = 12;
constexpr std::size_t most_call_bytes = 1200;
constexpr int bar_width = 16;
constexpr int number_width = 14;

// The size that a full bar stands for.
double full_bar(const Signature& signature, const Trial& trial) {
    double largest = 0;
    for (const Numbers* numbers : {&trial.expected.numbers, &trial.got.numbers}) {
        for (const double number : *numbers) {
            largest = std::isfinite(number) ? std::max(largest, std::abs(number)) : largest;
        }
    }
    return signature.result_sum.value_or(largest);
}

std::string table_cell(const Numbers& numbers, std::size_t place, double full) {
    if (place >= numbers.size()) {
        return fmt::format("{:<{}}", "-", number_width + 1 + bar_width);
    }
    const double number = numbers[place];
    const double share = std::abs(number) / full;
    const auto filled = std::isnan(share) ? 0 : std::lround(std::min(share, 1.0) * bar_width);
    std::string bar;
    for (int cell = 0; cell < bar_width; ++cell) {
        bar += cell < filled ? "█" : "·";
    }
    return fmt::format("{:<{}} {}", std::isnan(number) ? "NaN" : fmt::format("{:.8g}", number),
                       number_width, bar);
}

// Of a long table, the rows that are most wrong.
std::vector<std::size_t> shown_places(const Tolerance& tolerance, const Trial& trial) {
    const Numbers& expected = trial.expected.numbers;
    const auto error_at = [&](std::size_t place) {
        if (place >= expected.size() || place >= trial.got.numbers.size()) {
            return HUGE_VAL;
        }
        return trial.is_wrong_at(0, place) ? error_in_tolerances(tolerance, {&expected[place], 1},
                                                                 {&trial.got.numbers[place], 1})
                                           : 0;
    };
    std::vector<std::size_t> places(std::max(expected.size(), trial.got.numbers.size()));
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, std::greater(), error_at);
    places.resize(std::min(places.size(), most_table_rows));
    std::ranges::sort(places);
    return places;
}

std::string result_table(const Exercise& exercise, const Trial& trial) {
    const std::string& owner = exercise.signature.entry_owner;
    const auto label = [&](std::size_t place) {
        return !owner.empty() ? std::to_string(place + 1)
               : place < trial.expected.numbers.size()
                   ? subscripts(trial.expected.members.front().extents, place)
                   : "";
    };
    const std::vector<std::size_t> places = shown_places(exercise.tolerance, trial);
    std::size_t width = owner.size() + 1;
    for (const std::size_t place : places) {
        width = std::max(width, label(place).size());
    }
    const double full = full_bar(exercise.signature, trial);
    std::string text = fmt::format("{:>{}}  {:<{}}  got\n", owner, width, "expected",
                                   number_width + 1 + bar_width);
    for (const std::size_t place : places) {
        const bool wrong = !trial.got.numbers.empty() && trial.is_wrong_at(0, place);
        const std::string line =
            fmt::format("{}  {}{}", table_cell(trial.expected.numbers, place, full),
                        table_cell(trial.got.numbers, place, full), wrong ? "  wrong" : "");
        text += fmt::format("{:>{}}  {}\n", label(place), width, trimmed(line));
    }
    const std::size_t count = std::max(trial.expected.numbers.size(), trial.got.numbers.size());
    if (count > places.size()) {
        text += fmt::format("{:{}}  and {} more\n", "", width, count - places.size());
    }
    return text;
}

// A program's input can be a thousand short lines, and a call one very long one.
std::string shortened_call(const std::string& call) {
    const std::vector<std::string_view> lines = lines_of(trimmed(call));
    const std::size_t shown = std::min(lines.size(), most_call_lines);
    const std::string start = fmt::format("{}", fmt::join(std::span(lines).first(shown), "\n"));
    return abridged(start, most_call_bytes) +
           (shown < lines.size() ? fmt::format("\n[{} more lines]\n", lines.size() - shown) : "\n");
}

}  // namespace

std::string format_call(const Exercise& exercise, const Arguments& arguments, Language language,
                        Form form) {
    try {
        const Input input = input_from(exercise.signature, arguments);
        const auto format = definition_of(language).format_call;
        if (form == Form::program || format == nullptr) {
            return format_input(exercise.signature, input);
        }
        return format(exercise.signature, input) + '\n';
    } catch (const InputError&) {
        return "";
    }
}

std::string render_trial(const Exercise& exercise, const Trial& trial, Language language,
                         Form form) {
    std::string text = form == Form::program ? "Input:\n" : "";
    text += shortened_call(format_call(exercise, trial.input, language, form));
    text += '\n' + result_table(exercise, trial);
    if (!trial.message.empty()) {
        text += fmt::format("\n{}\n", trimmed(trial.message));
    }
    if (!trial.printed.empty()) {
        text += fmt::format("\nIt printed:\n{}\n", trimmed(trial.printed));
    }
    return text;
}

}  // namespace lookback
