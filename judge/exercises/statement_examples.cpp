#include "judge/exercises/statement_examples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "judge/exercises/arguments.hpp"

namespace lookback {
namespace {

// An example's array goes on one line if it fits in this many columns.
constexpr std::size_t widest_example_line = 64;
constexpr int result_digits = 8;
// Nobody would read more than this of one array, so its shape stands for it.
constexpr std::size_t most_shown_entries = 400;

using Spell = std::function<std::string(double)>;

// As nested lists. One that is too wide gets a line for each of its items, below the first.
std::string nested_lists(std::span<const std::size_t> extents, std::span<const double> numbers,
                         std::size_t indent, const Spell& spell) {
    if (extents.empty()) {
        return spell(numbers.front());
    }
    std::vector<std::string> items;
    for (std::size_t item = 0; item < extents.front(); ++item) {
        const std::size_t stride = numbers.size() / extents.front();
        items.push_back(nested_lists(extents.subspan(1), numbers.subspan(item * stride, stride),
                                     indent + 1, spell));
    }
    const std::string line = fmt::format("[{}]", fmt::join(items, ", "));
    return extents.size() == 1 || indent + line.size() <= widest_example_line
               ? line
               : fmt::format("[{}]", fmt::join(items, ",\n" + std::string(indent + 1, ' ')));
}

// A line of an example, such as "x = [1, 2]".
struct ExampleLine {
    std::string name;
    Array array;
    int digits;
    bool is_none = false;

    std::string value(std::size_t indent) const {
        if (is_none || !array.choice.empty()) {
            return is_none ? "None" : '"' + array.choice + '"';
        }
        if (array.numbers.size() > most_shown_entries) {
            return fmt::format("({} numbers)", fmt::join(array.extents, " × "));
        }
        return nested_lists(array.extents, array.numbers, indent, [&](double entry) {
            return array.is_boolean ? std::string(entry != 0 ? "true" : "false")
                                    : fmt::format("{:.{}g}", entry, digits);
        });
    }
};

std::vector<ExampleLine> example_lines(const Exercise& exercise, const SolvedCase& example) {
    // As many digits as the type keeps, so that 0.1 reads as it was typed.
    const int input_digits = exercise.precision == Precision::single_precision ? 7 : 15;
    std::vector<ExampleLine> lines;
    for (auto& [name, array] : arguments_of(exercise.signature, example.input).arrays) {
        lines.push_back({name, std::move(array), input_digits});
    }
    const Expected& expected = example.expected;
    for (std::size_t index = 0; index < expected.members.size(); ++index) {
        const auto& [name, extents, type] = expected.members[index];
        const auto numbers = expected.numbers_of(index);
        lines.push_back({name.empty() ? "result" : "result." + name,
                         {extents, {numbers.begin(), numbers.end()}},
                         type == MemberType::whole ? 16 : result_digits,
                         type == MemberType::none});
    }
    return lines;
}

}  // namespace

std::string examples_section(const Exercise& exercise, std::string_view heading) {
    std::string text;
    int number = 0;
    for (const SolvedCase& example : exercise.examples()) {
        const std::vector<ExampleLine> lines = example_lines(exercise, example);
        std::size_t width = 0;
        for (const ExampleLine& line : lines) {
            width = std::max(width, line.name.size());
        }
        text += fmt::format("{} Example {}\n\n```text\n", heading, ++number);
        for (const ExampleLine& line : lines) {
            text += fmt::format("{:<{}} = {}\n", line.name, width, line.value(width + 3));
        }
        text += "```\n\n";
    }
    return text;
}

}  // namespace lookback
