#include "geometry/clip.h"

#include <string.h>

/* Always from the inner corner, so that both triangles on an edge get the very same point. */
static hw_corner crossing(const hw_corner *in, double inside, const hw_corner *out,
                          double outside) {
    const double t = inside / (inside - outside);
    return (hw_corner){vec3_lerp(in->position, out->position, t),
                       vec3_lerp(in->attribute, out->attribute, t),
                       {vec3_lerp(in->detail.uv, out->detail.uv, t),
                        vec3_lerp(in->detail.tint, out->detail.tint, t)}};
}

static int clip_to_plane(const hw_camera *camera, int plane, hw_corner *polygon, int count) {
    double distances[HW_MAX_POLYGON][HW_CLIP_PLANES];
    for (int i = 0; i < count; i++) hw_clip_distances(camera, polygon[i].position, distances[i]);

    hw_corner kept[HW_MAX_POLYGON];
    int kept_count = 0;
    for (int i = 0; i < count && kept_count + 2 <= HW_MAX_POLYGON; i++) {
        const int next = (i + 1) % count;
        const double here = distances[i][plane];
        const double there = distances[next][plane];
        if (here >= 0) kept[kept_count++] = polygon[i];
        if ((here >= 0) == (there >= 0)) continue;
        hw_corner cut = here >= 0 ? crossing(&polygon[i], here, &polygon[next], there)
                                  : crossing(&polygon[next], there, &polygon[i], here);
        /* Rounding must not leave the new corner at or behind the eye. */
        cut.position.z = clamp(cut.position.z, camera->near_plane, HUGE_VAL);
        kept[kept_count++] = cut;
    }
    memcpy(polygon, kept, (size_t)kept_count * sizeof *kept);
    return kept_count;
}

int hw_clip_triangle(const hw_camera *camera, hw_corner polygon[HW_MAX_POLYGON]) {
    int count = 3;
    for (int plane = 0; plane < HW_CLIP_PLANES; plane++) {
        count = clip_to_plane(camera, plane, polygon, count);
    }
    return count;
}
