#include "field.h"

#include <string.h>

/* Poisson's equation, with walls that nothing crosses, is a division in the cosine basis. */
typedef struct {
    float across[2][COLUMNS][COLUMNS], down[2][ROWS][ROWS]; /* to that basis, and back */
    grid gains;
} transforms;

static float cosine(int wave, int place, int size) {
    return (float)(cos(M_PI * wave * (place + 0.5) / size) * sqrt((wave ? 2.0 : 1.0) / size));
}

static const transforms *get_transforms(void) {
    static transforms t;
    if (t.gains.at[0][1] != 0) return &t;

    for (int wave = 0; wave < COLUMNS; wave++)
        for (int x = 0; x < COLUMNS; x++)
            t.across[0][x][wave] = t.across[1][wave][x] = cosine(wave, x, COLUMNS);
    for (int wave = 0; wave < ROWS; wave++)
        for (int y = 0; y < ROWS; y++)
            t.down[0][y][wave] = t.down[1][wave][y] = cosine(wave, y, ROWS);
    for (int y = 0; y < ROWS; y++) {
        for (int x = y == 0; x < COLUMNS; x++)
            t.gains.at[y][x] =
                (float)(1 / (4 - 2 * cos(M_PI * x / COLUMNS) - 2 * cos(M_PI * y / ROWS)));
    }
    return &t;
}

static void add_row(float *restrict sum, const float *restrict row, float factor) {
    for (int x = 0; x < COLUMNS; x++) sum[x] += factor * row[x];
}

static void transform(grid *g, int back) {
    const transforms *t = get_transforms();
    grid half = {0};

    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++) add_row(half.at[y], t->across[back][x], g->at[y][x]);
    memset(g, 0, sizeof *g);
    for (int to = 0; to < ROWS; to++)
        for (int from = 0; from < ROWS; from++)
            add_row(g->at[to], half.at[from], t->down[back][from][to]);
}

void solve_field(field *f) {
    const grid *gains = &get_transforms()->gains;
    grid potential = f->charge;

    transform(&potential, 0);
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++) potential.at[y][x] *= gains->at[y][x];
    transform(&potential, 1);

    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            f->push_x.at[y][x] =
                (potential.at[y][x - (x > 0)] - potential.at[y][x + (x < COLUMNS - 1)]) / 2;
            f->push_y.at[y][x] =
                (potential.at[y - (y > 0)][x] - potential.at[y + (y < ROWS - 1)][x]) / 2;
        }
    }
}
