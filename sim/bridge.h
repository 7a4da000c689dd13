/* The three FTDI chips, between their USB packets and their pins. Times are in picoseconds. */
#ifndef HALFWAY_SIM_BRIDGE_H
#define HALFWAY_SIM_BRIDGE_H

#include "halfway.h"

typedef enum { HW_FT231X, HW_FT232H, HW_FT2232H } hw_bridge_kind;

/* From the data sheets, and on purpose not shared with the driver. */
typedef struct {
    const char *name;
    uint16_t product_id, release;
    int ports; /* the last is the one that is wired to the FPGA */
    size_t packet_bytes, buffer_bytes;
    uint64_t packet_time; /* the bus's, for a full packet either way */
    double clock_error;   /* against the FPGA's oscillator */
} hw_bridge_facts;

enum { HW_BRIDGE_MOST_PACKET = 512, HW_BRIDGE_MOST_BUFFER = 4096, HW_BRIDGE_EEPROM_WORDS = 128 };

typedef struct {
    uint8_t bytes[HW_BRIDGE_MOST_BUFFER];
    size_t start, count;
} hw_bridge_buffer;

typedef struct {
    bool rd_n, wr_n, oe_n, driven; /* from the FPGA */
    uint8_t data;
} hw_fifo_strobes;

typedef struct {
    const hw_bridge_facts *facts;
    hw_bridge_buffer down, up;
    uint16_t eeprom[HW_BRIDGE_EEPROM_WORDS];
    bool is_fifo; /* as the EEPROM said at power-up */
    uint8_t bit_mode;
    bool is_8n1, waits_for_cts, overrun;
    uint64_t bit_time, latency, last_packet_time;
    const char *violation; /* the first breach of the chip's rules by the FPGA */

    struct {
        uint64_t next_edge;
        unsigned bits; /* the line's level is the lowest */
    } sending;
    struct {
        uint64_t next_sample;
        unsigned bits;
        int bits_due;
    } receiving;
    struct {
        bool rxf_n, txe_n, was_enabled;
        size_t bytes_read, bytes_written;
        int read_pause, write_pause;
    } fifo;
} hw_bridge;

/* As it leaves the factory: a UART at 9600 baud with a blank EEPROM. */
void hw_bridge_init(hw_bridge *bridge, hw_bridge_kind kind);

/* ---- The USB side ---- */

/* A vendor request that sends no data. Returns false if the chip would stall it. */
bool hw_bridge_request(hw_bridge *bridge, uint8_t request, uint16_t value, uint16_t index);

/* Both return the length of the one packet that moved, or 0 for a NAK. */
size_t hw_bridge_out(hw_bridge *bridge, const uint8_t *bytes, size_t count);
size_t hw_bridge_in(hw_bridge *bridge, uint64_t now, uint8_t *packet);

/* ---- The pins ---- */

/* TXD's level. `now` never goes back. */
bool hw_bridge_txd(hw_bridge *bridge, uint64_t now);

/* RXD holds `level` from `now` until `until`. */
void hw_bridge_rxd(hw_bridge *bridge, bool level, uint64_t now, uint64_t until);

bool hw_bridge_drives_clkout(const hw_bridge *bridge);

/* What the data pins carry while the FPGA's strobes are as given. */
uint8_t hw_bridge_bus(const hw_bridge *bridge, hw_fifo_strobes strobes);

/* A rising edge of CLKOUT, with the strobes from before it. It changes `fifo.rxf_n` and
 * `fifo.txe_n`. */
void hw_bridge_clkout(hw_bridge *bridge, hw_fifo_strobes strobes);

#endif
