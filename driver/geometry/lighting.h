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

/* A light's brightest channel, by which the chip's colour of it is divided. */
static inline double hw_intensity_of(const hw_light *light) {
    const double brightest = fmax(light->color.x, fmax(light->color.y, light->color.z));
    return brightest > 0 ? brightest : 1;
}

typedef struct {
    vec3 l;
    double lambert, attenuation, cone, highlight;
} hw_light_terms;

/* At a point of view space, with unit vectors `n` and `v`. */
hw_light_terms hw_light_terms_at(const hw_light *light, halfway_specular_model model,
                                 double shininess, vec3 position, vec3 n, vec3 v);

typedef struct {
    vec3 matte; /* ambient and diffuse, which the albedo multiplies */
    vec3 gloss; /* emissive and specular */
} hw_reflection;

/* What a material shows where no light falls. */
hw_reflection hw_reflect_ambient(const hw_lighting *lighting, const halfway_material *material);

/* At a point of view space. `normal` may have any length. */
hw_reflection hw_reflect(const hw_lighting *lighting, const halfway_material *material,
                         halfway_specular_model model, vec3 position, vec3 normal);

/* The albedo is a texel times a vertex colour. */
static inline vec3 hw_color_of(hw_reflection reflection, vec3 albedo) {
    return vec3_clamp(vec3_add(vec3_mul(albedo, reflection.matte), reflection.gloss), 1);
}

uint8_t hw_encode_channel(double linear, halfway_encoding encoding);
double hw_decode_level(double level, halfway_encoding encoding);

/* The linear value of each level of sRGB. */
void hw_linear_levels(double linear[256]);

#endif
