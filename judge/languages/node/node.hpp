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

// An argument's name as a parameter.
std::string node_variable(const std::string& name);

// "number[][]"
std::string node_type(const Argument& argument);

std::string format_node_call(const Signature& signature, const Input& input);

}  // namespace lookback
