// Python work that is a tree of files, such as a package or a whole repository. `modules` are the
// exercise's, with dots: "course.layers". The root of a tree is the folder that they are imported
// from, so "hw/src/" for "hw/src/course/layers.py".
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/source.hpp"

namespace lookback {

// "course/layers.py" for "course.layers".
std::string path_of_module(std::string_view module);

// Whether the file at `path` from the root is that module, or its package's __init__.py.
bool is_module_path(std::string_view path, std::string_view module);

// The root from which the file at `path` is one of the modules: empty, or ending in '/'.
std::optional<std::string_view> root_for(std::string_view path,
                                         std::span<const std::string> modules);

// The Python files that the modules may import, named by their path from `root`. The main file is
// the first of the modules that is there, of which there must be one. What is imported from src/
// or from a folder above the root is laid out as if it were in the root. `course_code` is the text
// of the course's own files, which may import the student's.
Source source_at_root(std::span<const SourceFile> files, std::string_view root,
                      std::span<const std::string> modules, std::string_view course_code = {});

// The same for `main`, which lies in `root` and is no module: a notebook, say.
Source source_with_imports(SourceFile main, std::span<const SourceFile> files,
                           std::string_view root, std::string_view course_code = {});

// The Source at the shallowest of the roots that hold the most modules. Failing that, a lone Python
// file of any name is the Source, and the driver puts it in the module's place. Otherwise nothing.
std::optional<Source> source_of_tree(std::span<const SourceFile> files,
                                     std::span<const std::string> modules,
                                     std::string_view course_code = {});

}  // namespace lookback
