/* The faces that meet at one position, and the sum of those that point a given way.
 *
 * Comparing every face with every other would take minutes at the hub of a finely cut disc. So the
 * faces are halved again and again, and a group wholly inside or outside the crease angle is
 * settled at once. */
#ifndef HALFWAY_GEOMETRY_FACE_FAN_H
#define HALFWAY_GEOMETRY_FACE_FAN_H

#include <stddef.h>

#include "base/vector.h"

typedef struct {
    vec3 normal; /* of unit length */
    double weight;
} hw_fan_face;

typedef struct {
    vec3 low, high; /* the box round the group's normals */
    vec3 sum;
} hw_fan_group;

typedef struct {
    hw_fan_face *faces;
    size_t face_count;    /* at least 1 */
    hw_fan_group *groups; /* room for hw_fan_group_count(face_count) */
} hw_fan;

size_t hw_fan_group_count(size_t face_count);
void hw_fan_make_groups(hw_fan *fan);

/* The weighted sum of the normals no further than `reach` from `normal`, in a straight line. The
 * same faces always give the same bits, so corners that agree can share a vertex. */
vec3 hw_fan_sum_near(const hw_fan *fan, vec3 normal, double reach);

#endif
