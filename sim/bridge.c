#include "bridge.h"

#include <string.h>

enum {
    status_bytes = 2,
    mode_sync_fifo = 0x40,
    /* The data sheet gives no length for the pause in a flag between packets. */
    pause_clocks = 3,
};
static const uint64_t millisecond = 1000000000;

/* The packet times give the 1.2 and 41 MB/s that bulk transfers reach. The FT231X's oscillator is
 * its own, and may be a quarter of a percent out. The FT2232H may share the FPGA's, and a little
 * drift then tries every phase. */
static const hw_bridge_facts chips[] = {
    [HW_FT231X] = {"FT231X", 0x6015, 0x1000, 1, 64, 512, 53000000, 0.0025},
    [HW_FT232H] = {"FT232H", 0x6014, 0x0900, 1, 512, 1024, 12500000, 0.0001},
    [HW_FT2232H] = {"FT2232H", 0x6010, 0x0700, 2, 512, 4096, 12500000, -0.0001},
};

static void put(hw_bridge_buffer *buffer, uint8_t byte) {
    buffer->bytes[(buffer->start + buffer->count++) % HW_BRIDGE_MOST_BUFFER] = byte;
}

static uint8_t take(hw_bridge_buffer *buffer) {
    const uint8_t byte = buffer->bytes[buffer->start];
    buffer->start = (buffer->start + 1) % HW_BRIDGE_MOST_BUFFER;
    buffer->count--;
    return byte;
}

static void set_baud_rate(hw_bridge *bridge, uint16_t value, uint16_t index) {
    static const int eighths_by_code[] = {0, 4, 2, 1, 3, 5, 6, 7};
    const int whole = value & 0x3FFF;
    const int code = value >> 14 | (index >> 8 & 1) << 2;
    const int eighths = code == 0 && whole < 2 ? 8 + 4 * whole : 8 * whole + eighths_by_code[code];
    const double base = index & 0x200 && bridge->facts->packet_bytes == 512 ? 12e6 : 3e6;
    bridge->bit_time = (uint64_t)(1e12 / base * eighths / 8 * (1 + bridge->facts->clock_error));
}

void hw_bridge_init(hw_bridge *bridge, hw_bridge_kind kind) {
    *bridge = (hw_bridge){.facts = &chips[kind],
                          .latency = 16 * millisecond,
                          .sending.bits = 1,
                          .fifo = {.rxf_n = true, .txe_n = true}};
    memset(bridge->eeprom, 0xFF, sizeof bridge->eeprom);
    set_baud_rate(bridge, 0x4138, 0);
}

bool hw_bridge_request(hw_bridge *bridge, uint8_t request, uint16_t value, uint16_t index) {
    if (request == 0x91) {
        bridge->eeprom[index % HW_BRIDGE_EEPROM_WORDS] = value;
        return true;
    }
    if ((index & 0xFF) != bridge->facts->ports) return (index & 0xFF) < bridge->facts->ports;
    switch (request) {
    case 0x00:
        if (value != 2) bridge->down.count = 0;
        if (value != 1) bridge->up.count = bridge->overrun = false;
        return true;
    case 0x02: bridge->waits_for_cts = index >> 8; return true;
    case 0x03: set_baud_rate(bridge, value, index); return true;
    case 0x04: bridge->is_8n1 = value == 8; return true;
    case 0x06: return true;
    case 0x09: bridge->latency = (value & 0xFF) * millisecond; return true;
    case 0x0B: bridge->bit_mode = (uint8_t)(value >> 8); return true;
    default: return false;
    }
}

size_t hw_bridge_out(hw_bridge *bridge, const uint8_t *bytes, size_t count) {
    const hw_bridge_facts *facts = bridge->facts;
    if (bridge->down.count + facts->packet_bytes > facts->buffer_bytes) return 0;
    const size_t length = count < facts->packet_bytes ? count : facts->packet_bytes;
    for (size_t i = 0; i < length; i++) put(&bridge->down, bytes[i]);
    return length;
}

size_t hw_bridge_in(hw_bridge *bridge, uint64_t now, uint8_t *packet) {
    const size_t full = bridge->facts->packet_bytes;
    if (status_bytes + bridge->up.count < full &&
        now < bridge->last_packet_time + bridge->latency) {
        return 0;
    }
    packet[0] = full == 512 ? 0x32 : 0x01;
    packet[1] = bridge->overrun ? 0x62 : 0x60;
    size_t length = status_bytes;
    while (length < full && bridge->up.count > 0) packet[length++] = take(&bridge->up);
    bridge->overrun = false;
    bridge->last_packet_time = now;
    return length;
}

static bool is_uart(const hw_bridge *bridge) {
    return !bridge->is_fifo && bridge->bit_mode == 0 && bridge->is_8n1;
}

bool hw_bridge_txd(hw_bridge *bridge, uint64_t now) {
    for (; bridge->sending.next_edge <= now; bridge->sending.next_edge += bridge->bit_time) {
        if (bridge->sending.bits > 1) {
            bridge->sending.bits >>= 1;
        } else if (bridge->down.count > 0 && is_uart(bridge) && !bridge->waits_for_cts) {
            bridge->sending.bits = (0x100U | take(&bridge->down)) << 1;
        }
    }
    return bridge->sending.bits & 1;
}

void hw_bridge_rxd(hw_bridge *bridge, bool level, uint64_t now, uint64_t until) {
    if (bridge->receiving.bits_due == 0 && !level && is_uart(bridge)) {
        bridge->receiving.bits_due = 10;
        bridge->receiving.next_sample = now + bridge->bit_time / 2;
    }
    if (bridge->receiving.bits_due == 0 || bridge->receiving.next_sample >= until) return;
    bridge->receiving.next_sample += bridge->bit_time;
    bridge->receiving.bits = bridge->receiving.bits >> 1 | (unsigned)level << 9;
    if (--bridge->receiving.bits_due > 0) return;
    if (bridge->up.count < bridge->facts->buffer_bytes) {
        put(&bridge->up, (uint8_t)(bridge->receiving.bits >> 1));
    } else {
        bridge->overrun = true;
    }
}

bool hw_bridge_drives_clkout(const hw_bridge *bridge) {
    return bridge->is_fifo && bridge->bit_mode == mode_sync_fifo;
}

uint8_t hw_bridge_bus(const hw_bridge *bridge, hw_fifo_strobes strobes) {
    if (strobes.driven) return strobes.data;
    const uint8_t head = bridge->down.bytes[bridge->down.start];
    return strobes.oe_n || bridge->fifo.rxf_n ? (uint8_t)~head : head;
}

static const char *violation_in(const hw_bridge *bridge, hw_fifo_strobes strobes) {
    const bool chip_may_drive = !strobes.oe_n || bridge->fifo.was_enabled;
    if (strobes.driven && chip_may_drive) return "both sides drove the FIFO's data pins";
    if (!strobes.rd_n && (strobes.oe_n || !bridge->fifo.was_enabled)) {
        return "OE# did not fall a clock before RD#";
    }
    return !strobes.wr_n && !strobes.driven ? "WR# was low with no data" : NULL;
}

/* A flag that has risen stays high for the pause. */
static bool next_flag(bool blocked, int *pause) {
    if (blocked) *pause = pause_clocks;
    if (*pause == 0) return false;
    --*pause;
    return true;
}

void hw_bridge_clkout(hw_bridge *bridge, hw_fifo_strobes strobes) {
    if (!bridge->violation) bridge->violation = violation_in(bridge, strobes);
    const hw_bridge_facts *facts = bridge->facts;
    bool ends_read = false;
    bool ends_write = false;
    if (!strobes.rd_n && !bridge->fifo.rxf_n && bridge->down.count > 0) {
        take(&bridge->down);
        ends_read = ++bridge->fifo.bytes_read % facts->packet_bytes == 0;
    }
    if (!strobes.wr_n && !bridge->fifo.txe_n) {
        put(&bridge->up, strobes.data);
        ends_write = ++bridge->fifo.bytes_written % (facts->packet_bytes - status_bytes) == 0;
    }
    bridge->fifo.was_enabled = !strobes.oe_n;
    bridge->fifo.rxf_n = next_flag(ends_read || bridge->down.count == 0, &bridge->fifo.read_pause);
    bridge->fifo.txe_n =
        next_flag(ends_write || bridge->up.count == facts->buffer_bytes, &bridge->fifo.write_pause);
}
