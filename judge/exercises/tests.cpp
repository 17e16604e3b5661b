#include "judge/exercises/tests.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "generators/nudging.hpp"
#include "judge/exercises/rounding.hpp"
#include "judge/exercises/sanity.hpp"
#include "judge/exercises/screening.hpp"
#include "judge/exercises/strengthening.hpp"
#include "judge/support/cache.hpp"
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

// What a case that a person chose checks if it lies on a tie.
enum class AtTies { the_references_choice, only_the_shape };

// For cases that a person chose, which must not go missing without a word.
TestSet solved_or_refused(const Exercise& exercise, TestSet cases, AtTies at_ties) {
    std::vector<Solution> solutions = solve_all(exercise, inputs_of(cases));
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const auto& [output, refusal] = solutions[index];
        if (!output) {
            throw InputError(fmt::format("{}: the reference refuses {}/{}:\n{}", exercise.name,
                                         cases[index].group, cases[index].name, refusal));
        }
        cases[index].expected = {*output};
    }
    allow_for_rounding(exercise, cases, Scrutiny::of_a_finding);
    for (std::size_t index = 0; index < cases.size(); ++index) {
        Expected& expected = cases[index].expected;
        if (!cases[index].has_answer() ||
            (at_ties == AtTies::the_references_choice && exercise.checker().is_blunt(expected))) {
            expected = {std::move(*solutions[index].output)};
        }
    }
    return cases;
}

std::vector<Solution> solve_on_all_cores(const Exercise& exercise, const TestSet& cases) {
    constexpr std::size_t chunk_cases = 32;
    const std::vector<const Input*> inputs = inputs_of(cases);
    std::vector<Solution> solutions(cases.size());
    for_each_in_parallel((cases.size() + chunk_cases - 1) / chunk_cases, [&](std::size_t chunk) {
        const std::size_t first = chunk * chunk_cases;
        const std::size_t count = std::min(chunk_cases, cases.size() - first);
        std::ranges::move(solve_all(exercise, std::span(inputs).subspan(first, count)),
                          &solutions[first]);
    });
    return solutions;
}

// Solves the candidates and measures their rounding. Illegal and unstable ones get no answer.
void screen(const Exercise& exercise, TestSet& candidates, Scrutiny scrutiny, Tally& tally) {
    std::vector<Solution> solutions = solve_on_all_cores(exercise, candidates);
    std::size_t legal = 0;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (auto& [output, refusal] = solutions[index]; output) {
            candidates[index].expected = {std::move(*output)};
            ++legal;
        } else if (tally.illegal++ == 0) {
            tally.first_refusal = refusal;
        }
    }
    // Before any nudging, in which a random reference would only look very sensitive.
    if (const auto first = std::ranges::find_if(candidates, &SolvedCase::has_answer);
        tally.tried == 0 && first != candidates.end()) {
        require_repeatable_reference(exercise, {&*first, 1});
    }
    allow_for_rounding(exercise, candidates, scrutiny);
    tally.tried += candidates.size();
    tally.unstable += legal - std::ranges::count_if(candidates, &SolvedCase::has_answer);
}

// Each place gets the first of its candidates that is legal and stable. A blunt one is replaced too
// for as long as those make up half of its group.
MadeTests fill_places(const Exercise& exercise, const std::vector<PlannedCase>& places,
                      std::string_view seed) {
    MadeTests made{TestSet(places.size())};
    const auto is_blunt = [&](const SolvedCase& test) {
        return exercise.checker().is_blunt(test.expected);
    };
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        std::map<std::string_view, int> lead_of_blunt;
        for (const SolvedCase& test : made.tests) {
            lead_of_blunt[test.group] += !test.has_answer() ? 0 : is_blunt(test) ? 1 : -1;
        }
        std::vector<std::size_t> open;
        for (std::size_t place = 0; place < places.size(); ++place) {
            const SolvedCase& test = made.tests[place];
            if (!test.has_answer() || (lead_of_blunt[test.group] >= 0 && is_blunt(test))) {
                open.push_back(place);
            }
        }
        const std::string own_seed =
            attempt == 0 ? std::string(seed) : fmt::format("{}\n{}", seed, attempt);
        TestSet candidates(open.size());
        for_each_in_parallel(open.size(), [&](std::size_t index) {
            candidates[index] = unsolved(exercise, places[open[index]], own_seed);
        });
        screen(exercise, candidates,
               seed.starts_with(public_seed) ? Scrutiny::of_a_probe : Scrutiny::of_a_suite,
               made.tally);
        for (std::size_t index = 0; index < open.size(); ++index) {
            if (candidates[index].has_answer()) {
                made.tests[open[index]] = std::move(candidates[index]);
            }
        }
    }
    std::erase_if(made.tests, [](const SolvedCase& test) { return !test.has_answer(); });
    return made;
}

[[noreturn]] void throw_too_few(const Exercise& exercise, const Tally& tally,
                                std::string_view problem) {
    if (tally.illegal > 0 && tally.illegal == tally.tried) {
        throw InputError(fmt::format("{}: the reference fails on all {} cases. On the first:\n{}",
                                     exercise.name, tally.tried, tally.first_refusal));
    }
    throw InputError(fmt::format(
        "{}: {}. Of {} cases, the reference refused {} and {} were unstable. {}", exercise.name,
        problem, tally.tried, tally.illegal, tally.unstable,
        tally.illegal > tally.unstable
            ? "Narrow the ranges, or write a generator. The first refusal:\n" + tally.first_refusal
            : "The answer moves with the last digits of the input: widen `tolerance`, set "
              "`relative_tolerance`, or narrow the ranges."));
}

void require_enough(const Exercise& exercise, const MadeTests& made) {
    const auto& [tried, illegal, unstable, refusal] = made.tally;
    if (rarest_usable_case * (tried - illegal - unstable) < tried) {
        throw_too_few(exercise, made.tally, "nearly every case had to be left out");
    }
    for (const Group& group : exercise.groups) {
        const auto tests_it = [&](const SolvedCase& test) {
            return test.group == group.name && !exercise.checker().is_blunt(test.expected);
        };
        if (group.points > 0 && std::ranges::none_of(made.tests, tests_it)) {
            throw_too_few(exercise, made.tally,
                          fmt::format("no case is left in the group {0} that can tell a right "
                                      "answer from a wrong one (give it 0 under [points], or add "
                                      "cases/{0}/*.in)",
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
    MadeTests made = fill_places(exercise, places, seed);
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
        std::ranges::move(
            solved_or_refused(exercise, std::move(own), AtTies::the_references_choice),
            std::back_inserter(made.tests));
        if (whole && exercise.needs_screening()) {
            require_repeatable_reference(exercise, made.tests);
            require_enough(exercise, made);
            require_constants_to_fail(exercise, made.tests);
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
    MadeTests made = fill_places(exercise, places, public_seed);
    std::erase_if(made.tests, [&](const SolvedCase& test) {
        return exercise.checker().is_blunt(test.expected);
    });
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
    return unpack_tests(exercise.signature,
                        cache::find_or_make(digest({build_id(), exercise.digest, what}),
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
        return MadeTests{
            solved_or_refused(exercise, std::move(examples), AtTies::the_references_choice)};
    };
    return kept_or_made(exercise, "examples", make).tests;
}

MadeTests make_tests(const Exercise& exercise, std::string_view seed, std::size_t most_entries) {
    return kept_or_made(exercise, fmt::format("tests {} {}", most_entries, seed),
                        [&] { return make_afresh(exercise, seed, most_entries); });
}

TestSet make_fresh_probes(const Exercise& exercise, int round) {
    const std::string seed = fmt::format("{} fresh {}", public_seed, round);
    const auto make = [&] {
        std::vector<PlannedCase> places;
        for (int turn = 0; PlannedCase & place : exercise.families.plan()) {
            if (place.bulk <= most_probe_entries && turn++ % fresh_probe_rounds == round) {
                places.push_back(std::move(place));
            }
        }
        MadeTests made = fill_places(exercise, places, seed);
        keep_small(made.tests, most_probe_entries);
        return made;
    };
    return kept_or_made(exercise, seed, make).tests;
}

std::span<const SolvedCase> tests_in(const TestSet& suite, const Group& group) {
    const auto inside = [&](const SolvedCase& test) { return test.group == group.name; };
    const auto first = std::ranges::find_if(suite, inside);
    return {first, std::find_if_not(first, suite.end(), inside)};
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
    std::ranges::move(solved_or_refused(exercise, std::move(added), AtTies::only_the_shape),
                      std::back_inserter(tests));
    put_in_order(tests);
}

}  // namespace lookback
