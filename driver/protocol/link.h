/* One conversation with a core: commands go out while replies come in, so that neither side's
 * buffers can block the other. */
#ifndef HALFWAY_PROTOCOL_LINK_H
#define HALFWAY_PROTOCOL_LINK_H

#include "geometry/screen.h"
#include "protocol/line.h"
#include "protocol/replies.h"

/* Commands are sent in multiples of this, the widest stream that a core may have. */
enum { HW_LINK_ALIGNMENT = 64, HW_LINK_BUFFER_BYTES = 16384 };

typedef struct {
    halfway_transport transport;
    hw_crc_table crc_table;
    hw_reply_reader reader;
    uint8_t commands[HW_LINK_BUFFER_BYTES];
    size_t command_bytes, checked_bytes; /* in that buffer; of those, already in `crc` */
    hw_line line;                        /* only to a board, as is the next */
    uint8_t escaped[HW_LINK_BUFFER_BYTES];
    uint32_t crc;
    size_t replies_due;
    hw_report_record report; /* the latest */
    uint64_t bytes_sent, bytes_received;
    /* The first fault sticks and silences later calls, so that encoders need check only once. */
    halfway_status status;
    halfway_error error;
    bool transport_failed; /* so a restart would not help */
    /* Where tiles go, cut to `picture`. */
    halfway_tile_callback *callback;
    void *context;
    hw_box picture;
    /* A bit for each quarter tile in which a window starts that has come back in this frame. It is
     * not sent again. */
    uint64_t delivered[2 * HALFWAY_MAX_SIZE / HW_TILE_SIZE][2];
    size_t delivered_count;
} hw_link;

/* Whether the window whose top left pixel is (x, y) has come back. */
bool hw_link_has_delivered(const hw_link *link, int x, int y);

/* `link` starts as zero. */
void hw_link_init(hw_link *link, const halfway_transport *transport);

/* Forgets any fault and everything under way, and has the board do the same and reset its core.
 * A board that talks but never greets is given up after a time by `milliseconds`, if not NULL. */
halfway_status hw_link_restart(hw_link *link, double (*milliseconds)(void), halfway_error *error);

/* Starts a picture, of which no tile has come back yet. */
void hw_link_expect(hw_link *link, hw_box picture, halfway_tile_callback *callback, void *context);

/* Sends the commands so far, but for those past a multiple of the alignment. */
void hw_link_empty_buffer(hw_link *link);

static inline void hw_link_put(hw_link *link, const uint32_t *words, int count) {
    const size_t length = 4 * (size_t)count;
    if (link->command_bytes + length > sizeof link->commands) hw_link_empty_buffer(link);
    uint8_t *end = link->commands + link->command_bytes;
    link->command_bytes += length;
    for (size_t i = 0; i < (size_t)count; i++) hw_store_word(end + 4 * i, words[i]);
}

void hw_link_put_control(hw_link *link, int opcode, int slot, int mode);

/* A word that no checksum of the link's covers; the next starts after it. */
void hw_link_put_unchecked(hw_link *link, uint32_t word);

/* Ends the open tile. */
void hw_link_put_flush(hw_link *link);

/* Asks for a report and waits until every reply is in. */
halfway_status hw_link_finish(hw_link *link, halfway_error *error);

#endif
