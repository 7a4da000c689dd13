#include "geometry/face_fan.h"

enum { LEAF_FACES = 8 };

/* Group i has the halves 2i + 1 and 2i + 2. */
typedef struct {
    size_t group, first, count;
} branch;

static branch lower_half(branch b) { return (branch){2 * b.group + 1, b.first, b.count / 2}; }
static branch upper_half(branch b) {
    return (branch){2 * b.group + 2, b.first + b.count / 2, b.count - b.count / 2};
}

static double lesser(double a, double b) { return a < b ? a : b; }
static double greater(double a, double b) { return a > b ? a : b; }
static vec3 lowest(vec3 a, vec3 b) {
    return (vec3){lesser(a.x, b.x), lesser(a.y, b.y), lesser(a.z, b.z)};
}
static vec3 highest(vec3 a, vec3 b) {
    return (vec3){greater(a.x, b.x), greater(a.y, b.y), greater(a.z, b.z)};
}

static hw_fan_group alone(const hw_fan_face *face) {
    return (hw_fan_group){face->normal, face->normal, vec3_scale(face->normal, face->weight)};
}

static hw_fan_group joined(hw_fan_group a, hw_fan_group b) {
    return (hw_fan_group){lowest(a.low, b.low), highest(a.high, b.high), vec3_add(a.sum, b.sum)};
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the logarithm of the face count */
static hw_fan_group make_group(hw_fan *fan, branch b) {
    hw_fan_group group = alone(&fan->faces[b.first]);
    if (b.count > LEAF_FACES) {
        group = joined(make_group(fan, lower_half(b)), make_group(fan, upper_half(b)));
    } else {
        for (size_t i = 1; i < b.count; i++) group = joined(group, alone(&fan->faces[b.first + i]));
    }
    fan->groups[b.group] = group;
    return group;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the logarithm of the face count */
static vec3 sum_near(const hw_fan *fan, branch b, vec3 normal, double reach_squared) {
    const hw_fan_group *group = &fan->groups[b.group];
    const vec3 farthest = highest(vec3_sub(normal, group->low), vec3_sub(group->high, normal));
    if (vec3_dot(farthest, farthest) <= reach_squared) return group->sum;

    vec3 sum = {0, 0, 0};
    const vec3 nearest = vec3_sub(normal, lowest(highest(normal, group->low), group->high));
    if (vec3_dot(nearest, nearest) > reach_squared) return sum;

    if (b.count > LEAF_FACES) {
        return vec3_add(sum_near(fan, lower_half(b), normal, reach_squared),
                        sum_near(fan, upper_half(b), normal, reach_squared));
    }
    for (size_t i = b.first; i < b.first + b.count; i++) {
        const vec3 gap = vec3_sub(normal, fan->faces[i].normal);
        if (vec3_dot(gap, gap) <= reach_squared) sum = vec3_add(sum, alone(&fan->faces[i]).sum);
    }
    return sum;
}

size_t hw_fan_group_count(size_t face_count) { return 4 * (face_count / LEAF_FACES + 1); }

void hw_fan_make_groups(hw_fan *fan) { make_group(fan, (branch){0, 0, fan->face_count}); }

vec3 hw_fan_sum_near(const hw_fan *fan, vec3 normal, double reach) {
    return sum_near(fan, (branch){0, 0, fan->face_count}, normal, reach * reach);
}
