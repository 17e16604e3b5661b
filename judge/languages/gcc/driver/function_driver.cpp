// Answers batches of cases for a C++ function; see ../protocol.hpp, and adapter.hpp for the call.
//
// Arguments: a digit for each argument's number of axes, and which of the submission's functions to
// call. With none, it runs the submission's own main instead, so one executable serves both
// readings.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <variant>
#include <vector>

#include "adapter.hpp"
#include "serving.h"

// A function needs no main.
#pragma weak __real_main

namespace {

using lookback_adapter::Length;
template <int axes>
using Vectors = typename lookback_adapter::Nested<std::vector, double, axes>::Type;

using AnyVectors = std::variant<Vectors<1>, Vectors<2>, Vectors<3>, Vectors<4>>;

constexpr int most_result_axes = 8;
constexpr std::int32_t unknown_extent = -1;

// What the function has returned, as the adapter sends it.
struct Returned {
    std::vector<std::int32_t> extents;
    std::vector<double> entries;  // at most one more than `most_entries`
    const char* other = nullptr;
};

std::vector<AnyVectors> vectors;  // for each argument
Returned returned;
lookback_adapter::Function function;

template <int axes>
Vectors<axes> make_vectors(const int* extents, const double*& entries) {
    Vectors<axes> made;
    if constexpr (axes == 1) {
        made.assign(entries, entries + *extents);
        entries += *extents;
    } else {
        made.reserve(*extents);
        for (int row = 0; row < *extents; ++row) {
            made.push_back(make_vectors<axes - 1>(extents + 1, entries));
        }
    }
    return made;
}

template <int axes = 1>
void* fill_vectors(AnyVectors& filled, const Given& argument) {
    if constexpr (axes < std::variant_size_v<AnyVectors>) {
        if (argument.axes > axes) {
            return fill_vectors<axes + 1>(filled, argument);
        }
    }
    const double* entries = argument.entries;
    return &filled.emplace<axes - 1>(make_vectors<axes>(argument.extents, entries));
}

void reply_returned() {
    if (returned.other != nullptr) {
        reply_text(not_numbers, returned.other);
    } else if (returned.extents.empty() && returned.entries.empty()) {
        reply_text(nothing, "void");
    } else {
        const auto axes = static_cast<std::int32_t>(returned.extents.size());
        payload_bytes = 0;
        append(&axes, sizeof axes);
        append(returned.extents.data(), axes * sizeof axes);
        if (returned.entries.size() <= most_entries) {
            append(returned.entries.data(), returned.entries.size() * sizeof(double));
        }
        reply(result, payload, payload_bytes);
    }
}

int answer_case() {
    returned.extents.clear();
    returned.entries.clear();
    returned.other = nullptr;
#ifdef LOOKBACK_REPORTS_CRASHES
    // An exception that nothing catches leaves the stack as it was, for the crash report.
    function();
#else
    try {
        function();
    } catch (...) {
        const Thrown exception = thrown();
        reply_text(exception.kind, exception.text);
        return 0;
    }
#endif
    reply_returned();
    return 1;
}

void serve() {
    reply_text(started, "");
    if (&__real_main != nullptr) {
        reply_text(fact, "main");
    }
    vectors.resize(strlen(argument_values[1]));
    function = lookback_adapter::function_at(std::atoi(argument_values[2]));
    if (function == nullptr) {
        reply_text(no_function, "");
        ::_exit(0);
    }
    answer_batches(answer_case, 0);
}

}  // namespace

const int* lookback_adapter::extents_of(int argument) {
    return given[argument].extents;
}

const double* lookback_adapter::entries_of(int argument) {
    return given[argument].entries;
}

void* lookback_adapter::double_vectors_of(int argument) {
    return fill_vectors(vectors[argument], given[argument]);
}

void lookback_adapter::refuse_narrowing(double entry) {
    const std::string text = "an argument holds " + std::to_string(static_cast<long long>(entry)) +
                             ", which does not fit the type of its parameter";
    reply_text(raised, text.c_str());
    ::_exit(1);
}

void lookback_adapter::send_entry(double entry) {
    if (returned.entries.size() <= most_entries) {
        returned.entries.push_back(entry);
    }
}

void lookback_adapter::end_row(int axis, Length length) {
    if (axis >= most_result_axes) {
        send_other("too deeply nested containers");
        return;
    }
    returned.extents.resize(std::max<std::size_t>(returned.extents.size(), axis + 1),
                            unknown_extent);
    std::int32_t& extent = returned.extents[axis];
    if (extent != unknown_extent && extent != static_cast<std::int32_t>(length)) {
        send_other("rows of different lengths");
    }
    extent = static_cast<std::int32_t>(length);
}

void lookback_adapter::send_other(const char* description) {
    returned.other = description;
}

static void start() {
    argument_count == 1 ? run_main() : serve();
}
