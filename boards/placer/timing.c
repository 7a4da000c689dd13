#include "timing.h"

#include <float.h>
#include <stdio.h>

#include "delays.h"

enum { reported_paths = 50 };

/* A wire begins to be urgent at this much slack, and with none is worth so many others. */
static const float first_urgent_slack = 2000, urgency_without_slack = 8;
static const float rise_rate = 0.15F, fall_rate = 0.03F;

struct timing {
    design *d;
    float period;
    int *order; /* of nets, each after those that lead to it */
    int ordered;
    float *arrivals;   /* by net */
    float *remainders; /* by pin: the longest way on to a register */
};

static void order_net(timing *t, bool *seen, int index) {
    const net *n = &t->d->nets[index];
    if (seen[index] || !n->is_signal) return;
    seen[index] = true;
    for (int i = 0; i < n->arc_count; i++) order_net(t, seen, t->d->pins[n->arcs[i].pin].net);
    t->order[t->ordered++] = index;
}

timing *start_timing(design *d, float period) {
    timing *t = allocate(1, sizeof *t);
    bool *seen = allocate((size_t)d->net_count, sizeof *seen);

    *t = (timing){.d = d,
                  .period = period,
                  .order = allocate((size_t)d->net_count, sizeof *t->order),
                  .arrivals = allocate((size_t)d->net_count, sizeof *t->arrivals),
                  .remainders = allocate((size_t)d->pin_count, sizeof *t->remainders)};
    for (int i = 0; i < d->net_count; i++) order_net(t, seen, i);
    free(seen);
    return t;
}

static float arrival_at(const timing *t, int pin_index) {
    const pin *p = &t->d->pins[pin_index];
    return t->arrivals[p->net] + p->delay;
}

static void look_forwards(timing *t) {
    design *d = t->d;
    for (int k = 0; k < t->ordered; k++) {
        const net *n = &d->nets[t->order[k]];
        point source = position_of(d, n->driver);
        float arrival = n->arc_count ? 0 : n->launch;

        for (int i = 0; i < n->arc_count; i++)
            arrival = greater(arrival, arrival_at(t, n->arcs[i].pin) + n->arcs[i].delay);
        t->arrivals[t->order[k]] = arrival;
        for (int i = 0; i < n->pin_count; i++) {
            pin *p = &d->pins[n->pins[i]];
            if (p->routed) p->delay = wire_delay(distance(source, position_of(d, p->cell)));
            t->remainders[n->pins[i]] = p->ends_path ? p->setup : -FLT_MAX;
        }
    }
}

static void urge(pin *p, float slack, float patience) {
    float need = greater(0, 1 - slack / first_urgent_slack);
    float wanted = urgency_without_slack * need * need * need;
    p->urgency += (wanted - p->urgency) * (wanted > p->urgency ? rise_rate : fall_rate * patience);
}

float update_timing(timing *t, float patience) {
    design *d = t->d;
    float longest = 0;

    look_forwards(t);
    for (int k = t->ordered - 1; k >= 0; k--) {
        const net *n = &d->nets[t->order[k]];
        float remainder = -FLT_MAX;

        for (int i = 0; i < n->pin_count; i++) {
            pin *p = &d->pins[n->pins[i]];
            float onwards = p->delay + t->remainders[n->pins[i]];
            remainder = greater(remainder, onwards);
            urge(p, t->period - t->arrivals[t->order[k]] - greater(onwards, 0), patience);
        }
        for (int i = 0; i < n->arc_count; i++) {
            float *before = &t->remainders[n->arcs[i].pin];
            *before = greater(*before, remainder + n->arcs[i].delay);
        }
        longest = greater(longest, t->arrivals[t->order[k]] + remainder);
    }
    return longest;
}

typedef struct {
    int pin;
    float delay;
} path;

static int slower_first(const void *a, const void *b) {
    float first = ((const path *)a)->delay, second = ((const path *)b)->delay;
    return (first < second) - (first > second);
}

static int start_of(const timing *t, int pin_index) {
    const net *n = &t->d->nets[t->d->pins[pin_index].net];
    while (n->arc_count) {
        const arc *latest = n->arcs;
        for (const arc *a = n->arcs; a < n->arcs + n->arc_count; a++)
            if (arrival_at(t, a->pin) + a->delay > arrival_at(t, latest->pin) + latest->delay)
                latest = a;
        n = &t->d->nets[t->d->pins[latest->pin].net];
    }
    return n->driver;
}

void report_timing(const timing *t) {
    const design *d = t->d;
    path *ends = allocate((size_t)d->pin_count, sizeof *ends);
    int count = 0;

    for (int p = 0; p < d->pin_count; p++)
        if (d->pins[p].ends_path) ends[count++] = (path){p, arrival_at(t, p) + d->pins[p].setup};
    qsort(ends, (size_t)count, sizeof *ends, slower_first);
    for (int i = 0; i < count && i < reported_paths; i++) {
        int start = start_of(t, ends[i].pin), end = d->pins[ends[i].pin].cell;
        printf("%5.2f ns, %3.0f tiles: %s to %s\n", ends[i].delay / 1000,
               distance(position_of(d, start), position_of(d, end)), d->cells[start].name,
               d->cells[end].name);
    }
    free(ends);
}
