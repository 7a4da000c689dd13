/* Scenes made from a seed to be hard on the arithmetic: slivers, huge and sub-pixel triangles,
 * near-plane crossings, extreme lights, fields of view from 1 to 120 degrees, and scales from 1e-6
 * to 1e6. */
#ifndef HALFWAY_TESTS_SUPPORT_RANDOM_SCENE_H
#define HALFWAY_TESTS_SUPPORT_RANDOM_SCENE_H

#include "halfway.h"

typedef struct {
    uint64_t state;
} random_source;

uint32_t random_bits(random_source *source);
double random_between(random_source *source, double low, double high);
int random_below(random_source *source, int bound);

enum { RANDOM_OBJECTS = 4, RANDOM_TRIANGLES = 300, RANDOM_MATERIALS = 40, RANDOM_TEXTURES = 6 };

typedef struct {
    float positions[9 * RANDOM_TRIANGLES], normals[9 * RANDOM_TRIANGLES];
    float uvs[6 * RANDOM_TRIANGLES], colors[9 * RANDOM_TRIANGLES];
    uint32_t indices[3 * RANDOM_TRIANGLES], material_indices[RANDOM_TRIANGLES];
    halfway_material materials[RANDOM_MATERIALS];
} random_mesh;

typedef struct {
    halfway_texture *textures[RANDOM_TEXTURES]; /* made at first use, and kept */
    halfway_scene scene;
    halfway_light lights[HALFWAY_MAX_LIGHTS];
    halfway_object objects[RANDOM_OBJECTS];
    random_mesh meshes[RANDOM_OBJECTS];
} random_scene;

/* Uses none but the given HALFWAY_FEATURE_ values. */
const halfway_scene *random_scene_from(uint32_t seed, unsigned features, random_scene *storage);

#endif
