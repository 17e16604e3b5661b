// Gives a C or C++ submission its full stack even where the shell's hard limit is lower.
#pragma once

#include <sys/mman.h>
#include <sys/resource.h>
#include <ucontext.h>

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
