/* The electric field of a charge spread over the logic tiles. It pushes crowded blocks apart from
 * any distance, as in ePlace (Lu and others, 2015). */
#ifndef HALFWAY_PLACER_FIELD_H
#define HALFWAY_PLACER_FIELD_H

#include "chip.h"

typedef struct {
    float at[ROWS][COLUMNS];
} grid;

typedef struct {
    grid charge, push_x, push_y;
} field;

/* Where a point lies among four tiles. */
typedef struct {
    int x, y;
    float shares[2][2];
} footprint;

static inline footprint footprint_at(point p) {
    int x = (int)lesser(p.x, COLUMNS - 2), y = (int)lesser(p.y, ROWS - 2);
    float right = p.x - (float)x, down = p.y - (float)y;
    return (footprint){
        x, y, {{(1 - down) * (1 - right), (1 - down) * right}, {down * (1 - right), down * right}}};
}

static inline void deposit(grid *g, const footprint *f, float amount) {
    for (int i = 0; i < 4; i++)
        g->at[f->y + i / 2][f->x + i % 2] += amount * f->shares[i / 2][i % 2];
}

static inline float sample(const grid *g, const footprint *f) {
    float sum = 0;
    for (int i = 0; i < 4; i++) sum += g->at[f->y + i / 2][f->x + i % 2] * f->shares[i / 2][i % 2];
    return sum;
}

/* From the charge to the pushes. */
void solve_field(field *f);

#endif
