/* The benchmark's own scenes. Each is written out as files, so that it takes a user's path. */
#ifndef HALFWAY_TESTS_BENCH_CASES_H
#define HALFWAY_TESTS_BENCH_CASES_H

#include <stdbool.h>

/* A member left at zero gives the plain case: 640x480, one point light, per-pixel Blinn. */
typedef struct {
    const char *name; /* NULL ends the list */
    int width, height, samples, lights;
    int triangles; /* of a bumpy ball; if none, there are walls that fill the picture */
    int walls;     /* back to front */
    const char *shading, *specular_model;
    int texture_size;
    bool colors, orthographic;
    bool heavy; /* too slow for the compact core, and for tests */
} bench_case;

extern const bench_case bench_cases[];

/* Writes into the current folder, and returns the scene file's name until the next call. */
const char *bench_write_case(const bench_case *c);

#endif
