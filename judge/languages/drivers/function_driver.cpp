// Answers batches of cases for a C++ function; see ../replies.hpp for the protocol.
// Linked in place of the submission's own main, with --wrap=main.
#include <cxxabi.h>
#include <sys/uio.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <string>

#include "adapter.hpp"
#include "large_stack.h"

extern "C" void lookback_call(lookback_adapter::Call& call);

namespace {

enum Channel { requests = 3, replies, batches, answers };
enum Kind : std::int32_t { weights, wrong_shape, raised, started, function };

void reply(Kind kind, const void* payload = nullptr, std::size_t size = 0) {
    std::int32_t header[] = {kind, static_cast<std::int32_t>(size)};
    const iovec parts[] = {{header, sizeof header}, {const_cast<void*>(payload), size}};
    if (::writev(replies, parts, 2) < 0) {
        ::_exit(1);
    }
}

void reply_text(Kind kind, const std::string& text) {
    reply(kind, text.data(), text.size());
}

std::string describe_exception() {
    const char* type = abi::__cxa_current_exception_type()->name();
    const char* readable = abi::__cxa_demangle(type, nullptr, nullptr, nullptr);
    std::string text = std::string("uncaught exception ") + (readable != nullptr ? readable : type);
    try {
        throw;
    } catch (const std::exception& error) {
        return text + ": " + std::string(error.what()).substr(0, 8000);
    } catch (...) {
        return text;
    }
}

// Answers the case at `at` and moves past it. False if the function threw.
bool answer(const double*& at) {
    std::int32_t sizes[2];
    std::memcpy(sizes, at++, sizeof sizes);
    const auto [n, d] = sizes;
    lookback_adapter::Call call;
    call.query.assign(at, at + d);
    call.keys.reserve(n);
    for (at += d; static_cast<int>(call.keys.size()) < n; at += d) {
        call.keys.emplace_back(at, at + d);
    }
    try {
        lookback_call(call);
    } catch (...) {
        reply_text(raised, describe_exception());
        return false;
    }
    const std::size_t count = call.weights.size();
    if (count > 2 * static_cast<std::size_t>(n) + 8) {
        reply_text(wrong_shape, "too many numbers: the function returned " + std::to_string(count) +
                                    " for " + std::to_string(n) + " keys");
    } else {
        reply(weights, call.weights.data(), count * sizeof(double));
    }
    return true;
}

void serve() {
    // So that debug prints survive a crash.
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    reply(started);
    reply(function);
    std::vector<double> request;
    std::uint32_t batch[2];
    while (::write(answers, ".", 1) == 1 && ::read(batches, batch, sizeof batch) == sizeof batch) {
        const auto [cases, size] = batch;
        request.resize(size / sizeof(double));
        if (::pread(requests, request.data(), size, 0) != size) {
            break;
        }
        const double* at = request.data();
        for (std::uint32_t done = 0; done < cases && answer(at); ++done) {
        }
        std::cout.flush();
        std::fflush(stdout);
    }
    ::_exit(0);
}

}  // namespace

extern "C" int __wrap_main() {
    run_on_large_stack(serve);
    return 0;
}
