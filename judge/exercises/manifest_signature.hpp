#pragma once

#include "judge/exercises/toml_reader.hpp"

namespace lookback {

// From a manifest's `function`, `sizes`, `arguments` and `result`.
Signature read_signature(const TomlValue& manifest, Precision precision);

}  // namespace lookback
