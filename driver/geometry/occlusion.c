#include "geometry/occlusion.h"

typedef struct {
    double least, most;
} span;

/* Bounds on a triangle's nearness within `box`: those of its plane and those of its corners. */
static span nearness_within(const hw_frame *frame, const hw_triangle *triangle, hw_box box) {
    hw_point points[3];
    double values[3];
    hw_points_of(frame, triangle, points);
    for (int i = 0; i < 3; i++) values[i] = frame->vertices.items[triangle->vertices[i]].nearness;
    const double area = (double)hw_edge(points[0], points[1], points[2]);
    span plane = {HUGE_VAL, -HUGE_VAL};
    for (int i = 0; i < 4; i++) {
        const hw_point p = hw_corner_of(box, frame->samples, i & 1, i & 2);
        const double value =
            values[0] + ((values[1] - values[0]) * (double)hw_edge(points[2], points[0], p) +
                         (values[2] - values[0]) * (double)hw_edge(points[0], points[1], p)) /
                            area;
        plane = (span){fmin(plane.least, value), fmax(plane.most, value)};
    }
    return (span){fmax(plane.least, fmin(values[0], fmin(values[1], values[2]))),
                  fmin(plane.most, fmax(values[0], fmax(values[1], values[2])))};
}

/* Triangles that may together fill a window. Those of one surface tend to come one after another.
 */
typedef struct {
    uint64_t open[HW_MAX_SAMPLES][HW_TILE_SIZE]; /* a bit for each sample that none covers */
    double least;                                /* HUGE_VAL while there are none */
} layer;

/* Returns whether the window is now full. */
static bool add_to_layer(layer *to, const hw_point points[3], int samples, hw_box window,
                         double least) {
    const int width = window.right - window.left + 1;
    const bool is_first = to->least == HUGE_VAL;
    to->least = fmin(to->least, least);
    uint64_t open = 0;
    for (int s = 0; s < samples; s++) {
        const hw_edge_planes planes =
            hw_edge_planes_from(points, hw_sample_point(samples, s, window.left, window.top));
        for (int y = 0; y <= window.bottom - window.top; y++) {
            if (is_first) to->open[s][y] = hw_bit_span(0, width - 1);
            open |= to->open[s][y] &= ~hw_row_coverage(&planes, y, width);
        }
    }
    return open == 0;
}

/* A nearness that every sample of the window reaches, or -HUGE_VAL. */
static double nearness_of_cover(const hw_frame *frame, const hw_bin *bin) {
    double cover = -HUGE_VAL;
    layer partial = {.least = HUGE_VAL};
    for (size_t i = 0; i < bin->triangles.count; i++) {
        const hw_triangle *triangle = &frame->triangles.items[bin->triangles.items[i]];
        hw_point points[3];
        hw_points_of(frame, triangle, points);
        if (!hw_may_occlude(frame, points)) continue;
        const double least = nearness_within(frame, triangle, bin->window).least;
        if (least <= cover) continue;
        if (hw_passes_edges(points, frame->samples, bin->window, false)) {
            cover = least;
        } else if (bin->triangles.count > 2 &&
                   add_to_layer(&partial, points, frame->samples, bin->window, least)) {
            cover = partial.least;
        }
        if (partial.least <= cover) partial.least = HUGE_VAL;
    }
    return cover;
}

void hw_drop_hidden(const hw_frame *frame, hw_bin *bin, double margin) {
    const double cover = nearness_of_cover(frame, bin);
    if (cover == -HUGE_VAL) return;
    size_t kept = 0;
    for (size_t i = 0; i < bin->triangles.count; i++) {
        const uint32_t triangle = bin->triangles.items[i];
        if (nearness_within(frame, &frame->triangles.items[triangle], bin->window).most >=
            cover - margin) {
            bin->triangles.items[kept++] = triangle;
        }
    }
    bin->triangles.count = kept;
}
