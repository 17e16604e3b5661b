// Answers batches of cases by running the statements of `fuzz --call`: see ../protocol.hpp, and
// ../kernel.cpp for the code around the statements. It is compiled in the kernel's language.
//
// Arguments: a digit for each argument's number of axes, and the number of sizes. A case's sizes
// follow its extents.
#include <stdarg.h>

#include "guarded_arrays.h"
#include "serving.h"

C_LINKAGE void lookback_kernel(void);

enum { most_axes = 8 };

// The result starts as signalling NaNs with this payload. Arithmetic on one makes it quiet, so an
// entry that was never written can be told from one that was added to.
static const uint32_t unwritten_float = 0x7F80BEEF, float_quiet_bit = 0x00400000;
static const uint64_t unwritten_double = 0x7FF000000000BEEF, double_quiet_bit = 0x0008000000000000;
// What the judge is sent for those two: see ../kernel.cpp.
static const uint64_t never_written = 0x7FF80000000BEEF1, never_cleared = 0x7FF80000000BEEF2;

// A result, or one member of it.
struct Room {
    int member;
    const char* name;  // "result", and for a member a dot and its name
    const char* start;
    size_t count;
    int32_t shape[1 + most_axes];  // the number of axes, and the extents
};

static struct Room rooms[most_arrays];
static int room_count;
static enum Kind payload_kind;

C_LINKAGE int lookback_size(int place) {
    return sizes[place];
}

C_LINKAGE double lookback_number(int argument) {
    return *given[argument].entries;
}

#define COPY_AS(Type)                                                                   \
    {                                                                                   \
        typedef Type Entry;                                                             \
        Entry* array = (Entry*)place_array(name, given[argument].count, sizeof(Entry)); \
        for (size_t place = 0; place < given[argument].count; ++place) {                \
            array[place] = (Entry)given[argument].entries[place];                       \
        }                                                                               \
        return array;                                                                   \
    }

C_LINKAGE void* lookback_array(int argument, const char* name, int is_real, int entry_bytes) {
    if (is_real && entry_bytes == sizeof(float))
        COPY_AS(float)
    if (is_real)
        COPY_AS(double)
    if (entry_bytes == sizeof(char))
        COPY_AS(char)
    if (entry_bytes == sizeof(int))
        COPY_AS(int)
    COPY_AS(long long)
}

// For the member at this place in the answer. Its extents follow, and then -1.
C_LINKAGE void* lookback_room(int member, const char* name, int entry_bytes, ...) {
    struct Room room = {member, name, 0, 1, {0}};
    va_list extents;
    va_start(extents, entry_bytes);
    for (int extent; room.shape[0] < most_axes && (extent = va_arg(extents, int)) >= 0;) {
        room.shape[++room.shape[0]] = extent;
        room.count *= extent;
    }
    va_end(extents);
    void* start = place_array(name, room.count, entry_bytes);
    for (size_t place = 0; place < room.count; ++place) {
        if (entry_bytes == sizeof(float)) {
            ((uint32_t*)start)[place] = unwritten_float;
        } else {
            ((uint64_t*)start)[place] = unwritten_double;
        }
    }
    room.start = (const char*)start;
    // They are kept in the answer's order.
    int place = room_count++;
    for (; place > 0 && rooms[place - 1].member > member; --place) {
        rooms[place] = rooms[place - 1];
    }
    rooms[place] = room;
    return start;
}

static uint64_t bits_to_send(const char* entry, int entry_bytes) {
    uint64_t bits = 0;
    if (entry_bytes == sizeof(double)) {
        memcpy(&bits, entry, sizeof bits);
        return bits == unwritten_double                        ? never_written
               : bits == (unwritten_double | double_quiet_bit) ? never_cleared
                                                               : bits;
    }
    uint32_t narrow_bits = 0;
    memcpy(&narrow_bits, entry, sizeof narrow_bits);
    const double wide = *(const float*)entry;
    memcpy(&bits, &wide, sizeof bits);
    return narrow_bits == unwritten_float                       ? never_written
           : narrow_bits == (unwritten_float | float_quiet_bit) ? never_cleared
                                                                : bits;
}

static void append_shape(const struct Room* room) {
    append(room->shape, (1 + room->shape[0]) * sizeof *room->shape);
}

// The statements may have pointed `result` at an array of their own, so it is read while that
// lives. It is null if they have asked for members instead.
C_LINKAGE void lookback_finish(const void* answer, int entry_bytes) {
    payload_kind = answer != 0 ? result : members;
    if (answer != 0) {
        rooms[0].start = (const char*)answer;
        append_shape(rooms);
    } else if (room_count > 0) {
        append(&room_count, sizeof room_count);
        for (const struct Room* room = rooms; room < rooms + room_count; ++room) {
            const char* dot = strchr(room->name, '.');
            const char* name = dot != 0 ? dot + 1 : "";
            const int32_t header[] = {'f', (int32_t)strlen(name)};
            append(header, sizeof header);
            append_shape(room);
            append(name, strlen(name));
        }
    }
    for (const struct Room* room = rooms; room < rooms + room_count; ++room) {
        for (size_t place = 0; place < room->count; ++place) {
            const uint64_t bits = bits_to_send(room->start + place * entry_bytes, entry_bytes);
            append(&bits, sizeof bits);
        }
    }
}

// Runs the statements twice, to check both ends of each array: see guarded_arrays.h.
static int answer_case(void) {
    for (at_end = 0; at_end <= 1; ++at_end) {
        sigsetjmp(run_again, 0);
        array_count = room_count = 0;
        payload_bytes = 0;
        lookback_kernel();
        check_gaps();
    }
    at_end = 0;
    if (payload_bytes == 0) {
        reply_text(nothing, "nothing");
    } else {
        reply(payload_kind, payload, payload_bytes);
    }
    return 1;
}

static void start(void) {
    handle_signal(SIGSEGV, report_bad_access, SA_NODEFER);
    handle_signal(SIGBUS, report_bad_access, SA_NODEFER);
    reply_text(started, "");
    answer_batches(answer_case, atoi(argument_values[2]));
}
