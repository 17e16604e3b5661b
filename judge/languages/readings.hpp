// A reading is one way to call a submission: as a function or as a program, by one name or another,
// with lists or with arrays. A language offers its readings in order, and each is tried on the
// public examples. The first that is right there is graded, or else the one that got furthest.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/languages/facts.hpp"
#include "judge/languages/launch.hpp"
#include "judge/languages/protocol.hpp"
#include "judge/languages/runner.hpp"

namespace lookback {

// The source is UTF-8 with plain line ends and no BOM, and its file names are safe to stage.
struct BuildRequest {
    const Source& source;
    const Task& task;
    const BuildSettings& settings;
};

struct Reading {
    Form form = Form::function;
    Launch launch;  // for a function, of its driver
    // Sentences on how this differs from the plain reading. The driver may add more.
    std::vector<std::string> notes;
    // The compiler's, on uninitialised values and missing returns.
    std::string warnings;
    // Reruns a public case with checks on, and gives the student's line and the cause. Optional.
    std::function<std::string(const Input&, const Limits&)> locate_crash;
    // For a mere guess, which is forgotten unless it is right.
    bool only_if_right = false;
};

// How far a reading got with the first example that it did not pass. Later is further.
enum class Reach {
    does_not_compile,
    no_function,    // the file loaded, but has nothing to call in this way
    ignored_input,  // run as a program, it never read its input
    did_not_load,   // it crashed or passed a limit before it could be called
    failed,         // it was called, and raised, crashed or passed a limit
    wrong_shape,
    wrong_numbers,
    right,  // on every example
};

Reach reach_on(const Example& example, const Answer& answer, const Task& task);

// What came of trying a reading.
struct Attempt {
    std::size_t examples_passed = 0;
    Reach reach = Reach::does_not_compile;
    Verdict verdict = Verdict::CE;  // of the first failure, or AC
    Loaded loaded;                  // what a function's driver said while loading
    FileFacts facts;
    Raised raised;  // if the first failure was an exception

    bool right() const { return reach == Reach::right; }
};

class Readings {
public:
    explicit Readings(const BuildRequest& request) : request_(request) {}

    // Runs the examples in a new process, up to the first failure. Of readings that get equally
    // far, the earliest is kept. A driver's `syntax_error` and `no_function` are recorded here, so
    // the next two are for languages that learn these things from a compiler.
    Attempt attempt(Reading reading);

    // `attempt` in two steps, for a language that knows better how to choose among some readings.
    struct Tried {
        Attempt attempt;
        Built built;
        std::string missing_package;  // whose absence ended it
    };
    Tried try_out(Reading reading) const;
    Attempt keep(Tried tried);

    // A reading that cannot be tried without this package.
    static Tried lacking(std::string package);

    // Unless a reading is right, this package is to blame. Does nothing if the name is empty.
    void lacks(std::string_view package);

    // A reading does not compile. These errors are shown if no other gets further.
    void does_not_compile(std::string_view errors);

    // There is no function to call. `found` is what the file has instead, such as "softmax(x)".
    // `remark` is a sentence on the likely cause, or empty. Both are shown if the file does not act
    // as a program either.
    void no_function(const std::vector<std::string>& found, const std::string& remark);

    // The chosen reading. Throws MissingPackage if none was right and one lacked a package.
    Built choose() &&;

private:
    Tried try_function(const Reading& reading, const std::shared_ptr<const Launch>& launch) const;
    Tried try_program(const Reading& reading, const std::shared_ptr<const Launch>& launch) const;
    void describe_missing_function(const std::vector<std::string>& found,
                                   const std::string& remark);
    void consider(Tried tried);

    const BuildRequest& request_;
    std::optional<Tried> best_;
    std::string no_function_;
    std::string missing_package_;
    bool called_function_ = false;
};

// The answer to one case in a new process, as for a reading's `locate_crash`.
Answer run_once(Form form, Launch launch, const Signature& signature, const Input& input,
                const Limits& limits);

}  // namespace lookback
