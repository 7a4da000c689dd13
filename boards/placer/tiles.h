/* What each logic tile holds, and what may share one. */
#ifndef HALFWAY_PLACER_TILES_H
#define HALFWAY_PLACER_TILES_H

#include "design.h"

typedef struct tiles tiles;

typedef struct {
    int x, y, slot;
} spot;

enum { MAX_LISTED = 96 };

typedef struct {
    int blocks[MAX_LISTED];
    int count;
} block_list;

/* Puts every logic block on the free spot nearest to where it is, the largest first. */
tiles *settle(design *d);
void settle_block(tiles *t, block *b);

static inline spot spot_of(const block *b) { return (spot){(int)b->at.x, (int)b->at.y, b->slot}; }

static inline bool on_chip(const block *b, spot s) {
    return s.x >= 0 && s.x + tiles_of(b) <= COLUMNS && s.y >= 0 && s.y < ROWS;
}

/* Both give the change in the cost of crowding. A lifted block keeps its position. */
float lift_block(tiles *t, const block *b);
float put_block(tiles *t, block *b, spot s);

/* Sets the slot to one where the block fits, if that tile has one. */
bool find_slot(const tiles *t, const block *b, spot *s);

/* Adds the blocks in its way, unless they are too many. */
bool list_obstacles(const tiles *t, const block *b, spot s, block_list *list);

#endif
