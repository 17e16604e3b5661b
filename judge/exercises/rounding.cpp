#include "judge/exercises/rounding.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "checker/closeness.hpp"
#include "generators/nudging.hpp"
#include "generators/resizing.hpp"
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
// In units of the usual nudge: about the error of adding a thousand equal floats one by one.
constexpr double large_nudge = 120;
// How many times coarser a float is than a double.
constexpr double float_over_double = 0x1p29;

// In a small case, a few nudges may well all miss the direction that matters.
constexpr std::size_t few_entries = 64;
constexpr int own_rounding_copies = 12;
// A probe that one pair of nudges leaves within this share of the tolerance gets no more of them.
constexpr double negligible_allowance = 0.1;
// That pair is this much wider again, so that it hardly ever moves two tied entries alike.
constexpr double probe_widening = 64;
// Nudged copies go to the reference together, for up to so many cases or entries.
constexpr std::size_t chunk_cases = 32;
constexpr std::size_t chunk_entries = 1 << 17;

// Changed copies of some cases, each with the margin by which its answer's movement is multiplied.
struct Copies {
    std::vector<Input> inputs;
    Numbers margins;

    void add(Input input, double margin) {
        inputs.push_back(std::move(input));
        margins.push_back(margin);
    }
};

struct Movement {
    Numbers allowances;  // for each member
    std::size_t answered = 0;
    std::size_t refused = 0;
    bool changes_shape = false;

    void add(const Output& expected, const std::optional<Output>& moved, double margin) {
        ++(moved ? answered : refused);
        if (moved && !std::ranges::equal(expected.members, moved->members, {}, &Member::extents,
                                         &Member::extents)) {
            changes_shape = true;
        }
        for (std::size_t member = 0; moved && !changes_shape && member < allowances.size();
             ++member) {
            const double noise =
                largest_error(expected.numbers_of(member), moved->numbers_of(member));
            // A whole number that moves at all, such as the index of a tied maximum, may be any.
            const bool jumps = noise > 0 && expected.members[member].type == MemberType::whole &&
                               moved->members[member].type == MemberType::whole;
            allowances[member] = std::max(allowances[member], jumps ? HUGE_VAL : margin * noise);
        }
    }
};

// How the answers of the cases move over the copies that `add_copies` makes of each.
std::vector<Movement> movements(const Exercise& exercise, std::span<SolvedCase* const> cases,
                                const auto& add_copies) {
    Copies copies;
    std::vector<std::size_t> ends;
    for (const SolvedCase* test : cases) {
        add_copies(test->input, copies);
        ends.push_back(copies.inputs.size());
    }
    const std::vector<Solution> moved = solve_all(exercise, pointers_to(copies.inputs));
    std::vector<Movement> all;
    for (std::size_t index = 0, copy = 0; index < cases.size(); ++index) {
        const Expected& expected = cases[index]->expected;
        Movement& movement = all.emplace_back(Movement{Numbers(expected.members.size())});
        for (; copy < ends[index]; ++copy) {
            movement.add(expected, moved[copy].output, copies.margins[copy]);
        }
    }
    return all;
}

class NoiseMeter {
public:
    NoiseMeter(const Exercise& exercise, Scrutiny scrutiny)
        : exercise_(exercise),
          single_(exercise.precision == Precision::single_precision),
          margin_(single_ ? single_margin : double_margin),
          fine_margin_(single_ ? single_margin * float_over_double : double_margin),
          scrutiny_(scrutiny) {}

    void measure(std::vector<SolvedCase*> cases) const {
        // In floats the noise is seldom negligible, so a quick look would only add to the work.
        if (scrutiny_ == Scrutiny::of_a_probe && !single_) {
            cases = settle_quiet_cases(cases);
        }
        std::vector<Movement> noise = nudge(cases);
        for (std::size_t index = 0; index < cases.size(); ++index) {
            // A reference that checks a structure, such as symmetry, may refuse some copies. If it
            // refuses them all, the case lies on the edge of what is legal.
            const bool is_stable = noise[index].answered > 0 && !noise[index].changes_shape;
            cases[index]->expected.allowances = std::move(noise[index].allowances);
            if (!is_stable) {
                cases[index]->expected = {};
            }
        }
        std::erase_if(cases, [](const SolvedCase* test) { return !test->has_answer(); });
        if (single_) {
            add_noise_of_longer_rows(cases);
        }
        std::erase_if(cases, [&](const SolvedCase* test) {
            return !exercise_.checker().is_blunt(test->expected);
        });
        drop_mere_rounding(cases);
    }

private:
    // Gives the cases that still need measuring. One of two opposite nudges breaks any tie.
    std::vector<SolvedCase*> settle_quiet_cases(std::span<SolvedCase* const> cases) const {
        std::vector<Movement> noise =
            movements(exercise_, cases, [&](const Input& input, Copies& copies) {
                Random random(0);
                const double share =
                    probe_widening * double_widening * last_places(exercise_.precision);
                for (Input& copy : nudged_both_ways(exercise_.signature, input, share, random)) {
                    copies.add(std::move(copy), margin_ / double_widening);
                }
            });
        std::vector<SolvedCase*> noisy;
        for (std::size_t index = 0; index < cases.size(); ++index) {
            auto& [allowances, answered, refused, changes_shape] = noise[index];
            if (refused == 0 && !changes_shape &&
                std::ranges::max(allowances) <=
                    negligible_allowance * exercise_.tolerance.absolute) {
                cases[index]->expected.allowances = std::move(allowances);
            } else {
                noisy.push_back(cases[index]);
            }
        }
        return noisy;
    }

    std::vector<Movement> nudge(std::span<SolvedCase* const> cases) const {
        const Signature& signature = exercise_.signature;
        const double share = last_places(exercise_.precision);
        const double widening = single_ ? 1 : double_widening;
        const int effort = scrutiny_ == Scrutiny::of_a_finding ? 2 : 1;
        return movements(exercise_, cases, [&](const Input& input, Copies& copies) {
            const int pairs = effort * (input.entries() <= few_entries ? 4 : 2);
            // The same for every case, so that a case has one allowance wherever it turns up.
            Random random(0);
            for (int pair = 0; pair < pairs; ++pair) {
                for (Input& copy : nudged_both_ways(signature, input, widening * share, random)) {
                    copies.add(std::move(copy), margin_ / widening);
                }
            }
            copies.add(scaled_reals(signature, input, 1 - share), margin_);
            // Where an answer is flat, as a variance is at 0, it moves with the square of a nudge.
            // Multiplying a small nudge's effect then falls short, so a large one is tried too.
            if (single_) {
                for (Input& copy :
                     nudged_both_ways(signature, input, large_nudge * share, random)) {
                    copies.add(std::move(copy), margin_ / large_nudge);
                }
            }
            // Nudges of a double's size show the reference's own rounding, such as that of a mean.
            // Code in floats rounds at the same steps, only more coarsely.
            for (int copy = 0; single_ && copy < 3 * pairs; ++copy) {
                copies.add(jittered(signature, input, random), fine_margin_);
            }
        });
    }

    // A formula can cancel exactly on a row of one entry, as x - mean(x) does, so that no nudge
    // shows. Sound code in floats need not, since PyTorch scales both terms before it subtracts.
    // Such a case therefore also gets the noise that it has with its entries repeated.
    void add_noise_of_longer_rows(std::span<SolvedCase* const> cases) const {
        TestSet longer;
        std::vector<SolvedCase*> originals;
        for (SolvedCase* test : cases) {
            if (auto input = with_ones_doubled(exercise_.signature, test->input)) {
                longer.push_back({.input = std::move(*input)});
                originals.push_back(test);
            }
        }
        fill_in_answers(exercise_, longer);
        for (std::size_t index = 0; index < longer.size(); ++index) {
            Numbers& own = originals[index]->expected.allowances;
            if (longer[index].expected.members.size() == own.size()) {
                const Numbers more = nudge(std::array{&longer[index]}).front().allowances;
                std::ranges::transform(own, more, own.begin(), [](double one, double other) {
                    return std::max(one, other);
                });
            }
        }
    }

    // Scaling all entries alike keeps every tie. If the answer moves even so, rounding has made it.
    void drop_mere_rounding(std::span<SolvedCase* const> blunt_cases) const {
        const std::vector<Movement> own =
            movements(exercise_, blunt_cases, [&](const Input& input, Copies& copies) {
                for (int step = 1; step <= own_rounding_copies; ++step) {
                    const double share = step * last_places(Precision::double_precision) / 2;
                    copies.add(scaled_reals(exercise_.signature, input, 1 - share), fine_margin_);
                }
            });
        for (std::size_t index = 0; index < own.size(); ++index) {
            Expected& expected = blunt_cases[index]->expected;
            if (own[index].refused > 0 || own[index].changes_shape ||
                exercise_.checker().is_blunt({expected, own[index].allowances})) {
                expected = {};
            }
        }
    }

    const Exercise& exercise_;
    bool single_;
    double margin_;
    double fine_margin_;  // for nudges of a double's size
    Scrutiny scrutiny_;
};

bool has_reals(const Signature& signature) {
    return std::ranges::find(signature.arguments, NumberType::real, &Argument::type) !=
           signature.arguments.end();
}

}  // namespace

void allow_for_rounding(const Exercise& exercise, std::span<SolvedCase> cases, Scrutiny scrutiny) {
    if (!exercise.needs_screening() || !has_reals(exercise.signature)) {
        return;
    }
    std::vector<std::vector<SolvedCase*>> chunks;
    std::size_t entries = 0;
    for (SolvedCase& test : cases) {
        if (!test.has_answer()) {
            continue;
        }
        if (chunks.empty() || chunks.back().size() == chunk_cases || entries >= chunk_entries) {
            chunks.emplace_back();
            entries = 0;
        }
        chunks.back().push_back(&test);
        entries += test.input.entries();
    }
    const NoiseMeter meter(exercise, scrutiny);
    for_each_in_parallel(chunks.size(), [&](std::size_t index) { meter.measure(chunks[index]); });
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
