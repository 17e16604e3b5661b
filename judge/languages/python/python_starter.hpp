#pragma once

#include <string>

#include "judge/languages/raised.hpp"
#include "solution/signature.hpp"

namespace lookback::python {

// What a file needs at its top for the stubs of this kind, with the blank lines that follow.
std::string starter_imports(ArrayKind kind);

// A function to fill in, annotated with what it will be handed.
std::string starter_stub(const Signature& signature, ArrayKind kind);

}  // namespace lookback::python
