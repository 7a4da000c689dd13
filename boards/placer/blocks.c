#include "blocks.h"

/* A union-find in which each cell's slot counts from its leader, and a root is the first of its
 * block. */
static int find_root(design *d, const int *leaders, int index, int *slot) {
    for (*slot = 0; leaders[index] != index; index = leaders[index]) *slot += d->cells[index].slot;
    return index;
}

static void join(design *d, int *leaders, bond b) {
    int from_slot = 0, to_slot = 0;
    int from = find_root(d, leaders, b.from, &from_slot),
        to = find_root(d, leaders, b.to, &to_slot);
    int ahead = from_slot + b.ahead - to_slot;

    if (from == to && ahead != 0) fail("%s is held in two places", d->cells[b.to].name);
    if (from == to) return;
    leaders[ahead < 0 ? from : to] = ahead < 0 ? to : from;
    d->cells[ahead < 0 ? from : to].slot = abs(ahead);
}

static void measure(const design *d, block *b) {
    b->kind = d->cells[b->cells[0]].kind;
    if (b->kind > RAM_PORT) return;
    b->kind = LUT;
    b->alignment = 1;

    bool multiplexes = false;
    for (int i = 0; i < b->cell_count; i++) {
        const cell *c = &d->cells[b->cells[i]];
        if (c->slot >= b->slots) b->slots = c->slot + 1;
        multiplexes |= c->kind == LUT && c->uses_bypass;
    }
    /* Carry chains and LUT RAMs start a tile. */
    if (b->slots > 1) b->alignment = multiplexes ? b->slots : TILE_SLOTS;
}

void form_blocks(design *d, const bond *bonds, int bond_count) {
    size_t cells = (size_t)d->cell_count;
    int *leaders = allocate(cells, sizeof *leaders), *slots = allocate(cells, sizeof *slots);
    int *members = allocate(cells, sizeof *members);

    for (int i = 0; i < d->cell_count; i++) leaders[i] = i;
    for (int i = 0; i < bond_count; i++) join(d, leaders, bonds[i]);

    d->blocks = allocate(cells + SPARE_CELLS, sizeof *d->blocks);
    for (int i = 0; i < d->cell_count; i++)
        if (leaders[i] == i) d->cells[i].block = d->block_count++;
    for (int i = 0; i < d->cell_count; i++) {
        d->cells[i].block = d->cells[find_root(d, leaders, i, &slots[i])].block;
        d->blocks[d->cells[i].block].cell_count++;
    }
    for (block *b = d->blocks; b < d->blocks + d->block_count; b++) {
        b->cells = members;
        members += b->cell_count;
        b->cell_count = 0;
    }
    for (int i = 0; i < d->cell_count; i++) {
        block *b = &d->blocks[d->cells[i].block];
        b->cells[b->cell_count++] = i;
        d->cells[i].slot = slots[i];
    }
    for (int i = 0; i < d->block_count; i++) measure(d, &d->blocks[i]);
    free(leaders);
    free(slots);
}
