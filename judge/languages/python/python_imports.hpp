#pragma once

#include <set>
#include <string>

#include "judge/languages/source.hpp"

namespace lookback::python {

// The modules that a source imports, anywhere in its files, apart from its own. With a dotted name
// come its parents. Whatever is taken from a module is listed too, such as "scipy.special" for
// `scipy.special.softmax(x)`, as it may be a module that loads on first use.
//
// This only chooses the interpreter and what it imports ahead of time, so it needs no valid syntax.
std::set<std::string> imported_modules(const Source& source);

// "scipy" for "scipy.special".
std::string package_of(const std::string& module);

}  // namespace lookback::python
