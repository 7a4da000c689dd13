/* nextpnr drives each constant from one LUT. Its router then reroutes thousands of that net's pins
 * whenever it needs one of its wires, and may never finish. So each district gets LUTs of its own.
 */
#ifndef HALFWAY_PLACER_CONSTANTS_H
#define HALFWAY_PLACER_CONSTANTS_H

#include <jansson.h>

#include "tiles.h"

/* Adds them to `cells`, to the design and to the tiles, once all else is placed. */
void add_local_constants(design *d, tiles *t, json_t *cells);

#endif
