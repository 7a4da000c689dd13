/* One pixel's lighting, as `model` and `ref` each work it out. */
#include "base/error.h"
#include "device/device.h"
#include "model/model.h"
#include "model/shade.h"
#include "protocol/quantize.h"
#include "reference/reference.h"

#include <stdio.h>

static void add_value(halfway_probe *probe, int light, const char *name, int count, vec3 fixed,
                      vec3 exact) {
    halfway_probe_value *value = &probe->values[probe->value_count++];
    *value = (halfway_probe_value){
        light, name, count, {fixed.x, fixed.y, fixed.z}, {exact.x, exact.y, exact.z}};
}

static void add_number(halfway_probe *probe, int light, const char *name, double fixed,
                       double exact) {
    add_value(probe, light, name, 1, (vec3){fixed, 0, 0}, (vec3){exact, 0, 0});
}

static vec3 scaled(const int64_t v[3], int fraction_bits) {
    return vec3_scale((vec3){(double)v[0], (double)v[1], (double)v[2]}, ldexp(1, -fraction_bits));
}

/* In the user's terms: x to the right, y up and z towards the viewer. */
static vec3 shown(vec3 direction) { return vec3_mul(vec3_normalize(direction), (vec3){1, -1, -1}); }

static double power(int32_t log) { return exp2(ldexp(log, -HW_LOG_FRACTION)); }
static double value_of(hw_factor factor) { return factor.shines ? power(factor.log) : 0; }

static void add_lights(halfway_probe *probe, const hw_frame *frame, const hw_surface *surface,
                       const hw_shade_notes *notes, const hw_surface_point *point) {
    const vec3 n = vec3_normalize(point->attribute);
    const vec3 v = vec3_normalize(hw_towards_eye(&frame->lighting.camera, point->position));
    add_value(probe, -1, "n", 3, shown(scaled(notes->fragment.attribute, 0)), shown(n));
    add_value(probe, -1, "v", 3, shown(scaled(notes->v, 0)), shown(v));
    for (int i = 0; i < (int)frame->lighting.light_count; i++) {
        const hw_light *light = &frame->lighting.lights[i];
        const hw_light_notes *fixed = &notes->lights[i];
        const hw_light_terms exact = hw_light_terms_at(
            light, surface->specular_model, surface->material->shininess, point->position, n, v);
        add_value(probe, i, "l", 3, shown(scaled(fixed->l, 0)), shown(exact.l));
        add_number(probe, i, "n.l", value_of(fixed->lambert), fmax(exact.lambert, 0));
        if (!fixed->lambert.shines) continue;
        add_number(probe, i, "cone", value_of(fixed->cone), exact.cone);
        if (!fixed->cone.shines) continue;
        add_number(probe, i, "intensity * attenuation", power(-fixed->log_attenuation),
                   hw_intensity_of(light) * exact.attenuation);
        if (surface->material->shininess > 0) {
            add_number(probe, i, "highlight", value_of(fixed->highlight), exact.highlight);
        }
    }
}

static void describe(halfway_probe *probe, const hw_frame *frame, const hw_triangle *triangle,
                     const hw_shade_notes *notes, int x, int y) {
    const hw_surface *surface = &frame->surfaces.items[triangle->surface];
    double linear[256];
    hw_linear_levels(linear);
    const hw_surface_point point = hw_reference_point(frame, linear, triangle, x, y);
    probe->object = surface->object;
    probe->triangle = triangle->face;

    const hw_depth_scale depth = hw_fit_depth(frame);
    add_number(
        probe, -1, "distance ahead",
        hw_nearness(&frame->lighting.camera, notes->fragment.depth / depth.gain + depth.zero),
        point.position.z);
    if (hw_has_albedo(surface)) {
        const int32_t *logs = notes->log_albedo;
        add_value(probe, -1, "albedo", 3, (vec3){power(logs[0]), power(logs[1]), power(logs[2])},
                  point.albedo);
    }
    if (surface->lit_per_pixel) add_lights(probe, frame, surface, notes, &point);
    add_value(probe, -1, "linear colour", 3, scaled(notes->color, HW_COLOR_BITS), point.color);
}

static void ignore_tile(void *context, const halfway_tile *tile) {
    (void)context;
    (void)tile;
}

static halfway_status probe_on(halfway_device *model, const halfway_scene *scene, int x, int y,
                               halfway_probe *probe, halfway_error *error) {
    hw_frame *frame = &model->frame;
    HW_TRY(hw_frame_build(frame, scene, error));
    if (x < 0 || y < 0 || x >= scene->width || y >= scene->height) {
        return HW_BAD_INPUT(error, "pixel %d,%d is outside the picture of %dx%d", x, y,
                            scene->width, scene->height);
    }
    hw_shade_notes notes = {.x = x, .y = y};
    const hw_triangle *nearest = hw_reference_nearest(frame, x, y, &notes.sample);
    *probe = (halfway_probe){.covered = nearest != NULL};
    if (!nearest) return HALFWAY_OK;
    const hw_triangle triangle = *nearest;
    hw_model_take_notes(model->transport.context, &notes);
    HW_TRY(halfway_render_tiles(model, scene, ignore_tile, NULL, NULL, error));
    describe(probe, frame, &triangle, &notes, x, y);
    return HALFWAY_OK;
}

halfway_status halfway_probe_pixel(const halfway_scene *scene, int x, int y, halfway_probe *probe,
                                   halfway_error *error) {
    halfway_device *model = NULL;
    HW_TRY(halfway_open(&(halfway_device_desc){.name = "model"}, &model, error));
    const halfway_status status = probe_on(model, scene, x, y, probe, error);
    halfway_close(model);
    return status;
}
