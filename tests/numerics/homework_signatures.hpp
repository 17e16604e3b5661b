// Signatures like those of real homework, as their manifests write them.
#pragma once

#include <string_view>

#include "judge/exercises/manifest_signature.hpp"

namespace lookback::testing {

inline Signature signature_of(std::string_view manifest) {
    const std::string file = "exercise.toml";
    const toml::table table = parse_toml(manifest, file);
    return read_signature(TomlValue(table, file, ""), Precision::double_precision);
}

inline constexpr std::string_view convolution = R"toml(function = "convolve"
sizes = [
  { name = "n", range = [1, 4] }, { name = "c", range = [1, 4] }, { name = "f", range = [1, 6] },
  { name = "h", range = [1, 20] }, { name = "w", range = [1, 20] }, { name = "k", range = [1, 5] },
  { name = "stride", range = [1, 3] }, { name = "pad", range = [0, 2] },
  { name = "rows", value = "1 + (h + 2 * pad - k) // stride" },
]
arguments = [
  { name = "x", shape = ["n", "c", "h", "w"], range = [-10, 10] },
  { name = "kernel", shape = ["f", "c", "k", "k"], range = [-10, 10] },
  { name = "dout", shape = ["n", "f", "rows", "1 + (w + 2 * pad - k) // stride"], range = [-1, 1] },
  { name = "stride", size = "stride" },
  { name = "pad", size = "pad" },
]
)toml";

// No argument shows `k` itself.
inline constexpr std::string_view masked_heads = R"toml(function = "attend"
sizes = [
  { name = "t", range = [1, 70] }, { name = "heads", range = [1, 4] }, { name = "k", range = [1, 16] },
  { name = "d", value = "heads * k" },
]
arguments = [
  { name = "x", shape = ["t", "d"], range = [-100, 100] },
  { name = "bias", shape = ["t", "t"], range = [-100, 100], also = [-inf, -1e9] },
  { name = "mask", shape = ["t", "t"], type = "bool" },
  { name = "picks", shape = ["t"], type = "index", of = "d" },
  { name = "heads", size = "heads" },
  { name = "causal", type = "bool" },
  { name = "norm", type = "choice", of = ["1", "inf", "fro"] },
]
)toml";

// With both axes at their largest it would be past the limit, but they never are together.
inline constexpr std::string_view split_in_two = R"toml(function = "outer"
result = []
sizes = [{ name = "k", range = [1, 2000] }, { name = "rest", value = "2000 // k" },
         { name = "even", value = "k % 2", range = [0, 0] }]
arguments = [{ name = "x", shape = ["k", "rest"], range = [0, 1] }]
)toml";

inline constexpr std::string_view lstm_step = R"toml(function = "lstm_step"
sizes = [{ name = "n", range = [1, 20] }, { name = "d", range = [1, 40] },
         { name = "h", range = [1, 40] }]
arguments = [
  { name = "x", shape = ["n", "d"], range = [-100, 100] },
  { name = "hidden", shape = ["n", "h"], range = [-1, 1] },
  { name = "cell", shape = ["n", "h"], range = [-100, 100] },
  { name = "wx", shape = ["d", "4 * h"], range = [-10, 10] },
  { name = "wh", shape = ["h", "4 * h"], range = [-10, 10] },
  { name = "b", shape = ["4 * h"], range = [-10, 10] },
  { name = "rate", shape = [], range = [0, 0.9] },
]
)toml";

}  // namespace lookback::testing
