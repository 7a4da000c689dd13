#include "reference/reference.h"

#include "base/error.h"
#include "reference/sampler.h"

enum { band_rows = 256 };

typedef struct {
    double nearness;
    const hw_triangle *triangle;
} sample;

static void weigh(const hw_point points[3], hw_point at, double weights[3]) {
    const double area = (double)hw_edge(points[0], points[1], points[2]);
    for (int i = 0; i < 3; i++) {
        weights[i] = (double)hw_edge(points[(i + 1) % 3], points[(i + 2) % 3], at) / area;
    }
}

static double nearness_at(const hw_frame *frame, const hw_triangle *triangle,
                          const double weights[3]) {
    double nearness = 0;
    for (int i = 0; i < 3; i++) {
        nearness += weights[i] * frame->vertices.items[triangle->vertices[i]].nearness;
    }
    return nearness;
}

static vec3 texel_at(const hw_frame *frame, const double linear[256], const hw_triangle *triangle,
                     const hw_point points[3], vec3 uv, const double shares_per_weight[3]) {
    const double per_pixel = HW_SUBPIXELS / (double)hw_edge(points[0], points[1], points[2]);
    vec3 per_x = {0, 0, 0};
    vec3 per_y = {0, 0, 0};
    for (int i = 0; i < 3; i++) {
        const hw_point from = points[(i + 1) % 3];
        const hw_point to = points[(i + 2) % 3];
        const vec3 pull = vec3_scale(vec3_sub(frame->details.items[triangle->vertices[i]].uv, uv),
                                     shares_per_weight[i] * per_pixel);
        per_x = vec3_add(per_x, vec3_scale(pull, from.y - to.y));
        per_y = vec3_add(per_y, vec3_scale(pull, to.x - from.x));
    }
    return hw_sample_texture(frame->surfaces.items[triangle->surface].material->texture, linear, uv,
                             per_x, per_y);
}

hw_surface_point hw_reference_point(const hw_frame *frame, const double linear[256],
                                    const hw_triangle *triangle, int x, int y) {
    const hw_camera *camera = &frame->lighting.camera;
    const hw_surface *surface = &frame->surfaces.items[triangle->surface];
    hw_point points[3];
    double weights[3];
    hw_points_of(frame, triangle, points);
    weigh(points, hw_pixel_centre(x, y), weights);
    /* With four samples the centre may lie outside, even beyond the plane's horizon. */
    double nearness = nearness_at(frame, triangle, weights);
    if (camera->perspective) nearness = fmax(nearness, 1e-60);

    vec3 attribute = {0, 0, 0};
    hw_detail detail = {{0, 0, 0}, {0, 0, 0}};
    double shares_per_weight[3];
    for (int i = 0; i < 3; i++) {
        const hw_vertex *corner = &frame->vertices.items[triangle->vertices[i]];
        shares_per_weight[i] = camera->perspective ? corner->nearness / nearness : 1;
        const double share = weights[i] * shares_per_weight[i];
        attribute = vec3_add(attribute, vec3_scale(vec3_from_floats(corner->attribute), share));
        if (!hw_has_albedo(surface)) continue;
        const hw_detail *given = &frame->details.items[triangle->vertices[i]];
        detail.uv = vec3_add(detail.uv, vec3_scale(given->uv, share));
        detail.tint = vec3_add(detail.tint, vec3_scale(given->tint, share));
    }
    vec3 albedo = surface->tinted ? vec3_clamp(detail.tint, HUGE_VAL) : (vec3){1, 1, 1};
    if (surface->material->texture) {
        albedo = vec3_mul(albedo,
                          texel_at(frame, linear, triangle, points, detail.uv, shares_per_weight));
    }
    const double z = hw_nearness(camera, nearness); /* its own inverse */
    const vec3 position = hw_unproject(camera, x + 0.5, y + 0.5, z);
    const double matte = hw_has_albedo(surface);
    const hw_reflection reflection =
        surface->lit_per_pixel ? hw_reflect(&frame->lighting, surface->material,
                                            surface->specular_model, position, attribute)
                               : (hw_reflection){{matte, matte, matte}, vec3_clamp(attribute, 1)};
    return (hw_surface_point){position, attribute, albedo, hw_color_of(reflection, albedo)};
}

/* Returns whether the triangle is now the nearest at any of the pixel's samples. */
static bool test_depth(const hw_frame *frame, const hw_triangle *triangle, const hw_point points[3],
                       int x, int y, sample *samples) {
    const unsigned covered = hw_coverage(points, frame->samples, x, y);
    bool visible = false;
    for (int s = 0; covered >> s; s++) {
        if (!(covered >> s & 1)) continue;
        double weights[3];
        weigh(points, hw_sample_point(frame->samples, s, x, y), weights);
        const double nearness = nearness_at(frame, triangle, weights);
        /* The margin is for rounding: a triangle given again from another corner must not win. */
        if (nearness - 1e-14 * fabs(nearness) <= samples[s].nearness) continue;
        samples[s] = (sample){nearness, triangle};
        visible = true;
    }
    return visible;
}

static uint64_t find_nearest(const hw_frame *frame, hw_box band, sample *samples) {
    const ptrdiff_t width = band.right - band.left + 1;
    for (ptrdiff_t i = 0; i < width * (band.bottom - band.top + 1) * frame->samples; i++) {
        samples[i] = (sample){-HUGE_VAL, NULL};
    }
    uint64_t fragments = 0;
    for (size_t i = 0; i < frame->triangles.count; i++) {
        const hw_triangle *triangle = &frame->triangles.items[i];
        hw_point points[3];
        hw_points_of(frame, triangle, points);
        const hw_box box = hw_box_overlap(hw_pixels_of(triangle), band);
        for (int y = box.top; y <= box.bottom; y++) {
            for (int x = box.left; x <= box.right; x++) {
                fragments +=
                    test_depth(frame, triangle, points, x, y,
                               &samples[((y - band.top) * width + x - band.left) * frame->samples]);
            }
        }
    }
    return fragments;
}

const hw_triangle *hw_reference_nearest(const hw_frame *frame, int x, int y, int *sample_index) {
    sample samples[HW_MAX_SAMPLES] = {{0}};
    find_nearest(frame, (hw_box){x, y, x, y}, samples);
    *sample_index = 0;
    while (*sample_index < frame->samples - 1 && !samples[*sample_index].triangle) ++*sample_index;
    return samples[*sample_index].triangle;
}

static void light_band(const hw_frame *frame, hw_box band, const sample *samples, uint8_t *rgb) {
    double linear[256];
    hw_linear_levels(linear);
    const vec3 background = hw_linear_background(frame);
    for (int y = band.top; y <= band.bottom; y++) {
        for (int x = 0; x <= band.right; x++, samples += frame->samples, rgb += 3) {
            vec3 sum = {0, 0, 0};
            vec3 color = background;
            for (int s = 0; s < frame->samples; s++) {
                const hw_triangle *triangle = samples[s].triangle;
                if (s == 0 || triangle != samples[s - 1].triangle) {
                    color = triangle ? hw_reference_point(frame, linear, triangle, x, y).color
                                     : background;
                }
                sum = vec3_add(sum, color);
            }
            rgb[0] = hw_encode_channel(sum.x / frame->samples, frame->encoding);
            rgb[1] = hw_encode_channel(sum.y / frame->samples, frame->encoding);
            rgb[2] = hw_encode_channel(sum.z / frame->samples, frame->encoding);
        }
    }
}

halfway_status hw_reference_draw(const hw_frame *frame, halfway_tile_callback *callback,
                                 void *context, halfway_stats *stats, halfway_error *error) {
    const hw_box picture = hw_picture_box(frame);
    const size_t width = (size_t)picture.right + 1;
    sample *samples =
        hw_allocate(&frame->allocator, width * band_rows * (size_t)frame->samples, sizeof *samples);
    uint8_t *rgb = hw_allocate(&frame->allocator, width * band_rows, 3);
    const bool allocated = samples && rgb;
    for (int top = 0; allocated && top <= picture.bottom; top += band_rows) {
        const hw_box band = {0, top, picture.right, hw_min(top + band_rows - 1, picture.bottom)};
        stats->pixels_shaded += find_nearest(frame, band, samples);
        light_band(frame, band, samples, rgb);
        callback(context,
                 &(halfway_tile){0, top, (int)width, band.bottom - top + 1, rgb, 3 * width});
    }
    hw_free(&frame->allocator, samples);
    hw_free(&frame->allocator, rgb);
    return allocated ? HALFWAY_OK : HW_OUT_OF_MEMORY(error);
}
