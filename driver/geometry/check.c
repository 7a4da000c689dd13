/* Everything that makes a scene unfit to draw, found before any work is done. */
#include "base/error.h"
#include "base/vector.h"

#include <float.h>
#include <stdio.h>

/* Far beyond any real scene, and small enough that no later product leaves a double's range. */
static const double largest = 1e30;

typedef struct {
    char name[64]; /* the part of the scene, as messages call it */
    halfway_error *error;
} part;

#define REQUIRE(where, condition, ...)                                                             \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            halfway_error cause;                                                                   \
            hw_describe(&cause, __VA_ARGS__);                                                      \
            return HW_BAD_INPUT((where)->error, "%s: %s", (where)->name, cause.message);           \
        }                                                                                          \
    } while (0)

static halfway_status check_range(const part *where, const char *key, const double *values,
                                  int count, double low, double high) {
    for (int i = 0; i < count; i++) {
        REQUIRE(where, isfinite(values[i]), "%s is not a finite number", key);
        REQUIRE(where, values[i] >= low, "%s is %g, below the least allowed, %g", key, values[i],
                low);
        REQUIRE(where, values[i] <= high, "%s is %g, above the most allowed, %g", key, values[i],
                high);
    }
    return HALFWAY_OK;
}

static halfway_status check_vector(const part *where, const char *key, const double values[3]) {
    return check_range(where, key, values, 3, -largest, largest);
}

static halfway_status check_color(const part *where, const char *key, const double values[3]) {
    return check_range(where, key, values, 3, 0, largest);
}

static bool is_zero(const double values[3]) { return vec3_length(vec3_from(values)) == 0; }

static halfway_status check_camera(const halfway_camera *camera, halfway_error *error) {
    const part *where = &(part){"camera", error};
    HW_TRY(check_vector(where, "eye", camera->eye));
    HW_TRY(check_vector(where, "target", camera->target));
    HW_TRY(check_vector(where, "up", camera->up));
    HW_TRY(check_range(where, "shift", camera->shift, 2, -1e4, 1e4));
    HW_TRY(check_range(where, "fov_y", &camera->fov_y, 1, camera->fov_y ? 1e-3 : 0, 179));
    HW_TRY(check_range(where, "ortho_height", &camera->ortho_height, 1,
                       camera->ortho_height ? 1 / largest : 0, largest));
    const double nearest = camera->ortho_height ? -largest : 1 / largest;
    HW_TRY(check_range(where, "near", &camera->near_plane, 1, camera->near_plane ? nearest : 0,
                       largest));
    HW_TRY(
        check_range(where, "far", &camera->far_plane, 1, camera->far_plane ? nearest : 0, largest));
    REQUIRE(where,
            !camera->near_plane || !camera->far_plane || camera->near_plane < camera->far_plane,
            "near (%g) is not less than far (%g)", camera->near_plane, camera->far_plane);

    const vec3 ahead = vec3_sub(vec3_from(camera->target), vec3_from(camera->eye));
    REQUIRE(where, vec3_length(ahead) > 0, "eye and target are the same point");
    const vec3 right = vec3_cross(vec3_normalize(ahead), vec3_normalize(vec3_from(camera->up)));
    REQUIRE(where, is_zero(camera->up) || vec3_length(right) > 1e-9,
            "up lies along the line from eye to target");
    return HALFWAY_OK;
}

static halfway_status check_light(const halfway_light *light, size_t index, halfway_error *error) {
    part *where = &(part){.error = error};
    (void)snprintf(where->name, sizeof where->name, "lights[%zu]", index);
    REQUIRE(where, (unsigned)light->type <= HALFWAY_LIGHT_SPOT, "unknown type");
    HW_TRY(check_color(where, "color times intensity", light->color));
    if (light->type != HALFWAY_LIGHT_POINT) {
        HW_TRY(check_vector(where, "direction", light->direction));
        REQUIRE(where, !is_zero(light->direction), "direction is zero");
    }
    if (light->type != HALFWAY_LIGHT_DIRECTIONAL) {
        HW_TRY(check_vector(where, "position", light->position));
        HW_TRY(check_color(where, "attenuation", light->attenuation));
        REQUIRE(where, !is_zero(light->attenuation), "attenuation is zero");
    }
    if (light->type == HALFWAY_LIGHT_SPOT) {
        HW_TRY(check_range(where, "inner_angle", &light->inner_angle, 1, 0, 180));
        HW_TRY(check_range(where, "outer_angle", &light->outer_angle, 1, 0, 180));
        REQUIRE(where, light->inner_angle <= light->outer_angle,
                "inner_angle (%g) is greater than outer_angle (%g)", light->inner_angle,
                light->outer_angle);
    }
    return HALFWAY_OK;
}

static halfway_status check_material(const part *where, const halfway_material *material) {
    HW_TRY(check_color(where, "diffuse", material->diffuse));
    HW_TRY(check_color(where, "specular", material->specular));
    HW_TRY(check_color(where, "ambient", material->ambient));
    HW_TRY(check_color(where, "emissive", material->emissive));
    return check_range(where, "shininess", &material->shininess, 1, 0, HALFWAY_MAX_SHININESS);
}

static inline int is_from(float least, float value) {
    return (value >= least) & (value <= FLT_MAX);
}

/* The place of the first number that is not below `bound`, or else `count`. */
static size_t first_beyond(const uint32_t *numbers, size_t count, size_t bound) {
    uint32_t highest = 0;
    for (size_t i = 0; i < count; i++) highest = numbers[i] > highest ? numbers[i] : highest;
    size_t place = highest < bound ? count : 0;
    while (place < count && numbers[place] < bound) place++;
    return place;
}

static halfway_status check_per_vertex(const part *where, const char *what, const float *values,
                                       size_t vertex_count, size_t each, float least) {
    /* A loop without an exit can be done a vector at a time, and every frame runs these. */
    int faults = 0;
    for (size_t i = 0; values && i < each * vertex_count; i++) faults |= !is_from(least, values[i]);
    for (size_t i = 0; faults && i < each * vertex_count; i++) {
        REQUIRE(where, is_from(least, values[i]), "the %s of vertex %zu is %s", what, i / each,
                isfinite(values[i]) ? "negative" : "not a finite number");
    }
    return HALFWAY_OK;
}

static halfway_status check_mesh(const part *where, const halfway_mesh *mesh,
                                 size_t material_count) {
    REQUIRE(where, mesh->positions || !mesh->vertex_count, "the mesh has no positions");
    REQUIRE(where, mesh->indices || !mesh->triangle_count, "the mesh has no indices");
    const size_t count = mesh->vertex_count;
    HW_TRY(check_per_vertex(where, "position", mesh->positions, count, 3, -FLT_MAX));
    HW_TRY(check_per_vertex(where, "normal", mesh->normals, count, 3, -FLT_MAX));
    HW_TRY(check_per_vertex(where, "texture coordinate", mesh->uvs, count, 2, -FLT_MAX));
    HW_TRY(check_per_vertex(where, "colour", mesh->colors, count, 3, 0));
    if (!mesh->triangle_count) return HALFWAY_OK;
    const size_t corner = first_beyond(mesh->indices, 3 * mesh->triangle_count, count);
    REQUIRE(where, corner == 3 * mesh->triangle_count, "triangle %zu names vertex %lu of %zu",
            corner / 3, (unsigned long)mesh->indices[corner], count);
    if (!mesh->material_indices) return HALFWAY_OK;
    const size_t face = first_beyond(mesh->material_indices, mesh->triangle_count, material_count);
    REQUIRE(where, face == mesh->triangle_count, "triangle %zu names material %lu of %zu", face,
            (unsigned long)mesh->material_indices[face], material_count);
    return HALFWAY_OK;
}

static halfway_status check_object(const halfway_object *object, size_t index,
                                   halfway_error *error) {
    part *where = &(part){.error = error};
    (void)snprintf(where->name, sizeof where->name, "objects[%zu]", index);
    REQUIRE(where, (unsigned)object->shading <= HALFWAY_SHADING_FLAT, "unknown shading");
    REQUIRE(where, (unsigned)object->specular_model <= HALFWAY_SPECULAR_PHONG,
            "unknown specular model");
    for (int row = 0; row < 3; row++) {
        HW_TRY(check_range(where, "the transform", object->transform[row], 4, -largest, largest));
    }
    REQUIRE(where, object->materials && object->material_count, "there is no material");
    for (size_t i = 0; i < object->material_count; i++) {
        HW_TRY(check_material(where, &object->materials[i]));
        REQUIRE(where, !object->materials[i].texture || object->mesh.uvs,
                "a texture needs a mesh with texture coordinates");
    }
    REQUIRE(where,
            object->mesh.normals || !object->mesh.triangle_count ||
                object->shading == HALFWAY_SHADING_FLAT,
            "smooth shading needs normals; halfway_average_normals makes them");
    return check_mesh(where, &object->mesh, object->material_count);
}

halfway_status halfway_check_scene(const halfway_scene *scene, halfway_error *error) {
    const part *where = &(part){"scene", error};
    REQUIRE(where,
            scene->width > 0 && scene->width <= HALFWAY_MAX_SIZE && scene->height > 0 &&
                scene->height <= HALFWAY_MAX_SIZE,
            "size %dx%d is outside 1x1 to %dx%d", scene->width, scene->height, HALFWAY_MAX_SIZE,
            HALFWAY_MAX_SIZE);
    REQUIRE(where, scene->samples == 0 || scene->samples == 1 || scene->samples == 4,
            "samples is %d, not 1 or 4", scene->samples);
    REQUIRE(where, (unsigned)scene->encoding <= HALFWAY_ENCODING_LINEAR, "unknown encoding");
    HW_TRY(check_color(where, "background", scene->background));
    HW_TRY(check_color(where, "ambient", scene->ambient));
    HW_TRY(check_camera(&scene->camera, error));
    REQUIRE(where, scene->light_count <= HALFWAY_MAX_LIGHTS,
            "too many lights: %zu, and at most %d shine at once", scene->light_count,
            HALFWAY_MAX_LIGHTS);
    REQUIRE(where, scene->lights || !scene->light_count, "the lights are missing");
    REQUIRE(where, scene->objects || !scene->object_count, "the objects are missing");
    for (size_t i = 0; i < scene->light_count; i++)
        HW_TRY(check_light(&scene->lights[i], i, error));
    for (size_t i = 0; i < scene->object_count; i++) {
        HW_TRY(check_object(&scene->objects[i], i, error));
    }
    return HALFWAY_OK;
}
