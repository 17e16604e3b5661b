// What the judge and a driver say to each other, over the files and pipes of Sandbox::start_driver.
// A driver is the small program in its language's driver/ that loads a function and calls it. It
// knows no exercise and judges nothing. All numbers are in the machine's byte order.
//
// The signature. An interpreted driver gets `describe(signature)` as one argument, such as
// "cross_entropy logits:f2 labels:i1 :f0": the function, then each argument's name, type (f for
// floats, i for integers and indices, b for booleans) and number of axes, and last the result's. A
// choice is an index, and its strings follow: "mode:i0'mean'max".
//
// A request is a run of cases, each of which is
//   int32    the most entries that are worth sending back
//   int32…   the extents of every argument, in order
//   int32    0, if that makes the count of int32s even
//   double…  the entries of every argument, in order, each in row order; integers too
//
// A reply is an int32 kind, an int32 size, and that many bytes. Text is UTF-8.
//
// While loading, a driver replies `started` before it touches the submission. Its standard input
// is empty. It ends with `ready` and a byte on the answer pipe, or else exits after one of
// `no_function`, `syntax_error`, `raised`, `out_of_memory` and `missing_package`.
//
// In a batch it replies once for each case, and with nothing else. It skips the rest of the batch
// after an exception, or after saying `enough`.
//
// A homework's driver holds several parts. A request of int32 -1 and a JSON object chooses one
// (python/driver/lookback_driver/parts.py), and is answered as one case: by `ready`, or by why not.
// For compare.py, each case is followed by the payload of a `members`.
//
// A program has only the replies, as descriptor 4. Whatever starts it may report an exception
// there before it exits with a status other than 0. An empty traceback means the standard error
// stream.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solution/output.hpp"

namespace lookback {

struct Reply {
    enum class Kind : std::int32_t {
        // What a function returned:
        // An int32 count of axes (0 to 8), an int32 extent for each, and then, with no padding, the
        // entries as doubles. They are left out if there are more than the case's "most".
        result,
        nothing,      // the language's word for it: "None", "undefined"
        not_numbers,  // words that follow "returned": "a dict", "rows of different lengths"

        // What it threw, told by the exception's type and never by its text:
        raised,           // the traceback
        out_of_memory,    // the traceback
        missing_package,  // the package's name, a line feed, and the traceback

        // While loading:
        started,
        ready,
        no_function,   // a sentence on the likely cause, or nothing
        syntax_error,  // the message; if empty, the standard error stream holds it
        found,         // a function that the file defines, with its parameters: "softmax(x, axis)"
        note,          // a sentence for `notes`
        fact,          // one of those in facts.hpp

        // To and from a compiler that stays running:
        file_name,
        file_contents,

        // From a homework:
        // An int32 count of members. For each, three int32s (the letter of its type, or n for None,
        // the bytes of its name, and its axes), an int32 extent for each axis, and its name, with
        // byte 31 between the keys. Then all the entries as doubles.
        members,
        forbidden,  // the place of an entry in `forbid`, a line feed, and a sentence on the call
        enough,     // the replies are large, so the rest of the batch must be sent again

        count_of_kinds,
    };

    Kind kind;
    std::string_view payload;
};

// What a driver said while it loaded a submission.
struct Loaded {
    bool ready = false;
    std::optional<std::string> no_function;
    std::optional<std::string> syntax_error;
    std::vector<std::string> found;
    std::vector<std::string> notes;
    std::vector<std::string> facts;
};

// The payload of a `result`.
struct Returned {
    Extents extents;
    Numbers numbers;  // empty if there were too many to send
};

std::string describe(const Signature& signature);

// The int32s that open a case.
std::string case_header(const Signature& signature, const Input& input);

// The submission can write replies too, so these give up on bytes that make no sense.
std::vector<Reply> parse_replies(std::string_view bytes);
std::optional<Returned> parse_result(std::string_view payload);
std::optional<Output> parse_members(std::string_view payload);

void append_reply(std::string& bytes, const Reply& reply);

}  // namespace lookback
