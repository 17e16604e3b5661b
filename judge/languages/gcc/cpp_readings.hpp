// C++ is compiled in the first dialect that takes it, the file as written first. Its readings are
// each function of the right name, and then the file's own main.
#pragma once

#include <string>

#include "judge/languages/readings.hpp"

namespace lookback {

// Gives whether the file compiles. `declaration` is shown if it has no function that fits.
bool try_cpp_readings(const BuildRequest& request, std::string declaration, Readings& readings);

}  // namespace lookback
