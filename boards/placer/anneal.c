#include "anneal.h"

#include <stdio.h>

#include "springs.h"

enum { sweeps = 250, tries_per_visit = 10 };

/* In the units of wire_cost. The start is warm enough to mend what settling spoilt, and too cool to
 * undo the spreading. */
static const float first_temperature = 8, hoped_for_gain = 1;
static const float tree_share = 0.8F;

typedef struct {
    design *d;
    tiles *tiles;
    springs springs;
    float temperature;
} annealer;

/* One block's move, and those of the blocks that make way for it. Each goes back the way that the
 * one which displaced it came. */
typedef struct {
    block_list list;
    struct {
        spot from;
        int dx, dy;
        bool landed;
    } steps[MAX_LISTED];
    float change;
} shuffle;

static float cost_at(const annealer *a, int index, spot s) {
    float cost = 0;
    for (int i = a->springs.starts[index]; i < a->springs.starts[index + 1]; i++) {
        const spring *p = &a->springs.all[i];
        point end = {(float)s.x - p->offset, (float)s.y};
        cost += p->weight * wire_cost(distance(end, a->d->blocks[p->other].at));
    }
    return cost;
}

static void take_up(annealer *a, shuffle *s, int step, int dx, int dy) {
    const block *b = &a->d->blocks[s->list.blocks[step]];
    s->steps[step].from = spot_of(b);
    s->steps[step].dx = dx;
    s->steps[step].dy = dy;
    s->steps[step].landed = false;
    s->change += lift_block(a->tiles, b);
}

static void land(annealer *a, shuffle *s, int step, spot to) {
    int index = s->list.blocks[step];
    s->change += cost_at(a, index, to) - cost_at(a, index, s->steps[step].from);
    s->change += put_block(a->tiles, &a->d->blocks[index], to);
    s->steps[step].landed = true;
}

static bool land_by_force(annealer *a, shuffle *s, int step, int slot) {
    const block *b = &a->d->blocks[s->list.blocks[step]];
    int dx = s->steps[step].dx, dy = s->steps[step].dy;
    spot to = {s->steps[step].from.x + dx, s->steps[step].from.y + dy, slot};
    block_list obstacles = {.count = 0};

    if (!on_chip(b, to)) return false;
    if (!find_slot(a->tiles, b, &to) && !list_obstacles(a->tiles, b, to, &obstacles)) return false;
    if (s->list.count + obstacles.count > MAX_LISTED) return false;
    for (int i = 0; i < obstacles.count; i++) {
        /* Small blocks move often, and seldom win against large ones. */
        if (a->d->blocks[obstacles.blocks[i]].alignment > b->alignment) return false;
        for (int k = 0; k < s->list.count; k++)
            if (s->list.blocks[k] == obstacles.blocks[i]) return false;
    }
    for (int i = 0; i < obstacles.count; i++) {
        s->list.blocks[s->list.count] = obstacles.blocks[i];
        take_up(a, s, s->list.count++, -dx, -dy);
    }
    land(a, s, step, to);
    return true;
}

/* A chain that slides along its row frees tiles at its far end, so this may take several strides.
 */
static bool land_in_gap(annealer *a, shuffle *s, int step) {
    const block *b = &a->d->blocks[s->list.blocks[step]], *first = &a->d->blocks[s->list.blocks[0]];
    int strides = s->steps[step].dy == 0 ? tiles_of(first) : 1;
    spot to = s->steps[step].from;

    for (int i = 0; i < strides; i++) {
        to.x += s->steps[step].dx;
        to.y += s->steps[step].dy;
        if (!find_slot(a->tiles, b, &to)) continue;
        land(a, s, step, to);
        return true;
    }
    return false;
}

static void undo(annealer *a, const shuffle *s) {
    for (int i = 0; i < s->list.count; i++)
        if (s->steps[i].landed) lift_block(a->tiles, &a->d->blocks[s->list.blocks[i]]);
    for (int i = 0; i < s->list.count; i++)
        put_block(a->tiles, &a->d->blocks[s->list.blocks[i]], s->steps[i].from);
}

static bool try_move(annealer *a, int index, spot to, float allowance) {
    spot from = spot_of(&a->d->blocks[index]);
    shuffle s; /* too large to clear for every move */
    s.list.blocks[0] = index;
    s.list.count = 1;
    s.change = 0;
    take_up(a, &s, 0, to.x - from.x, to.y - from.y);

    bool fits = land_by_force(a, &s, 0, to.slot);
    for (int i = 1; fits && i < s.list.count; i++)
        if (a->d->blocks[s.list.blocks[i]].alignment == TILE_SLOTS)
            fits = land_by_force(a, &s, i, 0);
    for (int i = 1; fits && i < s.list.count; i++)
        if (!s.steps[i].landed) fits = land_in_gap(a, &s, i);

    if (fits && s.change <= allowance) return true;
    undo(a, &s);
    return false;
}

/* Near where the block is, or now and then near the other end of one of its springs. */
static spot pick_spot(const annealer *a, int index) {
    design *d = a->d;
    const block *b = &d->blocks[index];
    int first = a->springs.starts[index], count = a->springs.starts[index + 1] - first;
    uint32_t dice = random_below(d, 8), reach = dice < 6 ? 1 : 3;
    spot s = spot_of(b);

    if (dice < 2 && count) {
        const spring *p = &a->springs.all[first + (int)random_below(d, (uint32_t)count)];
        s.x = (int)(d->blocks[p->other].at.x + p->offset);
        s.y = (int)d->blocks[p->other].at.y;
    }
    s.x += (int)random_below(d, 2 * reach + 1) - (int)reach;
    s.y += (int)random_below(d, 2 * reach + 1) - (int)reach;
    s.slot = (int)random_below(d, TILE_SLOTS) / b->alignment * b->alignment;
    return s;
}

/* A swap that helps the other block more is left for that block's turn, so most tries end here. */
static void visit(annealer *a, int index) {
    const block *b = &a->d->blocks[index];
    float cost = cost_at(a, index, spot_of(b));

    for (int i = 0; i < tries_per_visit; i++) {
        spot to = pick_spot(a, index), from = spot_of(b);
        if (!on_chip(b, to) || (to.x == from.x && to.y == from.y)) continue;
        float luck = random_fraction(a->d);
        float allowance = a->temperature * luck * luck;
        if (cost_at(a, index, to) - cost <= allowance + hoped_for_gain &&
            try_move(a, index, to, allowance))
            cost = cost_at(a, index, to);
    }
}

void anneal(design *d, tiles *settled, timing *t) {
    annealer a = {.d = d, .tiles = settled};

    for (int sweep = 0; sweep <= sweeps; sweep++) {
        float left = (float)(sweeps - sweep) / sweeps;
        float longest = update_timing(t, left * left);
        a.springs = make_springs(d, tree_share);
        a.temperature = first_temperature * left;
        if (sweep % (sweeps / 10) == 0)
            printf("annealing: %.0f tiles of wire, longest path %.2f ns\n", a.springs.tree_length,
                   longest / 1000);
        for (int i = 0; i < d->block_count; i++)
            if (d->blocks[i].kind == LUT) visit(&a, i);
        free_springs(&a.springs);
    }
}
