// Starts the JVM, and compiles Java on a javac that stays running in the sandbox.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/languages/launch.hpp"

namespace lookback {

Toolchain find_jdk();

// The JVM with the judge's own classes. The first of `arguments` names one of them.
Launch launch_java(const Limits& limits, const Containment& containment,
                   const std::vector<std::string>& arguments);

struct JavaClasses {
    std::vector<SourceFile> files;
    std::string names;               // joined by commas, the main file's first
    std::vector<std::string> notes;  // on what had to be supplied
    std::optional<std::string> errors;
};

// Throws MissingPackage.
JavaClasses compile_java(const Source& source, const Containment& containment);

}  // namespace lookback
