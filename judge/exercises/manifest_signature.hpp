#pragma once

#include "judge/exercises/toml_reader.hpp"

namespace lookback {

// From the `function`, `sizes`, `arguments` and `result` of a manifest, or of one of its parts.
Signature read_signature(const TomlValue& manifest, Precision precision);

}  // namespace lookback
