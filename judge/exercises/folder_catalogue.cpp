// A folder's right/ and wrong/ solutions, and the wrong ones' answers to the probes.
#include <fmt/core.h>

#include <algorithm>

#include "checker/closeness.hpp"
#include "checker/sample_diagnoser.hpp"
#include "generators/nudging.hpp"
#include "judge/exercises/folder.hpp"
#include "judge/exercises/folder_files.hpp"
#include "judge/exercises/packing.hpp"
#include "judge/exercises/sandboxed_solver.hpp"
#include "judge/exercises/tests.hpp"
#include "judge/languages/cache.hpp"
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
    while (all.size() < inputs.size()) {
        for (Answer& answer : solver(inputs.subspan(all.size()))) {
            if (broke_limit(answer.ending)) {
                return {};
            }
            all.push_back(std::move(answer.output.numbers));
        }
    }
    return all;
}

bool are_finite(const Numbers& numbers) {
    return !numbers.empty() && all_finite(numbers);
}

// A solution that works in floats gives floats, or is blind to nudges that a float cannot hold.
Precision precision_of(const Exercise& exercise, const Solver& solver,
                       const std::vector<Numbers>& answers) {
    constexpr double finer_than_a_float = 1e-11;
    std::vector<Input> moved;
    for (const SolvedCase& probe : exercise.probes()) {
        moved.push_back(scaled_reals(exercise.signature, probe.input, 1 - finer_than_a_float));
    }
    const std::vector<Numbers> right = numbers_from(exercise.reference, pointers_to(moved));
    const std::vector<Numbers> given = numbers_from(solver, pointers_to(moved));
    std::size_t should_move = 0;
    std::size_t stayed = 0;
    for (std::size_t index = 0; index < std::min(right.size(), given.size()); ++index) {
        if (right[index] != exercise.probes()[index].expected.numbers &&
            are_finite(answers[index])) {
            ++should_move;
            stayed += given[index] == answers[index] ? 1 : 0;
        }
    }
    return 4 * stayed > 3 * should_move ? Precision::single_precision : exercise.precision;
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
