#pragma once

#include <optional>

#include "judge/languages/protocol.hpp"
#include "judge/languages/runner.hpp"

namespace lookback {

// The answer of a function that returned, if `reply` reports that.
std::optional<Answer> returned_answer(const Reply& reply, const Signature& signature,
                                      const Input& input);

}  // namespace lookback
