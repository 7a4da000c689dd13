/* The bytes between a host and a board's shell: escapes, restarts, credits and counters, as
 * docs/link.md describes them. It moves nothing itself. */
#ifndef HALFWAY_PROTOCOL_LINE_H
#define HALFWAY_PROTOCOL_LINE_H

#include "protocol/format.h"

typedef enum {
    HW_COUNT_CYCLES,
    HW_COUNT_COMMAND_STALLS,
    HW_COUNT_REPLY_STALLS,
    HW_COUNTS,
} hw_count;

enum { HW_COUNTER_BYTES = HW_COUNTER_BITS / 8, HW_HELLO_BYTES = 6 };

/* Zero at first. */
typedef struct {
    uint8_t tag; /* of the latest restart */
    bool awaits_hello;
    uint8_t hello[HW_HELLO_BYTES]; /* the latest bytes, while it is awaited */
    uint64_t clock_hz;             /* 0 before the first hello */
    size_t window;                 /* the board's queue; 0 if the link itself can wait */
    size_t unread;                 /* at most this many command bytes are in it or on the way */
    uint8_t credit;
    bool escaped;
    size_t count_bytes_due;
    uint8_t counts[HW_COUNTS * HW_COUNTER_BYTES];
} hw_line;

/* Writes a restart to `bytes` and returns its length. Nothing else may be sent until the hello. */
size_t hw_line_restart(hw_line *line, uint8_t *bytes);

/* Escapes as many command bytes as credit and `capacity` allow, and moves `next` past them. Returns
 * the length written, which is 0 until more credit comes. */
size_t hw_line_escape(hw_line *line, const uint8_t **next, const uint8_t *end, uint8_t *bytes,
                      size_t capacity);

/* Takes the shell's own messages out of `bytes`, which leaves `count` bytes of replies. After a
 * fault, those are the ones before it. */
halfway_status hw_line_unescape(hw_line *line, uint8_t *bytes, size_t *count, halfway_error *error);

/* From the counters that came with the latest report. */
uint64_t hw_line_count(const hw_line *line, hw_count which);

#endif
