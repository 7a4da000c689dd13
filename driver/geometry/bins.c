#include "geometry/bins.h"

static inline bool append(const hw_frame *frame, hw_triangle_list *list, size_t triangle) {
    if (!HW_RESERVE(&frame->allocator, *list, list->count + 1)) return false;
    list->items[list->count++] = (uint32_t)triangle;
    return true;
}

static hw_box tile_box(const hw_frame *frame, int column, int row) {
    const int size = 1 << hw_bin_bits(frame);
    return hw_box_overlap(
        hw_box_moved((hw_box){0, 0, size - 1, size - 1}, column * size, row * size),
        hw_picture_box(frame));
}

/* A corner of the rectangle that holds all the samples of `box`. */
static inline hw_point corner_of(const hw_frame *frame, hw_box box, bool right, bool bottom) {
    const int reach = hw_sample_reach(frame->samples);
    const hw_point centre =
        hw_pixel_centre(right ? box.right : box.left, bottom ? box.bottom : box.top);
    return (hw_point){centre.x + (right ? reach : -reach), centre.y + (bottom ? reach : -reach)};
}

/* Tests each edge at the corner of `box` that is deepest inside it, or else least inside. */
static inline bool passes_edges(const hw_frame *frame, const hw_point points[3], hw_box box,
                                bool deepest) {
    bool passes = true;
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        const hw_point from = points[i];
        const hw_point to = points[(i + 1) % 3];
        const hw_point corner =
            corner_of(frame, box, (from.y > to.y) == deepest, (from.x < to.x) == deepest);
        passes &= hw_edge(from, to, corner) >= hw_edge_threshold(from, to);
    }
    return passes;
}

/* A triangle this small may well fall between the samples, and is cheaper tested than sent. */
static inline bool misses_few(const hw_frame *frame, const hw_point points[3], hw_box box) {
    if (box.right - box.left + box.bottom - box.top > 3) return false;
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            if (hw_coverage(points, frame->samples, x, y)) return false;
        }
    }
    return true;
}

typedef struct {
    double least, most;
} span;

/* Bounds on a triangle's nearness within `box`: those of its plane and those of its corners. */
static span nearness_within(const hw_frame *frame, size_t triangle, hw_box box) {
    hw_point points[3];
    double values[3];
    hw_points_of(frame, &frame->triangles.items[triangle], points);
    for (int i = 0; i < 3; i++) {
        values[i] = frame->vertices.items[frame->triangles.items[triangle].vertices[i]].nearness;
    }
    const double area = (double)hw_edge(points[0], points[1], points[2]);
    span plane = {HUGE_VAL, -HUGE_VAL};
    for (int i = 0; i < 4; i++) {
        const hw_point p = corner_of(frame, box, i & 1, i & 2);
        const double value =
            values[0] + ((values[1] - values[0]) * (double)hw_edge(points[2], points[0], p) +
                         (values[2] - values[0]) * (double)hw_edge(points[0], points[1], p)) /
                            area;
        plane = (span){fmin(plane.least, value), fmax(plane.most, value)};
    }
    return (span){plane.least, fmin(plane.most, fmax(values[0], fmax(values[1], values[2])))};
}

static void drop_hidden(const hw_frame *frame, hw_bin *bin, double margin) {
    size_t kept = 0;
    for (size_t i = 0; i < bin->triangles.count; i++) {
        const uint32_t triangle = bin->triangles.items[i];
        if (nearness_within(frame, triangle, bin->window).most >= bin->covered - margin) {
            bin->triangles.items[kept++] = triangle;
        }
    }
    bin->triangles.count = kept;
}

bool hw_bin_rows(hw_bins *bins, const hw_frame *frame) {
    const int bits = hw_bin_bits(frame);
    for (int row = 0; row < HW_MAX_BINS_ACROSS; row++) bins->rows[row].count = 0;
    for (size_t i = 0; i < frame->triangles.count; i++) {
        hw_point points[3];
        const hw_box box = hw_pixels_of(frame, &frame->triangles.items[i], points);
        for (int row = box.top >> bits; row <= box.bottom >> bits; row++) {
            if (!append(frame, &bins->rows[row], i)) return false;
        }
    }
    return true;
}

bool hw_bin_tiles(hw_bins *bins, const hw_frame *frame, int row, double margin) {
    const int bits = hw_bin_bits(frame);
    for (hw_bin *bin = bins->tiles; bin < bins->tiles + HW_MAX_BINS_ACROSS; bin++) {
        bin->triangles.count = 0;
        bin->window = (hw_box){HALFWAY_MAX_SIZE, HALFWAY_MAX_SIZE, -1, -1};
        bin->covered = -HUGE_VAL;
    }
    for (size_t i = 0; i < bins->rows[row].count; i++) {
        const uint32_t triangle = bins->rows[row].items[i];
        hw_point points[3];
        const hw_box box = hw_pixels_of(frame, &frame->triangles.items[triangle], points);
        for (int column = box.left >> bits; column <= box.right >> bits; column++) {
            const hw_box tile = tile_box(frame, column, row);
            const hw_box part = hw_box_overlap(box, tile);
            if (!passes_edges(frame, points, part, true) || misses_few(frame, points, part))
                continue;
            hw_bin *bin = &bins->tiles[column];
            if (!append(frame, &bin->triangles, triangle)) return false;
            bin->window = (hw_box){
                hw_min(bin->window.left, part.left), hw_min(bin->window.top, part.top),
                hw_max(bin->window.right, part.right), hw_max(bin->window.bottom, part.bottom)};
            if (part.right - part.left == tile.right - tile.left &&
                passes_edges(frame, points, tile, false)) {
                bin->covered = fmax(bin->covered, nearness_within(frame, triangle, tile).least);
            }
        }
    }
    for (hw_bin *bin = bins->tiles; bin < bins->tiles + HW_MAX_BINS_ACROSS; bin++) {
        if (bin->covered > -HUGE_VAL) drop_hidden(frame, bin, margin);
    }
    return true;
}

void hw_bins_release(hw_bins *bins, const halfway_allocator *allocator) {
    for (int i = 0; i < HW_MAX_BINS_ACROSS; i++) {
        hw_free(allocator, bins->rows[i].items);
        hw_free(allocator, bins->tiles[i].triangles.items);
    }
}
