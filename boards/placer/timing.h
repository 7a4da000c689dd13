/* Estimates each path's delay from the placement, and makes the wires of slow paths urgent. */
#ifndef HALFWAY_PLACER_TIMING_H
#define HALFWAY_PLACER_TIMING_H

#include "design.h"

typedef struct timing timing;

timing *start_timing(design *d, float period);

/* Moves every pin's urgency a step towards what its slack asks for, and gives the longest path.
 * Urgency falls slowly, so that a wire that has just been shortened does not spring back, and not
 * at all when `patience` has run down from 1 to 0. */
float update_timing(timing *t, float patience);

/* Prints where the slowest paths start and end. */
void report_timing(const timing *t);

#endif
