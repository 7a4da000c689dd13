/* Joins cells into the blocks that move as one. */
#ifndef HALFWAY_PLACER_BLOCKS_H
#define HALFWAY_PLACER_BLOCKS_H

#include "design.h"

/* Cell `to` lies `ahead` slots after cell `from`. */
typedef struct {
    int from, to, ahead;
} bond;

void form_blocks(design *d, const bond *bonds, int bond_count);

#endif
