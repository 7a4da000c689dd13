#include "board_transport.h"

#include "base/error.h"
#include "usb/ftdi.h"

#include <stdlib.h>
#include <string.h>

/* Longer than either core can work on the commands that it has taken. */
enum { silent_clocks = 1 << 24 };

static const hw_ftdi_chip *chip_of(const hw_board *board) {
    return hw_ftdi_chip_of(board->port->facts->product_id);
}

static bool write_packet(void *context) {
    hw_board_host *host = context;
    const size_t length = hw_bridge_out(host->board->port, host->out + host->out_start,
                                        host->out_end - host->out_start);
    host->out_start += length;
    if (host->out_start == host->out_end) host->out_start = host->out_end = 0;
    return length > 0;
}

static bool read_packet(void *context) {
    hw_board_host *host = context;
    if (host->lost_bytes || host->in_count + HW_BRIDGE_MOST_PACKET > sizeof host->in) return false;
    uint8_t *packet = host->in + host->in_count;
    const size_t length = hw_bridge_in(host->board->port, host->board->now, packet);
    const ptrdiff_t kept = hw_ftdi_strip_status(chip_of(host->board), packet, length);
    host->lost_bytes = kept < 0;
    if (kept > 0) host->in_count += (size_t)kept;
    return length > 0;
}

static void move_packet(hw_board_host *host) {
    hw_board_share_bus(host->board, read_packet, write_packet, host);
}

static bool has_news(const hw_board_host *host) { return host->in_count > 0 || host->lost_bytes; }

static ptrdiff_t board_send(void *context, const uint8_t *bytes, size_t count) {
    hw_board_host *host = context;
    const uint64_t deadline = host->board->now + host->timeout;
    while (host->out_end == sizeof host->out && !has_news(host) && host->board->now < deadline) {
        move_packet(host);
    }
    const size_t room = sizeof host->out - host->out_end;
    const size_t length = count < room ? count : room;
    memcpy(host->out + host->out_end, bytes, length);
    host->out_end += length;
    return (ptrdiff_t)length;
}

static ptrdiff_t board_receive(void *context, uint8_t *bytes, size_t capacity, bool wait) {
    hw_board_host *host = context;
    const uint64_t deadline = host->board->now + host->timeout;
    while (wait && !has_news(host) && host->board->now < deadline) move_packet(host);
    if (host->board->port->violation) return HALFWAY_TRANSPORT_FAILED;
    if (host->in_count == 0 && host->lost_bytes) {
        host->lost_bytes = false;
        return HALFWAY_TRANSPORT_LOST_BYTES;
    }
    const size_t length = host->in_count < capacity ? host->in_count : capacity;
    memcpy(bytes, host->in, length);
    host->in_count -= length;
    memmove(host->in, host->in + length, host->in_count);
    return (ptrdiff_t)length;
}

halfway_transport hw_board_connect(hw_board_host *host, hw_board *board, uint64_t timeout) {
    *host = (hw_board_host){.board = board, .timeout = timeout};
    hw_ftdi_request requests[HW_FTDI_MOST_REQUESTS];
    const size_t count = hw_ftdi_setup(chip_of(board), requests);
    for (size_t i = 0; i < count; i++) {
        hw_bridge_request(board->port, requests[i].request, requests[i].value, requests[i].index);
        hw_board_run_packet(board);
    }
    return (halfway_transport){
        .send = board_send, .receive = board_receive, .context = host, .to_board = true};
}

static void board_explain(void *context, halfway_error *error) {
    const char *violation = ((hw_board_host *)context)->board->port->violation;
    if (violation) hw_describe(error, "the design broke a rule of its USB chip: %s", violation);
}

static void board_close(void *context) {
    hw_board_destroy(((hw_board_host *)context)->board);
    free(context);
}

halfway_status hw_simulated_board_open(const halfway_device_desc *desc,
                                       halfway_transport *transport, hw_backend *backend,
                                       halfway_error *error) {
    hw_board *board = NULL;
    HW_TRY(hw_board_create(&(hw_board_desc){.name = strchr(desc->name, ':') + 1,
                                            .seed = desc->stall_seed,
                                            .trace_path = desc->trace_path},
                           &board, error));
    hw_board_host *host = malloc(sizeof *host);
    if (!host) {
        hw_board_destroy(board);
        return HW_OUT_OF_MEMORY(error);
    }
    *transport = hw_board_connect(host, board, 2 * board->half_period * silent_clocks);
    backend->close = board_close;
    backend->explain = board_explain;
    return HALFWAY_OK;
}
