#include "protocol/link.h"

#include "base/error.h"

void hw_link_init(hw_link *link, const halfway_transport *transport) {
    link->transport = *transport;
    link->crc = HW_CRC_START;
    hw_crc_table_init(&link->crc_table);
}

static halfway_status fault(hw_link *link, const char *cause) {
    return HW_FAIL(&link->error, HALFWAY_DEVICE_FAULT, "%s", cause);
}

static halfway_status deliver(hw_link *link, hw_reply *reply) {
    if (link->replies_due == 0)
        return fault(link, "the device sent a reply that was not asked for");
    link->replies_due--;
    if (reply->kind == HW_REPLY_REPORT) {
        link->report = reply->report;
        return HALFWAY_OK;
    }
    halfway_tile *tile = &reply->tile;
    tile->width = hw_min(tile->width, link->picture.right + 1 - tile->x);
    if (!link->callback || tile->width <= 0 || tile->y + tile->height > link->picture.bottom + 1) {
        return fault(link, "the device sent a tile from outside the picture");
    }
    link->callback(link->context, tile);
    return HALFWAY_OK;
}

static halfway_status receive(hw_link *link, bool wait) {
    size_t capacity = 0;
    uint8_t *room = hw_reply_room(&link->reader, &capacity);
    const ptrdiff_t count = link->transport.receive(link->transport.context, room, capacity, wait);
    if (count < 0) return fault(link, "receiving from the device failed");
    if (count == 0 && wait) return fault(link, "the device stopped answering");
    link->reader.end += (size_t)count;
    link->bytes_received += (size_t)count;
    for (;;) {
        hw_reply reply;
        HW_TRY(hw_next_reply(&link->reader, &link->crc_table, &reply, &link->error));
        if (reply.kind == HW_REPLY_NONE) return HALFWAY_OK;
        HW_TRY(deliver(link, &reply));
    }
}

static halfway_status send_commands(hw_link *link) {
    for (size_t sent = 0; sent < link->command_bytes;) {
        const ptrdiff_t count = link->transport.send(link->transport.context, link->commands + sent,
                                                     link->command_bytes - sent);
        if (count < 0) return fault(link, "sending to the device failed");
        sent += (size_t)count;
        link->bytes_sent += (size_t)count;
        HW_TRY(receive(link, count == 0));
    }
    return HALFWAY_OK;
}

static void empty_buffer(hw_link *link) {
    if (link->status == HALFWAY_OK) link->status = send_commands(link);
    link->command_bytes = 0;
}

static inline void put_word(hw_link *link, uint32_t word) {
    if (link->command_bytes == sizeof link->commands) empty_buffer(link);
    hw_store_word(link->commands + link->command_bytes, word);
    link->command_bytes += 4;
}

void hw_link_put(hw_link *link, const uint32_t *words, int count) {
    uint32_t crc = link->crc;
    for (int i = 0; i < count; i++) {
        put_word(link, words[i]);
        crc = hw_crc_add(&link->crc_table, crc, words[i]);
    }
    link->crc = crc;
}

void hw_link_put_control(hw_link *link, int opcode, int slot, int mode) {
    uint32_t word = 0;
    hw_pack_control(
        &(hw_control_record){.slot = slot, .mode = mode, .opcode = opcode, .kind = HW_KIND_CONTROL},
        &word);
    hw_link_put(link, &word, 1);
}

void hw_link_put_flush(hw_link *link) {
    hw_link_put_control(link, HW_OP_FLUSH, 0, 0);
    put_word(link, link->crc);
    link->crc = HW_CRC_START;
    link->replies_due++;
}

halfway_status hw_link_finish(hw_link *link, halfway_error *error) {
    hw_link_put_flush(link);
    while (link->command_bytes % HW_LINK_ALIGNMENT != 0) put_word(link, 0);
    empty_buffer(link);
    while (link->status == HALFWAY_OK && link->replies_due > 0) link->status = receive(link, true);
    if (link->status != HALFWAY_OK && error) *error = link->error;
    return link->status;
}
