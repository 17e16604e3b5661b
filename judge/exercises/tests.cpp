#include "judge/exercises/tests.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generators/nudging.hpp"
#include "judge/exercises/screening.hpp"
#include "judge/exercises/strengthening.hpp"
#include "judge/languages/cache.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/parallel.hpp"
#include "judge/support/version.hpp"

namespace lookback {
namespace {

// A place whose case is left out is filled again, up to so many times.
constexpr int most_attempts = 6;
// With fewer than one case in so many left, the tests would say little.
constexpr std::size_t rarest_usable_case = 20;
// For an exercise that gives no examples: small enough to read, and not so small as to be trivial.
constexpr std::size_t stand_in_examples = 2;
constexpr std::size_t ideal_example_entries = 8;

SolvedCase unsolved(const Exercise& exercise, const PlannedCase& planned, std::string_view seed) {
    return {planned.group, planned.name, planned.purpose,
            at_precision(exercise.signature, exercise.precision, planned.make(seed))};
}

// For cases that a person chose, which must not go missing without a word.
TestSet solved_or_refused(const Exercise& exercise, TestSet cases) {
    std::vector<Solution> solutions = solve_all(exercise, inputs_of(cases));
    for (std::size_t index = 0; index < cases.size(); ++index) {
        auto& [expected, refusal] = solutions[index];
        if (!expected) {
            throw InputError(fmt::format("{}: the reference refuses {}/{}:\n{}", exercise.name,
                                         cases[index].group, cases[index].name, refusal));
        }
        cases[index].expected = std::move(*expected);
    }
    return cases;
}

// Moves the legal and fair candidates into `made`.
void screen(const Exercise& exercise, TestSet candidates, MadeTests& made) {
    Tally& tally = made.tally;
    tally.tried += candidates.size();
    std::vector<Solution> solutions = solve_all(exercise, inputs_of(candidates));
    TestSet legal;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (auto& [expected, refusal] = solutions[index]; expected) {
            legal.emplace_back(std::move(candidates[index])).expected = std::move(*expected);
        } else if (tally.illegal++ == 0) {
            tally.first_refusal = refusal;
        }
    }
    const std::vector<bool> fair = are_fair(exercise, legal, Scrutiny::of_a_suite);
    for (std::size_t index = 0; index < legal.size(); ++index) {
        if (fair[index]) {
            made.tests.push_back(std::move(legal[index]));
        } else {
            ++tally.unfair;
        }
    }
}

// Each place gets the first of its candidates that is legal and fair.
MadeTests fill_places(const Exercise& exercise, std::vector<PlannedCase> places,
                      std::string_view seed) {
    MadeTests made;
    for (int attempt = 0; attempt < most_attempts && !places.empty(); ++attempt) {
        const std::string own_seed =
            attempt == 0 ? std::string(seed) : fmt::format("{}\n{}", seed, attempt);
        TestSet candidates(places.size());
        for_each_in_parallel(places.size(), [&](std::size_t index) {
            candidates[index] = unsolved(exercise, places[index], own_seed);
        });
        screen(exercise, std::move(candidates), made);
        std::erase_if(places, [&](const PlannedCase& place) {
            return std::ranges::any_of(made.tests, [&](const SolvedCase& test) {
                return test.name == place.name && test.group == place.group;
            });
        });
    }
    return made;
}

[[noreturn]] void throw_too_few(const Exercise& exercise, const Tally& tally,
                                std::string_view problem) {
    throw InputError(fmt::format(
        "{}: {}. Of {} cases, the reference refused {} and {} were unstable. {}", exercise.name,
        problem, tally.tried, tally.illegal, tally.unfair,
        tally.illegal > tally.unfair
            ? "Narrow the ranges, or write a generator. The first refusal:\n" + tally.first_refusal
            : "The answer moves with the last digits of the input: widen `tolerance`, set "
              "`relative_tolerance`, or narrow the ranges."));
}

void require_enough(const Exercise& exercise, const MadeTests& made) {
    const auto& [tried, illegal, unfair, refusal] = made.tally;
    if (rarest_usable_case * (tried - illegal - unfair) < tried) {
        throw_too_few(exercise, made.tally, "nearly every case had to be left out");
    }
    for (const Group& group : exercise.groups) {
        if (group.points > 0 &&
            std::ranges::find(made.tests, group.name, &SolvedCase::group) == made.tests.end()) {
            throw_too_few(exercise, made.tally,
                          fmt::format("no case is left in the group {0}, so nobody could earn its "
                                      "points (give it 0 under [points], or add cases/{0}/*.in)",
                                      group.name));
        }
    }
}

// Leaves a few however large they are, since a generator may make nothing small.
void keep_small(TestSet& tests, std::size_t most_entries) {
    constexpr std::size_t fewest = 16;
    std::ranges::stable_sort(tests, {}, [](const SolvedCase& test) { return test.input.bulk(); });
    while (tests.size() > fewest && tests.back().input.bulk() > most_entries) {
        tests.pop_back();
    }
}

MadeTests make_afresh(const Exercise& exercise, std::string_view seed, std::size_t most_entries) {
    std::vector<PlannedCase> places = exercise.families.plan();
    const bool whole = most_entries == std::numeric_limits<std::size_t>::max();
    std::erase_if(places, [&](const PlannedCase& place) { return place.bulk > most_entries; });
    const bool sizes_unknown = std::ranges::find(places, 0, &PlannedCase::bulk) != places.end();
    const TestSet& examples = exercise.examples();
    MadeTests made = fill_places(exercise, std::move(places), seed);
    if (sizes_unknown && !whole) {
        keep_small(made.tests, most_entries);
    }
    made.tests.insert(made.tests.begin(), examples.begin(), examples.end());
    // The author's own cases are hidden whatever the seed, so public tests must not hold them.
    if (!seed.starts_with(public_seed)) {
        TestSet own;
        for (const PlannedCase& planned : exercise.own_cases) {
            own.push_back(unsolved(exercise, planned, seed));
        }
        std::ranges::move(solved_or_refused(exercise, std::move(own)),
                          std::back_inserter(made.tests));
        if (whole) {
            require_enough(exercise, made);
        }
    }
    put_in_order(made.tests);
    if (exercise.catalogue.strengthens_suite) {
        strengthen(exercise, made.tests, seed, most_entries);
        put_in_order(made.tests);
    }
    return made;
}

TestSet make_stand_in_examples(const Exercise& exercise) {
    std::vector<PlannedCase> places = exercise.families.plan();
    std::erase_if(places, [](const PlannedCase& place) { return place.group != random_group; });
    std::ranges::stable_sort(places, {}, &PlannedCase::bulk);
    places.resize((places.size() + 1) / 2);
    MadeTests made = fill_places(exercise, std::move(places), public_seed);
    if (made.tests.empty()) {
        throw_too_few(exercise, made.tally, "it has no [[examples]], and none could be made");
    }
    std::ranges::stable_sort(made.tests, {}, [](const SolvedCase& test) {
        return std::abs(
            std::log(static_cast<double>(test.input.entries()) / ideal_example_entries));
    });
    made.tests.resize(std::min(made.tests.size(), stand_in_examples));
    return std::move(made.tests);
}

MadeTests kept_or_made(const Exercise& exercise, std::string_view what,
                       const std::function<MadeTests()>& make) {
    if (!exercise.needs_screening()) {
        return make();
    }
    return unpack_tests(cache::find_or_make(digest({build_id(), exercise.digest, what}),
                                            [&] { return pack_tests(make()); }));
}

}  // namespace

TestSet make_example_tests(const Exercise& exercise) {
    const auto make = [&] {
        TestSet examples =
            exercise.example_inputs.empty() ? make_stand_in_examples(exercise) : TestSet();
        for (const Input& input : exercise.example_inputs) {
            examples.push_back(
                {.input = at_precision(exercise.signature, exercise.precision, input)});
        }
        for (std::size_t index = 0; index < examples.size(); ++index) {
            examples[index].group = examples_group;
            examples[index].name = fmt::format("example-{}", index + 1);
            examples[index].purpose = "an example";
        }
        return MadeTests{solved_or_refused(exercise, std::move(examples))};
    };
    return kept_or_made(exercise, "examples", make).tests;
}

MadeTests make_tests(const Exercise& exercise, std::string_view seed, std::size_t most_entries) {
    return kept_or_made(exercise, fmt::format("tests {} {}", most_entries, seed),
                        [&] { return make_afresh(exercise, seed, most_entries); });
}

TestSet planned_inputs(const Exercise& exercise, std::string_view seed) {
    TestSet tests = exercise.examples();
    for (const PlannedCase& planned : exercise.families.plan()) {
        tests.push_back(unsolved(exercise, planned, seed));
    }
    put_in_order(tests);
    return tests;
}

void add_saved_cases(const Exercise& exercise, TestSet& tests, std::span<const Input> cases) {
    std::vector<Input> sorted;
    for (const Input& input : cases) {
        sorted.push_back(at_precision(exercise.signature, exercise.precision, input));
    }
    std::ranges::sort(sorted, {},
                      [](const Input& input) { return std::tie(input.arguments, input.sizes); });
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    TestSet added;
    for (Input& input : sorted) {
        if (std::ranges::find(tests, input, &SolvedCase::input) == tests.end()) {
            const std::string_view group = exercise.families.group_of(input);
            added.push_back({group, fmt::format("saved-{}", added.size() + 1),
                             "a case added by the teacher", std::move(input)});
        }
    }
    std::ranges::move(solved_or_refused(exercise, std::move(added)), std::back_inserter(tests));
    put_in_order(tests);
}

}  // namespace lookback
