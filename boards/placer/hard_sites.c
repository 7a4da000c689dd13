#include "hard_sites.h"

#include <float.h>

/* The Hungarian method. Site `count` is where each new block's search starts. */
typedef struct {
    int count;
    point sites[RAM_SITES];
    block *owners[RAM_SITES + 1];
    double prices[RAM_SITES + 1], budgets[RAM_SITES + 1]; /* of each site, and of its owner */
} market;

static double squared_distance(point a, point b) {
    return (double)(a.x - b.x) * (a.x - b.x) + (double)(a.y - b.y) * (a.y - b.y);
}

static void admit(market *m, block *newcomer) {
    double gaps[RAM_SITES + 1];
    int came_from[RAM_SITES + 1] = {0}, site = m->count;
    bool reached[RAM_SITES + 1] = {false};

    for (int i = 0; i <= m->count; i++) gaps[i] = DBL_MAX;
    m->owners[site] = newcomer;
    m->budgets[site] = 0;

    while (m->owners[site]) {
        int next = m->count;
        reached[site] = true;
        for (int i = 0; i < m->count; i++) {
            if (reached[i]) continue;
            double gap = squared_distance(m->owners[site]->at, m->sites[i]) + m->prices[i] -
                         m->budgets[site];
            if (gap < gaps[i]) came_from[i] = site;
            if (gap < gaps[i]) gaps[i] = gap;
            if (gaps[i] < gaps[next]) next = i;
        }
        double step = gaps[next];
        for (int i = 0; i <= m->count; i++) {
            m->budgets[i] += reached[i] ? step : 0;
            m->prices[i] += reached[i] ? step : 0;
            gaps[i] -= reached[i] ? 0 : step;
        }
        site = next;
    }
    for (; site != m->count; site = came_from[site]) {
        m->owners[site] = m->owners[came_from[site]];
        m->budgets[site] = m->budgets[came_from[site]];
    }
}

static void assign(design *d, cell_kind kind, int count, hard_site (*site_at)(int), point *sites) {
    market m = {.count = count};
    int admitted = 0;

    for (int i = 0; i < count; i++) m.sites[i] = site_at(i).at;
    for (block *b = d->blocks; b < d->blocks + d->block_count; b++) {
        if (b->kind != kind) continue;
        if (++admitted > count)
            fail("the chip has only %d %s", count,
                 kind == BLOCK_RAM ? "block RAMs" : "multipliers");
        admit(&m, b);
    }
    for (int i = 0; i < count; i++) {
        if (!m.owners[i]) continue;
        m.owners[i]->slot = i;
        sites[m.owners[i] - d->blocks] = m.sites[i];
    }
}

void assign_hard_sites(design *d, point *sites) {
    assign(d, BLOCK_RAM, RAM_SITES, ram_site, sites);
    assign(d, MULTIPLIER, MULTIPLIER_SITES, multiplier_site, sites);
}
