// Part of start.h for a kernel, under AddressSanitizer, and when a crashed case is run again with
// checks on. At the first failed check or fatal signal, it replies `raised` with the cause and then
// the call stack, an address to a line.
#pragma once

#include <unwind.h>

enum { most_frames = 64 };

struct Frames {
    uintptr_t addresses[most_frames];
    int count;
};

static _Unwind_Reason_Code add_frame(struct _Unwind_Context* context, void* data) {
    struct Frames* frames = (struct Frames*)data;
    int interrupted = 0;
    const uintptr_t address = _Unwind_GetIPInfo(context, &interrupted);
    // A return address may belong to the line after the call.
    frames->addresses[frames->count++] = interrupted ? address : address - 1;
    return frames->count == most_frames ? _URC_END_OF_STACK : _URC_NO_REASON;
}

// `if_deep`, if given, is the cause when the stack has more frames than are read.
static void report_crash(const char* cause, const char* if_deep) {
    static struct Frames frames;
    static char text[2000];
    _Unwind_Backtrace(add_frame, &frames);
    const int deep = if_deep != 0 && frames.count == most_frames;
    int size = snprintf(text, sizeof text, "%.400s", deep ? if_deep : cause);
    for (int frame = 0; frame < frames.count; ++frame) {
        size += snprintf(text + size, sizeof text - size, "\n0x%lx",
                         (unsigned long)frames.addresses[frame]);
    }
    reply(raised, text, size);
    flush_prints();
    _exit(1);
}

static void report_signal(int signal, siginfo_t* details, void* context) {
    if (signal == SIGFPE) {
        report_crash("an integer is divided by zero", 0);
    } else if (signal == SIGILL) {
        report_crash("the processor lacks an instruction, or the code does what is undefined", 0);
    } else if (signal == SIGABRT) {
        report_crash("an assertion fails, or the library finds its memory overwritten", 0);
    } else {
        report_crash("memory is used that does not belong to the program",
                     "the recursion goes too deep");
    }
}

C_LINKAGE void __sanitizer_set_report_path(const char* path) __attribute__((weak));

static void watch_for_crashes(void) {
    // The opening of AddressSanitizer's own report would pass for something that the code printed.
    if (__sanitizer_set_report_path != 0) {
        __sanitizer_set_report_path("sanitizer-report");
    }
    handle_crashes(report_signal);
#ifdef __cplusplus
    std::set_terminate([] {
        report_crash(std::current_exception() ? thrown().text : "std::terminate is called", 0);
    });
#endif
}

// AddressSanitizer calls these two, if it is linked. Its own report would need a symbolizer, and
// its leak check a second process.
C_LINKAGE const char* __asan_get_report_description(void) __attribute__((weak));
C_LINKAGE int __asan_get_report_access_type(void) __attribute__((weak));
C_LINKAGE size_t __asan_get_report_access_size(void) __attribute__((weak));

C_LINKAGE const char* __asan_default_options(void) {
    return "detect_leaks=0:symbolize=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:"
           "use_sigaltstack=0:quarantine_size_mb=16:allocator_may_return_null=1";
}

C_LINKAGE void __asan_on_error(void) {
    char cause[200];
    const size_t bytes = __asan_get_report_access_size();
    snprintf(cause, sizeof cause,
             bytes == 0 ? "AddressSanitizer finds %s"
                        : "AddressSanitizer finds %s, in a %s of %zu bytes",
             __asan_get_report_description(), __asan_get_report_access_type() ? "write" : "read",
             bytes);
    report_crash(cause, 0);
}

// GCC's other -fsanitize checks call these, in place of its own library.
C_LINKAGE void __ubsan_handle_missing_return(void) {
    report_crash("this function ends without returning a value", 0);
}
C_LINKAGE void __ubsan_handle_out_of_bounds(void) {
    report_crash("an index is outside its array", 0);
}
C_LINKAGE void __ubsan_handle_divrem_overflow(void) {
    report_crash("an integer is divided by zero", 0);
}
C_LINKAGE void __ubsan_handle_type_mismatch_v1(void) {
    report_crash("a null pointer is used", 0);
}
C_LINKAGE void __ubsan_handle_vla_bound_not_positive(void) {
    report_crash("the length of an array is not positive", 0);
}

#ifdef __cplusplus
// In place of the C++ library's own, which _GLIBCXX_ASSERTIONS makes its containers call.
namespace std {
void __glibcxx_assert_fail(const char*, int, const char*, const char* condition) noexcept {
    char cause[400];
    snprintf(cause, sizeof cause,
             "an index is out of range, or a container is empty (the library requires %s)",
             condition);
    report_crash(cause, 0);
    _exit(1);
}
}  // namespace std
#endif
