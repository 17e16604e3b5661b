// What drivers and the judge say to each other, over the files and pipes of Sandbox::start_driver.
//
// A request is a run of cases: int32 n, int32 d, then the query and the keys as raw doubles.
// A reply is an int32 kind, an int32 size, and that many bytes. While loading, a driver replies
// `started` before it touches the submission, and then says what it found. In a batch it replies
// once per case, and stops after `raised`.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lookback::old {

struct Reply {
    enum class Kind : std::int32_t {
        weights,      // raw doubles
        wrong_shape,  // what was returned instead
        raised,       // the traceback
        started,
        function,
        program,  // for Java, the main class
        syntax_error,
        module,       // the JavaScript is an ES module
        reads_input,  // it has asked for input that it would only get later
        file_name,    // these two go to and from the Java compiler
        file_contents,
    };

    Kind kind;
    std::string_view payload;
};

// The submission can write these bytes too, so this stops at the first that make no sense.
std::vector<Reply> parse_replies(std::string_view bytes);

void append_reply(std::string& bytes, const Reply& reply);

}  // namespace lookback::old
