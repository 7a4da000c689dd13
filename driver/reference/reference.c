#include "reference/reference.h"

#include "base/error.h"

#include <string.h>

typedef struct {
    const hw_frame *frame;
    double *nearness;
    uint8_t *rgb;
    uint64_t pixels_shaded;
} canvas;

/* The barycentric weights of a pixel's centre. Returns false if the triangle does not own it. */
static bool weigh(const hw_point points[3], int x, int y, double weights[3]) {
    const double area = (double)hw_edge(points[0], points[1], points[2]);
    for (int i = 0; i < 3; i++) {
        const hw_point from = points[(i + 1) % 3];
        const hw_point to = points[(i + 2) % 3];
        const int64_t edge = hw_edge(from, to, hw_pixel_centre(x, y));
        if (edge < hw_edge_threshold(from, to)) return false;
        weights[i] = (double)edge / area;
    }
    return true;
}

static void draw_pixel(canvas *target, const hw_triangle *triangle, int x, int y,
                       const double weights[3]) {
    const hw_frame *frame = target->frame;
    const hw_camera *camera = &frame->lighting.camera;
    const hw_vertex *corners[3];
    double nearness = 0;
    for (int i = 0; i < 3; i++) {
        corners[i] = &frame->vertices.items[triangle->vertices[i]];
        nearness += weights[i] * corners[i]->nearness;
    }
    /* The margin is for rounding: a triangle given again from another corner must not win. */
    const size_t pixel = (size_t)y * (size_t)camera->width + (size_t)x;
    if (nearness - 1e-14 * fabs(nearness) <= target->nearness[pixel]) return;
    target->nearness[pixel] = nearness;
    target->pixels_shaded++;

    vec3 value = {0, 0, 0};
    for (int i = 0; i < 3; i++) {
        const double share =
            weights[i] * (camera->perspective ? corners[i]->nearness / nearness : 1);
        value = vec3_add(value, vec3_scale(vec3_from_floats(corners[i]->attribute), share));
    }
    const hw_surface *surface = &frame->surfaces.items[triangle->surface];
    if (surface->lit_per_pixel) {
        const double z = hw_nearness(camera, nearness); /* its own inverse */
        value = hw_lit_color(&frame->lighting, surface->material, surface->specular_model,
                             hw_unproject(camera, x + 0.5, y + 0.5, z), value);
    }
    target->rgb[3 * pixel] = hw_encode_channel(value.x, frame->encoding);
    target->rgb[3 * pixel + 1] = hw_encode_channel(value.y, frame->encoding);
    target->rgb[3 * pixel + 2] = hw_encode_channel(value.z, frame->encoding);
}

static void draw_triangle(canvas *target, const hw_triangle *triangle) {
    hw_point points[3];
    hw_points_of(target->frame, triangle, points);
    const hw_box box =
        hw_box_overlap(hw_box_of(points[0], points[1], points[2]), hw_picture_box(target->frame));
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            double weights[3];
            if (weigh(points, x, y, weights)) draw_pixel(target, triangle, x, y, weights);
        }
    }
}

halfway_status hw_reference_draw(const hw_frame *frame, halfway_tile_callback *callback,
                                 void *context, halfway_stats *stats, halfway_error *error) {
    const int width = frame->lighting.camera.width;
    const int height = frame->lighting.camera.height;
    const size_t pixels = (size_t)width * (size_t)height;
    canvas target = {.frame = frame,
                     .nearness = hw_allocate(&frame->allocator, pixels, sizeof(double)),
                     .rgb = hw_allocate(&frame->allocator, pixels, 3)};
    const bool allocated = target.nearness && target.rgb;
    if (allocated) {
        for (size_t i = 0; i < pixels; i++) {
            target.nearness[i] = -HUGE_VAL;
            memcpy(&target.rgb[3 * i], frame->background, 3);
        }
        for (size_t i = 0; i < frame->triangles.count; i++) {
            draw_triangle(&target, &frame->triangles.items[i]);
        }
        callback(context, &(halfway_tile){0, 0, width, height, target.rgb, 3 * (size_t)width});
        stats->pixels_shaded = target.pixels_shaded;
    }
    hw_free(&frame->allocator, target.nearness);
    hw_free(&frame->allocator, target.rgb);
    return allocated ? HALFWAY_OK : HW_OUT_OF_MEMORY(error);
}
