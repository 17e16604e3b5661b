#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "solution/output.hpp"

namespace lookback {

struct Diagnosis {
    std::string id;
    std::string explanation;
    std::string hint;
};

// A known mistake that explains a submission's answers.
struct Suspect {
    Diagnosis diagnosis;
    // What the mistake itself gives for an input; nothing if it crashes.
    std::function<Output(const Input&)> answer;
    // Tells it from the exercise's other suspects, among them the same mistake with another
    // constant.
    std::string key;
    // If so, each program with this mistake rounds in its own way, and `answer` is only a guide.
    bool approximate = false;
    std::optional<double> constant;  // the epsilon, cut-off or size that it is made with
};

// A public case as a diagnoser sees it. `number` is its place among the exercise's probes.
struct Probe {
    std::size_t number;
    const Input& input;
    std::span<const double> expected;
};

// Names a mistake from behaviour alone. It starts with every known mistake, and drops each one at
// the first answer that it would not have given.
class Diagnoser {
public:
    virtual ~Diagnoser() = default;

    // `got` is empty if the submission crashed or gave no numbers. The probe outlives this object.
    virtual void observe(const Probe& probe, std::span<const double> got) = 0;

    // Whether the answer to the probe would tell suspects apart or add to thin evidence.
    virtual bool would_learn_from(const Probe& probe) const = 0;

    virtual bool has_suspects() const = 0;

    // The one mistake that explains every answer, if it also predicted a wrong one.
    virtual std::optional<Suspect> conclusion() const = 0;
};

}  // namespace lookback
