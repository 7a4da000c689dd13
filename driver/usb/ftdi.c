#include "usb/ftdi.h"

#include <string.h>

enum {
    request_reset = 0x00,
    request_flow_control = 0x02,
    request_baud_rate = 0x03,
    request_framing = 0x04,
    request_event_character = 0x06,
    request_latency = 0x09,
    request_bit_mode = 0x0B,

    purge_down = 1,
    purge_up = 2,
    flow_rts_cts = 0x0100,
    base_12_mbaud = 0x0200,
    eight_bits_no_parity = 0x0008,
    mode_sync_fifo = 0x40FF,
    latency_ms = 2, /* 1 is reported to lose bytes in FIFO mode */
    status_overrun = 0x02,
    high_speed_packet = 512,
};

static const hw_ftdi_chip chips[] = {
    {"FT2232H", 0x6010, 1, 0x04, 0x83, high_speed_packet, false},
    {"FT232H", 0x6014, 0, 0x02, 0x81, high_speed_packet, true},
    {"FT231X", 0x6015, 0, 0x02, 0x81, 64, false},
};

const hw_ftdi_chip *hw_ftdi_chip_of(uint16_t product_id) {
    for (size_t i = 0; i < sizeof chips / sizeof *chips; i++) {
        if (chips[i].product_id == product_id) return &chips[i];
    }
    return NULL;
}

size_t hw_ftdi_setup(const hw_ftdi_chip *chip, hw_ftdi_request requests[HW_FTDI_MOST_REQUESTS]) {
    const uint16_t port = (uint16_t)(chip->interface + 1);
    hw_ftdi_request *next = requests;
    *next++ = (hw_ftdi_request){request_reset, 0, port};
    *next++ = (hw_ftdi_request){request_bit_mode, 0, port};
    *next++ = (hw_ftdi_request){request_event_character, 0, port};
    *next++ = (hw_ftdi_request){request_latency, latency_ms, port};
    /* A UART does without: no board has the wires, and a ULX3S uses CTS for JTAG. */
    *next++ =
        (hw_ftdi_request){request_flow_control, 0, chip->is_fifo ? flow_rts_cts | port : port};
    if (!chip->is_fifo) {
        /* A divisor of 1 is sent as 0. */
        const bool high_speed = chip->packet_bytes == high_speed_packet;
        *next++ = (hw_ftdi_request){request_baud_rate, 0, high_speed ? base_12_mbaud | port : port};
        *next++ = (hw_ftdi_request){request_framing, eight_bits_no_parity, port};
    }
    *next++ = (hw_ftdi_request){request_reset, purge_down, port};
    *next++ = (hw_ftdi_request){request_reset, purge_up, port};
    if (chip->is_fifo) *next++ = (hw_ftdi_request){request_bit_mode, mode_sync_fifo, port};
    return (size_t)(next - requests);
}

ptrdiff_t hw_ftdi_strip_status(const hw_ftdi_chip *chip, uint8_t *transfer, size_t length) {
    size_t kept = 0;
    for (size_t at = 0; at + HW_FTDI_STATUS_BYTES <= length; at += chip->packet_bytes) {
        if (!chip->is_fifo && transfer[at + 1] & status_overrun) {
            return HALFWAY_TRANSPORT_LOST_BYTES;
        }
        const size_t packet = length - at < chip->packet_bytes ? length - at : chip->packet_bytes;
        memmove(transfer + kept, transfer + at + HW_FTDI_STATUS_BYTES,
                packet - HW_FTDI_STATUS_BYTES);
        kept += packet - HW_FTDI_STATUS_BYTES;
    }
    return (ptrdiff_t)kept;
}
