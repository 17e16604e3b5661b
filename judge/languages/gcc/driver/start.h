// What starts a C or C++ submission, whether it is a function or a program. Valid in both
// languages.
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <ucontext.h>
#include <unistd.h>

#ifdef __cplusplus
#include <cxxabi.h>

#include <cstdio>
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

static void reply_text(enum Kind kind, const char* text) {
    reply(kind, text, strlen(text));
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
            reply_text(exception.kind, exception.text);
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

// Each driver defines this: it runs the submission's main, or serves its function.
static void start(void);

C_LINKAGE int __wrap_main(int count, char** values) {
    argument_count = count;
    argument_values = values;
    run_on_large_stack(start);
    return 0;
}
