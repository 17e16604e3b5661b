// What a driver finds out about a file while it loads it, from which its language chooses the next
// reading. Each `fact` reply of protocol.hpp is one of the words below, with a space and a value
// where one is shown.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/languages/array_kind.hpp"

namespace lookback {

struct FileFacts {
    int named = 0;                   // "named", once for each fitting function that has the name
    int others = 0;                  // "other", once for each other function that fits
    std::vector<std::string> mains;  // "main", or "main CLASS" in Java
    bool lacks_package = false;      // "lacking": a JavaScript import failed, which may not matter
    bool is_module = false;          // "module": JavaScript that is no script

    // The rest are Python's.
    std::string statement;        // "statement PLACE": the last at the top level that began
    bool is_script = false;       // "script": it holds more than definitions
    bool may_read_input = false;  // "reads"
    bool lacks_imports = false;   // "unimported": it uses names that it does not define
    bool got_imports = false;     // "supplied": some of those came from the standard library
    // "blocked PACKAGE": for want of it, a function that might be the answer was not defined.
    std::string blocking_package;
    bool is_stub = false;           // "stub": the function that is called has no body yet
    bool has_other_order = false;   // "reordered": its parameters have the names in another order
    std::optional<ArrayKind> kind;  // "kind NAME": what it is handed, unless that is a mixture
};

// The submission can write replies too, so a fact that makes no sense is passed over.
FileFacts read_facts(std::span<const std::string> replies);

}  // namespace lookback
