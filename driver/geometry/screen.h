/* Snapped positions, pixel boxes and edge functions, all exact. */
#ifndef HALFWAY_GEOMETRY_SCREEN_H
#define HALFWAY_GEOMETRY_SCREEN_H

#include "protocol/format.h"

enum { HW_SUBPIXELS = 1 << HW_SUBPIXEL_BITS };

/* In subpixels, y down. */
typedef struct {
    int32_t x, y;
} hw_point;

/* Pixels, both ends included. */
typedef struct {
    int left, top, right, bottom;
} hw_box;

static inline int hw_min(int a, int b) { return a < b ? a : b; }
static inline int hw_max(int a, int b) { return a > b ? a : b; }

static inline hw_point hw_pixel_centre(int x, int y) {
    return (hw_point){x * HW_SUBPIXELS + HW_SUBPIXELS / 2, y * HW_SUBPIXELS + HW_SUBPIXELS / 2};
}

/* Twice the area of a, b, p; positive when they run clockwise on the screen. */
static inline int64_t hw_edge(hw_point a, hw_point b, hw_point p) {
    return (int64_t)(b.x - a.x) * (p.y - a.y) - (int64_t)(b.y - a.y) * (p.x - a.x);
}

/* The least hw_edge that counts as inside: a top or left edge owns the points on it. */
static inline int hw_edge_threshold(hw_point a, hw_point b) {
    return !((a.y > b.y) | ((a.y == b.y) & (a.x < b.x)));
}

static inline bool hw_box_is_empty(hw_box box) {
    return box.left > box.right || box.top > box.bottom;
}

static inline hw_box hw_box_overlap(hw_box a, hw_box b) {
    return (hw_box){hw_max(a.left, b.left), hw_max(a.top, b.top), hw_min(a.right, b.right),
                    hw_min(a.bottom, b.bottom)};
}

static inline hw_box hw_box_moved(hw_box box, int x, int y) {
    return (hw_box){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

/* From the pixel's centre. Four samples have the standard pattern of Direct3D and Vulkan. */
static inline hw_point hw_sample_offset(int samples, int index) {
    static const hw_point eighths[HW_MAX_SAMPLES] = {{-1, -3}, {3, -1}, {-3, 1}, {1, 3}};
    const int unit = samples > 1 ? HW_SUBPIXELS >> HW_SAMPLE_GRID_BITS : 0;
    return (hw_point){unit * eighths[index].x, unit * eighths[index].y};
}

/* How far the samples lie from the pixel's centre along either axis. */
static inline int hw_sample_reach(int samples) { return hw_sample_offset(samples, 1).x; }

static inline hw_point hw_sample_point(int samples, int index, int x, int y) {
    const hw_point centre = hw_pixel_centre(x, y);
    const hw_point offset = hw_sample_offset(samples, index);
    return (hw_point){centre.x + offset.x, centre.y + offset.y};
}

/* A bit for each of a pixel's samples that a clockwise triangle owns. */
static inline unsigned hw_coverage(const hw_point points[3], int samples, int x, int y) {
    unsigned covered = 0;
    for (int s = 0; s < samples; s++) {
        const hw_point at = hw_sample_point(samples, s, x, y);
        bool inside = true;
        for (int i = 0; i < 3 && inside; i++) {
            const hw_point from = points[i];
            const hw_point to = points[(i + 1) % 3];
            inside = hw_edge(from, to, at) >= hw_edge_threshold(from, to);
        }
        covered |= (unsigned)inside << s;
    }
    return covered;
}

/* A clockwise triangle's edge functions at one sample of each pixel, less their thresholds. */
typedef struct {
    int64_t first[3], per_x[3], per_y[3];
} hw_edge_planes;

static inline hw_edge_planes hw_edge_planes_from(const hw_point points[3], hw_point sample) {
    hw_edge_planes planes;
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        const hw_point from = points[i];
        const hw_point to = points[(i + 1) % 3];
        planes.first[i] = hw_edge(from, to, sample) - hw_edge_threshold(from, to);
        planes.per_x[i] = (int64_t)(from.y - to.y) * HW_SUBPIXELS;
        planes.per_y[i] = (int64_t)(to.x - from.x) * HW_SUBPIXELS;
    }
    return planes;
}

/* Negative unless the triangle owns the sample that many pixels from the first. */
static inline int64_t hw_inside(const hw_edge_planes *p, int x, int y) {
    return (p->first[0] + x * p->per_x[0] + y * p->per_y[0]) |
           (p->first[1] + x * p->per_x[1] + y * p->per_y[1]) |
           (p->first[2] + x * p->per_x[2] + y * p->per_y[2]);
}

/* Ones from bit `first` to bit `last`, both included. */
static inline uint64_t hw_bit_span(int first, int last) {
    return (UINT64_C(2) << last) - (UINT64_C(1) << first);
}

/* A bit for each of the first `width` samples of row `y`, up to 64, that the triangle owns. */
static inline uint64_t hw_row_coverage(const hw_edge_planes *p, int y, int width) {
    int64_t left = 0;
    int64_t right = width - 1;
    for (int i = 0; i < 3; i++) {
        const int64_t start = p->first[i] + y * p->per_y[i];
        if (start < 0 && p->per_x[i] <= 0) return 0;
        if (start < 0) {
            const int64_t entry = 1 + (-start - 1) / p->per_x[i];
            left = entry > left ? entry : left;
        } else if (start + right * p->per_x[i] < 0) {
            right = start / -p->per_x[i];
        }
    }
    return left > right ? 0 : hw_bit_span((int)left, (int)right);
}

/* A corner of the rectangle that holds all the samples of `box`. */
static inline hw_point hw_corner_of(hw_box box, int samples, bool right, bool bottom) {
    const int reach = hw_sample_reach(samples);
    const hw_point centre =
        hw_pixel_centre(right ? box.right : box.left, bottom ? box.bottom : box.top);
    return (hw_point){centre.x + (right ? reach : -reach), centre.y + (bottom ? reach : -reach)};
}

/* Tests each edge at the corner of `box` that is deepest inside it, or else least inside. */
static inline bool hw_passes_edges(const hw_point points[3], int samples, hw_box box,
                                   bool deepest) {
    bool passes = true;
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        const hw_point from = points[i];
        const hw_point to = points[(i + 1) % 3];
        const hw_point corner =
            hw_corner_of(box, samples, (from.y > to.y) == deepest, (from.x < to.x) == deepest);
        passes &= hw_edge(from, to, corner) >= hw_edge_threshold(from, to);
    }
    return passes;
}

/* Whether a clockwise triangle is known to have no sample in `box`. Only small boxes are searched:
 * there a triangle may well have none, and is cheaper tested than sent. */
static inline bool hw_falls_between_samples(const hw_point points[3], int samples, hw_box box) {
    if (box.right - box.left + box.bottom - box.top > 6) return false;
    for (int s = 0; s < samples; s++) {
        const hw_edge_planes planes =
            hw_edge_planes_from(points, hw_sample_point(samples, s, box.left, box.top));
        /* The middle row is the likeliest, so the search starts there. */
        const int rows = box.bottom - box.top + 1;
        for (int tried = 0, y = rows / 2; tried < rows; tried++, y = y ? y - 1 : rows - 1) {
            int64_t outside = -1;
            for (int x = 0; x <= box.right - box.left; x++) outside &= hw_inside(&planes, x, y);
            if (outside >= 0) return false;
        }
    }
    return true;
}

/* The pixels that may have a sample within a triangle's bounds. */
static inline hw_box hw_box_of(const hw_point p[3], int samples) {
    const int inset = HW_SUBPIXELS / 2 - hw_sample_reach(samples);
    return (hw_box){(hw_min(p[0].x, hw_min(p[1].x, p[2].x)) + inset - 1) >> HW_SUBPIXEL_BITS,
                    (hw_min(p[0].y, hw_min(p[1].y, p[2].y)) + inset - 1) >> HW_SUBPIXEL_BITS,
                    (hw_max(p[0].x, hw_max(p[1].x, p[2].x)) - inset) >> HW_SUBPIXEL_BITS,
                    (hw_max(p[0].y, hw_max(p[1].y, p[2].y)) - inset) >> HW_SUBPIXEL_BITS};
}

#endif
