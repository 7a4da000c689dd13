/* Textures and vertex colours, seen on a square whose quarters are one pixel each. */
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/files.h"

#define SQUARE "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
#define MAPPED_SQUARE SQUARE "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n"
#define PLY_HEADER(properties)                                                                     \
    "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\n"                \
    "property float z\n" properties "element face 1\nproperty list uchar int vertex_indices\n"     \
    "end_header\n"

/* Colours by letter, in the order of "RGBW". The picture "RGBW" is red and green above the rest. */
static const uint8_t grid[] = {255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255};

static void write_grid(const char *name) {
    assert_int_equal(halfway_write_png(name, grid, 2, 2, NULL), HALFWAY_OK);
}

static const char *scene_of(const char *mesh, const char *members) {
    return files_write_json(
        "scene.json",
        "{'size': [2, 2], 'ambient': 1, 'lights': [], 'objects': [{'mesh': '%s'%s}], 'camera':"
        " {'eye': [0.5, 0.5, 1], 'target': [0.5, 0.5, 0], 'ortho_height': 1}}",
        mesh, members);
}

static void assert_shows(const halfway_scene *scene, const char *letters) {
    const uint8_t *rgb = files_render(scene);
    for (size_t i = 0; i < 4; i++) {
        assert_memory_equal(&rgb[3 * i], &grid[3 * strcspn("RGBW", (char[]){letters[i], 0})], 3);
    }
}

static halfway_scene *with_mtl(const char *statements) {
    files_write_json("paint.mtl", "newmtl paint\n%s\n", statements);
    files_write("mesh.obj", "mtllib paint.mtl\nusemtl paint\n" MAPPED_SQUARE);
    return files_load(scene_of("mesh.obj", ""));
}

/* The second set of texture coordinates is the first one mirrored in u. */
static halfway_scene *with_gltf(const char *image, const char *use, const char *material) {
    static const float vertices[6][7] = {{0, 0, 0, 0, 1, 1, 1}, {1, 0, 0, 1, 1, 0, 1},
                                         {1, 1, 0, 1, 0, 0, 0}, {0, 0, 0, 0, 1, 1, 1},
                                         {1, 1, 0, 1, 0, 0, 0}, {0, 1, 0, 0, 0, 1, 0}};
    files_write_bytes("square.bin", vertices, sizeof vertices);
    write_grid("my grid.png");
    size_t picture_size = 0;
    files_read("my grid.png", &picture_size);
    files_write_json(
        "mesh.gltf",
        "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}],"
        " 'extensionsUsed': ['KHR_texture_transform', 'KHR_materials_unlit'],"
        " 'nodes': [{'mesh': 0}], 'textures': [{'source': 0}], 'images': [{%s}],"
        " 'materials': [{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0%s}}%s}],"
        " 'meshes': [{'primitives': [{'material': 0,"
        "     'attributes': {'POSITION': 0, 'TEXCOORD_0': 1, 'TEXCOORD_1': 2}}]}],"
        " 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 6, 'type': 'VEC3'},"
        "     {'bufferView': 0, 'byteOffset': 12, 'componentType': 5126, 'count': 6, 'type': "
        "'VEC2'},"
        "     {'bufferView': 0, 'byteOffset': 20, 'componentType': 5126, 'count': 6, 'type': "
        "'VEC2'}],"
        " 'bufferViews': [{'buffer': 0, 'byteLength': 168, 'byteStride': 28},"
        "                 {'buffer': 1, 'byteLength': %zu}],"
        " 'buffers': [{'byteLength': 168, 'uri': 'square.bin'},"
        "             {'byteLength': %zu, 'uri': 'my%%20grid.png'}]}",
        image, use, material, picture_size, picture_size);
    return files_load(scene_of("mesh.gltf", ""));
}

#define BESIDE "'uri': 'my%20grid.png'"
#define TRANSFORM(members) ", 'extensions': {'KHR_texture_transform': {" members "}}"

static void an_mtl_texture_is_found_however_it_is_named(void **state) {
    (void)state;
    assert_int_equal(mkdir("maps", 0700), 0);
    write_grid("maps/my grid.png");
    assert_shows(with_mtl("map_Kd maps/my grid.png"), "RGBW");
    assert_shows(with_mtl("map_Kd -s 1 1 -clamp off \".\\MAPS\\My Grid.PNG\" "), "RGBW");
    files_write("maps/near.mtl", "newmtl paint\nmap_Kd my grid.png\n");
    files_write("mesh.obj", "mtllib maps/NEAR.MTL\nusemtl paint\n" MAPPED_SQUARE);
    const halfway_scene *scene = files_load("scene.json");
    assert_shows(scene, "RGBW");
    assert_string_equal(files_warnings(), "");
    assert_true(halfway_scene_was_read_from(scene, "maps/my grid.png"));
}

static void mtl_options_scale_and_move_the_texture(void **state) {
    (void)state;
    write_grid("grid.png");
    assert_shows(with_mtl("map_Kd -o 0.5 grid.png"), "GRWB");
    assert_shows(with_mtl("map_Kd -bm 3 -s 1 -1 1 grid.png"), "BWRG");
}

static void kd_tints_a_texture_unless_it_is_black(void **state) {
    (void)state;
    write_grid("grid.png");
    assert_shows(with_mtl("Kd 0 0 0\nmap_Kd grid.png"), "RGBW");
    assert_memory_equal(files_render(with_mtl("map_Kd grid.png\nKd 1 0 0")) + 9, grid, 3);
    assert_memory_equal(files_render(with_mtl("Kd 1 0 0\nmap_Kd grid.png")) + 9, grid, 3);
}

static void a_gltf_texture_is_upright_beside_the_file_or_inside_it(void **state) {
    (void)state;
    assert_shows(with_gltf(BESIDE, "", ""), "RGBW");
    assert_shows(with_gltf("'bufferView': 1, 'mimeType': 'image/png'", "", ""), "RGBW");
    assert_string_equal(files_warnings(), "");
}

static void a_gltf_texture_follows_its_coordinate_set_and_transform(void **state) {
    (void)state;
    assert_shows(with_gltf(BESIDE, ", 'texCoord': 1", ""), "GRWB");
    assert_shows(with_gltf(BESIDE, TRANSFORM("'offset': [0, 0.5]"), ""), "BWRG");
    assert_shows(with_gltf(BESIDE, TRANSFORM("'rotation': 1.57079633"), ""), "BRWG");
    assert_shows(with_gltf(BESIDE, TRANSFORM("'rotation': 1.57079633, 'scale': [-1, 1]"), ""),
                 "RBGW");
}

static void an_emissive_factor_goes_with_its_texture(void **state) {
    (void)state;
    assert_shows(
        with_gltf(BESIDE, "", ", 'emissiveFactor': [1, 1, 1], 'emissiveTexture': {'index': 0}"),
        "RGBW");
    assert_contains(files_warnings(), "emissive textures are left out");
}

static void an_unlit_texture_shows_whatever_the_lights(void **state) {
    (void)state;
    with_gltf(BESIDE, "", ", 'extensions': {'KHR_materials_unlit': {}}");
    halfway_scene *scene = files_load_with((halfway_load_desc){"mesh.gltf", 2, 2, .samples = 1});
    scene->camera = files_load("scene.json")->camera;
    assert_shows(scene, "RGBW");
}

static void a_scene_file_lays_its_texture_on_any_mapped_mesh(void **state) {
    (void)state;
    write_grid("grid.png");
    files_write("mesh.ply", PLY_HEADER("property float u\nproperty float v\n") /* as s and t */
                "0 0 0 0 0\n1 0 0 1 0\n1 1 0 1 1\n0 1 0 0 1\n4 0 1 2 3\n");
    const char *material = ", 'material': {'diffuse': 1, 'texture': 'grid.png'}";
    assert_shows(files_load(scene_of("mesh.ply", material)), "RGBW");
    assert_load_refused(scene_of(files_write("bare.obj", TETRA_OBJ), material),
                        "texture coordinates");
}

static void a_jpeg_is_read(void **state) {
    (void)state;
    assert_true(stbi_write_jpg("orange.jpg", 1, 1, 3, (uint8_t[]){200, 100, 50}, 100));
    const uint8_t *rgb = files_render(with_mtl("map_Kd orange.jpg"));
    assert_true(abs(rgb[0] - 200) <= 2 && abs(rgb[1] - 100) <= 2 && abs(rgb[2] - 50) <= 2);
}

static void a_picture_is_decoded_once(void **state) {
    (void)state;
    write_grid("grid.png");
    with_mtl("map_Kd grid.png");
    const halfway_scene *scene = files_load(
        scene_of("mesh.obj", "}, {'mesh': './mesh.obj', 'material': {'texture': './grid.png'}"));
    assert_non_null(scene->objects[0].materials[0].texture);
    assert_ptr_equal(scene->objects[0].materials[0].texture,
                     scene->objects[1].materials[0].texture);
}

static void a_bad_picture_is_a_warning_in_a_mesh_and_an_error_in_a_scene(void **state) {
    (void)state;
    write_grid("cut.png");
    size_t size = 0;
    uint8_t *bytes = (uint8_t *)files_read("cut.png", &size);
    files_write_bytes("cut.png", bytes, size - 20);
    enum { WIDTH_AT = 16, HEIGHT_AT = 20 }; /* big-endian */
    bytes[WIDTH_AT + 2] = 16;
    files_write_bytes("wide.png", bytes, size);
    bytes[WIDTH_AT + 1] = bytes[HEIGHT_AT + 1] = 16;
    files_write_bytes("vast.png", bytes, size);
    static const char *const cases[][3] = {
        {"map_Kd no.png", ", 'material': {'texture': 'no.png'}", "no.png: No such file"},
        {"map_Kd cut.png", ", 'material': {'texture': 'cut.png'}", "cut.png: cannot decode"},
        {"map_Kd wide.png", ", 'material': {'texture': 'wide.png'}", "wide.png: its size, 4098x2"},
        {"map_Kd vast.png", ", 'material': {'texture': 'vast.png'}", "of at most 4096x4096"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_shows(with_mtl(cases[i][0]), "WWWW");
        assert_contains(files_warnings(), cases[i][2]);
        assert_load_refused(scene_of("mesh.obj", cases[i][1]), cases[i][2]);
    }
}

static void a_texture_without_coordinates_is_left_out(void **state) {
    (void)state;
    write_grid("grid.png");
    with_mtl("map_Kd grid.png");
    files_write("mesh.obj", "mtllib paint.mtl\nusemtl paint\n" SQUARE "f 1 2 3 4\n");
    assert_shows(files_load("scene.json"), "WWWW");
    assert_contains(files_warnings(), "grid.png: its faces have no texture coordinates");
}

#define PAINTED(colour)                                                                            \
    "0 0 0 " colour "\n1 0 0 " colour "\n1 1 0 " colour "\n0 1 0 " colour "\n4 0 1 2 3\n"
#define PAINTED_OBJ(colour)                                                                        \
    "v 0 0 0 " colour "\nv 1 0 0 " colour "\nv 1 1 0 " colour "\nv 0 1 0 " colour "\nf 1 2 3 4\n"
#define CHANNELS(type) "property " type " red\nproperty " type " green\nproperty " type " blue\n"

static void scanned_colours_come_out_as_they_went_in(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"mesh.ply", PLY_HEADER(CHANNELS("uchar")) PAINTED("204 102 0")},
        {"mesh.ply", PLY_HEADER(CHANNELS("int")) PAINTED("204 102 0")},
        {"mesh.ply", PLY_HEADER(CHANNELS("float")) PAINTED("0.8 0.4 0")},
        {"mesh.obj", PAINTED_OBJ("0.8 0.4 0")},
        {"mesh.obj", PAINTED_OBJ("204 102 0 255")},
        {"mesh.obj", PAINTED_OBJ("0.8 0.4 0") "v 9 9 9\n"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const char *mesh = files_write(cases[i][0], cases[i][1]);
        const uint8_t *rgb = files_render(files_load(scene_of(mesh, "")));
        assert_memory_equal(rgb, ((uint8_t[]){204, 102, 0}), 3);
    }
}

static void gltf_colours_are_linear_as_floats_or_bytes(void **state) {
    (void)state;
    const float corners[3][3] = {{-1, -1, 0}, {4, -1, 0}, {-1, 4, 0}};
    struct {
        float position[3], floats[3];
        uint8_t bytes[4];
    } vertices[3];
    for (int i = 0; i < 3; i++) {
        memcpy(vertices[i].position, corners[i], sizeof corners[i]);
        memcpy(vertices[i].floats, (float[]){1, 0.2F, 0}, sizeof vertices[i].floats);
        memcpy(vertices[i].bytes, (uint8_t[]){255, 51, 0, 255}, sizeof vertices[i].bytes);
    }
    files_write_bytes("data.bin", vertices, sizeof vertices);
    static const char *const accessors[] = {
        "'byteOffset': 12, 'componentType': 5126, 'type': 'VEC3'",
        "'byteOffset': 24, 'componentType': 5121, 'type': 'VEC4', 'normalized': true",
        "'byteOffset': 24, 'componentType': 5121, 'type': 'VEC3', 'normalized': true"};
    for (size_t i = 0; i < sizeof accessors / sizeof accessors[0]; i++) {
        const char *mesh = files_write_json(
            "mesh.gltf",
            "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}],"
            " 'nodes': [{'mesh': 0}], 'buffers': [{'byteLength': 84, 'uri': 'data.bin'}],"
            " 'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'COLOR_0': 1}}]}],"
            " 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},"
            "               {'bufferView': 0, 'count': 3, %s}],"
            " 'bufferViews': [{'buffer': 0, 'byteLength': 84, 'byteStride': 28}]}",
            accessors[i]);
        assert_memory_equal(files_render(files_load(scene_of(mesh, ""))),
                            ((uint8_t[]){255, 124, 0}), 3);
    }
}

static void a_ply_texture_and_face_colours_get_a_warning(void **state) {
    (void)state;
    files_load(files_write("mesh.ply", "ply\nformat ascii 1.0\ncomment TextureFile a b.png\n"
                                       "element vertex 3\nproperty int x\nproperty int y\n"
                                       "property int z\nelement face 1\nproperty uchar red\n"
                                       "property list uchar int vertex_indices\nend_header\n"
                                       "0 0 0\n1 0 0\n0 1 0\n9 3 0 1 2\n"));
    assert_contains(files_warnings(), "leaving out the texture a b.png");
    assert_contains(files_warnings(), "the colours of faces are left out");
}

static void what_the_device_lacks_is_left_out_unless_the_scene_asks_for_it(void **state) {
    (void)state;
    write_grid("grid.png");
    with_mtl("map_Kd grid.png");
    halfway_load_desc desc = {.path = "scene.json", .missing_features = HALFWAY_FEATURE_TEXTURES};
    assert_null(files_load_with(desc)->objects[0].materials[0].texture);
    assert_contains(files_warnings(), "leaving out the texture grid.png: this device draws no");
    scene_of("mesh.obj", ", 'material': {'texture': 'grid.png'}");
    assert_non_null(files_load_with(desc)->objects[0].materials[0].texture);

    desc.path = files_write("mesh.obj", PAINTED_OBJ("1 0 0"));
    assert_non_null(files_load_with(desc)->objects[0].mesh.colors);
    desc.missing_features = HALFWAY_FEATURE_VERTEX_COLORS;
    const halfway_object *object = files_load_with(desc)->objects;
    assert_null(object->mesh.colors);
    assert_triple(object->materials[0].diffuse, 0.7, 0.7, 0.7);
    assert_contains(files_warnings(), "leaving out the vertex colours");
    desc.shading = "gouraud";
    assert_non_null(files_load_with(desc)->objects[0].mesh.colors);
}

static void a_seam_splits_coordinates_but_not_normals(void **state) {
    (void)state;
    const halfway_mesh *mesh =
        &files_load(files_write("roof.obj", "v 0 0 0\nv 0 1 0\nv 1 0 -0.2\nv -1 0 -0.2\nvt 0 0\n"
                                            "vt 1 0\nf 1/1 3/1 2/1\nf 1/2 2/1 4/1\n"))
             ->objects[0]
             .mesh;
    const size_t right = mesh->indices[0];
    const size_t left = mesh->indices[3];
    assert_int_equal(mesh->vertex_count, 5);
    assert_true(mesh->uvs[2 * right] == 0 && mesh->uvs[2 * left] == 1);
    assert_true(mesh->normals[3 * right + 2] == 1 && mesh->normals[3 * left + 2] == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(an_mtl_texture_is_found_however_it_is_named),
        FILES_TEST(mtl_options_scale_and_move_the_texture),
        FILES_TEST(kd_tints_a_texture_unless_it_is_black),
        FILES_TEST(a_gltf_texture_is_upright_beside_the_file_or_inside_it),
        FILES_TEST(a_gltf_texture_follows_its_coordinate_set_and_transform),
        FILES_TEST(an_emissive_factor_goes_with_its_texture),
        FILES_TEST(an_unlit_texture_shows_whatever_the_lights),
        FILES_TEST(a_scene_file_lays_its_texture_on_any_mapped_mesh),
        FILES_TEST(a_jpeg_is_read),
        FILES_TEST(a_picture_is_decoded_once),
        FILES_TEST(a_bad_picture_is_a_warning_in_a_mesh_and_an_error_in_a_scene),
        FILES_TEST(a_texture_without_coordinates_is_left_out),
        FILES_TEST(scanned_colours_come_out_as_they_went_in),
        FILES_TEST(gltf_colours_are_linear_as_floats_or_bytes),
        FILES_TEST(a_ply_texture_and_face_colours_get_a_warning),
        FILES_TEST(what_the_device_lacks_is_left_out_unless_the_scene_asks_for_it),
        FILES_TEST(a_seam_splits_coordinates_but_not_normals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
