#include "judge/exercises/strengthening.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checker/check.hpp"
#include "generators/random.hpp"
#include "judge/exercises/screening.hpp"
#include "judge/support/parallel.hpp"

namespace lookback {
namespace {

constexpr std::size_t first_batch = 64;
constexpr std::size_t largest_batch = 512;
// The same mistake, rounded another way, must fail too. So a case that only just catches a wrong
// solution is kept only if no better one turns up.
constexpr double clear_miss = 3;

// How well a set of cases catches one wrong solution.
struct Catch {
    double miss = 0;  // in tolerances; above 1 is caught
    std::optional<SolvedCase> by;
};

// Improves on `best` with the first case that catches the solution clearly, or else the best one.
void look_for_catch(const Exercise& exercise, const Solver& wrong,
                    std::span<const SolvedCase> cases, bool known_fair, Catch& best) {
    const std::vector<const Input*> inputs = inputs_of(cases);
    for (std::size_t done = 0; done < cases.size() && best.miss < clear_miss;) {
        for (const Answer& answer : wrong(std::span(inputs).subspan(done))) {
            const SolvedCase& test = cases[done++];
            const double miss =
                error_in_tolerances(exercise.tolerance, test.expected, answer.numbers);
            if (best.miss < clear_miss && miss > std::max(best.miss, 1.0) &&
                (known_fair || is_fair(exercise, test))) {
                best = {miss, known_fair ? std::nullopt : std::optional(test)};
            }
        }
    }
}

}  // namespace

void strengthen(const Exercise& exercise, TestSet& tests, std::string_view seed,
                std::size_t most_entries) {
    const auto is_worthless = [&](const SolvedCase& test) {
        return test.expected.empty() || exercise.groups.at(group_index(test.group)).points == 0;
    };
    const std::vector<KnownSolution> wrong = exercise.catalogue.wrong(exercise);
    std::vector<Catch> catches(wrong.size());
    const auto try_on = [&](TestSet cases, bool known_fair) {
        std::erase_if(cases, is_worthless);
        // Small cases first, since most mistakes show on one of them.
        std::ranges::stable_sort(cases, {},
                                 [](const SolvedCase& test) { return test.input.bulk(); });
        for_each_in_parallel(wrong.size(), [&](std::size_t index) {
            look_for_catch(exercise, wrong[index].solver, cases, known_fair, catches[index]);
        });
    };
    try_on(tests, true);

    Random random(seed, "search");
    const auto is_open = [](const Catch& found) { return found.miss < clear_miss; };
    for (std::size_t drawn = 0;
         drawn < exercise.families.most_draws && std::ranges::any_of(catches, is_open);) {
        TestSet cases(std::clamp(drawn, first_batch, largest_batch));
        std::ranges::generate(cases, [&] { return draw_unsolved(exercise, random.bits()); });
        drawn += cases.size();
        std::erase_if(cases,
                      [&](const SolvedCase& test) { return test.input.bulk() > most_entries; });
        fill_in_answers(exercise, cases);
        try_on(std::move(cases), false);
    }
    std::size_t added = 0;
    for (Catch& found : catches) {
        if (found.by &&
            std::ranges::find(tests, found.by->input, &SolvedCase::input) == tests.end()) {
            tests.emplace_back(std::move(*found.by)).name = fmt::format("found-{}", ++added);
        }
    }
}

}  // namespace lookback
