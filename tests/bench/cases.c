#include "bench/cases.h"

#include "base/vector.h"
#include "halfway.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

const bench_case bench_cases[] = {
    {"wall-160x120", .width = 160, .height = 120},
    {"wall", .walls = 1},
    {"wall-1024x768", .width = 1024, .height = 768, .heavy = true},
    {"wall-4096x4096", .width = 4096, .height = 4096, .heavy = true},
    {"wall-8-layers", .walls = 8},
    {"wall-2-lights", .lights = 2},
    {"wall-4-lights", .lights = 4, .heavy = true},
    {"wall-8-lights", .lights = 8, .heavy = true},
    {"wall-texture", .texture_size = 1000},
    {"ball-200", .triangles = 200},
    {"ball", .triangles = 8000},
    {"ball-flat", .triangles = 8000, .shading = "flat"},
    {"ball-gouraud", .triangles = 8000, .shading = "gouraud"},
    {"ball-reflection", .triangles = 8000, .specular_model = "phong"},
    {"ball-orthographic", .triangles = 8000, .orthographic = true},
    {"ball-4-samples", .triangles = 8000, .samples = 4},
    {"ball-texture", .triangles = 8000, .texture_size = 1024},
    {"ball-colours", .triangles = 8000, .colors = true},
    {"ball-100k", .width = 1024, .height = 768, .triangles = 100000, .heavy = true},
    {"ball-1m", .width = 1024, .height = 768, .triangles = 1000000, .heavy = true},
    {"ball-10m", .width = 1024, .height = 768, .triangles = 10000000, .heavy = true},
    {0},
};

static void require(bool holds) {
    if (holds) return;
    perror("cannot write a benchmark scene");
    exit(3);
}

/* A binary PLY of `side` x `side` squares, which is a ball or else lies flat. */
static void write_grid(const char *path, int side, bool ball, bool colors) {
    FILE *file = fopen(path, "wb");
    require(file);
    (void)fprintf(file,
                  "ply\nformat binary_little_endian 1.0\nelement vertex %d\nproperty float x\n"
                  "property float y\nproperty float z\nproperty float s\nproperty float t\n%s"
                  "element face %d\nproperty list uchar int vertex_indices\nend_header\n",
                  (side + 1) * (side + 1),
                  colors ? "property float red\nproperty float green\nproperty float blue\n" : "",
                  2 * side * side);
    for (int i = 0; i < (side + 1) * (side + 1); i++) {
        const int row = i / (side + 1);
        const double u = (double)(i % (side + 1)) / side;
        const double v = (double)row / side;
        const double around = radians(360 * u);
        const double down = radians(179 - 178 * v);
        const double radius = 1 + 0.08 * sin(7 * around) * sin(6 * down) * sin(down);
        const vec3 p =
            ball ? vec3_scale((vec3){-sin(down) * sin(around), cos(down), -sin(down) * cos(around)},
                              radius)
                 : (vec3){2 * u - 1, 2 * v - 1, 0};
        const float vertex[] = {(float)p.x, (float)p.y, (float)p.z, (float)u,
                                (float)v,   (float)u,   (float)v,   0.5F};
        (void)fwrite(vertex, sizeof *vertex, colors ? 8 : 5, file);
    }
    for (int i = 0; i < 2 * side * side; i++) {
        const int corner = i / 2 / side * (side + 1) + i / 2 % side;
        const int32_t face[3] = {corner, i % 2 ? corner + side + 2 : corner + 1,
                                 corner + side + 2 - i % 2};
        (void)fputc(3, file);
        (void)fwrite(face, sizeof face, 1, file);
    }
    require(!ferror(file) && fclose(file) == 0);
}

static void write_texture(const char *path, int size) {
    uint8_t *rgb = malloc(3 * (size_t)size * (size_t)size);
    require(rgb);
    for (int i = 0; i < 3 * size * size; i++) {
        const int x = i / 3 % size;
        const int y = i / 3 / size;
        rgb[i] = (uint8_t)(150 + 50 * sin(x / (9.0 + i % 3)) + 50 * cos(y / (17.0 - i % 3)));
    }
    require(halfway_write_png(path, rgb, size, size, NULL) == HALFWAY_OK);
    free(rgb);
}

static json_t *light_at(int index) {
    const double x = 3 * cos(1.0 + 2.4 * index);
    const double y = 3 * sin(1.0 + 2.4 * index);
    json_t *light =
        json_pack("{s:s, s:f}", "type", (const char *[]){"point", "spot", "directional"}[index % 3],
                  "intensity", (index % 3 == 2 ? 1.0 : 30.0) / (1 + index));
    if (index % 3 != 2) json_object_set_new(light, "position", json_pack("[fff]", x, y, 5.0));
    if (index % 3 != 0) json_object_set_new(light, "direction", json_pack("[fff]", -x, -y, -5.0));
    return light;
}

static json_t *object_at(const bench_case *c, int layers_in_front, const char *mesh,
                         const char *texture) {
    json_t *object =
        json_pack("{s:s, s:s, s:s*, s:s*, s:{s:[fff], s:f, s:i, s:s*}}", "mesh", mesh, "cull",
                  "back", "shading", c->shading, "specular_model", c->specular_model, "material",
                  "diffuse", 0.7, 0.45, 0.2, "specular", 0.4, "shininess", 50, "texture", texture);
    if (!c->triangles) {
        json_object_update_new(object, json_pack("{s:f, s:[fff]}", "scale", 4.0 + layers_in_front,
                                                 "translate", 0.0, 0.0, -0.3 * layers_in_front));
    }
    return object;
}

const char *bench_write_case(const bench_case *c) {
    static char scene_path[64];
    char mesh[64];
    char texture[64];
    (void)snprintf(scene_path, sizeof scene_path, "%s.json", c->name);
    (void)snprintf(mesh, sizeof mesh, "%s.ply", c->name);
    (void)snprintf(texture, sizeof texture, "%s-texels.png", c->name);
    write_grid(mesh, c->triangles ? (int)lround(sqrt(c->triangles / 2.0)) : 1, c->triangles,
               c->colors);
    if (c->texture_size) write_texture(texture, c->texture_size);

    json_t *lights = json_array();
    json_t *objects = json_array();
    for (int i = 0; i == 0 || i < c->lights; i++) json_array_append_new(lights, light_at(i));
    for (int i = c->walls ? c->walls - 1 : 0; i >= 0; i--) {
        json_array_append_new(objects, object_at(c, i, mesh, c->texture_size ? texture : NULL));
    }
    json_t *scene =
        json_pack("{s:[ii], s:i, s:{s:[fff], s:[fff], s:f, s:f, s:f}, s:o, s:o}", "size",
                  c->width ? c->width : 640, c->height ? c->height : 480, "samples",
                  c->samples ? c->samples : 1, "camera", "eye", 0.6, 0.7, 3.4, "target", 0.0, 0.0,
                  0.0, c->orthographic ? "ortho_height" : "fov_y", c->orthographic ? 2.5 : 40.0,
                  "near", 0.5, "far", 30.0, "lights", lights, "objects", objects);
    require(json_dump_file(scene, scene_path, JSON_INDENT(2) | JSON_REAL_PRECISION(6)) == 0);
    json_decref(scene);
    return scene_path;
}
