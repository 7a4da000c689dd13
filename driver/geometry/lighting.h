/* The lighting equation in double precision: for `ref`, and for flat and Gouraud shading. */
#ifndef HALFWAY_GEOMETRY_LIGHTING_H
#define HALFWAY_GEOMETRY_LIGHTING_H

#include "geometry/camera.h"

/* A light in view space. */
typedef struct {
    halfway_light_type type;
    vec3 color;
    vec3 position;
    vec3 axis; /* unit, against the way the light travels */
    double attenuation[3];
    double cos_inner, cos_outer;
} hw_light;

typedef struct {
    hw_camera camera;
    vec3 ambient;
    hw_light lights[HALFWAY_MAX_LIGHTS];
    size_t light_count;
} hw_lighting;

hw_lighting hw_lighting_of(const halfway_scene *scene);

/* What a material shows where no light falls. */
vec3 hw_unlit_color(const hw_lighting *lighting, const halfway_material *material);

/* The clamped linear colour at a point of view space. `normal` may have any length. */
vec3 hw_lit_color(const hw_lighting *lighting, const halfway_material *material,
                  halfway_specular_model model, vec3 position, vec3 normal);

uint8_t hw_encode_channel(double linear, halfway_encoding encoding);

#endif
