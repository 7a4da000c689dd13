/* A packed netlist as the placer sees it. docs/placer.md explains the whole. */
#ifndef HALFWAY_PLACER_DESIGN_H
#define HALFWAY_PLACER_DESIGN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include "chip.h"

/* A design has room for so many more cells, and their blocks. */
enum { NONE = -1, SPARE_CELLS = 512 };

typedef enum { LUT, FLIP_FLOP, RAM_PORT, BLOCK_RAM, MULTIPLIER, FIXED } cell_kind;

typedef struct {
    const char *name;
    cell_kind kind;
    int block;
    int slot; /* from the start of its block, eight to a tile */
    int routed_inputs;
    bool uses_bypass; /* a slot's one M input, for a wide multiplexer or a flip-flop on its own */
    bool joins_multiplexers;
    bool fills_slot;    /* leaves no room for a flip-flop */
    int tile_controls;  /* flip-flops in a tile must agree on clock and reset, */
    int slice_controls; /* and those in a slice on enable */
} cell;

/* Cells that fixed wires hold together: a carry chain, a LUT RAM, a LUT and its flip-flop. */
typedef struct {
    point at;
    int slot; /* within its first tile, or the index of a block RAM's or multiplier's site */
    int *cells;
    int cell_count;
    int slots;     /* how many it spans; 0 unless it is logic */
    int alignment; /* of its first slot */
    cell_kind kind;
} block;

/* An input of a cell. Times are in picoseconds. */
typedef struct {
    int cell;
    int net;
    bool routed; /* not by a fixed wire */
    bool ends_path;
    float setup;
    float delay;   /* of its wire */
    float urgency; /* what shortening its wire is worth, beyond the wire saved */
} pin;

/* Through a cell, from an input to an output. */
typedef struct {
    int pin;
    float delay;
} arc;

typedef struct {
    int driver;     /* or NONE */
    bool is_signal; /* else it has no pins here */
    int *pins;
    int pin_count;
    arc *arcs; /* that lead to it */
    int arc_count;
    float launch; /* from the clock, if it has no arcs */
} net;

typedef struct {
    cell *cells;
    block *blocks;
    pin *pins;
    net *nets;
    int cell_count, block_count, pin_count, net_count;
    uint64_t random_state;
} design;

/* The placer runs once and exits, so it frees only what it makes again and again. */
void *allocate(size_t count, size_t size);
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

static inline uint32_t random_below(design *d, uint32_t bound) {
    d->random_state = d->random_state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((d->random_state >> 32) * bound >> 32);
}

static inline float random_fraction(design *d) {
    return (float)random_below(d, 1 << 24) / (1 << 24);
}

static inline int tiles_of(const block *b) { return (b->slots + TILE_SLOTS - 1) / TILE_SLOTS; }

static inline int tile_in_block(const cell *c) { return c->slot / TILE_SLOTS; }

static inline point position_of(const design *d, int cell_index) {
    const cell *c = &d->cells[cell_index];
    point start = d->blocks[c->block].at;
    return (point){start.x + (float)tile_in_block(c), start.y};
}

#endif
