/* A board in simulation: its shell and core, and the bridge chips on their pins, each by its own
 * clock. Times are in picoseconds. */
#ifndef HALFWAY_SIM_BOARD_H
#define HALFWAY_SIM_BOARD_H

#include "bridge.h"
#include "model_core.h"
#include "shell_shim.h"

/* From its board.mk. */
typedef struct {
    const char *name, *device_name, *product;
    hw_core_kind core;
    unsigned mhz;
    hw_bridge_kind bridge;
    bool has_fifo;
} hw_board_facts;

typedef struct {
    const char *name; /* BOARD, or BOARD:fifo */
    uint32_t seed;    /* for the registers' contents and the clocks' phases */
    const char *trace_path;
    bool stand_in;        /* the C model takes the core's place */
    unsigned word_clocks; /* and rests this long after each word */
} hw_board_desc;

typedef struct {
    const hw_board_facts *facts;
    hw_bridge uart, fifo;
    hw_bridge *port;   /* the one that was named */
    bool no_bitstream; /* the shell is held in reset */
    hw_shell_outputs pins;
    uint64_t now;

    hw_shell *shell;
    hw_shell_inputs shell_inputs;
    hw_core *core;
    hw_model_core *stand_in;
    hw_core_outputs core_outputs;
    uint64_t half_period, fifo_period, next_edge, next_fifo_edge;
    bool reads_next;
} hw_board;

halfway_status hw_board_create(const hw_board_desc *desc, hw_board **board, halfway_error *error);
void hw_board_destroy(hw_board *board);

/* Runs for as long as a full packet takes on the port's USB. */
void hw_board_run_packet(hw_board *board);

/* The same, after a host has tried to move a packet; each of its calls tells whether it did. The
 * two directions share the bus, and take turns when both have one. */
void hw_board_share_bus(hw_board *board, bool (*read_packet)(void *host),
                        bool (*write_packet)(void *host), void *host);

#endif
