/* The built-in scene: a still life under each kind of light. */
#include <string.h>

#include "files/scene/builder.h"
#include "files/scene/shapes.h"

typedef struct {
    hw_surface *surface;
    uint32_t columns, rows;
} shape;

typedef struct {
    shape shape;
    double size, rotate[3], translate[3];
    double diffuse[3], specular[3], shininess;
    double emissive[3];
    bool faceted, hollow;
} piece;

/* clang-format off */
static const piece pieces[] = {
    {{hw_knot, 280, 24}, 1.85, {0, -14, 0}, {0, 1.93, -0.3},
     .diffuse = {0.62, 0.33, 0.06}, .specular = {1, 0.78, 0.4}, .shininess = 70},
    {{hw_vase, 96, 40}, 0.85, {0}, {-3.15, 0.14, -1.1}, .hollow = true,
     .diffuse = {0.02, 0.3, 0.34}, .specular = {0.7, 0.7, 0.7}, .shininess = 140},
    {{hw_sphere, 64, 32}, 0.82, {0}, {2.75, 0.96, 0.5},
     .diffuse = {0.55, 0.015, 0.025}, .specular = {0.9, 0.9, 0.9}, .shininess = 400},
    {{hw_sphere, 48, 24}, 0.48, {0}, {-2.0, 0.62, 1.75},
     .diffuse = {0.72, 0.7, 0.66}, .specular = {0.12, 0.12, 0.12}, .shininess = 10},
    {{hw_ring, 56, 20}, 0.66, {0}, {1.35, 0.31, 2.4},
     .diffuse = {0.05, 0.13, 0.6}, .specular = {0.8, 0.8, 0.9}, .shininess = 90},
    {{hw_gem, 10, 4}, 0.46, {45, -35, 0}, {-0.45, 0.465, 2.75}, .faceted = true,
     .diffuse = {0.04, 0.5, 0.16}, .specular = {0.8, 1, 0.85}, .shininess = 24},
    {{hw_disc, 24, 1}, 60, {0}, {0, 0.14, 0},
     .diffuse = {0.2, 0.2, 0.22}, .specular = {0.3, 0.3, 0.3}, .shininess = 40},
};

static const halfway_light lights[] = {
    {HALFWAY_LIGHT_SPOT, .color = {150, 138, 120}, .position = {-3.5, 9, 6},
     .direction = {3.5, -9, -5.7}, .attenuation = {0, 0, 1}, .inner_angle = 15, .outer_angle = 29},
    {HALFWAY_LIGHT_POINT, .color = {13, 2.6, 1.2}, .position = {4.2, 2.0, -2.2},
     .attenuation = {1, 0, 1}},
    {HALFWAY_LIGHT_POINT, .color = {1.2, 4.5, 14}, .position = {-5.2, 2.2, 0.6},
     .attenuation = {1, 0, 1}},
    {HALFWAY_LIGHT_DIRECTIONAL, .color = {0.16, 0.17, 0.24}, .direction = {-0.8, -0.1, -0.6}},
};
/* clang-format on */

static halfway_status add_piece(hw_builder *builder, const piece *item) {
    hw_mesh_file mesh;
    if (!hw_tessellate(item->shape.surface, item->shape.columns, item->shape.rows, &mesh)) {
        return HW_OUT_OF_MEMORY(builder->loader.error);
    }
    size_t source = 0;
    HW_TRY(hw_add_mesh(builder, mesh, &source));
    hw_object_settings settings = hw_default_settings();
    for (int i = 0; i < 3; i++) {
        settings.scale[i] = item->size;
        settings.rotate[i] = item->rotate[i];
        settings.translate[i] = item->translate[i];
        settings.material.diffuse[i] = item->diffuse[i];
        settings.material.specular[i] = item->specular[i];
        settings.material.emissive[i] = item->emissive[i];
    }
    settings.material.shininess = item->shininess;
    settings.cull_back_faces = !item->hollow;
    if (item->faceted) settings.style.crease_angle = 0;
    return hw_add_object(builder, source, &settings);
}

halfway_status hw_build_demo(hw_builder *builder) {
    builder->owned->scene =
        (halfway_scene){.width = 800,
                        .height = 600,
                        .background = {0.004, 0.0044, 0.008},
                        .ambient = {0.02, 0.022, 0.036},
                        .camera = {.eye = {0, 5.2, 12}, .target = {0, 1.3, 0}, .fov_y = 31}};
    for (size_t i = 0; i < sizeof lights / sizeof lights[0]; i++) {
        HW_TRY(hw_add_light(builder, &lights[i]));
    }
    for (size_t i = 0; i < sizeof pieces / sizeof pieces[0]; i++) {
        HW_TRY(add_piece(builder, &pieces[i]));
    }
    return HALFWAY_OK;
}
