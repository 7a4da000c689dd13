#include "cells_shim.h"

#include "Vhalfway_cells_bench.h"

int64_t cells_clock(cell which, int64_t a, int64_t b) {
    static auto *bench = new Vhalfway_cells_bench;
    bench->a_i = static_cast<uint64_t>(a);
    bench->b_i = static_cast<uint64_t>(b);
    for (const bool clock : {false, true}) {
        bench->clk_i = clock;
        bench->eval();
    }
    const uint32_t *halves = bench->results_o.data() + 2 * which;
    return static_cast<int64_t>(uint64_t{halves[1]} << 32 | halves[0]);
}
