#include "tiles.h"

typedef struct {
    const cell *luts[TILE_SLOTS], *flip_flops[TILE_SLOTS];
    int routed_inputs;
} tile;

struct tiles {
    design *d;
    tile at[ROWS][COLUMNS];
};

/* A tile with more inputs than this is hard to route. */
enum { easy_inputs = 24 };
static const float crowding_weight = 0.15F;

static float crowding(int routed_inputs) {
    float excess = greater(0, (float)(routed_inputs - easy_inputs));
    return crowding_weight * excess * excess;
}

static float occupy(tiles *t, const block *b, bool arriving) {
    spot s = spot_of(b);
    float change = 0;

    for (int i = 0; i < b->cell_count; i++) {
        const cell *c = &t->d->cells[b->cells[i]];
        tile *here = &t->at[s.y][s.x + tile_in_block(c)];
        int slot = (s.slot + c->slot) % TILE_SLOTS;

        if (c->kind == LUT) here->luts[slot] = arriving ? c : NULL;
        if (c->kind == FLIP_FLOP) here->flip_flops[slot] = arriving ? c : NULL;
        change -= crowding(here->routed_inputs);
        here->routed_inputs += arriving ? c->routed_inputs : -c->routed_inputs;
        change += crowding(here->routed_inputs);
    }
    return change;
}

float lift_block(tiles *t, const block *b) { return occupy(t, b, false); }

float put_block(tiles *t, block *b, spot s) {
    b->at = (point){(float)s.x, (float)s.y};
    b->slot = s.slot;
    return occupy(t, b, true);
}

/* With no list, nothing may be in the way. */
static bool tolerate(block_list *list, const cell *obstacle) {
    if (!obstacle) return true;
    if (!list) return false;
    for (int i = 0; i < list->count; i++)
        if (list->blocks[i] == obstacle->block) return true;
    if (list->count == MAX_LISTED) return false;
    list->blocks[list->count++] = obstacle->block;
    return true;
}

static bool share_slot(const cell *lut, const cell *flip_flop) {
    return !lut || !flip_flop || !(lut->fills_slot || (lut->uses_bypass && flip_flop->uses_bypass));
}

static bool flip_flop_fits(const tile *here, const cell *c, int slot, block_list *list) {
    if (!tolerate(list, here->flip_flops[slot])) return false;
    if (!share_slot(here->luts[slot], c) && !tolerate(list, here->luts[slot])) return false;
    for (int i = 0; i < TILE_SLOTS; i++) {
        const cell *other = here->flip_flops[i];
        bool agrees = !other || (other->tile_controls == c->tile_controls &&
                                 (i / 2 != slot / 2 || other->slice_controls == c->slice_controls));
        if (!agrees && !tolerate(list, other)) return false;
    }
    return true;
}

bool list_obstacles(const tiles *t, const block *b, spot s, block_list *list) {
    for (int i = 0; i < b->cell_count; i++) {
        const cell *c = &t->d->cells[b->cells[i]];
        const tile *here = &t->at[s.y][s.x + tile_in_block(c)];
        int slot = (s.slot + c->slot) % TILE_SLOTS;

        if (c->kind == FLIP_FLOP && !flip_flop_fits(here, c, slot, list)) return false;
        if (c->kind != LUT) continue;
        if (!tolerate(list, here->luts[slot])) return false;
        if (!share_slot(c, here->flip_flops[slot]) && !tolerate(list, here->flip_flops[slot]))
            return false;
    }
    return true;
}

bool find_slot(const tiles *t, const block *b, spot *s) {
    if (!on_chip(b, *s)) return false;
    for (int i = 0; i < TILE_SLOTS; i += b->alignment) {
        spot candidate = {s->x, s->y, (s->slot / b->alignment * b->alignment + i) % TILE_SLOTS};
        if (!list_obstacles(t, b, candidate, NULL)) continue;
        *s = candidate;
        return true;
    }
    return false;
}

void settle_block(tiles *t, block *b) {
    spot home = {(int)(b->at.x + 0.5F), (int)(b->at.y + 0.5F), 0}, best = {0};
    float best_distance = INFINITY;

    for (int ring = 0; ring < COLUMNS + ROWS && best_distance == INFINITY; ring++) {
        for (int i = 0; i < 2 * (2 * ring + 1); i++) {
            int dx = i / 2 - ring, dy = ring - abs(dx);
            spot s = {home.x + dx, home.y + (i % 2 ? dy : -dy), 0};
            float away = distance(b->at, (point){(float)s.x, (float)s.y});
            if (away >= best_distance || !find_slot(t, b, &s)) continue;
            best = s;
            best_distance = away;
        }
    }
    if (best_distance == INFINITY)
        fail("the chip has no room for %s", t->d->cells[b->cells[0]].name);
    put_block(t, b, best);
}

tiles *settle(design *d) {
    tiles *t = allocate(1, sizeof *t);
    int most_cells = 0;

    t->d = d;
    for (int i = 0; i < d->block_count; i++)
        if (d->blocks[i].cell_count > most_cells) most_cells = d->blocks[i].cell_count;
    for (int alignment = TILE_SLOTS; alignment; alignment /= 2) {
        for (int cells = most_cells; cells; cells--) {
            for (block *b = d->blocks; b < d->blocks + d->block_count; b++)
                if (b->alignment == alignment && b->cell_count == cells) settle_block(t, b);
        }
    }
    return t;
}
