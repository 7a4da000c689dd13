#include "springs.h"

#include <float.h>

typedef struct {
    int cells[2];
    float weight;
} edge;

typedef struct {
    int cell, nearest_cell;
    point at;
    float gap;
} branch;

typedef struct {
    const design *d;
    edge *edges;
    int count;
    branch *branches;
    float tree_length;
} builder;

static void add_edge(builder *b, int from, int to, float weight) {
    const float negligible = 0.02F;
    if (weight > negligible && b->d->cells[from].block != b->d->cells[to].block)
        b->edges[b->count++] = (edge){{from, to}, weight};
}

/* Prim's algorithm. */
static void add_tree(builder *b, int root, int count, float weight) {
    branch latest = {.cell = root, .at = position_of(b->d, root)};
    while (count) {
        branch *nearest = b->branches;
        for (branch *other = b->branches; other < b->branches + count; other++) {
            float gap = distance(other->at, latest.at);
            if (gap < other->gap) *other = (branch){other->cell, latest.cell, other->at, gap};
            if (other->gap < nearest->gap) nearest = other;
        }
        latest = *nearest;
        *nearest = b->branches[--count];
        add_edge(b, latest.nearest_cell, latest.cell, weight);
        b->tree_length += latest.gap;
    }
}

static void add_net(builder *b, const net *n, float tree_share) {
    const design *d = b->d;
    int count = 0;

    for (int i = 0; i < n->pin_count; i++) {
        const pin *p = &d->pins[n->pins[i]];
        if (p->routed)
            b->branches[count++] = (branch){p->cell, NONE, position_of(d, p->cell), FLT_MAX};
    }
    if (!count) return;
    if (count == 1) tree_share = 0;
    for (int i = 0; i < n->pin_count; i++) {
        const pin *p = &d->pins[n->pins[i]];
        if (p->routed)
            add_edge(b, n->driver, p->cell, (1 - tree_share) / sqrtf((float)count) + p->urgency);
    }
    add_tree(b, n->driver, count, tree_share);
}

springs make_springs(const design *d, float tree_share) {
    builder b = {.d = d,
                 .edges = allocate(2 * (size_t)d->pin_count, sizeof *b.edges),
                 .branches = allocate((size_t)d->pin_count, sizeof *b.branches)};
    for (int i = 0; i < d->net_count; i++) add_net(&b, &d->nets[i], tree_share);

    springs s = {allocate(2 * (size_t)b.count, sizeof *s.all),
                 allocate((size_t)d->block_count + 1, sizeof *s.starts), b.tree_length};
    for (const edge *e = b.edges; e < b.edges + b.count; e++)
        for (int end = 0; end < 2; end++) s.starts[d->cells[e->cells[end]].block]++;
    for (int i = 0; i < d->block_count; i++) s.starts[i + 1] += s.starts[i];
    /* Filling each block's list from its end leaves `starts` at the beginnings. */
    for (const edge *e = b.edges; e < b.edges + b.count; e++) {
        for (int end = 0; end < 2; end++) {
            const cell *near = &d->cells[e->cells[end]], *far = &d->cells[e->cells[!end]];
            s.all[--s.starts[near->block]] =
                (spring){far->block, (float)(tile_in_block(far) - tile_in_block(near)), e->weight};
        }
    }
    free(b.edges);
    free(b.branches);
    return s;
}

void free_springs(springs *s) {
    free(s->all);
    free(s->starts);
    *s = (springs){0};
}
