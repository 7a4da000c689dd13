#include <stdio.h>
#include <string.h>

#include "support/files.h"

static void a_buffer_is_found_by_its_escaped_name(void **state) {
    (void)state;
    assert_loads_tetra(files_write_gltf("", ""));
    assert_true(halfway_scene_was_read_from(files_load("tetra.gltf"), "tetra data.bin"));
}

static void a_byte_order_mark_does_not_matter(void **state) {
    (void)state;
    const char *plain = files_read(files_write_gltf("", ""), NULL);
    assert_loads_tetra(files_write_json("bom.gltf", "\xef\xbb\xbf%s", plain));
}

static void a_binary_container_is_read(void **state) {
    (void)state;
    enum { JSON_BYTES = 1024, DATA_BYTES = 96 };
    struct {
        uint32_t magic, version, length, json_length, json_tag;
        char json[JSON_BYTES];
        uint32_t data_length, data_tag;
        char data[DATA_BYTES];
    } glb = {0x46546c67, 2, sizeof glb, JSON_BYTES, 0x4e4f534a, "", DATA_BYTES, 0x004e4942, ""};
    size_t size = 0;
    const char *json = files_read(files_write_gltf("", ""), &size);
    memcpy(memset(glb.json, ' ', JSON_BYTES), json, size);
    char *uri = strstr(glb.json, ", \"uri\"");
    memset(uri, ' ', strcspn(uri, "}"));
    memcpy(glb.data, files_read("tetra data.bin", NULL), DATA_BYTES);
    assert_loads_tetra(files_write_bytes("tetra.GLB", &glb, sizeof glb));
}

static void a_parent_node_moves_its_children_without_rounding(void **state) {
    (void)state;
    const halfway_scene *scene = files_load(files_write_gltf("'translation': [8e6, 3e7, 5]", ""));
    assert_tetra_at(scene, (vec3){8e6, 3e7, 5});
}

static const uint8_t *culled_picture(const char *node, const char *scale) {
    files_write_gltf(node, "");
    return files_render(files_load(files_write_json(
        "scene.json",
        "{'size': [64, 48], 'objects': [{'mesh': 'tetra.gltf', 'cull': 'back', 'scale': %s}]}",
        scale)));
}

static void a_mirrored_node_keeps_its_outside_in_front(void **state) {
    (void)state;
    const uint8_t *plain = culled_picture("", "1");
    assert_memory_equal(culled_picture("'scale': [-1, 1, 1]", "[-1, 1, 1]"), plain,
                        (size_t)64 * 48 * 3);
    const halfway_mesh *mesh = &files_load("tetra.gltf")->objects[0].mesh;
    assert_true(mesh->normals[3 * (size_t)mesh->indices[0] + 2] == -1);
}

static void faces_that_assimp_drops_get_a_warning(void **state) {
    (void)state;
    files_write_gltf("", "");
    FILE *buffer = fopen("tetra data.bin", "r+b");
    assert_true(buffer && fseek(buffer, -4, SEEK_END) == 0 && fputc(9, buffer) == 9 &&
                fclose(buffer) == 0);
    assert_int_equal(files_load("tetra.gltf")->objects[0].mesh.triangle_count, 3);
    assert_contains(files_warnings(), "dropped");
}

static void a_broken_file_is_refused_with_its_cause(void **state) {
    (void)state;
    assert_load_refused(files_write_gltf("'scale': [1, 1, 3e38]", ""), "not a finite number");
    assert_int_equal(remove("tetra data.bin"), 0);
    assert_load_refused("tetra.gltf", "data.bin");
    assert_load_refused(files_write("cut.gltf", "{\n\"asset\": "), "line 2");
    assert_load_refused(files_write("text.glb", TETRA_OBJ), "does not begin with \"glTF\"");
    assert_load_refused(files_write_json("small.gltf",
                                         "{'accessors': [{'componentType': 5123}], 'meshes':"
                                         " [{'primitives': [{'attributes': {'POSITION': 0}}]}]}"),
                        "POSITION is stored as integers");
    assert_load_refused(
        files_write_json("packed.gltf", "{'extensionsRequired': ['EXT_meshopt_compression']}"),
        "EXT_meshopt_compression is not supported");
    assert_load_refused(files_write("other.gltf", "{}"), "not the format that its name says");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(a_buffer_is_found_by_its_escaped_name),
        FILES_TEST(a_byte_order_mark_does_not_matter),
        FILES_TEST(a_binary_container_is_read),
        FILES_TEST(a_parent_node_moves_its_children_without_rounding),
        FILES_TEST(a_mirrored_node_keeps_its_outside_in_front),
        FILES_TEST(faces_that_assimp_drops_get_a_warning),
        FILES_TEST(a_broken_file_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
