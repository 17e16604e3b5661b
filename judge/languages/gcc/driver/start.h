// What starts a C or C++ submission, whether it is a function or a program. Valid in both
// languages.
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <ucontext.h>
#include <unistd.h>

#ifdef __cplusplus
#include <cxxabi.h>

#include <cstdio>
#include <cstring>
#include <exception>
#include <new>
#include <typeinfo>
#define C_LINKAGE extern "C"
#else
#define C_LINKAGE
#endif

// See ../protocol.hpp.
enum Channel { requests = 3, replies, batches, answers };
enum Kind {
    result,
    nothing,
    not_numbers,
    raised,
    out_of_memory,
    missing_package,
    started,
    ready,
    no_function,
    syntax_error,
    found,
    note,
    fact,
    file_name,
    file_contents,
    members
};

static void reply(enum Kind kind, const void* payload, size_t size) {
    int32_t header[] = {kind, (int32_t)size};
    const struct iovec parts[] = {{header, sizeof header}, {(void*)payload, size}};
    if (writev(replies, parts, 2) < 0) {
        _exit(1);
    }
}

#ifdef __cplusplus
struct Thrown {
    Kind kind;
    char text[4000];
};

// The exception that is being handled.
static Thrown thrown() {
    const char* type = abi::__cxa_current_exception_type()->name();
    const char* readable = abi::__cxa_demangle(type, nullptr, nullptr, nullptr);
    Thrown thrown{raised, {}};
    const char* what = nullptr;
    try {
        throw;
    } catch (const std::bad_array_new_length&) {
        what = "the length of an array is negative or absurd";
    } catch (const std::bad_alloc&) {
        thrown.kind = out_of_memory;
    } catch (const std::exception& error) {
        what = error.what();
    } catch (...) {
    }
    std::snprintf(thrown.text, sizeof thrown.text, "uncaught exception %s%s%s",
                  readable != nullptr ? readable : type, what != nullptr ? ": " : "",
                  what != nullptr ? what : "");
    return thrown;
}
#endif

#include "last_prints.h"

#ifdef LOOKBACK_READS_INFINITY
#include "infinite_input.hpp"
#endif

#ifdef LOOKBACK_REPORTS_CRASHES
#include "crash_report.h"
#else
static void watch_for_crashes(void) {
    handle_crashes(flush_and_end);
#ifdef __cplusplus
    static const std::terminate_handler usual = std::set_terminate([] {
        if (std::current_exception()) {
            const Thrown exception = thrown();
            reply(exception.kind, exception.text, std::strlen(exception.text));
        }
        usual();
    });
#endif
}
#endif

// Before the submission's own global objects are made.
__attribute__((constructor(101))) static void before_submission(void) {
    watch_for_crashes();
#ifdef LOOKBACK_READS_INFINITY
    read_infinity();
#endif
}

// `answer_case` is given the start of a case and gives its end, or null to skip the rest of the
// batch.
static void answer_batches(const double* (*answer_case)(const double*)) {
    // So that prints survive even a kill, as for using too much memory.
    setvbuf(stdout, 0, _IOLBF, 0);
    double* request = 0;
    size_t room = 0;
    struct {
        uint32_t cases, bytes;
    } batch;
    while (write(answers, ".", 1) == 1 && read(batches, &batch, sizeof batch) == sizeof batch) {
        if (room < batch.bytes) {
            free(request);
            request = (double*)malloc(room = batch.bytes);
        }
        if (pread(requests, request, batch.bytes, 0) != batch.bytes) {
            break;
        }
        for (const double* at = request; at != 0 && batch.cases > 0; --batch.cases) {
            at = answer_case(at);
        }
        flush_prints();
    }
    _exit(0);
}

// Gives the submission its full stack even where the shell's hard limit is lower.
static void run_on_large_stack(void (*work)(void)) {
    const size_t guard_bytes = 1 << 20;
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    if (limit.rlim_cur < LOOKBACK_STACK_BYTES) {
        ucontext_t context;
        getcontext(&context);
        context.uc_stack.ss_size = guard_bytes + LOOKBACK_STACK_BYTES;
        context.uc_stack.ss_sp = mmap(0, context.uc_stack.ss_size, PROT_READ | PROT_WRITE,
                                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        mprotect(context.uc_stack.ss_sp, guard_bytes, PROT_NONE);
        context.uc_link = 0;
        makecontext(&context, work, 0);
        setcontext(&context);
    }
    work();
}

// The linker's --wrap=main starts __wrap_main, and gives this name to the submission's own main.
C_LINKAGE int __real_main(int count, char** arguments, char** environment);

static int argument_count;
static char** argument_values;

static void run_main(void) {
    exit(__real_main(argument_count, argument_values, argument_values + argument_count + 1));
}
