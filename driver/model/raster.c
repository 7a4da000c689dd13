/* Each corner has one plane: the opposite edge's function times depth / area. Its sign gives
 * coverage, the sum of the three gives depth, and their ratios give perspective-correct weights.
 * The planes are exact, so no pixel depends on where they are first evaluated. */
#include "model/raster.h"

#include <assert.h>

typedef struct {
    int64_t origin, per_x, per_y; /* from the tile's top left pixel */
    int64_t to_sample[HW_MAX_SAMPLES];
} plane;

typedef struct {
    const hw_vertex_record *const *corners;
    int samples;
    plane planes[3];
    int area_bits;
    int64_t depth_to_sample[HW_MAX_SAMPLES];
} setup;

/* A plane's value as a share of depth, s5.32. */
static int64_t weight_of(const setup *triangle, int64_t value) {
    const int up = HW_SUBPIXEL_BITS + HW_WEIGHT_BITS - HW_DEPTH_BITS - triangle->area_bits;
    return hw_wrap_S(up > 0 ? hw_shift_left(value, up) : value >> -up,
                     HW_WEIGHT_BITS + HW_OUTSIDE_BITS + 1);
}

static void place_samples(setup *triangle, plane *p) {
    for (int i = 1; i < HW_MAX_SAMPLES; i += 2) {
        const hw_point offset = hw_sample_offset(HW_MAX_SAMPLES, i);
        p->to_sample[i] = (p->per_x * offset.x + p->per_y * offset.y) / HW_SUBPIXELS;
        triangle->depth_to_sample[i] += weight_of(triangle, p->to_sample[i]);
        /* The pattern is symmetric about the pixel's centre. */
        p->to_sample[HW_MAX_SAMPLES - 1 - i] = -p->to_sample[i];
        triangle->depth_to_sample[HW_MAX_SAMPLES - 1 - i] = -triangle->depth_to_sample[i];
    }
}

static void set_up_planes(setup *triangle, const hw_point points[3], int64_t area) {
    const int shift = hw_normalize(&area, 1, 2 * HW_POSITION_BITS - 1, HW_DEPTH_BITS + 1);
    assert(area >= 1 << (HW_DEPTH_BITS - 1));
    triangle->area_bits = 2 * HW_POSITION_BITS - 2 - shift;
    for (int i = 0; i < 3; i++) {
        const hw_point from = points[(i + 1) % 3];
        const hw_point to = points[(i + 2) % 3];
        int64_t gain = ((int64_t)triangle->corners[i]->depth << HW_DEPTH_BITS) / area;
        /* Samples lie at eighths of a pixel, where this keeps the plane exact. */
        if (triangle->samples > 1) gain &= -(1 << HW_SAMPLE_GRID_BITS);
        const int64_t edge =
            hw_edge(from, to, hw_pixel_centre(-HW_TILE_SIZE / 2, -HW_TILE_SIZE / 2));
        /* (edge * gain - threshold) / 256, in two parts that each fit 64 bits. */
        const uint64_t high = (uint64_t)(edge >> HW_SUBPIXEL_BITS) * (uint64_t)gain;
        const int64_t low = hw_wrap_U(edge, HW_SUBPIXEL_BITS) * gain - hw_edge_threshold(from, to);
        triangle->planes[i] =
            (plane){.origin = (int64_t)(high + (uint64_t)(low >> HW_SUBPIXEL_BITS)),
                    .per_x = (from.y - to.y) * gain,
                    .per_y = (to.x - from.x) * gain};
        if (triangle->samples > 1) place_samples(triangle, &triangle->planes[i]);
    }
}

/* Returns a bit for each sample that is covered, and the weights at the pixel's centre. */
static unsigned weigh(const setup *triangle, int x, int y, int64_t weights[3]) {
    unsigned covered = (1U << triangle->samples) - 1;
    for (int i = 0; i < 3 && covered; i++) {
        const plane *p = &triangle->planes[i];
        const uint64_t value = (uint64_t)p->origin + (uint64_t)(p->per_x * x + p->per_y * y);
        for (int s = 0; s < triangle->samples; s++) {
            covered &= ~((unsigned)((value + (uint64_t)p->to_sample[s]) >> 63) << s);
        }
        weights[i] = weight_of(triangle, (int64_t)value);
    }
    return covered;
}

static void find_shares(const hw_shader *shader, const setup *triangle, int64_t sum,
                        const int64_t weights[3], hw_fragment *fragment) {
    /* With four samples the centre may lie outside: range is bought with fraction bits. */
    const int outside_bits = triangle->samples > 1 ? HW_OUTSIDE_BITS : 0;
    const int64_t half = INT64_C(1) << (HW_WEIGHT_BITS - 1);
    const bool perspective = shader->view.perspective;
    int64_t scaled[3] = {perspective ? sum : sum | half,
                         hw_wrap_S(weights[1] >> outside_bits, HW_WEIGHT_BITS + 1),
                         hw_wrap_S(weights[2] >> outside_bits, HW_WEIGHT_BITS + 1)};
    hw_normalize(scaled, 3, HW_WEIGHT_BITS + 1, HW_RATIO_BITS + 1);
    for (int i = 1; i < 3; i++) {
        /* Dividing by the corner's own depth leaves its plain screen weight. A sum too small
         * beside the weights counts as 1/2, which shrinks both shares alike. */
        const int64_t divisor = !perspective
                                    ? triangle->corners[i]->depth >> (HW_DEPTH_BITS - HW_RATIO_BITS)
                                : scaled[0] >> (HW_RATIO_BITS - 1) ? scaled[0]
                                                                   : 0;
        const int64_t product = scaled[i] * hw_reciprocal(&shader->tables, divisor);
        fragment->shares[i - 1] = hw_wrap_S(
            (product >> HW_RATIO_BITS) + (product >> (HW_RATIO_BITS - 1) & 1), HW_RATIO_BITS + 1);
    }
    fragment->share_fraction = HW_RATIO_BITS - 1 - outside_bits;
}

/* Starting from corner 0 keeps an attribute that is the same at all corners exactly even. */
static void interpolate(const setup *triangle, hw_fragment *fragment) {
    const int64_t limit = 1 << HW_ATTRIBUTE_BITS;
    for (int k = 0; k < 3; k++) {
        const int64_t first = triangle->corners[0]->attribute[k];
        const int64_t change = fragment->shares[0] * (triangle->corners[1]->attribute[k] - first) +
                               fragment->shares[1] * (triangle->corners[2]->attribute[k] - first);
        const int64_t rounded = ((change >> (fragment->share_fraction - 1)) + 1) >> 1;
        fragment->attribute[k] = hw_saturate(first + rounded, -limit, limit - 1);
    }
}

/* With four samples a tile is half as wide and half as high, in the same memory. */
static hw_sample *samples_at(hw_tile_buffer *tile, int samples, int x, int y) {
    const int size = samples > 1 ? HW_TILE_SIZE / 2 : HW_TILE_SIZE;
    return &tile->samples[(ptrdiff_t)(y % size * size + x % size) * samples];
}

static int32_t depth_of(int64_t sum) {
    return (int32_t)hw_wrap_U(sum >> (HW_WEIGHT_BITS - HW_DEPTH_BITS), HW_DEPTH_BITS);
}

static bool draw_pixel(const hw_shader *shader, const setup *triangle, hw_tile_buffer *tile, int x,
                       int y) {
    int64_t weights[3];
    unsigned visible = weigh(triangle, x, y, weights);
    if (!visible) return false;
    const int64_t sum =
        hw_wrap_S(weights[0] + weights[1] + weights[2], HW_WEIGHT_BITS + HW_OUTSIDE_BITS + 1);
    hw_sample *samples = samples_at(tile, triangle->samples, x, y);
    for (int s = 0; s < triangle->samples; s++) {
        const int32_t depth = depth_of(sum + triangle->depth_to_sample[s]);
        if (depth <= samples[s].depth) visible &= ~(1U << s);
        if (visible >> s & 1) samples[s].depth = depth;
    }
    if (!visible) return false;

    const int64_t centre = hw_saturate(sum, 0, UINT32_MAX);
    hw_fragment fragment = {.x = tile->record.x * HW_TILE_SIZE + x,
                            .y = tile->record.y * HW_TILE_SIZE + y,
                            .depth = depth_of(centre)};
    find_shares(shader, triangle, centre, weights, &fragment);
    interpolate(triangle, &fragment);
    uint16_t color[3];
    hw_shade(shader, &fragment, visible, color);
    for (int i = 0; i < 3 * triangle->samples; i++) {
        if (visible >> i / 3 & 1) samples[i / 3].color[i % 3] = color[i % 3];
    }
    return true;
}

hw_box hw_window_of(const hw_tile_record *tile) {
    return (hw_box){tile->first_group * HW_GROUP_SIZE, tile->first_row,
                    (tile->last_group + 1) * HW_GROUP_SIZE - 1, tile->last_row};
}

uint32_t hw_rasterize(const hw_shader *shader, const hw_vertex_record *const corners[3],
                      hw_tile_buffer *tile) {
    hw_point points[3];
    for (int i = 0; i < 3; i++) points[i] = (hw_point){corners[i]->x, corners[i]->y};
    const int64_t area =
        hw_wrap_S(hw_edge(points[0], points[1], points[2]), 2 * HW_POSITION_BITS - 1);
    if (area <= 0) return 0;
    setup triangle = {.corners = corners, .samples = shader->view.multisample ? HW_MAX_SAMPLES : 1};
    set_up_planes(&triangle, points, area);

    const hw_box box = hw_box_overlap(
        hw_box_moved(hw_box_of(points, triangle.samples), HW_TILE_SIZE / 2, HW_TILE_SIZE / 2),
        tile->scissor);
    uint32_t shaded = 0;
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++)
            shaded += draw_pixel(shader, &triangle, tile, x, y);
    }
    return shaded;
}

void hw_resolve(const hw_shader *shader, hw_tile_buffer *tile, int x, int y, uint8_t rgb[3]) {
    const hw_view_record *view = &shader->view;
    const int count = view->multisample ? HW_MAX_SAMPLES : 1;
    const hw_sample *samples = samples_at(tile, count, x, y);
    for (int i = 0; i < 3; i++) {
        const int32_t background =
            view->background[i] << HW_STORED_LOW_BITS | view->background_low[i];
        int32_t sum = 0;
        for (int s = 0; s < count; s++) {
            const int32_t stored = samples[s].depth < 0 ? background : samples[s].color[i];
            sum += view->multisample ? hw_expand_color(stored) : stored >> HW_STORED_LOW_BITS;
        }
        rgb[i] = view->multisample
                     ? hw_encode_level(&shader->tables, sum / HW_MAX_SAMPLES, view->srgb)
                     : (uint8_t)sum;
    }
}
