/* Between nextpnr's packed netlist and the placer's design. */
#ifndef HALFWAY_PLACER_NETLIST_H
#define HALFWAY_PLACER_NETLIST_H

#include <jansson.h>

#include "design.h"

#define ZERO_DRIVER "$PACKER_GND"
#define ONE_DRIVER "$PACKER_VCC"

/* Or NONE. */
int net_at(json_t *cell_json, const char *port);

/* `cells` is that member of the netlist's module. The design borrows its names. */
design read_design(json_t *cells);

/* Pins each cell to its site with a BEL attribute. nextpnr checks that the result is legal. */
void write_sites(const design *d, json_t *cells);

#endif
