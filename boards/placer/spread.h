/* Global placement. All blocks start in the middle, held by their springs, and a growing repulsion
 * unfolds them over the chip. Block RAMs and multipliers end on their sites; logic still overlaps.
 */
#ifndef HALFWAY_PLACER_SPREAD_H
#define HALFWAY_PLACER_SPREAD_H

#include "timing.h"

void spread(design *d, timing *t);

#endif
