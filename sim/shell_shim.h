/* halfway_shell under Verilator, at its pins. */
#ifndef HALFWAY_SIM_SHELL_SHIM_H
#define HALFWAY_SIM_SHELL_SHIM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// clang-format off
#define HW_SHELL_INPUTS(X) \
    X(bool, clk) X(bool, async_rst) X(bool, uart_rx) \
    X(bool, fifo_clk) X(bool, fifo_rxf_n) X(bool, fifo_txe_n) X(uint8_t, fifo_data) \
    X(bool, command_ready) X(bool, reply_valid) X(uint32_t, reply_data) X(bool, reply_last)
#define HW_SHELL_OUTPUTS(X) \
    X(bool, uart_tx) X(bool, alive) X(bool, busy) X(bool, error) \
    X(bool, fifo_rd_n) X(bool, fifo_wr_n) X(bool, fifo_oe_n) X(uint8_t, fifo_data) \
    X(bool, fifo_drive) \
    X(bool, core_rst) X(bool, command_valid) X(uint32_t, command_data) X(bool, reply_ready)
// clang-format on
#define HW_SHELL_MEMBER(type, name) type name;

typedef struct {
    HW_SHELL_INPUTS(HW_SHELL_MEMBER)
} hw_shell_inputs;

typedef struct {
    HW_SHELL_OUTPUTS(HW_SHELL_MEMBER)
} hw_shell_outputs;

typedef struct hw_shell hw_shell;

/* The shell of a board, by its place in HW_BOARDS. `seed` fills its registers at random. Returns
 * NULL when memory runs out. */
hw_shell *hw_shell_create(size_t board, uint32_t seed);
void hw_shell_destroy(hw_shell *shell);

/* A clock that has changed sees the other inputs' new values. */
void hw_shell_evaluate(hw_shell *shell, const hw_shell_inputs *inputs, hw_shell_outputs *outputs);

#ifdef __cplusplus
}
#endif

#endif
