#pragma once

#include <deque>
#include <functional>

#include "solution/signature.hpp"

namespace lookback {

// A way to simplify a case. Candidates are made only when asked for, since one can be megabytes.
using Edit = std::function<void(Input&)>;
using Edits = std::deque<Edit>;

// Adds edits that only one exercise can know of.
using OwnShrinks = void (*)(const Input&, Edits&);

}  // namespace lookback
