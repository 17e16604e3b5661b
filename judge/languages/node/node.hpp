// Runs JavaScript on Node, for the languages that are or become JavaScript.
#pragma once

#include <string>
#include <vector>

#include "judge/languages/definition.hpp"

namespace lookback {

struct NodeScript {
    Source source;
    // A compiler wrote it: its syntax is right, its ending tells whether it is a module, and it
    // carries a source map.
    bool generated = false;
};

Toolchain find_node();

void try_node_readings(const NodeScript& script, const BuildRequest& request, Readings& readings);

PlainProgram node_program(const NodeScript& script, const BuildSettings& settings);

// What TypeScript shares with JavaScript: an argument's name as a parameter, its type, such as
// "number[][]", and the rest of the definition.
std::string node_variable(const Argument& argument);
std::string node_type(const Argument& argument);
const LanguageDefinition& javascript_definition();

}  // namespace lookback
