#pragma once

#include <string>
#include <vector>

#include "judge/languages/old/launch.hpp"

namespace lookback::old {

// The JVM with the judge's own classes, short of the name of the class to run.
Launch launch_java(const Toolchain& jdk, const Limits& limits, const Containment& containment);

// Compiles on a warm javac in the sandbox. Gives replies (see replies.hpp): a file_name and a
// file_contents for each class, or one syntax_error.
std::string compile_java(const Toolchain& jdk, const std::vector<SourceFile>& sources,
                         const Containment& containment);

// The classes in such replies, as files.
std::vector<SourceFile> class_files(std::string_view replies);

}  // namespace lookback::old
