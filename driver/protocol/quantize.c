#include "protocol/quantize.h"

#include "protocol/arithmetic.h"

/* Room for rounding, so that interpolated depths stay below 1 and orthographic ones above 1/2. */
static const double depth_margin = 64;
static const double depth_range = 1 << HW_DEPTH_BITS;

/* Logarithms are bounded so that their sums fit, and so that a zero outweighs any gain. */
static const double largest_log_color = 60;
static const double largest_log_attenuation = 100;

enum { no_pixel_term = 63 };

static int32_t to_fixed(double value, int fraction_bits, int bits) {
    const double limit = ldexp(1, bits - 1);
    return (int32_t)lround(clamp(ldexp(value, fraction_bits), -limit, limit - 1));
}

static int32_t to_log(double value, double low, double high) {
    return to_fixed(value > 0 ? clamp(log2(value), low, high) : HW_LOG_OF_ZERO, HW_LOG_FRACTION,
                    HW_LOG_BITS);
}

static void to_log_color(vec3 color, int32_t logs[3]) {
    const double channels[3] = {color.x, color.y, color.z};
    for (int i = 0; i < 3; i++) logs[i] = to_log(channels[i], HW_LOG_OF_ZERO, largest_log_color);
}

static void to_fixed_vector(vec3 v, int fraction_bits, int bits, int32_t fixed[3]) {
    fixed[0] = to_fixed(v.x, fraction_bits, bits);
    fixed[1] = to_fixed(v.y, fraction_bits, bits);
    fixed[2] = to_fixed(v.z, fraction_bits, bits);
}

static double largest_component(vec3 v) { return fmax(fabs(v.x), fmax(fabs(v.y), fabs(v.z))); }

hw_depth_scale hw_fit_depth(const hw_frame *frame) {
    if (frame->vertices.count == 0) return (hw_depth_scale){0, 1};
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    for (size_t i = 0; i < frame->vertices.count; i++) {
        const double nearness = frame->vertices.items[i].nearness;
        least = nearness < least ? nearness : least;
        most = nearness > most ? nearness : most;
    }
    const hw_camera *camera = &frame->lighting.camera;
    const double top = depth_range - depth_margin;
    if (camera->perspective) return (hw_depth_scale){0, top / most};
    const double gain =
        (depth_range / 2 - 2 * depth_margin) / fmax(most - least, 1 / camera->scale);
    return (hw_depth_scale){most - top / gain, gain};
}

/* A ray in pixel units: origin + slope * depth - (x, y, 0) at pixel (x, y). */
typedef struct {
    vec3 origin, slope;
} ray;

/* The largest power of two by which a ray still fits its formats everywhere in the picture. */
static int ray_exponent(const hw_camera *camera, ray r) {
    double longest = 0;
    for (int corner = 0; corner < 8; corner++) {
        /* The chip may evaluate a little past the right edge, where a group of pixels ends. */
        const vec3 pixel = {corner & 1 ? camera->width + HW_GROUP_SIZE : 0,
                            corner & 2 ? camera->height : 0, 0};
        const vec3 at_depth = vec3_add(r.origin, vec3_scale(r.slope, corner & 4 ? depth_range : 0));
        longest = fmax(longest, largest_component(vec3_sub(at_depth, pixel)));
    }
    const double steepest = ldexp(largest_component(r.slope), HW_RAY_SLOPE_FRACTION);
    const double fullness =
        fmax(ldexp(longest, 1 - HW_RAY_BITS), ldexp(steepest, 1 - HW_VECTOR_BITS));
    return hw_min((int)floor(log2(0.99 / fullness)), HW_RAY_PIXEL_SHIFT);
}

static int32_t pixel_shift(int exponent) {
    return hw_min(HW_RAY_PIXEL_SHIFT - exponent, no_pixel_term);
}

/* The ray towards `point` from what a pixel shows. In perspective it is scaled by 1/w, which
 * makes it linear in depth. */
static ray ray_towards(const hw_camera *camera, hw_depth_scale scale, vec3 point) {
    const vec3 centre = {camera->centre_x - 0.5, camera->centre_y - 0.5, 0};
    const double per_step = camera->scale / scale.gain;
    if (camera->perspective) {
        return (ray){{centre.x, centre.y, -camera->scale}, vec3_scale(point, per_step)};
    }
    point.z += scale.zero;
    return (ray){vec3_add(centre, vec3_scale(point, camera->scale)), {0, 0, per_step}};
}

hw_view_record hw_quantize_view(const hw_frame *frame) {
    const hw_camera *camera = &frame->lighting.camera;
    hw_view_record view = {.origin = {0, 0, INT32_MIN / 2},
                           .pixel_shift = no_pixel_term,
                           .perspective = camera->perspective,
                           .last_light = hw_max((int)frame->lighting.light_count - 1, 0),
                           .srgb = frame->encoding == HALFWAY_ENCODING_SRGB,
                           .multisample = frame->samples > 1};
    int32_t linear[3];
    to_fixed_vector(hw_linear_background(frame), HW_COLOR_BITS, HW_COLOR_BITS + 1, linear);
    for (int i = 0; i < 3; i++) {
        const int32_t stored = view.multisample ? hw_shrink_color(linear[i])
                                                : frame->background[i] << HW_STORED_LOW_BITS;
        view.background[i] = stored >> HW_STORED_LOW_BITS;
        view.background_low[i] = (int32_t)hw_wrap_U(stored, HW_STORED_LOW_BITS);
    }
    if (camera->perspective) {
        const ray to_eye = ray_towards(camera, (hw_depth_scale){0, 1}, (vec3){0, 0, 0});
        const int exponent = ray_exponent(camera, to_eye);
        to_fixed_vector(to_eye.origin, exponent, HW_RAY_BITS, view.origin);
        view.pixel_shift = pixel_shift(exponent);
    }
    return view;
}

/* Measured from the depth at which the ray is shortest, a short ray is a sum of small terms, and
 * the slope's rounding stays small beside it. */
static int32_t pivot_depth(const hw_camera *camera, ray r, vec3 light_position) {
    const double steepness = vec3_dot(r.slope, r.slope);
    if (steepness == 0) return 0;
    const vec3 p = hw_project(camera, light_position);
    const vec3 nearest_pixel =
        p.z > 0 ? (vec3){clamp(p.x / p.z, 0, camera->width), clamp(p.y / p.z, 0, camera->height), 0}
                : (vec3){camera->width / 2.0, camera->height / 2.0, 0};
    const double depth = vec3_dot(vec3_sub(nearest_pixel, r.origin), r.slope) / steepness;
    return (int32_t)clamp(depth, 0, depth_range - 1);
}

/* Returns the distance in the scene that the chip's distance of 1 stands for. */
static double place_light(const hw_camera *camera, hw_depth_scale scale, vec3 position,
                          hw_light_record *record) {
    const ray r = ray_towards(camera, scale, position);
    const int exponent = ray_exponent(camera, r);
    record->pivot = pivot_depth(camera, r, position);
    record->pixel_shift = pixel_shift(exponent);
    to_fixed_vector(vec3_add(r.origin, vec3_scale(r.slope, record->pivot)), exponent, HW_RAY_BITS,
                    record->origin);
    to_fixed_vector(r.slope, exponent + HW_RAY_SLOPE_FRACTION, HW_VECTOR_BITS, record->slope);
    const double unit = ldexp(1, HW_RAY_BITS - 1 - exponent) / camera->scale;
    return camera->perspective ? unit * scale.gain / depth_range : unit;
}

static void aim_cone(const hw_light *light, hw_light_record *record) {
    to_fixed_vector(light->axis, HW_VECTOR_BITS - 1, HW_VECTOR_BITS, record->axis);
    /* The chip does not normalise the rounded axis, so the cosines take on its length. */
    const double length = ldexp(
        vec3_length((vec3){record->axis[0], record->axis[1], record->axis[2]}), 1 - HW_VECTOR_BITS);
    record->cos_outer = to_fixed(length * light->cos_outer, HW_FINE_FRACTION, HW_COSINE_BITS);
    record->log_penumbra =
        to_log(length * (light->cos_inner - light->cos_outer), HW_LOG_OF_ZERO, 2);
}

hw_light_record hw_quantize_light(const hw_camera *camera, hw_depth_scale scale,
                                  const hw_light *light) {
    /* Unless aimed, the cone is a hard one that holds every direction. */
    hw_light_record record = {.pixel_shift = no_pixel_term,
                              .cos_outer = to_fixed(-1, HW_FINE_FRACTION, HW_COSINE_BITS),
                              .log_penumbra = to_log(0, 0, 0)};
    if (light->type == HALFWAY_LIGHT_SPOT) aim_cone(light, &record);

    const double intensity = hw_intensity_of(light);
    to_log_color(vec3_scale(light->color, 1 / intensity), record.log_color);

    double attenuation[3] = {1, 0, 0};
    if (light->type == HALFWAY_LIGHT_DIRECTIONAL) {
        to_fixed_vector(light->axis, HW_RAY_BITS - 2, HW_RAY_BITS, record.origin);
    } else {
        const double unit = place_light(camera, scale, light->position, &record);
        for (int i = 0; i < 3; i++) attenuation[i] = light->attenuation[i] * pow(unit, i);
    }
    for (int i = 0; i < 3; i++) {
        record.log_attenuation[i] =
            to_log(attenuation[i] / intensity, -largest_log_attenuation, largest_log_attenuation);
    }
    return record;
}

int hw_quantize_material(const hw_lighting *lighting, const hw_surface *surface,
                         hw_material_record records[2]) {
    const halfway_material *material = surface->material;
    const hw_reflection unlit = hw_reflect_ambient(lighting, material);
    const vec3 base = hw_has_albedo(surface) ? unlit.gloss : vec3_add(unlit.gloss, unlit.matte);
    to_fixed_vector(base, HW_COLOR_BITS, HW_COLOR_BITS + 1, records->base);
    to_log_color(vec3_from(material->diffuse), records->log_diffuse);
    to_log_color(vec3_scale(vec3_from(material->specular), material->shininess > 0),
                 records->log_specular);
    const int exponent = (int)clamp(floor(log2(material->shininess)), HW_SHININESS_EXPONENT - 31,
                                    HW_SHININESS_EXPONENT);
    records->shininess =
        to_fixed(material->shininess, HW_SHININESS_BITS - 1 - exponent, HW_SHININESS_BITS + 1);
    records->shininess_shift = HW_SHININESS_EXPONENT - exponent;
    if (!hw_has_albedo(surface)) return 1;
    records[1] = records[0];
    to_log_color(unlit.matte, records[1].log_diffuse);
    return 2;
}

void hw_quantize_tint(const hw_frame *frame, const hw_triangle *triangle,
                      hw_tint_record channels[3]) {
    vec3 tints[3];
    double brightest = 1;
    for (int i = 0; i < 3; i++) {
        tints[i] = frame->details.items[triangle->vertices[i]].tint;
        brightest = fmax(brightest, largest_component(tints[i]));
    }
    const int exponent = (int)fmin(ceil(log2(brightest)), largest_log_color);
    int32_t fixed[3][3];
    for (int i = 0; i < 3; i++) {
        to_fixed_vector(tints[i], HW_COLOR_BITS - exponent, HW_COLOR_BITS + 1, fixed[i]);
    }
    for (int k = 0; k < 3; k++) {
        channels[k] = (hw_tint_record){fixed[0][k], fixed[1][k] - fixed[0][k],
                                       fixed[2][k] - fixed[0][k], exponent};
    }
}
