#include "geometry/lighting.h"

hw_lighting hw_lighting_of(const halfway_scene *scene) {
    hw_lighting lighting = {.camera = hw_camera_of(scene),
                            .ambient = vec3_from(scene->ambient),
                            .light_count = scene->light_count};
    const affine *to_view = &lighting.camera.from_world;
    for (size_t i = 0; i < scene->light_count; i++) {
        const halfway_light *light = &scene->lights[i];
        const vec3 direction = affine_direction(to_view, vec3_from(light->direction));
        lighting.lights[i] = (hw_light){
            .type = light->type,
            .color = vec3_from(light->color),
            .position = affine_point(to_view, vec3_from(light->position)),
            .axis = vec3_scale(vec3_normalize(direction), -1),
            .attenuation = {light->attenuation[0], light->attenuation[1], light->attenuation[2]},
            .cos_inner = cos(radians(light->inner_angle)),
            .cos_outer = cos(radians(light->outer_angle)),
        };
    }
    return lighting;
}

hw_reflection hw_reflect_ambient(const hw_lighting *lighting, const halfway_material *material) {
    return (hw_reflection){vec3_mul(vec3_from(material->ambient), lighting->ambient),
                           vec3_from(material->emissive)};
}

static double cone(const hw_light *light, vec3 l) {
    const double margin = vec3_dot(l, light->axis) - light->cos_outer;
    const double penumbra = light->cos_inner - light->cos_outer;
    const double t = margin <= 0 ? 0 : margin >= penumbra ? 1 : margin / penumbra;
    return t * t;
}

static double highlight(halfway_specular_model model, double shininess, vec3 n, vec3 l, vec3 v) {
    const double x = model == HALFWAY_SPECULAR_BLINN
                         ? vec3_dot(n, vec3_normalize(vec3_add(l, v)))
                         : vec3_dot(v, vec3_sub(vec3_scale(n, 2 * vec3_dot(n, l)), l));
    return x > 0 && shininess > 0 ? pow(x, shininess) : 0;
}

hw_light_terms hw_light_terms_at(const hw_light *light, halfway_specular_model model,
                                 double shininess, vec3 position, vec3 n, vec3 v) {
    hw_light_terms terms = {.l = light->axis, .attenuation = 1, .cone = 1};
    if (light->type != HALFWAY_LIGHT_DIRECTIONAL) {
        const vec3 to_light = vec3_sub(light->position, position);
        const double r = vec3_length(to_light);
        const double *c = light->attenuation;
        terms.l = vec3_normalize(to_light);
        terms.attenuation = 1 / (c[0] + c[1] * r + c[2] * r * r);
    }
    if (light->type == HALFWAY_LIGHT_SPOT) terms.cone = cone(light, terms.l);
    terms.lambert = vec3_dot(n, terms.l);
    if (terms.lambert > 0) terms.highlight = highlight(model, shininess, n, terms.l, v);
    return terms;
}

hw_reflection hw_reflect(const hw_lighting *lighting, const halfway_material *material,
                         halfway_specular_model model, vec3 position, vec3 normal) {
    const vec3 n = vec3_normalize(normal);
    const vec3 v = vec3_normalize(hw_towards_eye(&lighting->camera, position));
    hw_reflection sum = hw_reflect_ambient(lighting, material);
    for (size_t i = 0; i < lighting->light_count; i++) {
        const hw_light *light = &lighting->lights[i];
        const hw_light_terms terms =
            hw_light_terms_at(light, model, material->shininess, position, n, v);
        if (terms.lambert <= 0) continue;
        const vec3 arriving = vec3_scale(light->color, terms.attenuation * terms.cone);
        sum.matte = vec3_add(
            sum.matte, vec3_mul(arriving, vec3_scale(vec3_from(material->diffuse), terms.lambert)));
        sum.gloss = vec3_add(sum.gloss, vec3_mul(arriving, vec3_scale(vec3_from(material->specular),
                                                                      terms.highlight)));
    }
    return sum;
}

uint8_t hw_encode_channel(double linear, halfway_encoding encoding) {
    double value = clamp(linear, 0, 1);
    if (encoding == HALFWAY_ENCODING_SRGB) {
        value = value <= 0.0031308 ? 12.92 * value : 1.055 * pow(value, 1 / 2.4) - 0.055;
    }
    return (uint8_t)lround(255 * value);
}

double hw_decode_level(double level, halfway_encoding encoding) {
    const double value = level / 255;
    if (encoding != HALFWAY_ENCODING_SRGB) return value;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

void hw_linear_levels(double linear[256]) {
    for (int i = 0; i < 256; i++) linear[i] = hw_decode_level(i, HALFWAY_ENCODING_SRGB);
}

void halfway_background(const halfway_scene *scene, uint8_t rgb[3]) {
    for (int i = 0; i < 3; i++) rgb[i] = hw_encode_channel(scene->background[i], scene->encoding);
}
