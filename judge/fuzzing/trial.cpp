#include "judge/fuzzing/trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "checker/answer.hpp"
#include "judge/support/text.hpp"
#include "solution/numbers.hpp"
#include "solution/reference.hpp"
#include "solution/text_format.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_trial_text = 4000;

// A whole number keeps its plain form, but "-0" would lose its sign as an integer.
std::string literal(double entry) {
    return entry == 0 && std::signbit(entry) ? "-0.0" : format_number(entry);
}

std::string enclosed(const std::vector<std::string>& items, std::string_view brackets) {
    return fmt::format("{}{}{}", brackets[0], fmt::join(items, ", "), brackets[1]);
}

std::string row_literal(std::span<const double> row, std::string_view brackets) {
    std::vector<std::string> items;
    std::ranges::transform(row, std::back_inserter(items), literal);
    return enclosed(items, brackets);
}

std::string bar(double weight) {
    constexpr int width = 16;
    const auto filled = std::isnan(weight) ? 0 : std::lround(std::clamp(weight, 0.0, 1.0) * width);
    std::string text;
    for (int cell = 0; cell < width; ++cell) {
        text += cell < filled ? "█" : "·";
    }
    return text;
}

std::string weight_cell(const Weights& weights, std::size_t index) {
    if (index >= weights.size()) {
        return fmt::format("{:<31}", "-");
    }
    const double weight = weights[index];
    return fmt::format("{:<14} {}", std::isnan(weight) ? "NaN" : fmt::format("{:.8g}", weight),
                       bar(weight));
}

double error_at(const Trial& trial, std::size_t index) {
    const auto one = [&](const Weights& weights) {
        return index < weights.size() ? std::span(weights).subspan(index, 1)
                                      : std::span<const double>();
    };
    return accepts(one(trial.expected), one(trial.got))
               ? 0
               : largest_error(one(trial.expected), one(trial.got));
}

// Of a long table, the rows that are most wrong.
std::string weight_table(const Trial& trial) {
    constexpr std::size_t most_rows = 10;
    const std::size_t count = std::max(trial.expected.size(), trial.got.size());
    std::vector<std::size_t> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::stable_sort(rows, std::greater(),
                             [&](std::size_t row) { return error_at(trial, row); });
    rows.resize(std::min(count, most_rows));
    std::ranges::sort(rows);

    std::string text = fmt::format("{:>4}  {:<31}  {}\n", "key", "expected", "got");
    for (const std::size_t row : rows) {
        const bool wrong = !trial.got.empty() && error_at(trial, row) > 0;
        const std::string line = fmt::format("{}  {}{}", weight_cell(trial.expected, row),
                                             weight_cell(trial.got, row), wrong ? "  wrong" : "");
        text += fmt::format("{:>4}  {}\n", row + 1, trimmed(line));
    }
    if (count > rows.size()) {
        text += fmt::format("      and {} more\n", count - rows.size());
    }
    return text;
}

// A program's input can be a thousand short lines, and a call one very long one.
std::string shortened_call(const std::string& call) {
    constexpr std::size_t most_lines = 12;
    const std::vector<std::string_view> lines = lines_of(trimmed(call));
    const std::size_t shown = std::min(lines.size(), most_lines);
    const std::string start = fmt::format(
        "{}", fmt::join(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(shown), "\n"));
    return abridged(start, 1200) +
           (shown < lines.size() ? fmt::format("\n[{} more lines]\n", lines.size() - shown) : "\n");
}

}  // namespace

Trial make_trial(const Case& input, const Answer& answer) {
    Trial trial{.input = input,
                .expected = attentionWeights(input),
                .got = answer.weights,
                .verdict = answer.ending,
                .message = printable(abridged(answer.problem, most_trial_text)),
                .printed = printable(abridged(answer.printed, most_trial_text))};
    if (answer.ending == Verdict::AC) {
        const std::optional<std::string> rejection = compare(trial.expected, trial.got);
        trial.verdict = rejection ? Verdict::WA : Verdict::AC;
        trial.message = rejection.value_or("");
    } else if (trial.message.empty()) {
        trial.message = title_of(answer.ending);
    }
    // The message has the true count. A flood of numbers would only swell the result.
    trial.got.resize(std::min(trial.got.size(), 2 * trial.expected.size() + 16));
    return trial;
}

std::string format_call(const Case& input, Language language, Form form) {
    if (form == Form::program) {
        return format_case(input);
    }
    const bool scripted = language == Language::python || language == Language::javascript;
    const std::string_view brackets = scripted ? "[]" : "{}";
    const std::string query = row_literal(input.query, brackets);
    std::vector<std::string> rows;
    for (std::size_t index = 0; index < input.key_count(); ++index) {
        rows.push_back(row_literal(input.key(index), brackets));
    }
    const std::string keys = enclosed(rows, brackets);
    switch (language) {
        case Language::java:
            return fmt::format("attentionWeights(new double[] {}, new double[][] {})\n", query,
                               keys);
        case Language::cpp:
            // Named, because a parameter may be a reference that no temporary binds to.
            return fmt::format(
                "std::vector<double> query = {};\n"
                "std::vector<std::vector<double>> keys = {};\n"
                "attentionWeights(query, keys);\n",
                query, keys);
        default:
            return fmt::format("attentionWeights({}, {})\n", query, keys);
    }
}

std::string render_trial(const Trial& trial, Language language, Form form) {
    std::string text = form == Form::program ? "Input:\n" : "";
    text += shortened_call(format_call(trial.input, language, form));
    text += '\n' + weight_table(trial);
    if (!trial.message.empty()) {
        text += fmt::format("\n{}\n", trimmed(trial.message));
    }
    if (!trial.printed.empty()) {
        text += fmt::format("\nIt printed:\n{}\n", trimmed(trial.printed));
    }
    return text;
}

}  // namespace lookback
