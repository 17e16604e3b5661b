// The texts of solution/attention/, with the limits and the worked examples filled in.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <kainjow/mustache.hpp>
#include <numeric>

#include "judge/exercises/attention.hpp"
#include "judge/exercises/statement.hpp"
#include "judge/support/embedded.hpp"
#include "judge/support/text.hpp"
#include "solution/case.hpp"
#include "solution/limits.hpp"

namespace lookback {

const EmbeddedFiles& attention_files();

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
Facts worked_example(const SolvedCase& example) {
    const CaseView input = example.input;
    std::vector<std::string> keys;
    std::vector<double> dot_products;
    std::vector<double> scores;
    for (std::size_t index = 0; index < input.key_count(); ++index) {
        const auto key = input.key(index);
        keys.push_back(as_list(key));
        dot_products.push_back(std::inner_product(key.begin(), key.end(), input.query.begin(), 0.));
        scores.push_back(dot_products.back() / std::sqrt(input.query.size()));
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
        step.set("weight", rounded(example.expected.numbers[index]));
        steps.push_back(step);
    }
    Facts facts("steps", steps);
    facts.set("d", fmt::to_string(input.query.size()));
    facts.set("query", as_list(input.query));
    facts.set("keys", fmt::format("[{}]", fmt::join(keys, ", ")));
    facts.set("weights", as_list(example.expected.numbers));
    facts.set("dot_products", as_prose(dot_products));
    facts.set("scores", as_prose(scores));
    facts.set("total", rounded(total));
    return facts;
}

// The first line of a sample submission declares its verdict, for the tests.
std::string sample_solution(std::string_view name) {
    const std::string_view text = attention_files().at(name);
    return std::string(trimmed(text.substr(text.find('\n'))));
}

Facts attention_facts(const Exercise& exercise) {
    Facts facts;
    facts.set("max_keys", fmt::to_string(limits::max_keys));
    facts.set("max_dimension", fmt::to_string(limits::max_dimension));
    facts.set("max_entry", rounded(limits::max_entry));
    facts.set("tolerance", tolerance_text(exercise.tolerance));
    facts.set("python_solution", sample_solution("examples/correct.py"));
    facts.set("javascript_solution", sample_solution("examples/correct.js"));
    facts.set("example", kainjow::mustache::partial([] {
                  return std::string(trimmed(attention_files().at("attention/example.md")));
              }));
    int number = 0;
    for (const SolvedCase& example : exercise.examples()) {
        facts.set(fmt::format("example{}", ++number), worked_example(example));
    }
    return facts;
}

}  // namespace

Texts attention_texts(const Exercise& exercise) {
    const Facts facts = attention_facts(exercise);
    const auto filled_in = [&](std::string_view path) {
        kainjow::mustache::mustache form{std::string(attention_files().at(path))};
        form.set_custom_escape([](const std::string& markdown) { return markdown; });
        return form.render(facts);
    };
    Texts texts{.task = filled_in("attention/statement.md"),
                .examples = filled_in("attention/examples.md"),
                .limits = filled_in("attention/limits.md"),
                .walkthrough = filled_in("attention/walkthrough.md")};
    for (const auto& [path, contents] : attention_files()) {
        const auto language = language_of(path, contents);
        if (path.starts_with("attention/hints/")) {
            texts.hints.push_back(filled_in(path));
        } else if (path.starts_with("attention/starter/") && language) {
            texts.starter_code[*language] = filled_in(path);
        }
    }
    return texts;
}

}  // namespace lookback
