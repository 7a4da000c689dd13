#include "chip.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_LOGIC = 2, SITES_IN_ROW = 52, SITES_IN_GROUP = 4 };

static const int ram_rows[] = {22, 46, 70, 82};
static const int multiplier_rows[] = {10, 34, 58};

/* Every twelfth row, from the tenth, has no logic. */
static int die_row(int row) { return row + FIRST_LOGIC + (row + 3) / 11; }

static point position_on_die(int x, int y) {
    int row = 0;
    while (row < ROWS && die_row(row) < y) row++;
    return (point){(float)(x - FIRST_LOGIC), (float)row - (die_row(row) == y ? 0 : 0.5F)};
}

/* Sites come in fours, nine columns apart, with a gap for the clock in the middle of the row. */
static hard_site site_in_rows(const int *rows, int index, int offset, const char *kind,
                              int number) {
    int group = index % SITES_IN_ROW / SITES_IN_GROUP;
    int x = 4 + 9 * group + (group > 6 ? 2 : 0) + offset, y = rows[index / SITES_IN_ROW];
    hard_site site = {.at = position_on_die(x, y)};
    (void)snprintf(site.name.text, sizeof site.name.text, "X%d/Y%d/%s%d", x, y, kind, number);
    return site;
}

hard_site ram_site(int index) {
    int number = index % SITES_IN_GROUP;
    return site_in_rows(ram_rows, index, 2 * number, "EBR", number);
}

hard_site multiplier_site(int index) {
    int number = (const int[]){0, 1, 4, 5}[index % SITES_IN_GROUP];
    return site_in_rows(multiplier_rows, index, number, "MULT18_", number);
}

site_name logic_site_name(point tile, int slot, const char *part) {
    site_name name;
    (void)snprintf(name.text, sizeof name.text, "X%d/Y%d/SLICE%c.%s", (int)tile.x + FIRST_LOGIC,
                   die_row((int)tile.y), 'A' + slot / 2, part);
    return name;
}

point position_of_site(const char *name) {
    char *rest = NULL;
    int x = (int)strtol(name + strlen("X"), &rest, 10);
    return position_on_die(x, (int)strtol(rest + strlen("/Y"), NULL, 10));
}
