#include "constants.h"

#include <string.h>

#include "netlist.h"

enum { DISTRICT_SIZE = 9, ACROSS = COLUMNS / DISTRICT_SIZE + 1, DOWN = ROWS / DISTRICT_SIZE + 1 };
_Static_assert(2 * ACROSS * DOWN <= SPARE_CELLS, "a design has room for all the copies");

/* Gives its net. */
static int add_copy(design *d, tiles *t, json_t *cells, const char *original, point near) {
    json_t *copy = json_deep_copy(json_object_get(cells, original));
    json_t *name = json_sprintf("%s$%d", original, d->net_count);
    json_object_set_new(json_object_get(copy, "connections"), "F", json_pack("[i]", d->net_count));
    json_object_set_new(cells, json_string_value(name), copy);

    int *members = allocate(1, sizeof *members);
    *members = d->cell_count;
    d->cells[d->cell_count++] =
        (cell){.name = json_string_value(name), .kind = LUT, .block = d->block_count};
    d->blocks[d->block_count] = (block){
        .at = near, .cells = members, .cell_count = 1, .slots = 1, .alignment = 1, .kind = LUT};
    settle_block(t, &d->blocks[d->block_count++]);
    return d->net_count++;
}

static void share_out(design *d, tiles *t, json_t *cells, const char *driver) {
    int nets[DOWN][ACROSS] = {0};
    const int shared = net_at(json_object_get(cells, driver), "F"), users = d->cell_count;

    for (int i = 0; i < users && shared != NONE; i++) {
        json_t *user = json_object_get(cells, d->cells[i].name), *bits = NULL;
        const char *port = NULL;
        point at = position_of(d, i);
        int *local = &nets[(int)at.y / DISTRICT_SIZE][(int)at.x / DISTRICT_SIZE];

        json_object_foreach(json_object_get(user, "connections"), port, bits) {
            if (net_at(user, port) != shared || !strcmp(port, "F") || !strcmp(port, "DI")) continue;
            if (!*local) *local = add_copy(d, t, cells, driver, at);
            json_integer_set(json_array_get(bits, 0), *local);
        }
    }
}

void add_local_constants(design *d, tiles *t, json_t *cells) {
    share_out(d, t, cells, ZERO_DRIVER);
    share_out(d, t, cells, ONE_DRIVER);
}
