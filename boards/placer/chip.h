/* The geometry of an LFE5U-85F. Positions count logic tiles only, so a row of block RAMs or
 * multipliers lies halfway between two rows of logic. */
#ifndef HALFWAY_PLACER_CHIP_H
#define HALFWAY_PLACER_CHIP_H

#include <math.h>
#include <stdbool.h>

enum { COLUMNS = 123, ROWS = 85, TILE_SLOTS = 8, RAM_SITES = 208, MULTIPLIER_SITES = 156 };

typedef struct {
    float x, y;
} point;

/* What nextpnr calls a site, such as X4/Y22/EBR0. */
typedef struct {
    char text[32];
} site_name;

typedef struct {
    point at;
    site_name name;
} hard_site;

hard_site ram_site(int index);
hard_site multiplier_site(int index);
site_name logic_site_name(point tile, int slot, const char *part);
point position_of_site(const char *name);

static inline float lesser(float a, float b) { return a < b ? a : b; }

static inline float greater(float a, float b) { return a > b ? a : b; }

static inline float distance(point a, point b) { return fabsf(a.x - b.x) + fabsf(a.y - b.y); }

/* A wire's length, weighted for delay and for the tracks that it takes: the first few tiles cost
 * most, as longer wires skip six tiles at a time. */
static inline float wire_cost(float tiles) { return tiles + lesser(tiles, 1) + lesser(tiles, 4); }

#endif
