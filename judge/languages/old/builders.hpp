#pragma once

#include <functional>

#include "judge/languages/old/function_runner.hpp"
#include "judge/languages/old/launch.hpp"

// How each language is built. `build` has checked the source and made its names safe.
namespace lookback::old {

struct BuildRequest {
    const Source& source;
    const Limits& limits;
    const Containment& containment;
};

Built build_python(const BuildRequest& request);
Built build_javascript(const BuildRequest& request);
Built build_cpp(const BuildRequest& request);
Built build_c(const BuildRequest& request);
Built build_java(const BuildRequest& request);
Built build_executable(const BuildRequest& request);

// Loads the submission with its driver to learn whether it is a function or a program.
Built build_by_loading(const Limits& limits, const Launch& driver,
                       const std::function<Launch(const Loaded&)>& as_program);

// A script's driver runs it only if it might define the function: "load", or else "check".
std::string driver_task(const Source& source);

inline constexpr std::string_view no_function =
    "the file defines no function named attentionWeights or attention_weights";

}  // namespace lookback::old
