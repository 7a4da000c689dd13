/* Delays in picoseconds at speed grade 6. They only steer the placer: nextpnr has the last word. */
#ifndef HALFWAY_PLACER_DELAYS_H
#define HALFWAY_PLACER_DELAYS_H

#include "design.h"

/* These two say whether there is such a delay. */
bool lut_delay(const char *input, const char *output, float *delay);
bool setup_time(cell_kind kind, const char *input, float *setup);

float launch_time(cell_kind kind);
float wire_delay(float tiles);

#endif
