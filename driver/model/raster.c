/* Each corner has one plane: the opposite edge's function times depth / area. Its sign gives
 * coverage, the sum of the three gives depth, and their ratios give perspective-correct weights.
 * The planes are exact, so no pixel depends on where they are first evaluated. */
#include "model/raster.h"

typedef struct {
    int64_t origin, per_x, per_y; /* from the tile's top left pixel */
} plane;

typedef struct {
    const hw_vertex_record *const *corners;
    plane planes[3];
    int area_bits;
} setup;

static hw_point point_of(const hw_vertex_record *vertex) {
    return (hw_point){vertex->x, vertex->y};
}

static void set_up_planes(setup *triangle, int64_t area) {
    const int shift = hw_normalize(&area, 1, 2 * HW_POSITION_BITS - 1, HW_DEPTH_BITS + 1);
    triangle->area_bits = 2 * HW_POSITION_BITS - 2 - shift;
    for (int i = 0; i < 3; i++) {
        const hw_point from = point_of(triangle->corners[(i + 1) % 3]);
        const hw_point to = point_of(triangle->corners[(i + 2) % 3]);
        const int64_t gain = ((int64_t)triangle->corners[i]->depth << HW_DEPTH_BITS) / area;
        const int64_t edge =
            hw_edge(from, to, hw_pixel_centre(-HW_TILE_SIZE / 2, -HW_TILE_SIZE / 2));
        /* (edge * gain - threshold) / 256, in two parts that each fit 64 bits. */
        const int64_t low = hw_wrap_U(edge, HW_SUBPIXEL_BITS) * gain - hw_edge_threshold(from, to);
        triangle->planes[i] =
            (plane){(int64_t)((uint64_t)(edge >> HW_SUBPIXEL_BITS) * (uint64_t)gain +
                              (uint64_t)(low >> HW_SUBPIXEL_BITS)),
                    (from.y - to.y) * gain, (to.x - from.x) * gain};
    }
}

static bool weigh(const setup *triangle, int x, int y, int64_t weights[3]) {
    for (int i = 0; i < 3; i++) {
        const plane *p = &triangle->planes[i];
        const uint64_t value = (uint64_t)p->origin + (uint64_t)(p->per_x * x + p->per_y * y);
        if (value >> 63) return false;
        const int up = HW_SUBPIXEL_BITS + HW_WEIGHT_BITS - HW_DEPTH_BITS - triangle->area_bits;
        weights[i] = (uint32_t)(up > 0 ? value << up : value >> -up);
    }
    return true;
}

/* Starting from corner 0 keeps an attribute that is the same at all corners exactly even. */
static void interpolate(const hw_shader *shader, const setup *triangle, int64_t sum,
                        const int64_t weights[3], int64_t attribute[3]) {
    int64_t scaled[3] = {sum, weights[1], weights[2]};
    hw_normalize(scaled, 3, HW_WEIGHT_BITS + 1, HW_RATIO_BITS + 1);
    int64_t shares[3]; /* u1.16 */
    for (int i = 1; i < 3; i++) {
        /* Dividing by the corner's own depth leaves its plain screen weight. */
        const int64_t divisor = shader->view.perspective ? scaled[0]
                                                         : triangle->corners[i]->depth >>
                                                               (HW_DEPTH_BITS - HW_RATIO_BITS);
        const int64_t product = scaled[i] * hw_reciprocal(&shader->tables, divisor);
        shares[i] = (product >> HW_RATIO_BITS) + (product >> (HW_RATIO_BITS - 1) & 1);
    }
    for (int k = 0; k < 3; k++) {
        const int64_t first = triangle->corners[0]->attribute[k];
        const int64_t change = shares[1] * (triangle->corners[1]->attribute[k] - first) +
                               shares[2] * (triangle->corners[2]->attribute[k] - first);
        const int64_t half = 1 << (HW_RATIO_BITS - 2);
        attribute[k] =
            hw_wrap_S(first + ((change + half) >> (HW_RATIO_BITS - 1)), HW_ATTRIBUTE_BITS + 1);
    }
}

static hw_box pixels_to_try(const hw_point points[3], const hw_tile_record *tile) {
    const hw_box box = hw_box_of(points[0], points[1], points[2]);
    const int centre = HW_TILE_SIZE / 2;
    return hw_box_overlap(
        (hw_box){box.left + centre, box.top + centre, box.right + centre, box.bottom + centre},
        (hw_box){tile->first_group * HW_GROUP_SIZE, tile->first_row,
                 (tile->last_group + 1) * HW_GROUP_SIZE - 1, tile->last_row});
}

uint32_t hw_rasterize(const hw_shader *shader, const hw_vertex_record *const corners[3],
                      hw_tile_buffer *tile) {
    const hw_point points[3] = {point_of(corners[0]), point_of(corners[1]), point_of(corners[2])};
    const int64_t area =
        hw_wrap_S(hw_edge(points[0], points[1], points[2]), 2 * HW_POSITION_BITS - 1);
    if (area <= 0) return 0;
    setup triangle = {.corners = corners};
    set_up_planes(&triangle, area);

    uint32_t shaded = 0;
    const hw_box box = pixels_to_try(points, &tile->record);
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            int64_t weights[3];
            if (!weigh(&triangle, x, y, weights)) continue;
            const int64_t sum = hw_wrap_U(weights[0] + weights[1] + weights[2], HW_WEIGHT_BITS);
            hw_fragment fragment = {.x = tile->record.x * HW_TILE_SIZE + x,
                                    .y = tile->record.y * HW_TILE_SIZE + y,
                                    .depth = (int32_t)(sum >> (HW_WEIGHT_BITS - HW_DEPTH_BITS))};
            if (fragment.depth <= tile->depth[y][x]) continue;
            tile->depth[y][x] = fragment.depth;
            interpolate(shader, &triangle, sum, weights, fragment.attribute);
            hw_shade(shader, &fragment, &tile->rgb[y][3 * (size_t)x]);
            shaded++;
        }
    }
    return shaded;
}
