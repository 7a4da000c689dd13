#include "geometry/bins.h"

#include "geometry/occlusion.h"

static inline bool append(const hw_frame *frame, hw_triangle_list *list, size_t triangle) {
    if (!HW_RESERVE(&frame->allocator, *list, list->count + 1)) return false;
    list->items[list->count++] = (uint32_t)triangle;
    return true;
}

static hw_box bin_box(const hw_frame *frame, int column, int row) {
    const int size = 1 << hw_bin_bits(frame);
    return hw_box_overlap(
        hw_box_moved((hw_box){0, 0, size - 1, size - 1}, column * size, row * size),
        hw_picture_box(frame));
}

bool hw_bin_rows(hw_bins *bins, const hw_frame *frame) {
    for (int row = 0; row < HW_MAX_TILES_ACROSS; row++) bins->rows[row].count = 0;
    for (size_t i = 0; i < frame->triangles.count; i++) {
        const hw_box box = hw_pixels_of(&frame->triangles.items[i]);
        for (int row = box.top >> HW_TILE_BITS; row <= box.bottom >> HW_TILE_BITS; row++) {
            if (!append(frame, &bins->rows[row], i)) return false;
        }
    }
    return true;
}

static inline bool add_to_bin(const hw_frame *frame, hw_bin *bin, uint32_t triangle, hw_box part) {
    bin->window =
        (hw_box){hw_min(bin->window.left, part.left), hw_min(bin->window.top, part.top),
                 hw_max(bin->window.right, part.right), hw_max(bin->window.bottom, part.bottom)};
    return append(frame, &bin->triangles, triangle);
}

/* `column` and `row` count bins. */
static inline hw_bin *bin_at(hw_bins *bins, const hw_frame *frame, int column, int row) {
    return frame->samples > 1 ? &bins->tiles[column / 2][row % 2 * 2 + column % 2]
                              : bins->tiles[column];
}

static bool add_to_each_bin(hw_bins *bins, const hw_frame *frame, uint32_t triangle, hw_box box) {
    const int bits = hw_bin_bits(frame);
    hw_point points[3];
    hw_points_of(frame, &frame->triangles.items[triangle], points);
    for (int row = box.top >> bits; row <= box.bottom >> bits; row++) {
        for (int column = box.left >> bits; column <= box.right >> bits; column++) {
            const hw_box part = hw_box_overlap(box, bin_box(frame, column, row));
            if (!hw_passes_edges(points, frame->samples, part, true) ||
                hw_falls_between_samples(points, frame->samples, part)) {
                continue;
            }
            hw_bin *bin = bin_at(bins, frame, column, row);
            if (!add_to_bin(frame, bin, triangle, part)) return false;
            bin->has_occluder |= hw_may_occlude(frame, points);
        }
    }
    return true;
}

enum { bin_count = HW_MAX_TILES_ACROSS * HW_BINS_IN_TILE };

static hw_bin *nth_bin(hw_bins *bins, int index) {
    return &bins->tiles[index / HW_BINS_IN_TILE][index % HW_BINS_IN_TILE];
}

/* A row's triangles lie all over memory, so this also calls ahead for later ones, and for their
 * vertices, which the encoder wants next. */
static inline uint32_t fetch(const hw_frame *frame, const hw_triangle_list *list, size_t place) {
    const size_t lead = 16;
    if (place + 2 * lead < list->count) {
        const hw_triangle *soon = &frame->triangles.items[list->items[place + lead]];
        const hw_triangle *later = &frame->triangles.items[list->items[place + 2 * lead]];
        __builtin_prefetch(later);
        __builtin_prefetch(&later->bottom);
        for (int i = 0; i < 3; i++) __builtin_prefetch(&frame->vertices.items[soon->vertices[i]]);
    }
    return list->items[place];
}

bool hw_bin_tiles(hw_bins *bins, const hw_frame *frame, int row, double margin) {
    const int bits = hw_bin_bits(frame);
    const hw_box strip = {0, row * HW_TILE_SIZE, HALFWAY_MAX_SIZE, (row + 1) * HW_TILE_SIZE - 1};
    for (int i = 0; i < bin_count; i++) {
        hw_bin *bin = nth_bin(bins, i);
        bin->triangles.count = 0;
        bin->window = (hw_box){HALFWAY_MAX_SIZE, HALFWAY_MAX_SIZE, -1, -1};
        bin->has_occluder = false;
    }
    for (size_t i = 0; i < bins->rows[row].count; i++) {
        const uint32_t triangle = fetch(frame, &bins->rows[row], i);
        const hw_box box = hw_pixels_of(&frame->triangles.items[triangle]);
        /* Most triangles are small, lie in one bin, and were tested when they were made. */
        const bool is_plain = ((box.left ^ box.right) | (box.top ^ box.bottom)) >> bits == 0 &&
                              box.right - box.left < (1 << bits) - 1;
        if (is_plain ? !add_to_bin(frame, bin_at(bins, frame, box.left >> bits, box.top >> bits),
                                   triangle, box)
                     : !add_to_each_bin(bins, frame, triangle, hw_box_overlap(box, strip))) {
            return false;
        }
    }
    for (int i = 0; i < bin_count; i++) {
        if (nth_bin(bins, i)->has_occluder) hw_drop_hidden(frame, nth_bin(bins, i), margin);
    }
    return true;
}

void hw_bins_release(hw_bins *bins, const halfway_allocator *allocator) {
    for (int i = 0; i < HW_MAX_TILES_ACROSS; i++) hw_free(allocator, bins->rows[i].items);
    for (int i = 0; i < bin_count; i++) hw_free(allocator, nth_bin(bins, i)->triangles.items);
}
