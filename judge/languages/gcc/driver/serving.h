// Reads cases and sends results, for both a C++ function and a kernel: see ../protocol.hpp. Valid
// in C and C++. The driver's first argument has a digit for each argument's number of axes.
#pragma once

#include "start.h"

// One argument of the case that is being answered.
struct Given {
    int axes;
    const int32_t* extents;
    const double* entries;
    size_t count;
};

static struct Given* given;
static int given_count;
static size_t most_entries;   // that are worth sending back
static const int32_t* sizes;  // a kernel's, which follow the extents

// Points `given` at the case that starts at `at`, and gives its end.
static const double* read_case(const double* at, int size_count) {
    const int32_t* header = (const int32_t*)at;
    most_entries = *header++;
    for (struct Given* argument = given; argument < given + given_count; ++argument) {
        argument->extents = header;
        argument->count = 1;
        for (int axis = 0; axis < argument->axes; ++axis) {
            argument->count *= *header++;
        }
    }
    sizes = header;
    at += (header + size_count - (const int32_t*)at + 1) / 2;
    for (struct Given* argument = given; argument < given + given_count; ++argument) {
        argument->entries = at;
        at += argument->count;
    }
    return at;
}

// The reply that is being put together.
static char* payload;
static size_t payload_bytes;

static void append(const void* bytes, size_t count) {
    static size_t capacity;
    if (payload_bytes + count > capacity) {
        payload = (char*)realloc(payload, capacity = 2 * (payload_bytes + count));
    }
    if (count > 0) {
        memcpy(payload + payload_bytes, bytes, count);
        payload_bytes += count;
    }
}

// Says `ready`, and serves until the judge has no more batches. `answer_case` replies to the case
// in `given`, and gives 0 if the rest of its batch must be skipped.
static void answer_batches(int (*answer_case)(void), int size_count) {
    given_count = (int)strlen(argument_values[1]);
    given = (struct Given*)calloc(given_count, sizeof *given);
    for (int place = 0; place < given_count; ++place) {
        given[place].axes = argument_values[1][place] - '0';
    }
    // So that prints survive even a kill, as for using too much memory.
    setvbuf(stdout, 0, _IOLBF, 0);
    reply_text(ready, "");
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
        for (const double* at = request; batch.cases > 0; --batch.cases) {
            at = read_case(at, size_count);
            if (!answer_case()) {
                break;
            }
        }
        flush_prints();
    }
    _exit(0);
}
