/* From a path and overrides to a checked scene. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "files/scene/builder.h"
#include "files/scene/fields.h"
#include "files/textures.h"

static halfway_status read_overrides(const halfway_load_desc *desc, hw_style *style,
                                     halfway_error *error) {
    *style = hw_default_settings().style;
    if (desc->samples && desc->samples != 1 && desc->samples != 4) {
        return HW_BAD_INPUT(error, "samples must be 1 or 4, not %d", desc->samples);
    }
    if (desc->shading) {
        HW_TRY(hw_choose("shading", desc->shading, hw_shading_names, &style->shading, error));
    }
    if (desc->specular_model) {
        HW_TRY(hw_choose("the specular model", desc->specular_model, hw_specular_model_names,
                         &style->specular_model, error));
    }
    if (desc->normal_weighting) {
        HW_TRY(hw_choose("the normal weighting", desc->normal_weighting, hw_weighting_names,
                         &style->weighting, error));
    }
    if (!desc->crease_angle) return HALFWAY_OK;

    /* Tried on no mesh, so that a bad angle is not blamed on a file. */
    style->crease_angle = *desc->crease_angle;
    const halfway_normals_desc trial = {.crease_angle = style->crease_angle};
    halfway_mesh *empty = NULL;
    HW_TRY(halfway_average_normals(&(halfway_mesh){0}, &trial, &empty, error));
    halfway_free_mesh(empty);
    return HALFWAY_OK;
}

static void replace(double *values, const double *given, size_t count) {
    if (given) memcpy(values, given, count * sizeof *values);
}

static halfway_status read_material_overrides(const hw_loader *loader, halfway_material *material) {
    const halfway_load_desc *desc = loader->desc;
    *material = hw_default_settings().material;
    replace(material->diffuse, desc->diffuse, 3);
    replace(material->specular, desc->specular, 3);
    replace(&material->shininess, desc->shininess, 1);
    if (!desc->texture) return HALFWAY_OK;
    return hw_blame(loader->error, hw_read_texture(loader, desc->texture, &material->texture),
                    desc->texture);
}

static void override_scene(const halfway_load_desc *desc, halfway_scene *scene) {
    if (desc->width) scene->width = desc->width;
    if (desc->height) scene->height = desc->height;
    if (desc->samples) scene->samples = desc->samples;
    replace(scene->ambient, desc->ambient, 3);
    replace(scene->background, desc->background, 3);
    halfway_camera *camera = &scene->camera;
    if (desc->view) camera->eye[0] = NAN;
    if (desc->view || desc->eye) camera->near_plane = camera->far_plane = 0;
    if (desc->fov_y) camera->ortho_height = 0;
    replace(camera->eye, desc->eye, 3);
    replace(camera->target, desc->target, 3);
    replace(camera->up, desc->up, 3);
    replace(&camera->fov_y, desc->fov_y, 1);
}

static halfway_status build_contents(hw_builder *builder, const char *path) {
    if (!path) return hw_build_demo(builder);
    if (hw_ends_with(hw_span_of(path), ".json")) {
        return hw_blame(builder->loader.error, hw_build_from_json(builder, path), path);
    }
    size_t source = 0;
    const hw_object_settings settings = hw_default_settings();
    HW_TRY(hw_add_mesh_file(builder, path, &settings.style, &source));
    return hw_add_object(builder, source, &settings);
}

static halfway_status build(hw_builder *builder) {
    const halfway_load_desc *desc = builder->loader.desc;
    halfway_error *error = builder->loader.error;
    halfway_scene *scene = &builder->owned->scene;
    *scene =
        (halfway_scene){.width = 640,
                        .height = 480,
                        .ambient = {0.05, 0.05, 0.05},
                        .camera = {.eye = HW_UNSET_TRIPLE, .target = HW_UNSET_TRIPLE, .fov_y = 30}};
    HW_TRY(read_overrides(desc, &builder->overrides, error));
    HW_TRY(read_material_overrides(&builder->loader, &builder->material_overrides));
    HW_TRY(build_contents(builder, desc->path));
    override_scene(desc, scene);
    HW_TRY(hw_frame_and_light(builder));
    if (desc->zoom)
        halfway_move_camera(&scene->camera, &(halfway_move){.zoom = *desc->zoom}, NULL, 0);
    const halfway_status status = halfway_check_scene(scene, error);
    return desc->path ? hw_blame(error, status, desc->path) : status;
}

/* Files spell numbers with a point, whatever the program's locale says. */
static halfway_status build_in_c_locale(hw_builder *builder) {
    const locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain) return HW_OUT_OF_MEMORY(builder->loader.error);
    const locale_t previous = uselocale(plain);
    const halfway_status status = build(builder);
    uselocale(previous);
    freelocale(plain);
    return status;
}

halfway_status halfway_load_scene(const halfway_load_desc *desc, halfway_scene **scene,
                                  halfway_error *error) {
    if (!desc || !scene) return HW_BAD_INPUT(error, "an argument is NULL");
    hw_owned_scene *owned = calloc(1, sizeof *owned);
    if (!owned) return HW_OUT_OF_MEMORY(error);
    halfway_error cause = {""};
    hw_builder builder = {
        .loader = {desc, &cause, json_object(), &owned->files_read, &owned->textures, 0},
        .owned = owned};
    const halfway_status status = build_in_c_locale(&builder);
    hw_finish_building(&builder);
    if (status != HALFWAY_OK) {
        halfway_free_scene(&owned->scene);
        return HW_FAIL(error, status, "%s", cause.message);
    }
    *scene = &owned->scene;
    return HALFWAY_OK;
}
