// A folder's right/ and wrong/ solutions, and the wrong ones' answers to the probes.
#include <fmt/core.h>

#include <algorithm>

#include "checker/closeness.hpp"
#include "checker/sample_diagnoser.hpp"
#include "generators/nudging.hpp"
#include "judge/exercises/folder.hpp"
#include "judge/exercises/folder_files.hpp"
#include "judge/exercises/packing.hpp"
#include "judge/exercises/rounding.hpp"
#include "judge/exercises/sandboxed_solver.hpp"
#include "judge/exercises/tests.hpp"
#include "judge/support/cache.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/parallel.hpp"
#include "judge/support/text.hpp"
#include "judge/support/version.hpp"

namespace lookback {
namespace {

constexpr int noise_pairs = 2;

// Empty if it breaks a limit: that would cost as much again on every probe.
std::vector<Numbers> numbers_from(const Solver& solver, std::span<const Input* const> inputs) {
    std::vector<Numbers> all;
    const bool is_complete = for_each_answer(solver, inputs, [&](std::size_t, Answer& answer) {
        all.push_back(std::move(answer.output.numbers));
        return !broke_limit(answer.ending);
    });
    return is_complete ? all : std::vector<Numbers>();
}

bool are_finite(const Numbers& numbers) {
    return !numbers.empty() && all_finite(numbers);
}

// On how many of the first probes, whose `answers` are given, scaling one argument changes the
// answer.
std::size_t answers_moved(const Exercise& exercise, const Solver& solver,
                          const std::vector<Numbers>& answers, std::size_t argument,
                          double factor) {
    std::vector<Input> moved;
    for (const SolvedCase& probe : std::span(exercise.probes()).first(answers.size())) {
        moved.emplace_back(probe.input).arguments[argument] =
            scaled_reals(exercise.signature, probe.input, factor).arguments[argument];
    }
    const std::vector<Numbers> given = numbers_from(solver, pointers_to(moved));
    std::size_t count = 0;
    for (std::size_t index = 0; index < given.size(); ++index) {
        count += are_finite(answers[index]) && given[index] != answers[index] ? 1 : 0;
    }
    return count;
}

// A solution that works in floats, or only holds one argument in them, feels a coarse change of
// that argument but not one that is too fine for a float.
Precision precision_of(const Exercise& exercise, const Solver& solver,
                       std::vector<Numbers> answers) {
    constexpr std::size_t enough_probes = 48;
    constexpr double coarse = 1e-4;
    constexpr double finer_than_a_float = 1e-11;
    answers.resize(std::min(answers.size(), enough_probes));
    for (std::size_t index = 0; index < exercise.signature.arguments.size(); ++index) {
        if (exercise.signature.arguments[index].type != NumberType::real) {
            continue;
        }
        const auto moved = [&](double share) {
            return answers_moved(exercise, solver, answers, index, 1 - share);
        };
        if (const std::size_t bar = 4 * moved(finer_than_a_float);
            bar < answers.size() && bar < moved(coarse)) {
            return Precision::single_precision;
        }
    }
    return exercise.precision;
}

// Every program in floats rounds at its own steps, so any sound one may stand for the sample.
void add_noise_of_floats(Exercise exercise, std::vector<SampleAnswer>& answers, TestSet probes) {
    exercise.precision = Precision::single_precision;
    allow_for_rounding(exercise, probes, Scrutiny::of_a_suite);
    for (std::size_t index = 0; index < probes.size(); ++index) {
        const Numbers& allowances = probes[index].expected.allowances;
        const double allowance = allowances.empty() ? HUGE_VAL : std::ranges::max(allowances);
        answers[index].noise = std::max(answers[index].noise, allowance / sample_noise_margin);
    }
}

std::vector<SampleAnswer> sample_answers(const Exercise& exercise, const Solver& solver) {
    const TestSet& probes = exercise.probes();
    const std::vector<Numbers> plain = numbers_from(solver, inputs_of(probes));
    if (plain.empty()) {
        return {};
    }
    std::vector<SampleAnswer> answers(plain.size());
    const Precision precision = precision_of(exercise, solver, plain);
    Random random(0);
    for (int pair = 0; pair < noise_pairs; ++pair) {
        std::vector<Input> copies;
        for (const SolvedCase& probe : probes) {
            std::ranges::move(
                nudged_both_ways(exercise.signature, probe.input, last_places(precision), random),
                std::back_inserter(copies));
        }
        const std::vector<Numbers> moved = numbers_from(solver, pointers_to(copies));
        for (std::size_t copy = 0; copy < moved.size(); ++copy) {
            const std::size_t index = copy / 2;
            if (are_finite(plain[index]) || are_finite(moved[copy])) {
                answers[index].noise =
                    std::max(answers[index].noise, largest_error(plain[index], moved[copy]));
            }
        }
    }
    for (std::size_t index = 0; index < plain.size(); ++index) {
        answers[index].numbers = plain[index];
    }
    if (precision != exercise.precision) {
        add_noise_of_floats(exercise, answers, probes);
    }
    return answers;
}

class FolderCatalogue {
public:
    FolderCatalogue(std::shared_ptr<const Folder> folder,
                    std::shared_ptr<const Reference> reference, const Manifest& manifest,
                    std::vector<std::string> places)
        : folder_(std::move(folder)),
          reference_(std::move(reference)),
          places_(std::move(places)),
          limits_(manifest.exercise.limits),
          texts_(manifest.mistakes) {}

    // A right solution that cannot be built fails the audit. A wrong one would pass it, so it is an
    // error.
    std::vector<KnownSolution> solutions(const Exercise& exercise,
                                         const std::string& subfolder) const {
        std::vector<KnownSolution> known;
        for (const std::string& path : paths_in(subfolder)) {
            known.push_back({id_of_file(path), solver_for(exercise, path)});
        }
        return known;
    }

    const std::vector<WrongSample>& samples(const Exercise& exercise) const {
        return samples_.get(exercise.digest, [&] {
            const std::vector<std::string> paths = paths_in("wrong/");
            const Packed packed = Packed::from_cbor(cache::find_or_make(
                digest({build_id(), exercise.digest, "samples", pack_tests({exercise.probes()})}),
                [&] { return run_samples(exercise); }));
            std::vector<WrongSample> samples;
            for (std::size_t index = 0; index < paths.size(); ++index) {
                WrongSample sample{suspect_for(paths[index])};
                for (const Packed& answer : packed.at(index)) {
                    sample.answers.push_back({unpacked_numbers(answer.at(0)), answer.at(1)});
                }
                if (!sample.answers.empty()) {
                    samples.push_back(std::move(sample));
                }
            }
            return samples;
        });
    }

    // Its process starts at the first call, and ends with the function.
    std::function<Output(const Input&)> answers_of(const Exercise& exercise,
                                                   const std::string& path) const {
        return [solver = solver_for(exercise, path)](const Input& input) {
            return solver(pointers_to({&input, 1})).front().output;
        };
    }

private:
    std::vector<std::string> paths_in(const std::string& subfolder) const {
        std::vector<std::string> paths;
        for (const std::string& place : places_) {
            std::ranges::move(files_in(folder_->files, subfolder + place),
                              std::back_inserter(paths));
        }
        return paths;
    }

    // A homework's file need define only what it changes in the reference.
    Solver solver_for(const Exercise& exercise, const std::string& path) const {
        Task task = exercise.task();
        Source source = source_of_file(folder_->files, path);
        if (task.calling.is_homework && source.language != Language::python) {
            throw InputError(folder_->path_of(path) + ": this exercise is Python's alone");
        }
        if (task.calling.is_homework) {
            task.calling.changes = std::move(source.main);
            source = reference_->source;
        }
        const auto make = [source = std::move(source), task = std::move(task),
                           settings = BuildSettings{limits_, folder_->containment},
                           shown = folder_->path_of(path), is_wrong = path.starts_with("wrong/")] {
            Built built = build(source, task, settings);
            if (!built.runnable && is_wrong) {
                throw InputError(fmt::format("{} cannot be used:\n{}", shown, built.errors));
            }
            return built;
        };
        return sandboxed_solver(make, limits_);
    }

    Suspect suspect_for(const std::string& path) const {
        const std::string id = printable(id_of_file(path));
        Diagnosis diagnosis = texts_.contains(id) ? texts_.at(id) : Diagnosis{id};
        if (diagnosis.explanation.empty()) {
            diagnosis.explanation =
                fmt::format("It answers as the known mistake \"{}\" does.", replaced(id, "-", " "));
        }
        if (diagnosis.hint.empty()) {
            diagnosis.hint =
                "Work the failing case by hand, and compare each step with your code's.";
        }
        return {.diagnosis = std::move(diagnosis), .key = path};
    }

    std::string run_samples(const Exercise& exercise) const {
        const std::vector<std::string> paths = paths_in("wrong/");
        std::vector<Packed> packed(paths.size(), Packed::array());
        for_each_in_parallel(paths.size(), [&](std::size_t index) {
            for (const auto& [numbers, noise] :
                 sample_answers(exercise, solver_for(exercise, paths[index]))) {
                packed[index].push_back({packed_numbers(numbers), noise});
            }
        });
        return to_bytes(packed);
    }

    std::shared_ptr<const Folder> folder_;
    std::shared_ptr<const Reference> reference_;
    std::vector<std::string> places_;
    Limits limits_;
    std::map<std::string, Diagnosis> texts_;
    Memo<std::vector<WrongSample>> samples_;
};

}  // namespace

Catalogue folder_catalogue(std::shared_ptr<const Folder> folder,
                           std::shared_ptr<const Reference> reference, const Manifest& manifest,
                           std::vector<std::string> places) {
    const Containment containment = folder->containment;
    const auto catalogue = std::make_shared<const FolderCatalogue>(std::move(folder), reference,
                                                                   manifest, std::move(places));
    return {
        .wrong = [=](const Exercise& exercise) { return catalogue->solutions(exercise, "wrong/"); },
        .right = [=](const Exercise& exercise) { return catalogue->solutions(exercise, "right/"); },
        .diagnoser =
            [=](const Exercise& exercise) {
                return make_sample_diagnoser(exercise.tolerance, catalogue->samples(exercise),
                                             [=, &exercise](const std::string& path) {
                                                 return catalogue->answers_of(exercise, path);
                                             });
            },
        .junk =
            [=, reference = std::move(reference)](const Exercise& exercise) {
                return junk_solutions(reference, exercise, containment);
            },
        .strengthens_suite = true};
}

}  // namespace lookback
