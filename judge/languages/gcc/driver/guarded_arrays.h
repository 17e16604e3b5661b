// Arrays for a kernel, each between two guards of memory that cannot be touched.
//
// Memory is protected by whole pages, so an array can lie against only one guard at a time. Each
// case is therefore run twice: with the arrays at the start of their room, and then at its end.
#pragma once

#include <setjmp.h>

#include "start.h"

enum { most_arrays = 128, guard_bytes = 1 << 24, page_bytes = 1 << 16, widest_alignment = 64 };
// Fills the gap that alignment leaves between an array and its guard.
enum { filler = 0xA5 };

struct Guarded {
    char* room;
    size_t room_bytes;
    const char* name;
    char* start;
    size_t count;
    size_t entry_bytes;
};

static struct Guarded arrays[most_arrays];
static int array_count;
static int at_end;
// Grows if the kernel turns out to need aligned arrays.
static size_t alignment = 1;
static sigjmp_buf run_again;

static size_t rounded_up(size_t bytes, size_t unit) {
    return (bytes + unit - 1) / unit * unit;
}

static void* place_array(const char* name, size_t count, size_t entry_bytes) {
    if (array_count == most_arrays) {
        report_crash("the call asks for too many arrays", 0);
    }
    struct Guarded* array = &arrays[array_count++];
    const size_t bytes = count * entry_bytes;
    if (array->room == 0 || array->room_bytes < bytes) {
        if (array->room != 0) {
            munmap(array->room - guard_bytes, array->room_bytes + 2 * guard_bytes);
        }
        array->room_bytes = rounded_up(2 * bytes + 1, page_bytes);
        array->room = (char*)mmap(0, array->room_bytes + 2 * guard_bytes, PROT_NONE,
                                  MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) +
                      guard_bytes;
        if (mprotect(array->room, array->room_bytes, PROT_READ | PROT_WRITE) != 0) {
            reply(out_of_memory, "", 0);
            _exit(1);
        }
    }
    const size_t aligned_bytes = rounded_up(bytes, alignment);
    array->name = name;
    array->start = array->room + (at_end ? array->room_bytes - aligned_bytes : 0);
    array->count = count;
    array->entry_bytes = entry_bytes;
    memset(array->start + bytes, filler, aligned_bytes - bytes);
    return array->start;
}

static void report_outside(const struct Guarded* array, const char* address, const char* verb) {
    const long offset = address - array->start;
    const long size = (long)array->entry_bytes;
    char cause[300];
    snprintf(cause, sizeof cause, "%s[%ld] is %s, but %s has %zu %s", array->name,
             (offset < 0 ? offset - size + 1 : offset) / size, verb, array->name, array->count,
             array->count == 1 ? "entry" : "entries");
    report_crash(cause, 0);
}

static void check_gaps(void) {
    for (const struct Guarded* array = arrays; array < arrays + array_count; ++array) {
        const size_t bytes = array->count * array->entry_bytes;
        for (size_t at = bytes; at < rounded_up(bytes, alignment); ++at) {
            if ((unsigned char)array->start[at] != filler) {
                report_outside(array, array->start + at, "written");
            }
        }
    }
}

static const char* verb_of_access(void* context) {
#ifdef __x86_64__
    enum { error_register = 19, write_bit = 2 };
    return ((ucontext_t*)context)->uc_mcontext.gregs[error_register] & write_bit ? "written"
                                                                                 : "read";
#else
    return "used";
#endif
}

static void report_bad_access(int signal, siginfo_t* details, void* context) {
    const char* address = (const char*)details->si_addr;
    for (const struct Guarded* array = arrays; array < arrays + array_count; ++array) {
        if (address >= array->room - guard_bytes &&
            address < array->room + array->room_bytes + guard_bytes) {
            report_outside(array, address, verb_of_access(context));
        }
    }
    // The same case has just run with aligned arrays, and an aligned vector load fails like this.
    const int may_be_misaligned = signal == SIGBUS || details->si_code == SI_KERNEL;
    if (at_end && may_be_misaligned && alignment < widest_alignment) {
        alignment = alignment == 1 ? 16 : 2 * alignment;
        siglongjmp(run_again, 1);
    }
    report_signal(signal, details, context);
}
