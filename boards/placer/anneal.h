/* Detailed placement: simulated annealing of the logic, from one legal placement to another. */
#ifndef HALFWAY_PLACER_ANNEAL_H
#define HALFWAY_PLACER_ANNEAL_H

#include "tiles.h"
#include "timing.h"

void anneal(design *d, tiles *settled, timing *t);

#endif
