#pragma once

#include <memory>

#include "checker/diagnoser.hpp"

namespace lookback {

// Knows the mistakes of attention's catalogue: as they stand, with no shift as well (the two often
// come together), and worked in floats or long doubles.
std::unique_ptr<Diagnoser> make_recipe_diagnoser(const Tolerance& tolerance, Precision precision);

}  // namespace lookback
