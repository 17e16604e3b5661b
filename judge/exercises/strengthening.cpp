#include "judge/exercises/strengthening.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "generators/nudging.hpp"
#include "generators/random.hpp"
#include "generators/resizing.hpp"
#include "generators/sizing.hpp"
#include "judge/exercises/rounding.hpp"
#include "judge/exercises/screening.hpp"
#include "judge/support/parallel.hpp"

namespace lookback {
namespace {

constexpr std::size_t first_batch = 64;
constexpr std::size_t largest_batch = 512;
// The same mistake, rounded another way, must fail too. So a case that only just catches a wrong
// solution is kept only if no better one turns up.
constexpr double clear_miss = 3;
constexpr std::size_t most_climbs = 6;
constexpr std::size_t neighbours_per_step = 8;
// The largest factor by which each step of a climb scales an argument.
constexpr std::array climbing_scales{2.0, 1.5, 1.5, 1.2, 1.2, 1.1, 1.05, 1.02};

struct NearMiss {
    double miss = 0;
    SolvedCase test;
};

// How well a set of cases catches one wrong solution.
struct Catch {
    double miss = 0;  // in tolerances; above 1 is caught
    std::optional<SolvedCase> by;
    // Of the cases that it passes, the one on which it is furthest off in each family.
    std::map<std::string, NearMiss> near_misses;
};

// Improves on `best` with the first case that catches the solution clearly, or else the best one.
void look_for_catch(const Exercise& exercise, const Solver& wrong,
                    std::span<const SolvedCase> cases, bool in_suite, Catch& best) {
    if (best.miss >= clear_miss) {
        return;
    }
    for_each_answer(wrong, inputs_of(cases), [&](std::size_t index, const Answer& answer) {
        const SolvedCase& test = cases[index];
        const double miss = error_of(exercise.checker(), test.expected, answer);
        if (miss > std::max(best.miss, 1.0)) {
            SolvedCase measured = test;
            const double excused_miss =
                in_suite || fails_beyond_rounding(exercise, measured, answer)
                    ? error_of(exercise.checker(), measured.expected, answer)
                    : 0;
            if (excused_miss > best.miss) {
                best.miss = excused_miss;
                best.by = in_suite ? std::nullopt : std::optional(std::move(measured));
            }
        } else if (NearMiss& near = best.near_misses[test.purpose]; miss <= 1 && miss > near.miss) {
            near = {miss, test};
        }
        return best.miss < clear_miss;
    });
}

void drop_bulky(TestSet& cases, std::size_t most_entries) {
    std::erase_if(cases, [&](const SolvedCase& test) { return test.input.bulk() > most_entries; });
}

SolvedCase with_one_argument_scaled(const Exercise& exercise, SolvedCase test, double widest,
                                    Random& random) {
    const std::size_t index = random.below(test.input.arguments.size());
    const double factor = geometric(1 / widest, widest, random.unit());
    const Input scaled = at_precision(exercise.signature, exercise.precision,
                                      scaled_reals(exercise.signature, test.input, factor));
    test.input.arguments[index] = scaled.arguments[index];
    return test;
}

// For each size, the case at that size's largest, filled up with copies of one item.
void add_lengthened(const Signature& signature, const SolvedCase& test, Random& random,
                    TestSet& cases) {
    for (const std::size_t size : drawn_sizes(signature)) {
        const std::size_t item = random.below(test.input.sizes[size]);
        if (auto input =
                with_item_repeated(signature, test.input, size, item, signature.sizes[size].most)) {
            cases.push_back({test.group, test.name, test.purpose, std::move(*input)});
        }
    }
}

// A cut-off or a rounded constant shows only in a narrow band of scales, and often only when many
// small errors add up. Hill climbing finds such a case where drawing does not. Restart from several
// families, because hill climbing often stops at a local maximum.
void climb(const Exercise& exercise, const Solver& wrong, std::size_t most_entries, Random random,
           Catch& best) {
    std::multimap<double, const NearMiss*, std::greater<>> starts;
    for (const auto& [purpose, near] : best.near_misses) {
        if (near.miss > 0) {
            starts.emplace(near.miss, &near);
        }
    }
    auto start = starts.begin();
    for (std::size_t climbs = 0; climbs < most_climbs && start != starts.end(); ++climbs, ++start) {
        const SolvedCase& top = start->second->test;  // moves up as `best` learns
        for (const double widest : climbing_scales) {
            if (best.miss > 0) {
                return;
            }
            TestSet cases(neighbours_per_step);
            std::ranges::generate(
                cases, [&] { return with_one_argument_scaled(exercise, top, widest, random); });
            add_lengthened(exercise.signature, top, random, cases);
            drop_bulky(cases, most_entries);
            fill_in_answers(exercise, cases);
            std::erase_if(cases, [](const SolvedCase& test) { return !test.has_answer(); });
            look_for_catch(exercise, wrong, cases, false, best);
        }
    }
}

}  // namespace

void strengthen(const Exercise& exercise, TestSet& tests, std::string_view seed,
                std::size_t most_entries) {
    const auto is_worthless = [&](const SolvedCase& test) {
        return !test.has_answer() || !exercise.carries_points(test);
    };
    const std::vector<KnownSolution> wrong = exercise.catalogue.wrong(exercise);
    std::vector<Catch> catches(wrong.size());
    const auto try_on = [&](TestSet cases, bool in_suite) {
        std::erase_if(cases, is_worthless);
        // Small cases first, since most mistakes show on one of them.
        std::ranges::stable_sort(cases, {},
                                 [](const SolvedCase& test) { return test.input.bulk(); });
        for_each_in_parallel(wrong.size(), [&](std::size_t index) {
            look_for_catch(exercise, wrong[index].solver, cases, in_suite, catches[index]);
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
        drop_bulky(cases, most_entries);
        fill_in_answers(exercise, cases);
        try_on(std::move(cases), false);
    }
    // Scaling could break the structure of a generator's case.
    if (std::ranges::any_of(catches, is_open) && exercise.families.may_shrink(exercise)) {
        for_each_in_parallel(wrong.size(), [&](std::size_t index) {
            climb(exercise, wrong[index].solver, most_entries,
                  Random(seed, "climb " + wrong[index].id), catches[index]);
        });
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
