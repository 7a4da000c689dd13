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
    return a.y > b.y || (a.y == b.y && a.x < b.x) ? 0 : 1;
}

static inline bool hw_box_is_empty(hw_box box) {
    return box.left > box.right || box.top > box.bottom;
}

static inline hw_box hw_box_overlap(hw_box a, hw_box b) {
    return (hw_box){hw_max(a.left, b.left), hw_max(a.top, b.top), hw_min(a.right, b.right),
                    hw_min(a.bottom, b.bottom)};
}

/* The pixels whose centres lie within a triangle's bounds. */
static inline hw_box hw_box_of(hw_point a, hw_point b, hw_point c) {
    const int half = HW_SUBPIXELS / 2;
    return (hw_box){(hw_min(a.x, hw_min(b.x, c.x)) + half - 1) >> HW_SUBPIXEL_BITS,
                    (hw_min(a.y, hw_min(b.y, c.y)) + half - 1) >> HW_SUBPIXEL_BITS,
                    (hw_max(a.x, hw_max(b.x, c.x)) - half) >> HW_SUBPIXEL_BITS,
                    (hw_max(a.y, hw_max(b.y, c.y)) - half) >> HW_SUBPIXEL_BITS};
}

#endif
