#include "spread.h"

#include <stdio.h>
#include <string.h>

#include "field.h"
#include "hard_sites.h"
#include "springs.h"

/* Each of these has a field of its own. */
enum { LUTS, FLIP_FLOPS, TILE_STARTS, INPUTS, RESOURCES };

/* Timing, springs and hard sites are worked out afresh for each round. */
enum { rounds = 250, steps_per_round = 10 };

/* How full of each resource any part of the chip may be. */
static const float fullest[RESOURCES] = {
    [LUTS] = 0.84F, [FLIP_FLOPS] = 0.79F, [TILE_STARTS] = 0.85F, [INPUTS] = 0.73F};

static const float first_repulsion = 3e-4F, last_repulsion = 30;
static const float first_softness = 8, last_softness = 1;
static const float last_tree_share = 0.7F;
static const float site_pull = 100; /* times the repulsion */
static const float momentum = 0.92F, step_share = 0.8F, longest_step = 2;
static const float filler_charge = 0.5F;

/* A block, or a filler: free space that has no springs, and so ends up where it is least missed. */
typedef struct {
    point at, velocity;
    int tiles;
    float charges[RESOURCES]; /* in each of its tiles, as a share of one */
} body;

typedef struct {
    design *d;
    body *bodies;
    int count;
    point *sites;
    springs springs;
    field fields[RESOURCES];
    float repulsion;
    float softness; /* below this length a spring's pull fades */
} spreader;

static body body_of(design *d, const block *b) {
    body result = {.at = b->at, .tiles = tiles_of(b)};
    if (b->kind != FIXED)
        result.at = (point){COLUMNS / 2.0F + random_fraction(d), ROWS / 2.0F + random_fraction(d)};
    if (!result.tiles) return result;

    float share = 1 / (float)(TILE_SLOTS * result.tiles);
    for (int i = 0; i < b->cell_count; i++) {
        const cell *c = &d->cells[b->cells[i]];
        result.charges[LUTS] += c->kind == LUT ? share : 0;
        result.charges[FLIP_FLOPS] += c->kind == FLIP_FLOP || c->fills_slot ? share
                                      : c->uses_bypass                      ? share / 2
                                                                            : 0;
        result.charges[INPUTS] += share * (float)c->routed_inputs / 4;
    }
    result.charges[TILE_STARTS] = b->alignment == TILE_SLOTS ? 1.0F : 0;
    return result;
}

static void add_fillers(spreader *s) {
    for (int r = 0; r < RESOURCES; r++) {
        float spare = fullest[r] * COLUMNS * ROWS;
        for (int i = 0; i < s->d->block_count; i++)
            spare -= s->bodies[i].charges[r] * (float)s->bodies[i].tiles;
        for (int i = 0; i < (int)(spare / filler_charge); i++) {
            body *filler = &s->bodies[s->count++];
            filler->at.x = (COLUMNS - 1) * random_fraction(s->d);
            filler->at.y = (ROWS - 1) * random_fraction(s->d);
            filler->tiles = 1;
            filler->charges[r] = filler_charge;
        }
    }
}

static void charge_fields(spreader *s) {
    for (int r = 0; r < RESOURCES; r++) memset(&s->fields[r].charge, 0, sizeof(grid));
    for (const body *b = s->bodies; b < s->bodies + s->count; b++) {
        for (int tile = 0; tile < b->tiles; tile++) {
            footprint f = footprint_at((point){b->at.x + (float)tile, b->at.y});
            for (int r = 0; r < RESOURCES; r++)
                if (b->charges[r] > 0) deposit(&s->fields[r].charge, &f, b->charges[r]);
        }
    }
    for (int r = 0; r < RESOURCES; r++) solve_field(&s->fields[r]);
}

/* The force on a body, and how fast that changes as it moves. */
typedef struct {
    point force, stiffness;
} load;

static void add_load(load *l, point force, point stiffness) {
    l->force = (point){l->force.x + force.x, l->force.y + force.y};
    l->stiffness = (point){l->stiffness.x + stiffness.x, l->stiffness.y + stiffness.y};
}

static void add_repulsion(const spreader *s, const body *b, load *l) {
    for (int tile = 0; tile < b->tiles; tile++) {
        footprint f = footprint_at((point){b->at.x + (float)tile, b->at.y});
        for (int r = 0; r < RESOURCES; r++) {
            if (b->charges[r] == 0) continue;
            const field *e = &s->fields[r];
            float strength = s->repulsion * b->charges[r];
            float stiffness = strength * greater(1, e->charge.at[f.y][f.x]);
            add_load(l,
                     (point){strength * sample(&e->push_x, &f), strength * sample(&e->push_y, &f)},
                     (point){stiffness, stiffness});
        }
    }
}

static void add_springs(const spreader *s, int index, load *l) {
    point at = s->bodies[index].at;
    float floor = s->softness * s->softness;

    for (int i = s->springs.starts[index]; i < s->springs.starts[index + 1]; i++) {
        const spring *p = &s->springs.all[i];
        point other = s->d->blocks[p->other].at;
        point gap = {other.x + p->offset - at.x, other.y - at.y};
        point rate = {p->weight / sqrtf(gap.x * gap.x + floor),
                      p->weight / sqrtf(gap.y * gap.y + floor)};
        add_load(l, (point){rate.x * gap.x, rate.y * gap.y}, rate);
    }
    if (s->d->blocks[index].kind != LUT) {
        float rate = site_pull * s->repulsion;
        add_load(l, (point){rate * (s->sites[index].x - at.x), rate * (s->sites[index].y - at.y)},
                 (point){rate, rate});
    }
}

static void advance(float *position, float *velocity, float force, float stiffness, float last) {
    float wanted = momentum * *velocity + step_share * force / (stiffness + 1e-9F);
    float next =
        lesser(greater(*position + lesser(greater(wanted, -longest_step), longest_step), 0), last);
    *velocity = next - *position;
    *position = next;
}

/* Blocks keep their old positions until every body has moved. */
static void step(spreader *s) {
    design *d = s->d;
    charge_fields(s);
    for (int i = 0; i < s->count; i++) {
        body *b = &s->bodies[i];
        load l = {0};
        if (i < d->block_count && d->blocks[i].kind == FIXED) continue;
        if (i < d->block_count) add_springs(s, i, &l);
        add_repulsion(s, b, &l);
        advance(&b->at.x, &b->velocity.x, l.force.x, l.stiffness.x,
                COLUMNS - greater((float)b->tiles, 1));
        advance(&b->at.y, &b->velocity.y, l.force.y, l.stiffness.y, ROWS - 1);
    }
    for (int i = 0; i < d->block_count; i++) d->blocks[i].at = s->bodies[i].at;
}

void spread(design *d, timing *t) {
    spreader *s = allocate(1, sizeof *s);
    const float growth = (float)pow(last_repulsion / first_repulsion, 1.0 / rounds);
    const float hardening = (float)pow(last_softness / first_softness, 1.0 / rounds);

    s->d = d;
    s->bodies =
        allocate((size_t)d->block_count + (size_t)(RESOURCES * COLUMNS * ROWS / filler_charge),
                 sizeof(body));
    s->sites = allocate((size_t)d->block_count, sizeof *s->sites);
    s->repulsion = first_repulsion;
    s->softness = first_softness;
    for (; s->count < d->block_count; s->count++) {
        s->bodies[s->count] = body_of(d, &d->blocks[s->count]);
        d->blocks[s->count].at = s->bodies[s->count].at;
    }
    add_fillers(s);

    for (int round = 1; round <= rounds; round++) {
        float longest = update_timing(t, 1);
        assign_hard_sites(d, s->sites);
        s->springs =
            make_springs(d, last_tree_share * greater(0, 2 * (float)round / (float)rounds - 1));
        for (int i = 0; i < steps_per_round; i++) step(s);
        if (round % (rounds / 10) == 0) {
            printf("spreading: %.0f tiles of wire, longest path %.2f ns\n", s->springs.tree_length,
                   longest / 1000);
        }
        free_springs(&s->springs);
        s->repulsion *= growth;
        s->softness *= hardening;
    }
    for (int i = 0; i < d->block_count; i++)
        if (d->blocks[i].kind == BLOCK_RAM || d->blocks[i].kind == MULTIPLIER)
            d->blocks[i].at = s->sites[i];
    free(s->bodies);
    free(s->sites);
    free(s);
}
