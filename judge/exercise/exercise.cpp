#include "judge/exercise/exercise.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <kainjow/mustache.hpp>
#include <numeric>

#include "generators/suite.hpp"
#include "judge/support/embedded.hpp"
#include "judge/support/text.hpp"
#include "solution/limits.hpp"

namespace lookback {
const EmbeddedFiles& exercise_files();
}

namespace lookback::exercise {
namespace {

using Facts = kainjow::mustache::data;

std::string rounded(double number) {
    return fmt::format("{:.6g}", number);
}

std::string as_list(std::span<const double> numbers) {
    return fmt::format("[{:.6g}]", fmt::join(numbers, ", "));
}

// "4, 0 and 2"
std::string as_prose(std::span<const double> numbers) {
    return fmt::format("{:.6g} and {:.6g}", fmt::join(numbers.first(numbers.size() - 1), ", "),
                       numbers.back());
}

// The steps between an example's input and its weights, as a student would work them by hand.
Facts worked_example(const TestCase& example) {
    const Case& input = example.input;
    std::vector<std::string> keys;
    std::vector<double> dot_products;
    std::vector<double> scores;
    for (std::size_t index = 0; index < input.key_count(); ++index) {
        const auto key = input.key(index);
        keys.push_back(as_list(key));
        dot_products.push_back(std::inner_product(key.begin(), key.end(), input.query.begin(), 0.));
        scores.push_back(dot_products.back() / std::sqrt(input.dimension()));
    }
    const double largest = std::ranges::max(scores);
    double total = 0;
    Facts steps(Facts::type::list);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const double exponential = std::exp(scores[index] - largest);
        total += exponential;
        Facts step("key", keys[index]);
        step.set("dot_product", rounded(dot_products[index]));
        step.set("score", rounded(scores[index]));
        step.set("shifted", rounded(scores[index] - largest));
        step.set("exponential", rounded(exponential));
        step.set("weight", rounded(example.expected[index]));
        steps.push_back(step);
    }
    Facts facts("steps", steps);
    facts.set("d", fmt::to_string(input.dimension()));
    facts.set("query", as_list(input.query));
    facts.set("keys", fmt::format("[{}]", fmt::join(keys, ", ")));
    facts.set("weights", as_list(example.expected));
    facts.set("dot_products", as_prose(dot_products));
    facts.set("scores", as_prose(scores));
    facts.set("total", rounded(total));
    return facts;
}

// The first line of a sample submission declares its verdict, for the tests.
std::string sample_solution(std::string_view name) {
    const std::string_view text = exercise_files().at(name);
    return std::string(trimmed(text.substr(text.find('\n'))));
}

Facts exercise_facts() {
    Facts facts;
    facts.set("max_keys", fmt::to_string(limits::max_keys));
    facts.set("max_dimension", fmt::to_string(limits::max_dimension));
    facts.set("max_entry", rounded(limits::max_entry));
    facts.set("tolerance", fmt::format("{:.{}f}", limits::tolerance,
                                       -std::lround(std::log10(limits::tolerance))));
    facts.set("python_solution", sample_solution("examples/correct.py"));
    facts.set("javascript_solution", sample_solution("examples/correct.js"));
    facts.set("example", kainjow::mustache::partial([] {
                  return std::string(trimmed(exercise_files().at("exercise/example.md")));
              }));
    int number = 0;
    for (const TestCase& example : make_examples()) {
        facts.set(fmt::format("example{}", ++number), worked_example(example));
    }
    return facts;
}

std::string filled_in(std::string_view text, const Facts& facts = exercise_facts()) {
    kainjow::mustache::mustache form{std::string(text)};
    form.set_custom_escape([](const std::string& markdown) { return markdown; });
    return form.render(facts);
}

}  // namespace

std::string statement(Examples examples) {
    Facts facts = exercise_facts();
    facts.set("examples_section", examples == Examples::worked);
    return filled_in(exercise_files().at("exercise/statement.md"), facts);
}

std::vector<std::string> hints() {
    std::vector<std::string> texts;
    for (const auto& [name, text] : exercise_files()) {
        if (name.starts_with("exercise/hints/")) {
            texts.push_back(filled_in(text));
        }
    }
    return texts;
}

std::string walkthrough() {
    return filled_in(exercise_files().at("exercise/walkthrough.md"));
}

std::string starter_code(Language language) {
    return filled_in(
        exercise_files().at(fmt::format("exercise/starter/solution{}", extension_of(language))));
}

}  // namespace lookback::exercise
