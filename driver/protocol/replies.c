#include "protocol/replies.h"

#include "base/error.h"

#include <string.h>

static halfway_status damaged(halfway_error *error) {
    return HW_FAIL(error, HALFWAY_DEVICE_FAULT, "a reply from the device was damaged");
}

uint8_t *hw_reply_room(hw_reply_reader *reader, size_t *capacity) {
    if (reader->start > 0) {
        memmove(reader->bytes, reader->bytes + reader->start, reader->end - reader->start);
        reader->end -= reader->start;
        reader->start = 0;
    }
    *capacity = sizeof reader->bytes - reader->end;
    return reader->bytes + reader->end;
}

/* Leaves `body_bytes` at 0 until every group's header has come. */
static halfway_status measure_tile(hw_reply_reader *reader, const halfway_tile *tile,
                                   size_t *body_bytes, halfway_error *error) {
    if (tile->width <= 0 || tile->height <= 0) return damaged(error);
    const size_t groups = (size_t)(tile->width / HW_GROUP_SIZE) * (size_t)tile->height;
    const size_t body = reader->start + 4;
    size_t at = body + reader->bytes_measured;
    size_t group = reader->groups_measured;
    for (; group < groups && at < reader->end; group++) {
        const size_t length = hw_group_layouts[reader->bytes[at]].bytes;
        if (length == 0) return damaged(error);
        at += length;
    }
    reader->bytes_measured = at - body;
    reader->groups_measured = group;
    if (group < groups) return HALFWAY_OK;
    *body_bytes = 4 + (reader->bytes_measured + 3) / 4 * 4;
    return HALFWAY_OK;
}

static halfway_status check_trailer(const hw_crc_table *table, const uint8_t *bytes,
                                    size_t body_bytes, halfway_error *error) {
    const uint32_t crc = hw_crc_add(table, HW_CRC_START, bytes, body_bytes + 4);
    if (crc != hw_load_word(bytes + body_bytes + 4)) return damaged(error);
    const uint32_t trailer = hw_load_word(bytes + body_bytes);
    if (!hw_unpack_trailer(&trailer).intact) {
        return HW_FAIL(error, HALFWAY_DEVICE_FAULT,
                       "commands were damaged on the way to the device");
    }
    return HALFWAY_OK;
}

halfway_status hw_next_reply(hw_reply_reader *reader, const hw_crc_table *crc, hw_reply *reply,
                             halfway_error *error) {
    reply->kind = HW_REPLY_NONE;
    uint32_t words[hw_report_words] = {0};
    /* Zero words pad replies to the width of the core's stream. */
    for (;; reader->start += 4) {
        if (reader->end - reader->start < 4) return HALFWAY_OK;
        words[0] = hw_load_word(reader->bytes + reader->start);
        if (words[0] != 0) break;
    }
    const uint8_t *bytes = reader->bytes + reader->start;
    const hw_tile_record tile = hw_unpack_tile(words);
    size_t body_bytes = 0;
    if (tile.kind == HW_KIND_TILE) {
        reply->tile =
            (halfway_tile){.x = tile.x * HW_TILE_SIZE + tile.first_group * HW_GROUP_SIZE,
                           .y = tile.y * HW_TILE_SIZE + tile.first_row,
                           .width = (tile.last_group - tile.first_group + 1) * HW_GROUP_SIZE,
                           .height = tile.last_row - tile.first_row + 1,
                           .rgb = reader->rgb,
                           .row_bytes = HW_TILE_ROW_BYTES};
        HW_TRY(measure_tile(reader, &reply->tile, &body_bytes, error));
    } else {
        const hw_report_record start = hw_unpack_report(words);
        if (start.kind != HW_KIND_CONTROL || start.magic != HW_REPORT_MAGIC) return damaged(error);
        if (start.version != HW_PROTOCOL_VERSION) {
            return HW_FAIL(error, HALFWAY_DEVICE_FAULT,
                           "the core speaks protocol %d and this driver %d: build both from the "
                           "same version of Halfway",
                           (int)start.version, HW_PROTOCOL_VERSION);
        }
        body_bytes = sizeof words;
    }
    if (body_bytes == 0 || reader->end - reader->start < body_bytes + 8) return HALFWAY_OK;
    HW_TRY(check_trailer(crc, bytes, body_bytes, error));

    if (tile.kind == HW_KIND_TILE) {
        reply->kind = HW_REPLY_TILE;
        hw_expand_window(bytes + 4, reply->tile.width / HW_GROUP_SIZE, reply->tile.height,
                         reader->rgb);
    } else {
        reply->kind = HW_REPLY_REPORT;
        for (size_t i = 1; i < hw_report_words; i++) words[i] = hw_load_word(bytes + 4 * i);
        reply->report = hw_unpack_report(words);
    }
    reader->start += body_bytes + 8;
    reader->groups_measured = reader->bytes_measured = 0;
    return HALFWAY_OK;
}
