// Reads GCC's messages by their form, `file:line:column: kind: text`, and never by their words.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace lookback {

struct GccMessage {
    enum class Kind { warning, error, fatal_error, internal_error };

    Kind kind = Kind::error;
    std::string file;      // or the name of the program that speaks, such as "collect2"
    std::size_t line = 0;  // 0 if it has none
    std::string option;    // what enables a warning: "-Wreturn-type"
    std::string text;      // in full: what leads up to it, the quoted source, and its notes
};

// Each `text` leaves out the lines about the judge's own code.
std::vector<GccMessage> parse_gcc_messages(std::string_view output);

}  // namespace lookback
