// Answers batches of cases for a C++ function; see ../protocol.hpp, and adapter.hpp for the call.
//
// Arguments: a digit for each argument's number of axes, and which of the submission's functions to
// call. With none, it runs the submission's own main instead, so one executable serves both
// readings.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "adapter.hpp"
#include "start.h"

// A function needs no main.
#pragma weak __real_main

namespace {

using lookback_adapter::Length;
template <int axes>
using Vectors = typename lookback_adapter::Nested<std::vector, double, axes>::Type;

struct Argument {
    int axes = 0;
    const int* extents = nullptr;
    const double* entries = nullptr;
    std::variant<Vectors<1>, Vectors<2>, Vectors<3>, Vectors<4>> vectors;
};

constexpr int most_result_axes = 8;
constexpr std::int32_t unknown_extent = -1;

// What the function has returned, as the adapter sends it.
struct Returned {
    std::size_t most = 0;
    std::vector<std::int32_t> extents;
    std::vector<double> entries;  // at most one more than `most`
    const char* other = nullptr;
};

std::vector<Argument> arguments;
Returned returned;
lookback_adapter::Function function;

void reply_text(Kind kind, std::string_view text = {}) {
    reply(kind, text.data(), text.size());
}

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
void* fill_vectors(Argument& argument) {
    if constexpr (axes < std::variant_size_v<decltype(argument.vectors)>) {
        if (argument.axes > axes) {
            return fill_vectors<axes + 1>(argument);
        }
    }
    const double* entries = argument.entries;
    return &argument.vectors.emplace<axes - 1>(make_vectors<axes>(argument.extents, entries));
}

// Points the arguments at the case that starts at `at`, and gives its end.
const double* read_case(const double* at) {
    const auto* const start = reinterpret_cast<const int*>(at);
    const int* header = start;
    returned.most = *header++;
    for (Argument& argument : arguments) {
        argument.extents = header;
        header += argument.axes;
    }
    at += (header - start + 1) / 2;
    for (Argument& argument : arguments) {
        argument.entries = at;
        std::size_t count = 1;
        std::for_each_n(argument.extents, argument.axes, [&](int extent) { count *= extent; });
        at += count;
    }
    return at;
}

void reply_returned() {
    if (returned.other != nullptr) {
        reply_text(not_numbers, returned.other);
    } else if (returned.extents.empty() && returned.entries.empty()) {
        reply_text(nothing, "void");
    } else {
        static std::string payload;
        const auto append = [](const auto* items, std::size_t count) {
            payload.append(reinterpret_cast<const char*>(items), count * sizeof *items);
        };
        const auto axes = static_cast<std::int32_t>(returned.extents.size());
        payload.clear();
        append(&axes, 1);
        append(returned.extents.data(), axes);
        append(returned.entries.data(),
               returned.entries.size() > returned.most ? 0 : returned.entries.size());
        reply_text(result, payload);
    }
}

const double* answer_case(const double* at) {
    const double* const end = read_case(at);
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
        return nullptr;
    }
#endif
    reply_returned();
    return end;
}

void serve() {
    reply_text(started);
    if (&__real_main != nullptr) {
        reply_text(fact, "main");
    }
    for (const char digit : std::string_view(argument_values[1])) {
        arguments.emplace_back().axes = digit - '0';
    }
    function = lookback_adapter::function_at(std::atoi(argument_values[2]));
    if (function == nullptr) {
        reply_text(no_function);
        ::_exit(0);
    }
    reply_text(ready);
    answer_batches(answer_case);
}

}  // namespace

const int* lookback_adapter::extents_of(int argument) {
    return arguments[argument].extents;
}

const double* lookback_adapter::entries_of(int argument) {
    return arguments[argument].entries;
}

void* lookback_adapter::double_vectors_of(int argument) {
    return fill_vectors(arguments[argument]);
}

void lookback_adapter::refuse_narrowing(double entry) {
    reply_text(raised, "an argument holds " + std::to_string(static_cast<long long>(entry)) +
                           ", which does not fit the type of its parameter");
    ::_exit(1);
}

void lookback_adapter::send_entry(double entry) {
    if (returned.entries.size() <= returned.most) {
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

extern "C" int __wrap_main(int count, char** values) {
    argument_count = count;
    argument_values = values;
    run_on_large_stack(count == 1 ? run_main : serve);
    return 0;
}
