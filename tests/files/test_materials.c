#include <sys/stat.h>

#include "support/files.h"

#define RED "Kd 0.8 0.1 0.1\nKs 0.5 0.5 0.5\nNs 40\n"

static const halfway_material *material_of(const halfway_scene *scene, size_t triangle) {
    const halfway_object *object = &scene->objects[0];
    const uint32_t *indices = object->mesh.material_indices;
    return &object->materials[indices ? indices[triangle] : 0];
}

static const halfway_material *from_obj(const char *text) {
    return material_of(files_load(files_write("mesh.obj", text)), 0);
}

static const halfway_material *from_mtl(const char *text) {
    files_write("paint.mtl", text);
    return from_obj("mtllib paint.mtl\nusemtl paint\n" TETRA_OBJ);
}

static const halfway_material *from_gltf(const char *members) {
    return material_of(files_load(files_write_gltf("", members)), 0);
}

static void assert_red(const halfway_material *material) {
    assert_triple(material->diffuse, 0.8, 0.1, 0.1);
    assert_triple(material->ambient, 0.8, 0.1, 0.1);
    assert_triple(material->specular, 0.5, 0.5, 0.5);
    assert_true(material->shininess == 40);
}

static void assert_default(const halfway_material *material) {
    assert_triple(material->diffuse, 0.7, 0.7, 0.7);
    assert_triple(material->ambient, 0.7, 0.7, 0.7);
    assert_triple(material->specular, 0.3, 0.3, 0.3);
    assert_triple(material->emissive, 0, 0, 0);
    assert_true(material->shininess == 32);
}

static void a_mesh_without_materials_gets_the_default(void **state) {
    (void)state;
    assert_default(from_obj(TETRA_OBJ));
    assert_default(from_gltf(""));
}

static void mtl_colours_are_read_in_any_usual_spelling(void **state) {
    (void)state;
    assert_red(from_mtl("newmtl paint\nKa 1 1 1\n" RED));
    assert_red(
        from_mtl("\xef\xbb\xbfnewmtl paint # hull\r\n\tKd\t,8 .1 0,1\r\n ks 0.5\r\nNs 40 # x"));
    assert_string_equal(files_warnings(), "");
    assert_red(from_mtl("map_Kd nobody's.png\nnewmtl paint\n" RED));
    assert_triple(from_mtl("newmtl paint\nKe 0.1 0.2 0.3\n")->emissive, 0.1, 0.2, 0.3);
}

static void illum_chooses_unlit_matte_or_shiny(void **state) {
    (void)state;
    const halfway_material *unlit = from_mtl("newmtl paint\n" RED "illum 0\n");
    assert_triple(unlit->emissive, 0.8, 0.1, 0.1);
    assert_triple(unlit->diffuse, 0, 0, 0);
    assert_triple(unlit->specular, 0, 0, 0);
    assert_triple(from_mtl("newmtl paint\n" RED "illum 1\n")->specular, 0, 0, 0);
    assert_red(from_mtl("newmtl paint\n" RED "illum 2\n"));
    assert_red(from_mtl("newmtl paint\n" RED "illum 7\n"));
}

static void libraries_are_found_however_they_are_named(void **state) {
    (void)state;
    assert_int_equal(mkdir("sub", 0700), 0);
    files_write("sub/red paint.mtl", "newmtl Material #1\nKd 0 0 1\nnewmtl Material #2\n" RED);
    files_write("blue.mtl", "newmtl blue\nKd 0 0 1\n");
    assert_red(from_obj("mtllib .\\sub\\red paint.mtl\nusemtl Material #2\n" TETRA_OBJ));
    assert_red(
        from_obj("mtllib blue.mtl \"sub/red paint.mtl\" # two\nusemtl Material #2\n" TETRA_OBJ));
    assert_red(from_obj("usemtl Material #2\n" TETRA_OBJ "mtllib sub/red paint.mtl\n"));
    assert_string_equal(files_warnings(), "");
}

static void each_face_has_the_material_chosen_before_it(void **state) {
    (void)state;
    files_write("two.mtl", "newmtl blue\nKd 0 0 1\nnewmtl red\n" RED);
    const halfway_scene *scene = files_load(
        files_write("mesh.obj", "mtllib two.mtl\n" TETRA_VERTICES "f 1 3 2\nusemtl red\nf 1 2 4\n"
                                "usemtl blue\ng part\nf 1 4 3\nusemtl absent\nf 2 3 4\n"));
    assert_default(material_of(scene, 0));
    assert_red(material_of(scene, 1));
    assert_triple(material_of(scene, 2)->diffuse, 0, 0, 1);
    assert_default(material_of(scene, 3));
    assert_contains(files_warnings(), "\"absent\" is not defined");
}

static void a_missing_library_is_named_in_a_warning(void **state) {
    (void)state;
    assert_default(from_obj("mtllib absent.mtl\nusemtl red\n" TETRA_OBJ));
    assert_contains(files_warnings(), "absent.mtl: No such file");
}

static void a_broken_library_is_refused(void **state) {
    (void)state;
    from_mtl("newmtl paint\n");
    files_write("paint.mtl", "newmtl paint\nKd 1 inf 1\n");
    assert_load_refused("mesh.obj", "paint.mtl: line 2: \"inf\" is not a finite number");
}

static void what_is_not_drawn_gets_a_warning(void **state) {
    (void)state;
    assert_red(from_mtl("newmtl paint\n" RED "d 0.5\n"));
    assert_contains(files_warnings(), "drawn opaque");
    assert_true(from_mtl("newmtl paint\nNs 5000\n")->shininess == HALFWAY_MAX_SHININESS);
    assert_contains(files_warnings(), "shininess");
    from_gltf("'alphaMode': 'BLEND', 'pbrMetallicRoughness': {'baseColorFactor': [1, 1, 1, 0.5]}");
    assert_contains(files_warnings(), "drawn opaque");
    from_mtl("newmtl paint\n" RED "newmtl unused\nd 0.5\nmap_Kd grid.png\n");
    assert_string_equal(files_warnings(), "");
}

static void a_gltf_colour_factor_is_linear(void **state) {
    (void)state;
    files_write_gltf("", "'pbrMetallicRoughness': {'baseColorFactor': [1, 0.25, 0, 1]}");
    const uint8_t *pixel = files_render(files_load(files_write_json(
        "scene.json", "{'size': [1, 1], 'ambient': 0, 'objects': [{'mesh': 'tetra.gltf'}],"
                      " 'camera': {'eye': [0.2, 0.1, -3], 'target': [0.2, 0.1, 0]},"
                      " 'lights': [{'type': 'directional', 'direction': [0, 0, 1]}]}")));
    assert_memory_equal(pixel, ((uint8_t[]){255, 137, 0}), 3);
}

static void gltf_plastic_has_a_white_highlight_and_metal_its_own_colour(void **state) {
    (void)state;
    const halfway_material *plastic =
        from_gltf("'emissiveFactor': [0, 0, 0.5], 'pbrMetallicRoughness': {'metallicFactor': 0,"
                  " 'baseColorFactor': [0.8, 0.4, 0, 1], 'roughnessFactor': 0.5}");
    assert_triple(plastic->diffuse, 0.8, 0.4, 0);
    assert_triple(plastic->specular, 0.15, 0.15, 0.15);
    assert_triple(plastic->emissive, 0, 0, 0.5);
    assert_true(plastic->shininess == 30);

    const halfway_material *metal = from_gltf(
        "'pbrMetallicRoughness': {'baseColorFactor': [0.8, 0.4, 0, 1], 'roughnessFactor': 0.1}");
    assert_triple(metal->diffuse, 0.44, 0.22, 0);
    assert_triple(metal->specular, 1, 0.5, 0);
    assert_true(metal->shininess == HALFWAY_MAX_SHININESS);
    assert_string_equal(files_warnings(), "");
}

static void gltf_unlit_and_glossy_materials_are_read(void **state) {
    (void)state;
    const halfway_material *unlit =
        from_gltf("'extensions': {'KHR_materials_unlit': {}},"
                  " 'pbrMetallicRoughness': {'baseColorFactor': [0.8, 0.4, 0, 1]}");
    assert_triple(unlit->emissive, 0.8, 0.4, 0);
    assert_triple(unlit->diffuse, 0, 0, 0);

    const halfway_material *glossy =
        from_gltf("'extensions': {'KHR_materials_pbrSpecularGlossiness': {'glossinessFactor': 0.5,"
                  " 'diffuseFactor': [0.8, 0.4, 0, 1], 'specularFactor': [0.2, 0.1, 0]}}");
    assert_triple(glossy->diffuse, 0.8, 0.4, 0);
    assert_triple(glossy->specular, 0.75, 0.375, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(a_mesh_without_materials_gets_the_default),
        FILES_TEST(mtl_colours_are_read_in_any_usual_spelling),
        FILES_TEST(illum_chooses_unlit_matte_or_shiny),
        FILES_TEST(libraries_are_found_however_they_are_named),
        FILES_TEST(each_face_has_the_material_chosen_before_it),
        FILES_TEST(a_missing_library_is_named_in_a_warning),
        FILES_TEST(a_broken_library_is_refused),
        FILES_TEST(what_is_not_drawn_gets_a_warning),
        FILES_TEST(a_gltf_colour_factor_is_linear),
        FILES_TEST(gltf_plastic_has_a_white_highlight_and_metal_its_own_colour),
        FILES_TEST(gltf_unlit_and_glossy_materials_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
