// What the judge grades against. An Exercise is a Specification together with the code behind it:
// the reference, the families that make its cases, and its known mistakes. This folder finds and
// loads exercises (load.hpp), and makes their tests (tests.hpp).
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "checker/diagnoser.hpp"
#include "generators/edit.hpp"
#include "judge/exercises/specification.hpp"
#include "judge/support/memo.hpp"

namespace lookback {

struct Exercise;
using ExercisePointer = std::shared_ptr<const Exercise>;

// Where an exercise's cases come from.
struct Families {
    std::function<std::vector<PlannedCase>()> plan;
    // Any case, mostly a small one, for a random number. It has no name and no answer yet.
    std::function<SolvedCase(std::uint64_t seed)> draw;
    // How many the suite may draw to catch the wrong solutions that it misses.
    std::size_t most_draws = 4096;
    // The group for a case that a teacher adds.
    std::function<std::string_view(const Input&)> group_of;
    OwnShrinks own_shrinks = nullptr;
    // False if an edited case could lose a structure that nothing checks.
    std::function<bool(const Exercise&)> may_shrink = [](const Exercise&) { return true; };
    // If every case that they make is known to be legal and sharp in double precision, the smallest
    // tolerance at which that holds.
    std::optional<double> proven_tolerance;
};

// A solution that is known to be right, or to be wrong.
struct KnownSolution {
    std::string id;
    Solver solver;
    std::optional<double> constant;  // a mistake may be listed with several
};

// The exercise's known solutions, for the audit and for diagnosis.
struct Catalogue {
    std::function<std::vector<KnownSolution>(const Exercise&)> wrong;
    std::function<std::vector<KnownSolution>(const Exercise&)> right;
    std::function<std::unique_ptr<Diagnoser>(const Exercise&)> diagnoser;
    // Tell apart mistakes that behave alike on every case of the families.
    std::vector<Input> own_probes;
    // The reference with its results spoilt, for a part whose results go through compare.py.
    std::function<std::vector<KnownSolution>(const Exercise&)> junk = [](const Exercise&) {
        return std::vector<KnownSolution>();
    };
    // Whether the suite should look for a case for each wrong solution that it misses.
    bool strengthens_suite = false;
    // If so, some of its mistakes may be within the tolerance, or some of its variants outside.
    bool is_for_another_tolerance = false;
};

// What holds for every right answer, whatever its numbers.
struct Law {
    // Runs the submission on a relative of the failing case. Gives nothing if that goes wrong.
    using Ask = std::function<Numbers(const Input&)>;

    std::string_view id;
    std::string_view statement;
    bool (*is_broken)(const Tolerance&, const Input&, const Numbers& got, const Ask&) = nullptr;
    bool compares_runs = false;  // if so, it proves nothing of a submission that is not repeatable
};

// Markdown, with `$…$` formulas. Headings start at `##`.
struct Texts {
    std::string task;
    // Where these are empty, the statement has sections made from the signature.
    std::string examples;
    std::string limits;
    std::vector<std::string> hints;
    std::string walkthrough;  // may be empty
    std::map<Language, std::string> starter_code;
};

// Other judges print the examples themselves, and have their own rules for grading.
enum class Examples { worked, left_out };

// A folder's files, by their paths within it.
using ExerciseFiles = std::map<std::string, std::string>;

inline constexpr int fresh_probe_rounds = 2;

// One function of a homework. It is a whole exercise, so tests, audits and fuzzing need know
// nothing of parts.
struct Part {
    std::string name;
    double weight = 1;
    ExercisePointer exercise;
};

struct Exercise : Specification {
    std::string digest;   // covers everything that it was made from
    ExerciseFiles files;  // none for the built-in one
    // If there are any, the whole has no signature, reference or tests of its own.
    std::vector<Part> parts;

    Solver reference;  // any number of threads may call it, and those of the catalogue
    std::function<void()> end_reference_processes = [] {};  // the idle ones
    std::vector<PlannedCase> own_cases;  // written by the author, and the same for every seed
    Families families;
    Catalogue catalogue;
    std::vector<Law> laws;
    std::function<Texts(const Exercise&)> texts;

    // Those that its parts name, each once. None if the work is a single file.
    std::vector<std::string> modules() const;
    // Ends the idle processes of its own code and its parts'. They start again when needed.
    void release_processes() const;
    // Whether cases must be checked for being legal, and have their rounding measured.
    bool needs_screening() const;

    // These run the reference when they are first called, and throw InputError if the author is at
    // fault. Any number of threads may call them.
    const TestSet& examples() const;
    // The first example, and then small public cases from small to large.
    const TestSet& probes() const;
    // More public cases like those, on which a clue is put to the test.
    const TestSet& fresh_probes(int round) const;
    // Makes all that explaining a wrong answer takes, so that the first one need not wait for it.
    void prepare_explanations() const;
    // What a submission is built for.
    Task task() const;
    // Has no title of its own. After the author's text come the signature, examples, limits and
    // points.
    std::string statement(Examples examples = Examples::worked) const;

    // In the order in which they are revealed.
    std::vector<std::string> hints() const { return texts(*this).hints; }
    std::string walkthrough() const { return texts(*this).walkthrough; }
    std::string starter_code(Language language) const;

    // Worked out on first use. A copy of the exercise starts again.
    Memo<TestSet> public_tests;
    Memo<SolvedCase> shrunk_cases;     // by suspect and starting case
    Memo<Expected> shrinking_answers;  // by input
};

// The parts of an exercise that has them, and otherwise the exercise itself as its one part.
std::vector<Part> parts_of(const ExercisePointer& exercise);

// The part of that name, or the exercise itself if it has no parts and the name is empty. Throws
// InputError, listing the parts.
ExercisePointer select_part(const ExercisePointer& exercise, std::string_view name);

// In the form that a Runner or a Solver takes.
std::vector<const Input*> inputs_of(std::span<const SolvedCase> tests);
std::vector<const Input*> pointers_to(std::span<const Input> inputs);

}  // namespace lookback
