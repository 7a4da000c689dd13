#include "files/scene/builder.h"

#include <stdlib.h>
#include <string.h>

#include "files/textures.h"

enum { DEFAULT_CREASE_ANGLE = 60 };

const char *const hw_shading_names[] = {"phong", "gouraud", "flat", NULL};
const char *const hw_specular_model_names[] = {"blinn", "phong", NULL};
const char *const hw_weighting_names[] = {"angle", "area", "mean", NULL};

struct hw_source {
    char *path; /* NULL for a built-in shape */
    unsigned missing_features;
    hw_mesh_file file;
};

/* Objects that ask the same of one source share this. */
struct hw_smoothed_mesh {
    size_t source;
    halfway_normals_desc desc;
    halfway_mesh *mesh;
};

hw_object_settings hw_default_settings(void) {
    return (hw_object_settings){
        .scale = {1, 1, 1},
        .material = {HW_UNSET_TRIPLE, HW_UNSET_TRIPLE, HW_UNSET_TRIPLE, HW_UNSET_TRIPLE, NAN, NULL},
        .style = {HW_UNSET, HW_UNSET, HW_UNSET, NAN}};
}

halfway_status hw_add_mesh(hw_builder *builder, hw_mesh_file mesh, size_t *source) {
    if (!HW_RESERVE(HW_HEAP, builder->sources, builder->sources.count + 1)) {
        hw_free_mesh_file(&mesh);
        return HW_OUT_OF_MEMORY(builder->loader.error);
    }
    *source = builder->sources.count++;
    builder->sources.items[*source] = (struct hw_source){.file = mesh};
    return HALFWAY_OK;
}

static int first_set(int preferred, int otherwise) {
    return preferred != HW_UNSET ? preferred : otherwise;
}

static halfway_shading shading_of(const hw_builder *builder, const hw_style *own) {
    return (halfway_shading)first_set(first_set(builder->overrides.shading, own->shading),
                                      HALFWAY_SHADING_PHONG);
}

halfway_status hw_add_mesh_file(hw_builder *builder, const char *path, const hw_style *style,
                                size_t *source) {
    hw_loader loader = builder->loader;
    loader.missing_features = loader.desc->missing_features;
    /* Where the driver does the lighting, it applies the colours too. */
    if (shading_of(builder, style) != HALFWAY_SHADING_PHONG) {
        loader.missing_features &= ~(unsigned)HALFWAY_FEATURE_VERTEX_COLORS;
    }
    for (*source = 0; *source < builder->sources.count; ++*source) {
        const struct hw_source *known = &builder->sources.items[*source];
        if (known->path && strcmp(known->path, path) == 0 &&
            known->missing_features == loader.missing_features) {
            return HALFWAY_OK;
        }
    }
    hw_mesh_file mesh;
    HW_TRY(hw_read_mesh_file(&loader, path, &mesh));
    HW_TRY(hw_add_mesh(builder, mesh, source));
    builder->sources.items[*source].path = strdup(path);
    builder->sources.items[*source].missing_features = loader.missing_features;
    return HALFWAY_OK;
}

static double first_number(double preferred, double otherwise) {
    return isnan(preferred) ? otherwise : preferred;
}

static halfway_normals_desc normals_for(const hw_style *overrides, const hw_style *own) {
    const double crease_angle = first_number(overrides->crease_angle, own->crease_angle);
    const int weighting = first_set(overrides->weighting, own->weighting);
    return (halfway_normals_desc){
        .crease_angle = first_number(crease_angle, DEFAULT_CREASE_ANGLE),
        .weighting = (halfway_normal_weighting)first_set(weighting, HALFWAY_WEIGHT_ANGLE),
        .keep_given = isnan(crease_angle) && weighting == HW_UNSET};
}

static halfway_status smooth(hw_builder *builder, size_t source, halfway_normals_desc desc,
                             halfway_mesh *mesh) {
    hw_owned_scene *owned = builder->owned;
    for (size_t i = 0; i < owned->meshes.count; i++) {
        const struct hw_smoothed_mesh *known = &owned->meshes.items[i];
        if (known->source == source && known->desc.crease_angle == desc.crease_angle &&
            known->desc.weighting == desc.weighting && known->desc.keep_given == desc.keep_given) {
            *mesh = *known->mesh;
            return HALFWAY_OK;
        }
    }
    if (!HW_RESERVE(HW_HEAP, owned->meshes, owned->meshes.count + 1)) {
        return HW_OUT_OF_MEMORY(builder->loader.error);
    }
    const hw_mesh_file *file = &builder->sources.items[source].file;
    const halfway_mesh raw = {.positions = file->positions,
                              .normals = file->normals,
                              .uvs = file->uvs,
                              .colors = file->colors,
                              .vertex_count = file->vertex_count,
                              .indices = file->indices,
                              .material_indices =
                                  file->material_count > 1 ? file->material_indices : NULL,
                              .triangle_count = file->triangle_count};
    halfway_mesh *smoothed = NULL;
    HW_TRY(halfway_average_normals(&raw, &desc, &smoothed, builder->loader.error));
    owned->meshes.items[owned->meshes.count++] = (struct hw_smoothed_mesh){source, desc, smoothed};
    *mesh = *smoothed;
    return HALFWAY_OK;
}

static halfway_material overridden(halfway_material material, const halfway_material *given) {
    for (int i = 0; i < 3; i++) {
        material.emissive[i] = first_number(given->emissive[i], material.emissive[i]);
        material.diffuse[i] = first_number(given->diffuse[i], material.diffuse[i]);
        material.ambient[i] = first_number(given->ambient[i], material.ambient[i]);
        material.specular[i] = first_number(given->specular[i], material.specular[i]);
    }
    material.shininess = first_number(given->shininess, material.shininess);
    if (given->texture) material.texture = given->texture;
    return material;
}

/* Textures and vertex colours do not reach the emissive term, so under them the colour goes through
 * the ambient one. With no ambient light to carry it, the material stays lit. */
static void make_unlit(halfway_material *material, bool tinted, const double ambient[3]) {
    if (tinted && !(ambient[0] > 0 && ambient[1] > 0 && ambient[2] > 0)) return;
    for (int i = 0; i < 3; i++) {
        material->ambient[i] = tinted ? material->diffuse[i] / ambient[i] : 0;
        if (!tinted) material->emissive[i] += material->diffuse[i];
        material->diffuse[i] = 0;
    }
}

static void turn(double *from, double *towards, double degrees) {
    const double cosine = cos(radians(degrees));
    const double sine = sin(radians(degrees));
    const double turned = *from * cosine - *towards * sine;
    *towards = *from * sine + *towards * cosine;
    *from = turned;
}

static vec3 scaled_and_turned(const hw_object_settings *settings, vec3 v) {
    v = vec3_mul(v, vec3_from(settings->scale));
    turn(&v.y, &v.z, settings->rotate[0]);
    turn(&v.z, &v.x, settings->rotate[1]);
    turn(&v.x, &v.y, settings->rotate[2]);
    return v;
}

vec3 hw_place(const hw_object_settings *settings, vec3 point) {
    return vec3_add(scaled_and_turned(settings, point), vec3_from(settings->translate));
}

/* For a mesh whose positions are relative to `origin`. */
static void make_transform(const hw_object_settings *settings, vec3 origin,
                           double transform[3][4]) {
    const vec3 columns[] = {
        scaled_and_turned(settings, (vec3){1, 0, 0}), scaled_and_turned(settings, (vec3){0, 1, 0}),
        scaled_and_turned(settings, (vec3){0, 0, 1}), hw_place(settings, origin)};
    for (int i = 0; i < 4; i++) {
        transform[0][i] = columns[i].x;
        transform[1][i] = columns[i].y;
        transform[2][i] = columns[i].z;
    }
}

halfway_status hw_add_object(hw_builder *builder, size_t source,
                             const hw_object_settings *settings) {
    hw_owned_scene *owned = builder->owned;
    const hw_mesh_file *file = &builder->sources.items[source].file;
    const hw_style *overrides = &builder->overrides;
    const int specular = first_set(overrides->specular_model, settings->style.specular_model);
    halfway_object object = {
        .material_count = file->material_count,
        .shading = shading_of(builder, &settings->style),
        .specular_model = (halfway_specular_model)first_set(specular, HALFWAY_SPECULAR_BLINN),
        .cull_back_faces = settings->cull_back_faces};
    builder->triangle_count += file->triangle_count;
    HW_TRY(hw_check_triangle_count(builder->triangle_count, builder->loader.error));
    make_transform(settings, file->origin, object.transform);
    HW_TRY(smooth(builder, source, normals_for(overrides, &settings->style), &object.mesh));

    const bool has_room = HW_RESERVE(HW_HEAP, owned->objects, owned->objects.count + 1) &&
                          HW_RESERVE(HW_HEAP, owned->material_lists, owned->objects.count + 1);
    halfway_material *materials =
        has_room ? hw_allocate(HW_HEAP, file->material_count, sizeof *materials) : NULL;
    if (!materials) return HW_OUT_OF_MEMORY(builder->loader.error);
    const halfway_material given = overridden(settings->material, &builder->material_overrides);
    const double *ambient = builder->loader.desc->ambient;
    for (size_t i = 0; i < file->material_count; i++) {
        materials[i] = overridden(file->materials[i].terms, &given);
        for (int c = 0; c < 3; c++) {
            materials[i].ambient[c] = first_number(given.ambient[c], materials[i].diffuse[c]);
        }
        if (!file->materials[i].unlit) continue;
        make_unlit(&materials[i], materials[i].texture || file->colors,
                   ambient ? ambient : owned->scene.ambient);
    }
    object.materials = materials;
    owned->material_lists.items[owned->material_lists.count++] = materials;
    owned->objects.items[owned->objects.count++] = object;
    owned->scene.objects = owned->objects.items;
    owned->scene.object_count = owned->objects.count;
    return HALFWAY_OK;
}

halfway_status hw_add_light(hw_builder *builder, const halfway_light *light) {
    hw_owned_scene *owned = builder->owned;
    if (!HW_RESERVE(HW_HEAP, owned->lights, owned->lights.count + 1)) {
        return HW_OUT_OF_MEMORY(builder->loader.error);
    }
    owned->lights.items[owned->lights.count++] = *light;
    owned->scene.lights = owned->lights.items;
    owned->scene.light_count = owned->lights.count;
    builder->lights_given = true;
    return HALFWAY_OK;
}

void hw_finish_building(hw_builder *builder) {
    for (size_t i = 0; i < builder->sources.count; i++) {
        free(builder->sources.items[i].path);
        hw_free_mesh_file(&builder->sources.items[i].file);
    }
    free(builder->sources.items);
    json_decref(builder->loader.warnings_given);
}

void halfway_free_scene(halfway_scene *scene) {
    if (!scene) return;
    hw_owned_scene *owned = (hw_owned_scene *)scene;
    for (size_t i = 0; i < owned->meshes.count; i++) halfway_free_mesh(owned->meshes.items[i].mesh);
    for (size_t i = 0; i < owned->material_lists.count; i++) free(owned->material_lists.items[i]);
    free(owned->meshes.items);
    free((void *)owned->material_lists.items);
    free(owned->objects.items);
    free(owned->lights.items);
    hw_free_textures(&owned->textures);
    free(owned->files_read.items);
    free(owned);
}

bool halfway_scene_was_read_from(const halfway_scene *scene, const char *path) {
    return hw_is_listed(&((const hw_owned_scene *)scene)->files_read, path);
}

bool halfway_lights_follow_camera(const halfway_scene *scene) {
    return ((const hw_owned_scene *)scene)->lights_follow_camera;
}
