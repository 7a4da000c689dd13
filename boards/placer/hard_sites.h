/* Gives the block RAMs and the multipliers their sites. */
#ifndef HALFWAY_PLACER_HARD_SITES_H
#define HALFWAY_PLACER_HARD_SITES_H

#include "design.h"

/* Finds the assignment that moves them least, in squares, and notes it in their slots and in
 * `sites`, which is by block. Taking the nearest free site in turn instead would send the last few
 * across the chip. */
void assign_hard_sites(design *d, point *sites);

#endif
