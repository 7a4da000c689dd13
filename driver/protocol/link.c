#include "protocol/link.h"

#include "base/error.h"

#include <string.h>

/* What may come before a hello: the replies to a board's whole queue of commands. */
enum { most_stale_bytes = 8 << 20, most_stale_ms = 2000 };

void hw_link_init(hw_link *link, const halfway_transport *transport) {
    link->transport = *transport;
    link->crc = HW_CRC_START;
    hw_crc_table_init(&link->crc_table);
}

static halfway_status fault(hw_link *link, const char *cause) {
    return HW_FAIL(&link->error, HALFWAY_DEVICE_FAULT, "%s", cause);
}

static halfway_status transport_fault(hw_link *link, const char *cause) {
    link->transport_failed = true;
    return fault(link, cause);
}

static halfway_status outcome(const hw_link *link, halfway_error *error) {
    if (link->status != HALFWAY_OK && error) *error = link->error;
    return link->status;
}

void hw_link_expect(hw_link *link, hw_box picture, halfway_tile_callback *callback, void *context) {
    link->picture = picture;
    link->callback = callback;
    link->context = context;
    link->bytes_sent = link->bytes_received = link->delivered_count = 0;
    memset(link->delivered, 0, sizeof link->delivered);
}

enum { quarter_size = HW_TILE_SIZE / 2 };

bool hw_link_has_delivered(const hw_link *link, int x, int y) {
    const int column = x / quarter_size;
    return link->delivered[y / quarter_size][column / 64] >> column % 64 & 1;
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
    if (hw_link_has_delivered(link, tile->x, tile->y))
        return fault(link, "the device sent a tile twice");
    const int column = tile->x / quarter_size;
    link->delivered[tile->y / quarter_size][column / 64] |= UINT64_C(1) << column % 64;
    link->delivered_count++;
    link->callback(link->context, tile);
    return HALFWAY_OK;
}

static halfway_status receive(hw_link *link, bool wait) {
    size_t capacity = 0;
    uint8_t *room = hw_reply_room(&link->reader, &capacity);
    const ptrdiff_t count = link->transport.receive(link->transport.context, room, capacity, wait);
    if (count == HALFWAY_TRANSPORT_LOST_BYTES) {
        return link->line.awaits_hello ? HALFWAY_OK : fault(link, "the USB chip's buffer overran");
    }
    if (count < 0) return transport_fault(link, "receiving from the device failed");
    if (count == 0 && wait) return fault(link, "the device stopped answering");
    size_t length = (size_t)count;
    link->bytes_received += length;
    /* The whole replies that came before a fault are good. */
    const halfway_status line_status =
        link->transport.to_board ? hw_line_unescape(&link->line, room, &length, &link->error)
                                 : HALFWAY_OK;
    link->reader.end += length;
    for (;;) {
        hw_reply reply;
        HW_TRY(hw_next_reply(&link->reader, &link->crc_table, &reply, &link->error));
        if (reply.kind == HW_REPLY_NONE) return line_status;
        HW_TRY(deliver(link, &reply));
    }
}

static halfway_status send_bytes(hw_link *link, const uint8_t *bytes, size_t length) {
    for (size_t sent = 0; sent < length;) {
        const ptrdiff_t count =
            link->transport.send(link->transport.context, bytes + sent, length - sent);
        if (count < 0) return transport_fault(link, "sending to the device failed");
        sent += (size_t)count;
        link->bytes_sent += (size_t)count;
        HW_TRY(receive(link, count == 0));
    }
    return HALFWAY_OK;
}

static halfway_status send_commands(hw_link *link) {
    if (!link->transport.to_board) return send_bytes(link, link->commands, link->command_bytes);
    const uint8_t *end = link->commands + link->command_bytes;
    for (const uint8_t *next = link->commands; next < end;) {
        const size_t length =
            hw_line_escape(&link->line, &next, end, link->escaped, sizeof link->escaped);
        HW_TRY(length ? send_bytes(link, link->escaped, length) : receive(link, true));
    }
    return HALFWAY_OK;
}

halfway_status hw_link_restart(hw_link *link, double (*milliseconds)(void), halfway_error *error) {
    memset(&link->reader, 0, sizeof link->reader);
    link->command_bytes = link->checked_bytes = link->replies_due = 0;
    link->crc = HW_CRC_START;
    link->transport_failed = false;

    const uint64_t last_byte = link->bytes_received + most_stale_bytes;
    const double deadline = milliseconds ? milliseconds() + most_stale_ms : 0;
    link->status = send_bytes(link, link->escaped, hw_line_restart(&link->line, link->escaped));
    while (link->status == HALFWAY_OK && link->line.awaits_hello &&
           link->bytes_received < last_byte && (!milliseconds || milliseconds() < deadline)) {
        link->status = receive(link, true);
    }
    if (link->line.awaits_hello && !link->transport_failed) {
        link->status = fault(link, link->line.clock_hz
                                       ? "the board stopped answering: check its cable and power"
                                       : "the board does not answer: load Halfway's bitstream "
                                         "with `make program BOARD=...`");
    }
    return outcome(link, error);
}

/* The checksum is brought up to date in long runs, which is faster than command by command. */
static void catch_up_crc(hw_link *link) {
    link->crc = hw_crc_add(&link->crc_table, link->crc, link->commands + link->checked_bytes,
                           link->command_bytes - link->checked_bytes);
    link->checked_bytes = link->command_bytes;
}

void hw_link_empty_buffer(hw_link *link) {
    catch_up_crc(link);
    const size_t kept = link->command_bytes % HW_LINK_ALIGNMENT;
    link->command_bytes -= kept;
    if (link->status == HALFWAY_OK) link->status = send_commands(link);
    memmove(link->commands, link->commands + link->command_bytes, kept);
    link->command_bytes = link->checked_bytes = kept;
}

void hw_link_put_unchecked(hw_link *link, uint32_t word) {
    hw_link_put(link, &word, 1);
    link->checked_bytes = link->command_bytes;
    link->crc = HW_CRC_START;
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
    catch_up_crc(link);
    hw_link_put_unchecked(link, link->crc);
    link->replies_due++;
}

halfway_status hw_link_finish(hw_link *link, halfway_error *error) {
    hw_link_put_flush(link);
    while (link->command_bytes % HW_LINK_ALIGNMENT != 0) hw_link_put_unchecked(link, 0);
    hw_link_empty_buffer(link);
    while (link->status == HALFWAY_OK && link->replies_due > 0) link->status = receive(link, true);
    return outcome(link, error);
}
