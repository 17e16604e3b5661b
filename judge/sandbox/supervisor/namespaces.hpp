#pragma once

#include "judge/sandbox/protocol.hpp"

// Landlock keeps a child from reading /proc, but not from asking what exists there. So a supervisor
// and its children get process ids and a /proc of their own, in which nobody else appears.
namespace lookback::supervision {

// Returns in a new process, the first of its namespace. The caller waits for it and ends as it
// does.
void enter_namespaces(Namespaces way);

// Tries each way.
Namespaces find_namespaces();

}  // namespace lookback::supervision
