#include "board.h"

#include "base/error.h"
#include "boards.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FACTS(name, shell, product, core, mhz, bridge, has_fifo)                                   \
    {name, "sim:" name, product, HW_CORE_##core, mhz, HW_##bridge, has_fifo},
static const hw_board_facts boards[] = {HW_BOARDS(FACTS)};
enum { board_count = sizeof boards / sizeof *boards, power_up_clocks = 8 };

const char *halfway_simulated_board(size_t index) {
    return index < board_count ? boards[index].device_name : NULL;
}

static void evaluate(hw_board *board) {
    hw_shell_evaluate(board->shell, &board->shell_inputs, &board->pins);
}

/* Every signal between shell and core is a register, so each can be clocked with the other's
 * outputs from before the edge. */
static void clock_edge(hw_board *board) {
    hw_shell_inputs *inputs = &board->shell_inputs;
    inputs->clk = !inputs->clk;
    inputs->fifo_clk = false;
    inputs->uart_rx = hw_bridge_txd(&board->uart, board->now);
    if (!inputs->clk) {
        evaluate(board);
        return;
    }
    hw_core_inputs to_core = {.reset = board->pins.core_rst || inputs->async_rst,
                              .command_valid = board->pins.command_valid,
                              .reply_ready = board->pins.reply_ready};
    memcpy(to_core.command_data, &board->pins.command_data, sizeof board->pins.command_data);
    hw_core_outputs *from_core = &board->core_outputs;
    inputs->command_ready = from_core->command_ready;
    inputs->reply_valid = from_core->reply_valid;
    inputs->reply_last = from_core->reply_last;
    memcpy(&inputs->reply_data, from_core->reply_data, sizeof inputs->reply_data);
    evaluate(board);
    if (board->stand_in) {
        hw_model_core_clock(board->stand_in, &to_core, from_core);
    } else {
        hw_core_clock(board->core, &to_core, from_core);
    }
    hw_bridge_rxd(&board->uart, board->pins.uart_tx, board->now,
                  board->now + 2 * board->half_period);
}

/* CLKOUT falls again with the next edge of the core's faster clock. */
static void fifo_edge(hw_board *board) {
    const hw_shell_outputs *pins = &board->pins;
    const hw_fifo_strobes strobes = {pins->fifo_rd_n, pins->fifo_wr_n, pins->fifo_oe_n,
                                     pins->fifo_drive, pins->fifo_data};
    hw_shell_inputs *inputs = &board->shell_inputs;
    inputs->fifo_clk = true;
    inputs->fifo_rxf_n = board->fifo.fifo.rxf_n;
    inputs->fifo_txe_n = board->fifo.fifo.txe_n;
    inputs->fifo_data = hw_bridge_bus(&board->fifo, strobes);
    evaluate(board);
    hw_bridge_clkout(&board->fifo, strobes);
}

void hw_board_run_packet(hw_board *board) {
    const uint64_t end = board->now + board->port->facts->packet_time;
    board->shell_inputs.async_rst = board->no_bitstream;
    while (board->now < end) {
        if (board->next_edge <= board->next_fifo_edge) {
            board->now = board->next_edge;
            board->next_edge += board->half_period;
            clock_edge(board);
        } else {
            board->now = board->next_fifo_edge;
            board->next_fifo_edge += board->fifo_period;
            if (hw_bridge_drives_clkout(&board->fifo)) fifo_edge(board);
        }
    }
}

void hw_board_share_bus(hw_board *board, bool (*read_packet)(void *host),
                        bool (*write_packet)(void *host), void *host) {
    if (board->reads_next && read_packet(host)) {
        board->reads_next = false;
    } else if (write_packet(host)) {
        board->reads_next = true;
    } else if (!board->reads_next) {
        read_packet(host);
    }
    hw_board_run_packet(board);
}

/* An asynchronous reset acts by its level, but in a simulation only on an edge. */
static void power_up(hw_board *board) {
    hw_shell_inputs *inputs = &board->shell_inputs;
    inputs->async_rst = true;
    for (int i = 0; i < 2 * power_up_clocks; i++) {
        clock_edge(board);
        inputs->fifo_clk = true;
        evaluate(board);
    }
}

static halfway_status refuse_name(const char *name, halfway_error *error) {
    char names[512] = "";
    for (size_t i = 0, length = 0; i < board_count && length < sizeof names; i++) {
        length += (size_t)snprintf(names + length, sizeof names - length, "%s%s%s", i ? ", " : "",
                                   boards[i].name, boards[i].has_fifo ? "[:fifo]" : "");
    }
    return HW_BAD_INPUT(error, "unknown board '%s': the boards are %s", name, names);
}

static bool is_named(const hw_board_facts *facts, const char *name) {
    const size_t length = strlen(facts->name);
    return strncmp(name, facts->name, length) == 0 &&
           (!name[length] || (facts->has_fifo && strcmp(name + length, ":fifo") == 0));
}

halfway_status hw_board_create(const hw_board_desc *desc, hw_board **board, halfway_error *error) {
    size_t index = 0;
    while (index < board_count && !is_named(&boards[index], desc->name)) index++;
    if (index == board_count) return refuse_name(desc->name, error);
    const hw_board_facts *facts = &boards[index];
    if (HW_STREAM_BYTES != sizeof(uint32_t)) {
        return HW_BAD_INPUT(error, "the boards need a build with STREAM_BYTES=4");
    }
    hw_board *made = calloc(1, sizeof *made);
    if (!made) return HW_OUT_OF_MEMORY(error);
    made->facts = facts;
    made->shell = hw_shell_create(index, desc->seed);
    if (desc->stand_in) {
        made->stand_in = hw_model_core_create(desc->word_clocks);
    } else {
        made->core = hw_core_create(facts->core, facts->mhz * UINT64_C(1000000), desc->seed,
                                    desc->trace_path);
    }
    if (!made->shell || (!made->stand_in && !made->core)) {
        hw_board_destroy(made);
        return HW_OUT_OF_MEMORY(error);
    }
    hw_bridge_init(&made->uart, facts->bridge);
    hw_bridge_init(&made->fifo, HW_FT232H);
    made->fifo.is_fifo = true;
    made->port = strchr(desc->name, ':') ? &made->fifo : &made->uart;
    made->half_period = 500000 / facts->mhz;
    made->fifo_period = (uint64_t)(1e12 / 60e6 * (1 + made->fifo.facts->clock_error));
    made->next_edge = desc->seed * UINT64_C(7919) % made->half_period;
    made->next_fifo_edge = facts->has_fifo ? 0 : UINT64_MAX;
    power_up(made);
    *board = made;
    return HALFWAY_OK;
}

void hw_board_destroy(hw_board *board) {
    if (!board) return;
    hw_shell_destroy(board->shell);
    hw_core_destroy(board->core);
    hw_model_core_destroy(board->stand_in);
    free(board);
}
