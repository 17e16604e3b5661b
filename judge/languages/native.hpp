#pragma once

#include <functional>

#include "judge/languages/builders.hpp"
#include "judge/languages/compilation.hpp"

// What C and C++ have in common: linking, helper files and the cache.
namespace lookback {

struct NativeBuild {
    Form form = Form::program;
    Compiled compiled;
};

// Compiles `main` with `options`, and links it in the given form. The student's other source files
// join in only if it has undefined references without them.
Compiled compile_and_link(const BuildRequest& request, const Toolchain& gcc, Form form,
                          const SourceFile& main, const Compilation& options);

// The cached executable for this source, or else the one that `compile` gives.
Built build_native(const BuildRequest& request, std::string no_function_hint,
                   const std::function<NativeBuild(const Toolchain&)>& compile);

bool lacks_main(const Compiled& compiled);

}  // namespace lookback
