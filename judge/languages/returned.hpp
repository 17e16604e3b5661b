#pragma once

#include <optional>

#include "judge/languages/protocol.hpp"
#include "judge/languages/runner.hpp"

namespace lookback {

// The answer of a function that returned, if `reply` reports that. A result of the wrong shape is
// told its shape and the wanted one here, for every language.
std::optional<Answer> returned_answer(const Reply& reply, const Signature& signature,
                                      const Input& input);

}  // namespace lookback
