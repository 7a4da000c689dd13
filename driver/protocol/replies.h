/* Reads the reply stream, which may arrive in pieces of any size. */
#ifndef HALFWAY_PROTOCOL_REPLIES_H
#define HALFWAY_PROTOCOL_REPLIES_H

#include "protocol/crc.h"
#include "protocol/records.h"
#include "protocol/tile_codec.h"

enum { HW_MAX_REPLY_BYTES = 4 * (hw_tile_words + hw_trailer_words + 1) + HW_MAX_TILE_BYTES };

typedef struct {
    uint8_t bytes[2 * HW_MAX_REPLY_BYTES];
    size_t start, end;      /* the bytes not yet read */
    size_t groups_measured; /* in the tile at `start`, so that each header is looked at once */
    size_t bytes_measured;
    uint8_t rgb[HW_TILE_SIZE * HW_TILE_ROW_BYTES];
} hw_reply_reader;

typedef struct {
    enum { HW_REPLY_NONE, HW_REPLY_TILE, HW_REPLY_REPORT } kind;
    halfway_tile tile; /* whole groups, so it may reach past the picture's right edge */
    hw_report_record report;
} hw_reply;

/* Where to put more bytes; then add their number to `end`. */
uint8_t *hw_reply_room(hw_reply_reader *reader, size_t *capacity);

/* Takes the next whole reply, if there is one. A tile's pixels last until the next call. */
halfway_status hw_next_reply(hw_reply_reader *reader, const hw_crc_table *crc, hw_reply *reply,
                             halfway_error *error);

#endif
