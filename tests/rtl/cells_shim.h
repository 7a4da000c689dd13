/* halfway_cells_bench under Verilator. */
#ifndef HALFWAY_TESTS_RTL_CELLS_SHIM_H
#define HALFWAY_TESTS_RTL_CELLS_SHIM_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    CELL_LOG2,
    CELL_LOG_DOT,
    CELL_EXP2,
    CELL_RECIPROCAL,
    CELL_LOG_ADD,
    CELL_BRIGHTNESS,
    CELL_SRGB_LEVEL,
    CELL_LINEAR_LEVEL,
    CELL_STORED_COLOR,
    CELL_DIVIDER,
    CELL_MULTIPLIER,
} cell;

enum { CELLS_LATENCY = 40 };

/* One clock. Returns what `which` made of the operands of CELLS_LATENCY - 1 calls before. */
int64_t cells_clock(cell which, int64_t a, int64_t b);

#ifdef __cplusplus
}
#endif

#endif
