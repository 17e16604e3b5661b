#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "checker/catalogue.hpp"

namespace lookback {

// A guess at what a submission computes.
struct Suspect {
    const Mistake* mistake;
    Recipe recipe;  // the mistake's, perhaps with no shift as well: the two often come together
    double constant;
    // Single precision rounds differently in every program, so only the error's size is compared.
    bool in_floats = false;

    Weights weights(const Case& input) const { return recipe.follow(input, constant).weights; }
};

// Names a mistake from behaviour alone. It starts with every suspect, and drops each one at the
// first answer that the suspect would not have given.
class Diagnoser {
public:
    Diagnoser();

    // `got` is empty if the submission crashed or gave no numbers.
    void observe(const Case& input, Row expected, Row got);

    // Whether the answer to `input` would tell suspects apart or add to thin evidence.
    bool would_learn_from(const Case& input, Row expected) const;

    bool has_suspects() const { return !leads_.empty(); }

    // The one mistake that explains every answer, if it also foretold a wrong one closely.
    std::optional<Suspect> conclusion() const;

private:
    struct Lead {
        Suspect suspect;
        int rank;                      // a simpler explanation has a lower one, and wins
        double largest_miss = 0;       // in units of rounding noise
        std::size_t foretold = 0;      // wrong answers that it predicted closely
        std::size_t false_alarms = 0;  // right answers where it predicted a clear error

        bool explains(const Case& input, Row expected, Row got);
    };

    std::vector<Lead> leads_;
};

}  // namespace lookback
