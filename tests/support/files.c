#include "support/files.h"

#include <dirent.h>
#include <ftw.h>
#include <limits.h>
#include <spng.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_KEPT = 256 };

static struct {
    char home[PATH_MAX], folder[PATH_MAX];
    char warnings[8192];
    halfway_scene *scenes[MAX_KEPT];
    void *blocks[MAX_KEPT];
    size_t scene_count, block_count;
} current;

const float files_tetra_positions[4][3] = {{0, 0, 0}, {1.5F, 0, 0}, {0, 0.5F, 0}, {0, 0, 2}};
const uint32_t files_tetra_faces[4][3] = {{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}};

int files_enter(void **state) {
    (void)state;
    (void)strcpy(current.folder, SCRATCH_DIR "/files-XXXXXX");
    return !getcwd(current.home, PATH_MAX) || !mkdtemp(current.folder) || chdir(current.folder);
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    return remove(path);
}

int files_leave(void **state) {
    (void)state;
    while (current.scene_count) halfway_free_scene(current.scenes[--current.scene_count]);
    while (current.block_count) free(current.blocks[--current.block_count]);
    return chdir(current.home) || nftw(current.folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void *kept_block(size_t size) {
    assert_true(current.block_count < MAX_KEPT);
    return current.blocks[current.block_count++] = calloc(size + 1, 1);
}

const char *files_write_bytes(const char *name, const void *bytes, size_t count) {
    FILE *file = fopen(name, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, count, file), count);
    assert_int_equal(fclose(file), 0);
    return name;
}

const char *files_write(const char *name, const char *text) {
    return files_write_bytes(name, text, strlen(text));
}

const char *files_write_json(const char *name, const char *format, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    assert_in_range(vsnprintf(text, sizeof text, format, arguments), 0, sizeof text - 1);
    va_end(arguments);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) *quote = '"';
    return files_write(name, text);
}

const char *files_write_gltf(const char *node, const char *material) {
    char buffer[sizeof files_tetra_positions + sizeof files_tetra_faces];
    memcpy(buffer, files_tetra_positions, sizeof files_tetra_positions);
    memcpy(buffer + sizeof files_tetra_positions, files_tetra_faces, sizeof files_tetra_faces);
    files_write_bytes("tetra data.bin", buffer, sizeof buffer);
    return files_write_json(
        "tetra.gltf",
        "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}],"
        " 'extensionsUsed': ['KHR_materials_unlit', 'KHR_materials_pbrSpecularGlossiness'],"
        " 'nodes': [{'children': [1]%s%s}, {'mesh': 0}], 'materials': [{%s}],"
        " 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1%s}]}],"
        " 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},"
        "               {'bufferView': 1, 'componentType': 5125, 'count': 12, 'type': 'SCALAR'}],"
        " 'bufferViews': [{'buffer': 0, 'byteLength': 48},"
        "                 {'buffer': 0, 'byteOffset': 48, 'byteLength': 48}],"
        " 'buffers': [{'byteLength': 96, 'uri': 'tetra%%20data.bin'}]}",
        *node ? ", " : "", node, material, *material ? ", 'material': 0" : "");
}

const char *files_read(const char *name, size_t *size) {
    struct stat facts;
    assert_int_equal(stat(name, &facts), 0);
    const size_t length = (size_t)facts.st_size;
    char *bytes = kept_block(length);
    FILE *file = fopen(name, "rb");
    assert_non_null(file);
    assert_int_equal(fread(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
    if (size) *size = length;
    return bytes;
}

const uint8_t *files_read_png(const char *name, int width, int height) {
    size_t size = 0;
    const char *bytes = files_read(name, &size);
    spng_ctx *png = spng_ctx_new(0);
    struct spng_ihdr header;
    assert_int_equal(spng_set_png_buffer(png, bytes, size), 0);
    assert_int_equal(spng_get_ihdr(png, &header), 0);
    assert_int_equal(header.width, width);
    assert_int_equal(header.height, height);
    const size_t picture_size = (size_t)3 * header.width * header.height;
    uint8_t *rgb = kept_block(picture_size);
    assert_int_equal(spng_decode_image(png, rgb, picture_size, SPNG_FMT_RGB8, 0), 0);
    spng_ctx_free(png);
    return rgb;
}

static void note_warning(void *context, const char *message) {
    (void)context;
    const size_t used = strlen(current.warnings);
    (void)snprintf(current.warnings + used, sizeof current.warnings - used, "%s\n", message);
}

halfway_scene *files_load_with(halfway_load_desc desc) {
    current.warnings[0] = '\0';
    desc.warn = note_warning;
    halfway_scene *scene = NULL;
    halfway_error error;
    if (halfway_load_scene(&desc, &scene, &error) != HALFWAY_OK) fail_msg("%s", error.message);
    assert_true(current.scene_count < MAX_KEPT);
    return current.scenes[current.scene_count++] = scene;
}

halfway_scene *files_load(const char *path) {
    return files_load_with((halfway_load_desc){.path = path});
}

const char *files_warnings(void) { return current.warnings; }

const uint8_t *files_render(const halfway_scene *scene) {
    uint8_t *rgb = kept_block(3 * (size_t)scene->width * (size_t)scene->height);
    halfway_device *device = NULL;
    assert_int_equal(halfway_open(&(halfway_device_desc){.name = "ref"}, &device, NULL),
                     HALFWAY_OK);
    assert_int_equal(halfway_render(device, scene, rgb, NULL, NULL), HALFWAY_OK);
    halfway_close(device);
    return rgb;
}

size_t files_count(void) {
    DIR *folder = opendir(".");
    size_t count = 0;
    while (folder && readdir(folder)) count++;
    assert_true(folder && closedir(folder) == 0);
    return count - 2; /* "." and ".." */
}

vec3 files_world_position(const halfway_object *object, size_t corner) {
    const halfway_mesh *mesh = &object->mesh;
    const vec3 local = vec3_from_floats(&mesh->positions[3 * (size_t)mesh->indices[corner]]);
    double world[3];
    for (int row = 0; row < 3; row++) {
        world[row] = vec3_dot(vec3_from(object->transform[row]), local) + object->transform[row][3];
    }
    return vec3_from(world);
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) fail_msg("\"%s\" lacks \"%s\"", text, part);
}

void assert_triple(const double actual[3], double x, double y, double z) {
    if (vec3_length(vec3_sub(vec3_from(actual), (vec3){x, y, z})) < 1e-5) return;
    fail_msg("(%g, %g, %g) is not (%g, %g, %g)", actual[0], actual[1], actual[2], x, y, z);
}

void assert_load_refused(const char *path, const char *cause) {
    halfway_scene *scene = NULL;
    halfway_error error = {""};
    const halfway_status status =
        halfway_load_scene(&(halfway_load_desc){.path = path}, &scene, &error);
    assert_contains(error.message, cause);
    assert_contains(error.message, path);
    assert_int_equal(status, HALFWAY_BAD_INPUT);
    assert_null(scene);
}

/* Only the right faces, all turned outwards, have these sums. */
void assert_tetra_at(const halfway_scene *scene, vec3 corner) {
    const halfway_object *object = &scene->objects[0];
    vec3 area = {0, 0, 0};
    vec3 moment = {0, 0, 0};
    for (size_t first = 0; first < 3 * object->mesh.triangle_count; first += 3) {
        const vec3 a = vec3_sub(files_world_position(object, first), corner);
        const vec3 b = vec3_sub(files_world_position(object, first + 1), corner);
        const vec3 c = vec3_sub(files_world_position(object, first + 2), corner);
        const vec3 face = vec3_scale(vec3_cross(vec3_sub(b, a), vec3_sub(c, a)), 0.5);
        area = vec3_add(area, (vec3){fabs(face.x), fabs(face.y), fabs(face.z)});
        moment = vec3_add(moment, vec3_scale(vec3_add(a, vec3_add(b, c)), vec3_dot(a, face) / 3));
    }
    assert_triple((double[]){area.x, area.y, area.z}, 1, 3, 0.75);
    assert_triple((double[]){moment.x, moment.y, moment.z}, 0.375, 0.125, 0.5);
}

void assert_loads_tetra(const char *path) {
    assert_tetra_at(files_load(path), (vec3){0, 0, 0});
    assert_string_equal(files_warnings(), "");
}
