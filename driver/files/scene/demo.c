/* The built-in scene: a still life under each kind of light. Halfway casts no shadows, so each
 * piece comes with a dark copy of itself, pressed flat on the floor. */
#include "files/scene/builder.h"
#include "files/scene/shapes.h"

typedef struct {
    hw_surface *surface;
    uint32_t columns, rows;
    double size, rotate[3], translate[3];
    double diffuse[3], specular[3], shininess;
    bool faceted, hollow;
} piece;

/* clang-format off */
static const piece pieces[] = {
    {hw_knot, 280, 24, 1.95, {8, 4, 180}, {0.05, 1.85, -0.4},
     .diffuse = {0.46, 0.21, 0.025}, .specular = {1, 0.76, 0.36}, .shininess = 60},
    {hw_vase, 96, 40, 0.88, {0, 0, 0}, {-3.05, 0, -0.7}, .hollow = true,
     .diffuse = {0.015, 0.24, 0.25}, .specular = {0.7, 0.7, 0.7}, .shininess = 140},
    {hw_sphere, 64, 32, 0.82, {0, 0, 0}, {2.7, 0.82, 0.9},
     .diffuse = {0.5, 0.012, 0.02}, .specular = {0.9, 0.9, 0.9}, .shininess = 300},
    {hw_sphere, 48, 24, 0.48, {0, 0, 0}, {-1.95, 0.48, 2.0},
     .diffuse = {0.62, 0.6, 0.57}, .specular = {0.1, 0.1, 0.1}, .shininess = 10},
    {hw_ring, 56, 20, 0.7, {0, 0, 0}, {1.3, 0.182, 2.65},
     .diffuse = {0.03, 0.08, 0.48}, .specular = {0.8, 0.8, 0.9}, .shininess = 90},
    {hw_gem, 10, 4, 0.5, {45, 50, 0}, {-0.45, 0.354, 2.75}, .faceted = true,
     .diffuse = {0.015, 0.36, 0.09}, .specular = {0.5, 0.8, 0.6}, .shininess = 24},
};

static const piece ground = {hw_disc, 24, 1, 60,
     .diffuse = {0.15, 0.145, 0.15}, .specular = {0.2, 0.2, 0.2}, .shininess = 40};

/* The first one throws the shadows. */
static const halfway_light lights[] = {
    {HALFWAY_LIGHT_SPOT, .color = {160, 144, 120}, .position = {-4, 9.5, 4.8},
     .direction = {4.2, -9.5, -4.5}, .attenuation = {0, 0, 1}, .inner_angle = 14, .outer_angle = 30},
    {HALFWAY_LIGHT_POINT, .color = {15, 3, 1}, .position = {3.9, 2.2, -2.6},
     .attenuation = {1, 0, 1}},
    {HALFWAY_LIGHT_POINT, .color = {0.8, 3.2, 12}, .position = {-4.6, 2.2, -3.2},
     .attenuation = {1, 0, 1}},
    {HALFWAY_LIGHT_DIRECTIONAL, .color = {0.2, 0.21, 0.28}, .direction = {-0.8, 0, -0.6}},
};
/* clang-format on */

static const double shadow_brightness = 0.3;
static const double shadow_height = 0.005; /* clear of the floor's depth values */

static hw_object_settings settings_of(const piece *item, double brightness) {
    hw_object_settings settings = hw_default_settings();
    for (int i = 0; i < 3; i++) {
        settings.scale[i] = item->size;
        settings.rotate[i] = item->rotate[i];
        settings.translate[i] = item->translate[i];
        settings.material.diffuse[i] = brightness * item->diffuse[i];
        settings.material.specular[i] = brightness * item->specular[i];
    }
    settings.material.shininess = item->shininess;
    settings.cull_back_faces = !item->hollow;
    if (item->faceted) settings.style.crease_angle = 0;
    return settings;
}

static halfway_status add(hw_builder *builder, hw_mesh_file mesh, hw_object_settings settings) {
    size_t source = 0;
    HW_TRY(hw_add_mesh(builder, mesh, &source));
    return hw_add_object(builder, source, &settings);
}

static halfway_status add_piece(hw_builder *builder, const piece *item) {
    hw_mesh_file mesh;
    HW_TRY(hw_tessellate(item->surface, item->columns, item->rows, &mesh, builder->loader.error));
    return add(builder, mesh, settings_of(item, 1));
}

static halfway_status add_shadow(hw_builder *builder, const piece *item) {
    const uint32_t coarser = item->faceted ? 1 : 2;
    hw_mesh_file mesh;
    HW_TRY(hw_tessellate(item->surface, item->columns / coarser, item->rows / coarser, &mesh,
                         builder->loader.error));
    const hw_object_settings caster = settings_of(item, 1);
    const vec3 lamp = vec3_from(lights[0].position);
    for (float *p = mesh.positions; p < mesh.positions + 3 * mesh.vertex_count; p += 3) {
        const vec3 point = hw_place(&caster, vec3_from_floats(p));
        const vec3 fallen = vec3_lerp(lamp, point, lamp.y / (lamp.y - point.y));
        p[0] = (float)fallen.x;
        p[1] = (float)shadow_height;
        p[2] = (float)fallen.z;
    }
    piece shadow = ground;
    shadow.size = 1;
    shadow.hollow = item->hollow;
    return add(builder, mesh, settings_of(&shadow, shadow_brightness));
}

halfway_status hw_build_demo(hw_builder *builder) {
    builder->owned->scene = (halfway_scene){
        .width = 800,
        .height = 600,
        .background = {0.003, 0.0033, 0.0055},
        .ambient = {0.02, 0.022, 0.036},
        .camera = {.eye = {0, 5.2, 12}, .target = {0, 1.2, 0}, .fov_y = 29, .near_plane = 2}};
    for (size_t i = 0; i < sizeof lights / sizeof lights[0]; i++) {
        HW_TRY(hw_add_light(builder, &lights[i]));
    }
    for (size_t i = 0; i < sizeof pieces / sizeof pieces[0]; i++) {
        HW_TRY(add_piece(builder, &pieces[i]));
        HW_TRY(add_shadow(builder, &pieces[i]));
    }
    return add_piece(builder, &ground);
}
