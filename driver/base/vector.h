/* Vectors and affine transforms in double precision. */
#ifndef HALFWAY_BASE_VECTOR_H
#define HALFWAY_BASE_VECTOR_H

#include <math.h>

typedef struct {
    double x, y, z;
} vec3;

static inline double radians(double degrees) { return degrees * (3.14159265358979323846 / 180); }
static inline double clamp(double value, double low, double high) {
    return value > low ? (value < high ? value : high) : low; /* NaN gives `low` */
}

static inline vec3 vec3_from(const double v[3]) { return (vec3){v[0], v[1], v[2]}; }
static inline vec3 vec3_from_floats(const float v[3]) { return (vec3){v[0], v[1], v[2]}; }
static inline vec3 vec3_add(vec3 a, vec3 b) { return (vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline vec3 vec3_sub(vec3 a, vec3 b) { return (vec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline vec3 vec3_mul(vec3 a, vec3 b) { return (vec3){a.x * b.x, a.y * b.y, a.z * b.z}; }
static inline vec3 vec3_scale(vec3 a, double k) { return (vec3){a.x * k, a.y * k, a.z * k}; }
static inline double vec3_dot(vec3 a, vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline double vec3_length(vec3 a) { return sqrt(vec3_dot(a, a)); }

static inline vec3 vec3_cross(vec3 a, vec3 b) {
    return (vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline vec3 vec3_lerp(vec3 a, vec3 b, double t) {
    return vec3_add(a, vec3_scale(vec3_sub(b, a), t));
}

/* Each component from 0 to `most`. */
static inline vec3 vec3_clamp(vec3 a, double most) {
    return (vec3){clamp(a.x, 0, most), clamp(a.y, 0, most), clamp(a.z, 0, most)};
}

/* A zero vector stays zero. */
static inline vec3 vec3_normalize(vec3 a) {
    const double length = vec3_length(a);
    return length > 0 ? vec3_scale(a, 1 / length) : a;
}

/* The images of the three axes and of the origin. */
typedef struct {
    vec3 x, y, z, origin;
} affine;

static inline vec3 affine_direction(const affine *m, vec3 v) {
    return vec3_add(vec3_add(vec3_scale(m->x, v.x), vec3_scale(m->y, v.y)), vec3_scale(m->z, v.z));
}

static inline vec3 affine_point(const affine *m, vec3 p) {
    return vec3_add(affine_direction(m, p), m->origin);
}

/* `inner` first, then `outer`. */
static inline affine affine_compose(const affine *outer, const affine *inner) {
    return (affine){affine_direction(outer, inner->x), affine_direction(outer, inner->y),
                    affine_direction(outer, inner->z), affine_point(outer, inner->origin)};
}

static inline int affine_mirrors(const affine *m) {
    return vec3_dot(vec3_cross(m->x, m->y), m->z) < 0;
}

/* The inverse transpose up to a positive factor. Cofactors also serve a flattening transform. */
static inline affine affine_for_normals(const affine *m) {
    const double sign = affine_mirrors(m) ? -1 : 1;
    return (affine){vec3_scale(vec3_cross(m->y, m->z), sign),
                    vec3_scale(vec3_cross(m->z, m->x), sign),
                    vec3_scale(vec3_cross(m->x, m->y), sign),
                    {0, 0, 0}};
}

#endif
