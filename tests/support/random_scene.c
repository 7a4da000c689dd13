#include "support/random_scene.h"

#include "base/vector.h"

#include <stdlib.h>
#include <string.h>

uint32_t random_bits(random_source *source) {
    uint64_t mixed = source->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 31) * 0xD6E8FEB86659FD93U;
    mixed = (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93U;
    return (uint32_t)(mixed >> 32);
}

double random_between(random_source *source, double low, double high) {
    return low + (high - low) * ldexp(random_bits(source), -32);
}

int random_below(random_source *source, int bound) {
    return (int)(random_bits(source) % (uint32_t)bound);
}

/* The camera is at the origin and looks along -z; the scene is about 1 away, before `scale`. */
typedef struct {
    random_source source;
    double scale;
    double half_view; /* at distance 1 */
    double pixel;
    bool perspective;
    unsigned features;
    halfway_texture *const *textures;
} setting;

static bool one_in(setting *s, int n) { return random_below(&s->source, n) == 0; }

static double any_magnitude(setting *s, double low, double high) {
    return exp(random_between(&s->source, log(low), log(high)));
}

static vec3 any_direction(setting *s) {
    double v[3];
    for (int i = 0; i < 3; i++) v[i] = random_between(&s->source, -1, 1);
    return vec3_normalize(vec3_from(v));
}

static vec3 place_in_view(setting *s) {
    const double distance = one_in(s, 8) ? any_magnitude(s, 0.02, 50) : any_magnitude(s, 0.8, 1.25);
    const double half = s->half_view * (s->perspective ? distance : 1);
    const double x = random_between(&s->source, -half, half);
    return (vec3){x, random_between(&s->source, -half, half), -distance};
}

static void any_color(setting *s, double brightest, double color[3]) {
    for (int i = 0; i < 3; i++) {
        color[i] = one_in(s, 8) ? 0 : random_between(&s->source, 0, brightest);
    }
}

static void store(double place[3], vec3 v) { memcpy(place, (double[3]){v.x, v.y, v.z}, sizeof v); }

static halfway_light any_light(setting *s) {
    halfway_light light = {.type = (halfway_light_type)random_below(&s->source, 3)};
    const vec3 aim = place_in_view(s);
    const double distance = one_in(s, 4) ? any_magnitude(s, 1e-4, 1e6) : any_magnitude(s, 0.1, 3);
    const vec3 direction = any_direction(s);
    store(light.direction, direction);
    store(light.position, vec3_scale(vec3_sub(aim, vec3_scale(direction, distance)), s->scale));
    any_color(s, one_in(s, 6) ? any_magnitude(s, 1e-9, 1e9) : 1, light.color);
    const int terms = 1 + random_below(&s->source, 7);
    for (int i = 0; i < 3; i++) {
        if (terms >> i & 1)
            light.attenuation[i] = any_magnitude(s, 0.1, 3) / pow(distance * s->scale, i);
    }
    light.outer_angle = any_magnitude(s, 1, 180);
    light.inner_angle = light.outer_angle * (one_in(s, 5) ? 1 : random_between(&s->source, 0, 1));
    return light;
}

static halfway_material any_material(setting *s) {
    halfway_material material = {0};
    any_color(s, 0.1, material.emissive);
    any_color(s, 1, material.ambient);
    any_color(s, one_in(s, 20) ? 100 : 1, material.diffuse);
    any_color(s, 1, material.specular);
    if (!one_in(s, 8)) material.shininess = any_magnitude(s, 0.2, HALFWAY_MAX_SHININESS);
    return material;
}

static void any_triangle(setting *s, double largest, vec3 corners[3]) {
    const vec3 centre = place_in_view(s);
    const double size = s->pixel * any_magnitude(s, 0.3, largest);
    for (int i = 0; i < 3; i++) corners[i] = vec3_add(centre, vec3_scale(any_direction(s), size));
    if (one_in(s, 5)) {
        const double width = s->pixel * any_magnitude(s, 1e-3, 1);
        corners[2] =
            vec3_add(vec3_lerp(corners[0], corners[1], 0.3), vec3_scale(any_direction(s), width));
    } else if (one_in(s, 25)) {
        corners[0].z =
            any_magnitude(s, 1e-6, 10) * (one_in(s, 3) ? 0 : 1); /* at or behind the eye */
    }
}

/* Smooth colours under noise, so that a wrong texel shows. */
static void make_textures(halfway_texture *textures[RANDOM_TEXTURES]) {
    static const int sizes[RANDOM_TEXTURES][2] = {{1, 1},   {2, 2},     {37, 5},
                                                  {64, 64}, {301, 523}, {4096, 3}};
    random_source source = {1};
    for (int i = 0; i < RANDOM_TEXTURES; i++) {
        const int bytes = 3 * sizes[i][0] * sizes[i][1];
        uint8_t *rgb = malloc((size_t)bytes);
        if (!rgb) abort();
        for (int at = 0; at < bytes; at++) {
            const int wave = at % 3 == 0 ? at / 3 % sizes[i][0] : at / 3 / sizes[i][0];
            rgb[at] = (uint8_t)(3 * wave + random_below(&source, at % 3 == 2 ? 256 : 60));
        }
        const halfway_texture_desc desc = {.rgb = rgb, .width = sizes[i][0], .height = sizes[i][1]};
        if (halfway_create_texture(&desc, &textures[i], NULL) != HALFWAY_OK) abort();
        free(rgb);
    }
}

static void add_albedo(setting *s, random_mesh *mesh, halfway_object *object) {
    if (s->features & HALFWAY_FEATURE_VERTEX_COLORS && one_in(s, 3)) {
        const double brightest = one_in(s, 4) ? 5 : 1;
        for (size_t i = 0; i < 3 * object->mesh.vertex_count; i++) {
            mesh->colors[i] = one_in(s, 8) ? 0 : (float)random_between(&s->source, 0, brightest);
        }
        object->mesh.colors = mesh->colors;
    }
    if (s->features & HALFWAY_FEATURE_TEXTURES && !one_in(s, 3)) {
        const double reach = any_magnitude(s, 1e-2, 30);
        for (size_t i = 0; i < 2 * object->mesh.vertex_count; i++) {
            mesh->uvs[i] = (float)random_between(&s->source, -reach, reach);
        }
        object->mesh.uvs = mesh->uvs;
        for (size_t i = 0; i < object->material_count; i++) {
            const int choice = random_below(&s->source, RANDOM_TEXTURES + 1);
            if (choice < RANDOM_TEXTURES) mesh->materials[i].texture = s->textures[choice];
        }
    }
}

static halfway_object any_object(setting *s, random_mesh *mesh) {
    const bool many = one_in(s, 3);
    const size_t triangles = 1 + (size_t)random_below(&s->source, many ? RANDOM_TRIANGLES : 8);
    const size_t materials = one_in(s, 4) ? RANDOM_MATERIALS : 1;
    for (size_t i = 0; i < materials; i++) mesh->materials[i] = any_material(s);
    for (size_t t = 0; t < triangles; t++) {
        vec3 corners[3];
        any_triangle(s, many ? 20 : 1e5, corners);
        const vec3 facing = vec3_scale(any_direction(s), random_between(&s->source, 0, 4));
        for (size_t i = 3 * t; i < 3 * t + 3; i++) {
            const vec3 n = one_in(s, 100) ? (vec3){0, 0, 0} : vec3_add(facing, any_direction(s));
            const vec3 p = corners[i % 3];
            memcpy(&mesh->positions[3 * i], (float[3]){(float)p.x, (float)p.y, (float)p.z}, 12);
            memcpy(&mesh->normals[3 * i], (float[3]){(float)n.x, (float)n.y, (float)n.z}, 12);
            /* Now and then a corner of the triangle before, so that vertices are shared. */
            mesh->indices[i] = (uint32_t)(t > 0 && one_in(s, 12) ? i - 3 : i);
        }
        mesh->material_indices[t] = (uint32_t)random_below(&s->source, (int)materials);
    }
    halfway_object object = {.mesh = {.positions = mesh->positions,
                                      .normals = mesh->normals,
                                      .vertex_count = 3 * triangles,
                                      .indices = mesh->indices,
                                      .material_indices = mesh->material_indices,
                                      .triangle_count = triangles},
                             .materials = mesh->materials,
                             .material_count = materials};
    for (int i = 0; i < 3; i++) object.transform[i][i] = s->scale;
    if (one_in(s, 4)) object.transform[0][0] = -s->scale;
    if (one_in(s, 4))
        object.shading = one_in(s, 2) ? HALFWAY_SHADING_FLAT : HALFWAY_SHADING_GOURAUD;
    if (one_in(s, 3)) object.specular_model = HALFWAY_SPECULAR_PHONG;
    object.cull_back_faces = one_in(s, 4);
    add_albedo(s, mesh, &object);
    return object;
}

static halfway_camera any_camera(setting *s, int height) {
    halfway_camera camera = {.target = {0, 0, -s->scale}};
    s->perspective = !one_in(s, 5);
    camera.fov_y = one_in(s, 4) ? (one_in(s, 2) ? 1 : 120) : any_magnitude(s, 1, 120);
    s->half_view = tan(radians(camera.fov_y) / 2);
    s->pixel = 2 * s->half_view / height;
    if (!s->perspective) camera.ortho_height = 2 * s->half_view * s->scale;
    if (one_in(s, 2)) camera.near_plane = s->scale * any_magnitude(s, 1e-3, 1);
    if (one_in(s, 3)) camera.far_plane = s->scale * any_magnitude(s, 1.01, 100);
    if (one_in(s, 8)) camera.shift[0] = random_between(&s->source, -0.5, 0.5);
    return camera;
}

const halfway_scene *random_scene_from(uint32_t seed, unsigned features, random_scene *storage) {
    if (features && !storage->textures[0]) make_textures(storage->textures);
    setting *s = &(setting){.source = {seed}, .features = features, .textures = storage->textures};
    halfway_scene *scene = &storage->scene;
    *scene = (halfway_scene){.lights = storage->lights, .objects = storage->objects};
    s->scale = any_magnitude(s, 1e-6, 1e6);
    scene->width = 1 + random_below(&s->source, 150);
    scene->height = 1 + random_below(&s->source, 100);
    /* A strip reaches the largest coordinates at little cost. */
    if (one_in(s, 10)) {
        const bool tall = one_in(s, 2);
        scene->width = tall ? 1 + scene->width % 3 : HALFWAY_MAX_SIZE;
        scene->height = tall ? HALFWAY_MAX_SIZE : 1 + scene->height % 3;
    }
    if (one_in(s, 4)) scene->encoding = HALFWAY_ENCODING_LINEAR;
    if (features & HALFWAY_FEATURE_SAMPLES && one_in(s, 2)) scene->samples = 4;
    any_color(s, 1, scene->background);
    any_color(s, 0.2, scene->ambient);
    scene->camera = any_camera(s, scene->height);
    scene->light_count =
        (size_t)random_below(&s->source, one_in(s, 4) ? HALFWAY_MAX_LIGHTS + 1 : 3);
    for (size_t i = 0; i < scene->light_count; i++) storage->lights[i] = any_light(s);
    scene->object_count = 1 + (size_t)random_below(&s->source, RANDOM_OBJECTS);
    for (size_t i = 0; i < scene->object_count; i++) {
        storage->objects[i] = any_object(s, &storage->meshes[i]);
    }
    return scene;
}
