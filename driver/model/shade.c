/* No vector is brought to unit length. Each is shifted until it fills its bits, and a cosine is
 * the logarithm of a dot product less those of the two lengths. */
#include "model/shade.h"

typedef struct {
    int64_t at[3];      /* s1.17 */
    int shift;          /* by which it was scaled up */
    int32_t log_square; /* of its squared length */
} vector;

static vector measured(const hw_tables *tables, const int64_t components[3], int width) {
    vector v = {.at = {components[0], components[1], components[2]}};
    v.shift = hw_normalize(v.at, 3, width, HW_VECTOR_BITS);
    v.log_square = hw_log_dot(tables, v.at, v.at).log;
    return v;
}

static vector ray(const hw_tables *tables, const hw_fragment *fragment, const int32_t origin[3],
                  int pixel_shift, const int32_t slope[3], int32_t pivot) {
    const int64_t pixel[3] = {fragment->x, fragment->y, 0};
    int64_t sum[3];
    for (int i = 0; i < 3; i++) {
        const int64_t along =
            (int64_t)(fragment->depth - pivot) * slope[i] >> HW_RAY_SLOPE_FRACTION;
        const int64_t across = pixel[i] << HW_RAY_PIXEL_SHIFT >> pixel_shift;
        sum[i] = hw_wrap_S(origin[i] + along - across, HW_RAY_BITS);
    }
    return measured(tables, sum, HW_RAY_BITS);
}

static int32_t log_attenuation(const hw_shader *shader, const hw_light_record *light,
                               const vector *l, int32_t log_depth) {
    const int32_t log_distance =
        (((l->log_square >> 1) - (shader->view.perspective ? log_depth : 0)) >> HW_FINE_TO_LOG) -
        l->shift * (1 << HW_LOG_FRACTION);
    const int32_t *c = light->log_attenuation;
    return hw_log_add(&shader->tables, hw_log_add(&shader->tables, c[0], c[1] + log_distance),
                      c[2] + 2 * log_distance);
}

static hw_factor cone(const hw_tables *tables, const hw_light_record *light, const vector *l) {
    const int64_t axis[3] = {light->axis[0], light->axis[1], light->axis[2]};
    const hw_logarithm along = hw_log_dot(tables, axis, l->at);
    const int32_t cosine = hw_exp2(tables, along.log - (l->log_square >> 1));
    const hw_logarithm margin = hw_log2(
        tables, hw_wrap_S((along.negative ? -cosine : cosine) - light->cos_outer, HW_COSINE_BITS),
        HW_COSINE_BITS, HW_FINE_FRACTION);
    const int32_t log_t = (margin.log >> HW_FINE_TO_LOG) - light->log_penumbra;
    return (hw_factor){log_t < 0 ? 2 * log_t : 0, margin.positive};
}

/* Both highlights are the cosine between t = ratio * x + y and z:
 *   Blinn: t = (|v| / |l|) l + v,            z = n
 *   Phong: t = 2 (n.l / |n|^2) n - l,        z = v */
static hw_factor highlight(const hw_shader *shader, const vector *n, const vector *l,
                           const vector *v, int32_t log_n_dot_l) {
    const hw_tables *tables = &shader->tables;
    const bool phong = shader->mode & HW_MODE_PHONG;
    const int32_t log_ratio =
        phong ? log_n_dot_l - n->log_square : (v->log_square - l->log_square) >> 1;
    const int ratio_fraction = HW_VECTOR_BITS - 3;
    const int64_t ratio = hw_exp2(tables, log_ratio) >> (HW_FINE_FRACTION - ratio_fraction);
    int64_t t[3]; /* a quarter of it, which fits */
    for (int i = 0; i < 3; i++) {
        const int64_t scaled = ratio * (phong ? 2 * n->at[i] : l->at[i]) >> ratio_fraction;
        t[i] = hw_wrap_S((scaled + (phong ? -l->at[i] : v->at[i]) + 2) >> 2, HW_VECTOR_BITS);
    }
    const vector *z = phong ? v : n;
    const hw_logarithm dot = hw_log_dot(tables, t, z->at);
    const int32_t fall = ((hw_log_dot(tables, t, t).log + z->log_square) >> 1) - dot.log;

    const hw_material_record *material = &shader->materials[shader->material];
    const int64_t scaled = (fall > 0 ? fall : 0) >> material->shininess_shift; /* u5.12 */
    if (!dot.positive || scaled >> HW_SHININESS_BITS) return (hw_factor){0, false};
    return (hw_factor){-(int32_t)(scaled * material->shininess >> (HW_SHININESS_BITS - 1)), true};
}

static hw_light_notes factors_of(const hw_shader *shader, const hw_light_record *light,
                                 const vector *n, const vector *l, const vector *v,
                                 int32_t log_depth) {
    hw_light_notes factors = {.l = {l->at[0], l->at[1], l->at[2]}};
    const hw_logarithm n_dot_l = hw_log_dot(&shader->tables, n->at, l->at);
    if (!n_dot_l.positive) return factors;
    factors.lambert =
        (hw_factor){(n_dot_l.log - ((n->log_square + l->log_square) >> 1)) >> HW_FINE_TO_LOG, true};
    factors.cone = cone(&shader->tables, light, l);
    if (!factors.cone.shines) return factors;
    factors.log_attenuation = log_attenuation(shader, light, l, log_depth);
    factors.highlight = highlight(shader, n, l, v, n_dot_l.log);
    return factors;
}

static int32_t term(const hw_tables *tables, int32_t log) {
    return hw_brightness(tables, (int32_t)hw_wrap_S(log, HW_LOG_BITS));
}

static void add_lights(const hw_shader *shader, const hw_fragment *fragment, hw_shade_notes *notes,
                       int32_t sums[3]) {
    const hw_tables *tables = &shader->tables;
    const hw_view_record *view = &shader->view;
    const hw_material_record *material = &shader->materials[shader->material];
    const vector n = measured(tables, fragment->attribute, HW_ATTRIBUTE_BITS + 1);
    const vector v = ray(tables, fragment, view->origin, view->pixel_shift, (int32_t[3]){0}, 0);
    const int32_t log_depth =
        hw_log2(tables, fragment->depth, HW_DEPTH_BITS + 1, HW_DEPTH_BITS).log;
    for (int k = 0; k < 3; k++) notes->v[k] = v.at[k];
    for (int i = 0; i <= view->last_light; i++) {
        const hw_light_record *light = &shader->lights[i];
        const vector l =
            ray(tables, fragment, light->origin, light->pixel_shift, light->slope, light->pivot);
        const hw_light_notes f = notes->lights[i] =
            factors_of(shader, light, &n, &l, &v, log_depth);
        for (int k = 0; k < 3 && f.cone.shines; k++) {
            const int32_t log_light = f.cone.log - f.log_attenuation + light->log_color[k];
            sums[k] += term(tables, log_light + material->log_diffuse[k] + notes->log_albedo[k] +
                                        f.lambert.log);
            if (f.highlight.shines)
                sums[k] += term(tables, log_light + material->log_specular[k] + f.highlight.log);
        }
    }
}

void hw_shade(const hw_shader *shader, const hw_fragment *fragment, unsigned samples,
              uint16_t stored[3]) {
    const hw_tables *tables = &shader->tables;
    const bool lit = shader->mode != HW_MODE_COLOR;
    hw_shade_notes scratch;
    hw_shade_notes *notes = shader->notes;
    if (notes && notes->x == fragment->x && notes->y == fragment->y &&
        samples >> notes->sample & 1) {
        notes->fragment = *fragment;
    } else {
        notes = &scratch;
    }
    int32_t *log_albedo = notes->log_albedo;
    log_albedo[0] = log_albedo[1] = log_albedo[2] = 0;
    int32_t sums[3] = {0};
    if (shader->albedo.textured || shader->albedo.tinted) {
        hw_log_albedo(&shader->albedo, tables, fragment->x % HW_TILE_SIZE,
                      fragment->y % HW_TILE_SIZE, fragment->shares, fragment->share_fraction,
                      log_albedo);
        const hw_material_record *ambient =
            &shader->materials[hw_wrap_U(shader->material + 1, HW_MATERIAL_BITS)];
        for (int i = 0; i < 3; i++) {
            sums[i] = term(tables, log_albedo[i] + (lit ? ambient->log_diffuse[i] : 0));
        }
    }
    if (lit) add_lights(shader, fragment, notes, sums);
    for (int i = 0; i < 3; i++) {
        const int64_t white = (1 << HW_COLOR_BITS) - 1;
        const int64_t base = lit ? shader->materials[shader->material].base[i]
                                 : hw_saturate(fragment->attribute[i], 0, white);
        const int32_t color =
            (int32_t)hw_saturate(base + (sums[i] >> (HW_TERM_BITS - HW_COLOR_BITS)), 0, white);
        notes->color[i] = color;
        stored[i] =
            (uint16_t)(shader->view.multisample ? hw_shrink_color(color)
                                                : hw_encode_level(tables, color, shader->view.srgb)
                                                      << HW_STORED_LOW_BITS);
    }
}
