#include "judge/exercises/rounding.hpp"

#include <algorithm>
#include <cmath>

#include "checker/closeness.hpp"
#include "generators/nudging.hpp"
#include "judge/exercises/screening.hpp"
#include "judge/support/parallel.hpp"

namespace lookback {
namespace {

// How many times its noise a case allows. Long sums lose more than nudges show, and doubles have
// digits to spare for that.
constexpr double single_margin = 30;
constexpr double double_margin = 200;
// A double has only eight neighbours within four units in the last place, so two tied entries would
// often get the same nudge. Wider nudges part them, and their effect is scaled back.
constexpr double double_widening = 8;
// How many times coarser a float is than a double.
constexpr double float_over_double = 0x1p29;

// In a small case, a few nudges may well all miss the direction that matters.
constexpr std::size_t few_entries = 64;
constexpr std::size_t many_entries = 1 << 15;
// Nudged copies go to the reference together, for up to so many cases or entries.
constexpr std::size_t chunk_cases = 32;
constexpr std::size_t chunk_entries = 1 << 17;

struct Nudge {
    double margin;  // by which the answer's movement is multiplied
    // If so, all entries were scaled alike by a double's last places. That keeps every tie, so what
    // moves the answer is the reference's own rounding.
    bool shows_own_rounding = false;
};

struct NudgedCopies {
    std::vector<Input> inputs;
    std::vector<Nudge> nudges;

    void add(Input input, Nudge nudge) {
        inputs.push_back(std::move(input));
        nudges.push_back(nudge);
    }
};

void add_copies(const Exercise& exercise, const Input& input, Scrutiny scrutiny,
                NudgedCopies& copies) {
    const Signature& signature = exercise.signature;
    const bool single = exercise.precision == Precision::single_precision;
    const double margin = single ? single_margin : double_margin;
    const double widening = single ? 1 : double_widening;
    const bool is_small = input.entries() <= (single ? many_entries : few_entries);
    const int pairs = (is_small ? 4 : 2) * (scrutiny == Scrutiny::of_a_finding ? 2 : 1);
    // The same for every case, so that a case has one allowance wherever it turns up.
    Random random(0);
    for (int pair = 0; pair < pairs; ++pair) {
        for (Input& copy : nudged_both_ways(signature, input,
                                            widening * last_places(exercise.precision), random)) {
            copies.add(std::move(copy), {margin / widening});
        }
    }
    for (int step = 1; step <= (single ? pairs : pairs / 2); ++step) {
        const double share = last_places(Precision::double_precision) * (step + 2) / 3;
        copies.add(scaled_reals(signature, input, 1 - share),
                   {single ? margin * float_over_double : margin, true});
    }
    if (single) {
        copies.add(scaled_reals(signature, input, 1 - last_places(exercise.precision)), {margin});
    }
}

// False if the case is unstable. A reference that checks a structure, such as symmetry, may refuse
// some copies. If it refuses them all, the case lies on the edge of what is legal.
bool set_allowances(const Checker& checker, Expected& expected, std::span<const Nudge> nudges,
                    std::span<const Solution> moved) {
    Numbers all(expected.members.size());
    Numbers own(expected.members.size());
    for (std::size_t copy = 0; copy < moved.size(); ++copy) {
        const std::optional<Output>& output = moved[copy].output;
        if (output && !std::ranges::equal(expected.members, output->members, {}, &Member::extents,
                                          &Member::extents)) {
            return false;
        }
        for (std::size_t member = 0; output && member < all.size(); ++member) {
            const double noise =
                largest_error(expected.numbers_of(member), output->numbers_of(member));
            // A whole number that moves at all, such as the index of a tied maximum, may be any.
            const bool jumps = noise > 0 && expected.members[member].type == MemberType::whole &&
                               output->members[member].type == MemberType::whole;
            const double allowance = jumps ? HUGE_VAL : nudges[copy].margin * noise;
            all[member] = std::max(all[member], allowance);
            own[member] = std::max(own[member], nudges[copy].shows_own_rounding ? allowance : 0);
        }
    }
    expected.allowances = std::move(own);
    const bool is_mere_rounding = checker.is_blunt(expected);
    expected.allowances = std::move(all);
    return !is_mere_rounding &&
           std::ranges::any_of(moved, [](const Solution& one) { return one.output.has_value(); });
}

void measure_chunk(const Exercise& exercise, std::span<SolvedCase> cases, Scrutiny scrutiny) {
    NudgedCopies copies;
    std::vector<std::size_t> starts{0};
    for (const SolvedCase& test : cases) {
        if (test.has_answer()) {
            add_copies(exercise, test.input, scrutiny, copies);
        }
        starts.push_back(copies.inputs.size());
    }
    const std::vector<Solution> moved = solve_all(exercise, pointers_to(copies.inputs));
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const std::size_t count = starts[index + 1] - starts[index];
        if (!set_allowances(exercise.checker(), cases[index].expected,
                            std::span(copies.nudges).subspan(starts[index], count),
                            std::span(moved).subspan(starts[index], count))) {
            cases[index].expected = {};
        }
    }
}

bool has_reals(const Signature& signature) {
    return std::ranges::find(signature.arguments, NumberType::real, &Argument::type) !=
           signature.arguments.end();
}

}  // namespace

void allow_for_rounding(const Exercise& exercise, std::span<SolvedCase> cases, Scrutiny scrutiny) {
    if (!exercise.needs_screening() || !has_reals(exercise.signature)) {
        return;
    }
    std::vector<std::span<SolvedCase>> chunks;
    while (!cases.empty()) {
        std::size_t length = 0;
        for (std::size_t entries = 0;
             length < std::min(cases.size(), chunk_cases) && entries < chunk_entries; ++length) {
            entries += cases[length].input.entries();
        }
        chunks.push_back(cases.first(length));
        cases = cases.subspan(length);
    }
    for_each_in_parallel(chunks.size(), [&](std::size_t index) {
        measure_chunk(exercise, chunks[index], scrutiny);
    });
}

bool fails_beyond_rounding(const Exercise& exercise, SolvedCase& test, const Answer& answer) {
    const auto fails = [&] {
        return test.has_answer() &&
               verdict_on(exercise.checker(), test.expected, answer) != Verdict::AC;
    };
    if (test.expected.allowances.empty() && fails()) {
        allow_for_rounding(exercise, {&test, 1}, Scrutiny::of_a_finding);
    }
    return fails();
}

}  // namespace lookback
