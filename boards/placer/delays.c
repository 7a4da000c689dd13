#include "delays.h"

#include <string.h>

bool lut_delay(const char *input, const char *output, float *delay) {
    /* A netlist that nextpnr reads back has lost which half of a slice each bit of a carry chain
     * is, and it charges both with the whole slice's delay. */
    static const struct {
        const char *input, *output; /* no input stands for A, B, C and D */
        float delay;
    } arcs[] = {
        {NULL, "F", 236},   {NULL, "FCO", 447},  {NULL, "OFX", 401},
        {"FCI", "F", 443},  {"FCI", "FCO", 71},  {"M", "OFX", 256},
        {"F1", "OFX", 165}, {"FXA", "OFX", 240}, {"FXB", "OFX", 240},
    };
    bool plain = input[0] >= 'A' && input[0] <= 'D' && !input[1];

    for (size_t i = 0; i < sizeof arcs / sizeof *arcs; i++) {
        if (strcmp(output, arcs[i].output) != 0) continue;
        if (arcs[i].input ? strcmp(input, arcs[i].input) != 0 : !plain) continue;
        *delay = arcs[i].delay;
        return true;
    }
    return false;
}

bool setup_time(cell_kind kind, const char *input, float *setup) {
    bool resets_or_writes = strcmp(input, "LSR") == 0 || strcmp(input, "WRE") == 0;
    /* DI's is really the wire from its LUT. */
    *setup = resets_or_writes           ? 424.0F
             : strcmp(input, "DI") == 0 ? 130.0F
             : kind == BLOCK_RAM        ? 251.0F
             : kind == MULTIPLIER       ? 84.0F
                                        : 0;
    return kind != LUT || resets_or_writes;
}

float launch_time(cell_kind kind) {
    return kind == BLOCK_RAM ? 5830.0F : kind == MULTIPLIER ? 735.0F : 525.0F;
}

/* A fit to nextpnr's routes. */
float wire_delay(float tiles) { return 500 + 150 * lesser(tiles, 1) + 52 * wire_cost(tiles); }
