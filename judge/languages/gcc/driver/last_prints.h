// Part of start.h. When the process crashes or runs out of time, this flushes what it has printed.
#pragma once

#include <signal.h>
#include <stdio.h>
#include <string.h>

// std::cout and its flush(), if the program has them. They have their own buffer after
// sync_with_stdio(false).
extern void* cpp_output __asm__("_ZSt4cout") __attribute__((weak));
C_LINKAGE void flush_cpp_stream(void* stream) __asm__("_ZNSo5flushEv") __attribute__((weak));

// This is not safe in a signal handler, but the process is ending in any case.
static void flush_prints(void) {
    fflush(stdout);
    // Unless some file includes <iostream>, the stream is never made and stays all zeros.
    if (&cpp_output != 0 && cpp_output != 0 && flush_cpp_stream != 0) {
        flush_cpp_stream(&cpp_output);
    }
}

static void flush_and_end(int signal, siginfo_t* details, void* context) {
    flush_prints();
    if (signal == SIGXCPU) {
        _exit(1);
    }
    raise(signal);
}

// The handler runs on a stack of its own, since the usual one may have overflowed.
static void handle_signal(int signal, void (*handler)(int, siginfo_t*, void*), int flags) {
    static char spare_stack[1 << 17];
    const stack_t stack = {spare_stack, 0, sizeof spare_stack};
    sigaltstack(&stack, 0);
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_sigaction = handler;
    action.sa_flags = SA_ONSTACK | SA_SIGINFO | flags;
    sigaction(signal, &action, 0);
}

static void handle_crashes(void (*handler)(int, siginfo_t*, void*)) {
    const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (size_t place = 0; place < sizeof signals / sizeof *signals; ++place) {
        handle_signal(signals[place], handler, SA_RESETHAND);
    }
    handle_signal(SIGXCPU, flush_and_end, SA_RESETHAND);
}
