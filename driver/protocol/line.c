#include "protocol/line.h"

#include "base/error.h"

#include <string.h>

enum { tag_mask = (1 << HW_TAG_BITS) - 1, code_credit = 1 << HW_CREDIT_BITS };
enum { hello_version = 2, hello_queue_bits, hello_mhz, hello_check, most_queue_bits = 24 };

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

size_t hw_line_restart(hw_line *line, uint8_t *bytes) {
    *line = (hw_line){
        .tag = (line->tag + 1) & tag_mask, .awaits_hello = true, .clock_hz = line->clock_hz};
    /* The first byte may be lost to a UART that was in the middle of another. */
    const uint8_t restart[] = {0xFF, HW_LINK_ESCAPE, HW_LINK_ESCAPE, HW_CODE_RESTART | line->tag};
    memcpy(bytes, restart, sizeof restart);
    return sizeof restart;
}

size_t hw_line_escape(hw_line *line, const uint8_t **next, const uint8_t *end, uint8_t *bytes,
                      size_t capacity) {
    size_t left = (size_t)(end - *next);
    if (line->window) left = least(left, line->window - line->unread);
    size_t length = 0;
    while (left > 0 && length + 1 < capacity) {
        const size_t most = least(left, capacity - 1 - length);
        const uint8_t *found = memchr(*next, HW_LINK_ESCAPE, most);
        const size_t run = found ? (size_t)(found - *next) + 1 : most;
        memcpy(bytes + length, *next, run);
        length += run;
        if (found) bytes[length++] = HW_CODE_LITERAL;
        *next += run;
        left -= run;
        line->unread += run;
    }
    return length;
}

/* What comes before the hello is left over from before the restart, in whatever state. */
static halfway_status seek_hello(hw_line *line, uint8_t byte, halfway_error *error) {
    uint8_t *hello = line->hello;
    memmove(hello, hello + 1, HW_HELLO_BYTES - 1);
    hello[hello_check] = byte;
    if (hello[0] != HW_LINK_ESCAPE || hello[1] != (HW_CODE_RESTART | line->tag) ||
        (hello[hello_version] ^ hello[hello_queue_bits] ^ hello[hello_mhz] ^ byte) != 0xFF) {
        return HALFWAY_OK;
    }
    line->awaits_hello = false;
    if (hello[hello_version] != HW_LINK_VERSION || hello[hello_queue_bits] > most_queue_bits) {
        return HW_FAIL(error, HALFWAY_DEVICE_FAULT,
                       "the board speaks link version %d and this driver %d: load this version's "
                       "bitstream with `make program BOARD=...`",
                       hello[hello_version], HW_LINK_VERSION);
    }
    line->window = hello[hello_queue_bits] ? (size_t)1 << hello[hello_queue_bits] : 0;
    line->clock_hz = hello[hello_mhz] * UINT64_C(1000000);
    return HALFWAY_OK;
}

/* Returns false for a credit of more than was sent. */
static bool take_credit(hw_line *line, uint8_t credit) {
    const size_t steps = (size_t)(credit - line->credit) % code_credit;
    const size_t read = steps * (line->window >> HW_WINDOW_STEP_BITS);
    if (read > line->unread) return false;
    line->unread -= read;
    line->credit = credit;
    return true;
}

halfway_status hw_line_unescape(hw_line *line, uint8_t *bytes, size_t *count,
                                halfway_error *error) {
    const uint8_t *end = bytes + *count;
    *count = 0;
    for (const uint8_t *next = bytes; next < end;) {
        if (line->awaits_hello) {
            HW_TRY(seek_hello(line, *next++, error));
        } else if (line->count_bytes_due > 0) {
            line->counts[sizeof line->counts - line->count_bytes_due--] = *next++;
        } else if (line->escaped) {
            line->escaped = false;
            const uint8_t code = *next++;
            if (code == HW_CODE_LITERAL) {
                bytes[(*count)++] = HW_LINK_ESCAPE;
            } else if (code == HW_CODE_COUNTS) {
                line->count_bytes_due = sizeof line->counts;
            } else if (!(code & code_credit) || !take_credit(line, code)) {
                return HW_FAIL(error, HALFWAY_DEVICE_FAULT, "a message from the board was damaged");
            }
        } else {
            const uint8_t *found = memchr(next, HW_LINK_ESCAPE, (size_t)(end - next));
            const size_t run = (size_t)((found ? found : end) - next);
            memmove(bytes + *count, next, run);
            *count += run;
            line->escaped = found != NULL;
            next += run + line->escaped;
        }
    }
    return HALFWAY_OK;
}

uint64_t hw_line_count(const hw_line *line, hw_count which) {
    uint64_t value = 0;
    for (size_t i = HW_COUNTER_BYTES; i-- > 0;) {
        value = value << 8 | line->counts[(size_t)which * HW_COUNTER_BYTES + i];
    }
    return value;
}
