/* The keys of a scene file. Ranges are left to halfway_check_scene. */
#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "files/scene/builder.h"
#include "files/scene/fields.h"
#include "files/textures.h"

/* In a halfway_scene 0 stands for the default, so a 0 in the file would pass unnoticed. */
static halfway_status refuse_zero(const json_t *object, const char *key, double size,
                                  halfway_error *error) {
    if (size != 0 || !json_object_get(object, key)) return HALFWAY_OK;
    return HW_BAD_INPUT(error, "%s must not be zero", key);
}

static halfway_status read_camera(json_t *json, halfway_camera *camera, halfway_error *error) {
    const hw_field fields[] = {{"eye", HW_VECTOR, camera->eye, NULL},
                               {"target", HW_VECTOR, camera->target, NULL},
                               {"up", HW_VECTOR, camera->up, NULL},
                               {"fov_y", HW_NUMBER, &camera->fov_y, NULL},
                               {"ortho_height", HW_NUMBER, &camera->ortho_height, NULL},
                               {"near", HW_NUMBER, &camera->near_plane, NULL},
                               {"far", HW_NUMBER, &camera->far_plane, NULL},
                               {0}};
    camera->fov_y = 0; /* the narrower view is only for a scene with no camera at all */
    HW_TRY(hw_read_fields(json, fields, error));
    if (json_object_get(json, "fov_y") && json_object_get(json, "ortho_height")) {
        return HW_BAD_INPUT(error, "give fov_y or ortho_height, not both");
    }
    /* An orthographic view may well begin at the eye. */
    if (camera->ortho_height > 0 && json_object_get(json, "near") && camera->near_plane == 0) {
        camera->near_plane = FLT_MIN;
    }
    for (const hw_field *field = fields; field->key; field++) {
        if (field->kind != HW_NUMBER) continue;
        HW_TRY(refuse_zero(json, field->key, *(const double *)field->target, error));
    }
    return refuse_zero(json, "up", vec3_length(vec3_from(camera->up)), error);
}

static halfway_status read_light(hw_builder *builder, json_t *json) {
    static const char *const type_names[] = {"directional", "point", "spot", NULL};
    halfway_error *error = builder->loader.error;
    halfway_light light = {.color = {1, 1, 1}, .attenuation = {0, 0, 1}, .outer_angle = 45};
    int type = 0;
    double intensity = 1;
    const hw_field fields[] = {{"type", HW_CHOICE, &type, type_names},
                               {"color", HW_NUMBER_OR_VECTOR, light.color, NULL},
                               {"intensity", HW_NUMBER, &intensity, NULL},
                               {"position", HW_VECTOR, light.position, NULL},
                               {"direction", HW_VECTOR, light.direction, NULL},
                               {"attenuation", HW_VECTOR, light.attenuation, NULL},
                               {"inner_angle", HW_NUMBER, &light.inner_angle, NULL},
                               {"outer_angle", HW_NUMBER, &light.outer_angle, NULL},
                               {0}};
    HW_TRY(hw_read_fields(json, fields, error));
    HW_TRY(hw_require_key(json, "type", error));
    light.type = (halfway_light_type)type;
    if (light.type != HALFWAY_LIGHT_DIRECTIONAL) HW_TRY(hw_require_key(json, "position", error));
    if (light.type != HALFWAY_LIGHT_POINT) HW_TRY(hw_require_key(json, "direction", error));
    if (intensity < 0) return HW_BAD_INPUT(error, "intensity must not be negative");
    for (int i = 0; i < 3; i++) light.color[i] *= intensity;
    return hw_add_light(builder, &light);
}

static halfway_status read_material(const hw_loader *loader, json_t *json,
                                    halfway_material *material) {
    halfway_error *error = loader->error;
    const char *texture = NULL;
    const hw_field fields[] = {{"diffuse", HW_NUMBER_OR_VECTOR, material->diffuse, NULL},
                               {"specular", HW_NUMBER_OR_VECTOR, material->specular, NULL},
                               {"shininess", HW_NUMBER, &material->shininess, NULL},
                               {"ambient", HW_NUMBER_OR_VECTOR, material->ambient, NULL},
                               {"emissive", HW_NUMBER_OR_VECTOR, material->emissive, NULL},
                               {"texture", HW_TEXT, (void *)&texture, NULL},
                               {0}};
    HW_TRY(hw_read_fields(json, fields, error));
    if (!texture) return HALFWAY_OK;
    char *path = hw_find_beside(loader->desc->path, hw_span_of(texture));
    if (!path) return HW_OUT_OF_MEMORY(error);
    const halfway_status status =
        hw_blame(error, hw_read_texture(loader, path, &material->texture), path);
    free(path);
    return status;
}

static halfway_status read_object(hw_builder *builder, json_t *json) {
    static const char *const cull_names[] = {"none", "back", NULL};
    halfway_error *error = builder->loader.error;
    hw_object_settings settings = hw_default_settings();
    hw_style *style = &settings.style;
    const char *mesh = "";
    json_t *material = NULL;
    int cull = 0;
    const hw_field fields[] = {
        {"mesh", HW_TEXT, (void *)&mesh, NULL},
        {"scale", HW_NUMBER_OR_VECTOR, settings.scale, NULL},
        {"rotate", HW_VECTOR, settings.rotate, NULL},
        {"translate", HW_VECTOR, settings.translate, NULL},
        {"material", HW_OBJECT, (void *)&material, NULL},
        {"shading", HW_CHOICE, &style->shading, hw_shading_names},
        {"specular_model", HW_CHOICE, &style->specular_model, hw_specular_model_names},
        {"cull", HW_CHOICE, &cull, cull_names},
        {"crease_angle", HW_NUMBER, &style->crease_angle, NULL},
        {"normal_weighting", HW_CHOICE, &style->weighting, hw_weighting_names},
        {0}};
    HW_TRY(hw_read_fields(json, fields, error));
    HW_TRY(hw_require_key(json, "mesh", error));
    HW_TRY(refuse_zero(json, "scale", vec3_length(vec3_from(settings.scale)), error));
    if (material) {
        HW_TRY(hw_blame(error, read_material(&builder->loader, material, &settings.material),
                        "material"));
    }
    settings.cull_back_faces = cull;

    char *path = hw_find_beside(builder->loader.desc->path, hw_span_of(mesh));
    if (!path) return HW_OUT_OF_MEMORY(error);
    size_t source = 0;
    const halfway_status status = hw_add_mesh_file(builder, path, style, &source);
    free(path);
    return status == HALFWAY_OK ? hw_add_object(builder, source, &settings) : status;
}

static halfway_status read_each(hw_builder *builder, const json_t *list, const char *key,
                                halfway_status (*read_item)(hw_builder *, json_t *)) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        char place[48];
        (void)snprintf(place, sizeof place, "%s[%zu]", key, i);
        HW_TRY(hw_blame(builder->loader.error, read_item(builder, json_array_get(list, i)), place));
    }
    return HALFWAY_OK;
}

static halfway_status read_scene(hw_builder *builder, json_t *json) {
    static const char *const encoding_names[] = {"srgb", "linear", NULL};
    halfway_error *error = builder->loader.error;
    halfway_scene *scene = &builder->owned->scene;
    int size[2] = {scene->width, scene->height};
    int samples = 1;
    int encoding = 0;
    json_t *camera = NULL;
    json_t *lights = NULL;
    json_t *objects = NULL;
    const hw_field fields[] = {{"size", HW_WHOLE_PAIR, size, NULL},
                               {"background", HW_NUMBER_OR_VECTOR, scene->background, NULL},
                               {"ambient", HW_NUMBER_OR_VECTOR, scene->ambient, NULL},
                               {"camera", HW_OBJECT, (void *)&camera, NULL},
                               {"lights", HW_LIST, (void *)&lights, NULL},
                               {"objects", HW_LIST, (void *)&objects, NULL},
                               {"samples", HW_WHOLE, &samples, NULL},
                               {"encoding", HW_CHOICE, &encoding, encoding_names},
                               {0}};
    HW_TRY(hw_read_fields(json, fields, error));
    HW_TRY(hw_require_key(json, "objects", error));
    HW_TRY(refuse_zero(json, "samples", samples, error));
    scene->samples = samples;
    scene->width = size[0];
    scene->height = size[1];
    scene->encoding = (halfway_encoding)encoding;
    if (camera) HW_TRY(hw_blame(error, read_camera(camera, &scene->camera, error), "camera"));
    builder->lights_given = lights != NULL;
    HW_TRY(read_each(builder, lights, "lights", read_light));
    return read_each(builder, objects, "objects", read_object);
}

/* No key or path holds a control character, so in "models\teapot.obj" the \t is no tab. */
static void turn_lone_backslashes(hw_buffer file) {
    for (size_t i = 0; i + 1 < file.size; i++) {
        if (file.bytes[i] != '\\') continue;
        const char *next = &file.bytes[i + 1];
        bool is_code = *next == 'u' && i + 5 < file.size;
        for (int digit = 1; is_code && digit <= 4; digit++) {
            is_code = strchr("0123456789abcdefABCDEF", next[digit]) != NULL;
        }
        if (!is_code && !strchr("\\\"/", *next)) file.bytes[i] = '/';
        i++;
    }
}

halfway_status hw_build_from_json(hw_builder *builder, const char *path) {
    hw_buffer file;
    HW_TRY(hw_read_input(&builder->loader, path, &file));
    turn_lone_backslashes(file);
    json_t *json = NULL;
    halfway_status status = hw_parse_json(hw_without_bom(hw_contents(file)), JSON_REJECT_DUPLICATES,
                                          &json, builder->loader.error);
    free(file.bytes);
    if (status == HALFWAY_OK) status = read_scene(builder, json);
    json_decref(json);
    return status;
}
