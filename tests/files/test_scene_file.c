#include <sys/stat.h>

#include "support/files.h"

#define TETRA "{'mesh': 'tetra.obj'}"

static const char *with_members(const char *members) {
    files_write("tetra.obj", TETRA_OBJ);
    return files_write_json("scene.json", "{%s, 'objects': [" TETRA "]}", members);
}

static const char *with_object(const char *members) {
    files_write("tetra.obj", TETRA_OBJ);
    return files_write_json("scene.json", "{'objects': [{'mesh': 'tetra.obj', %s}]}", members);
}

static void absent_keys_have_their_defaults(void **state) {
    (void)state;
    const halfway_scene *scene = files_load(with_members(
        "'lights': [{'type': 'spot', 'position': [0, 5, 0], 'direction': [0, -1, 0]}]"));
    assert_true(scene->width == 640 && scene->height == 480);
    assert_int_equal(scene->encoding, HALFWAY_ENCODING_SRGB);
    assert_triple(scene->background, 0, 0, 0);
    assert_triple(scene->ambient, 0.05, 0.05, 0.05);
    assert_int_equal(scene->light_count, 1);
    assert_triple(scene->lights->color, 1, 1, 1);
    assert_triple(scene->lights->attenuation, 0, 0, 1);
    assert_true(scene->lights->inner_angle == 0 && scene->lights->outer_angle == 45);
    assert_int_equal(scene->objects->shading, HALFWAY_SHADING_PHONG);
    assert_int_equal(scene->objects->specular_model, HALFWAY_SPECULAR_BLINN);
    assert_false(scene->objects->cull_back_faces);
    assert_tetra_at(scene, (vec3){0, 0, 0});
}

static void scene_camera_and_light_keys_are_read(void **state) {
    (void)state;
    const halfway_scene *scene = files_load(with_members(
        "'size': [30, 20.0], 'background': [0.1, 0.2, 0.3], 'ambient': 0.5, 'encoding': 'linear',"
        " 'samples': 1, 'camera': {'eye': [1, 2, 3], 'target': [4, 5, 6], 'up': [0, 0, 1],"
        " 'fov_y': 20, 'near': 0.5, 'far': 9}, 'lights': [{'type': 'point', 'position': [7, 8, 9],"
        " 'color': [1, 0.5, 0], 'intensity': 4, 'attenuation': [1, 2, 3]}]"));
    assert_true(scene->width == 30 && scene->height == 20);
    assert_int_equal(scene->encoding, HALFWAY_ENCODING_LINEAR);
    assert_triple(scene->background, 0.1, 0.2, 0.3);
    assert_triple(scene->ambient, 0.5, 0.5, 0.5);
    const halfway_camera *camera = &scene->camera;
    assert_triple(camera->eye, 1, 2, 3);
    assert_triple(camera->target, 4, 5, 6);
    assert_triple(camera->up, 0, 0, 1);
    assert_triple((double[]){camera->fov_y, camera->near_plane, camera->far_plane}, 20, 0.5, 9);
    assert_int_equal(scene->lights->type, HALFWAY_LIGHT_POINT);
    assert_triple(scene->lights->position, 7, 8, 9);
    assert_triple(scene->lights->color, 4, 2, 0);
    assert_triple(scene->lights->attenuation, 1, 2, 3);
}

static void an_orthographic_view_may_begin_at_the_eye(void **state) {
    (void)state;
    const halfway_camera *camera =
        &files_load(with_members("'camera': {'ortho_height': 3, 'near': 0}"))->camera;
    assert_true(camera->ortho_height == 3 && camera->near_plane > 0 && camera->near_plane < 1e-30);
}

static void an_object_is_scaled_then_turned_about_x_y_and_z_then_moved(void **state) {
    (void)state;
    const halfway_object *object =
        files_load(
            with_object("'translate': [7, 8, 9], 'rotate': [90, 90, 180], 'scale': [2, 3, 4]"))
            ->objects;
    assert_triple(object->transform[0], 0, -3, 0);
    assert_triple(object->transform[1], 0, 0, 4);
    assert_triple(object->transform[2], -2, 0, 0);
    assert_triple(
        (double[]){object->transform[0][3], object->transform[1][3], object->transform[2][3]}, 7, 8,
        9);
}

static void a_material_replaces_the_files_key_by_key(void **state) {
    (void)state;
    files_write("paint.mtl", "newmtl paint\nKd 1 0 0\nKs 0 1 0\nNs 9\n");
    files_write("red.obj", "mtllib paint.mtl\nusemtl paint\n" TETRA_OBJ);
    const halfway_scene *scene = files_load(files_write_json(
        "scene.json",
        "{'objects': [{'mesh': 'red.obj', 'material': {'diffuse': 0.25, 'shininess': 0}},"
        " {'mesh': 'red.obj', 'material': {'ambient': 0, 'specular': 1, 'emissive': 0.5}}]}"));
    const halfway_material *first = scene->objects[0].materials;
    const halfway_material *second = scene->objects[1].materials;
    assert_triple(first->diffuse, 0.25, 0.25, 0.25);
    assert_triple(first->ambient, 0.25, 0.25, 0.25);
    assert_triple(first->specular, 0, 1, 0);
    assert_triple(second->diffuse, 1, 0, 0);
    assert_triple(second->ambient, 0, 0, 0);
    assert_triple(second->specular, 1, 1, 1);
    assert_triple(second->emissive, 0.5, 0.5, 0.5);
    assert_true(first->shininess == 0 && second->shininess == 9);
}

static void objects_share_a_mesh_unless_their_normals_differ(void **state) {
    (void)state;
    files_write("tetra.obj", TETRA_OBJ);
    const halfway_object *objects =
        files_load(files_write_json("scene.json", "{'objects': [" TETRA ", " TETRA
                                                  ", {'mesh': 'tetra.obj', 'crease_angle': 180}]}"))
            ->objects;
    assert_ptr_equal(objects[0].mesh.positions, objects[1].mesh.positions);
    assert_int_equal(objects[1].mesh.vertex_count, 12);
    assert_int_equal(objects[2].mesh.vertex_count, 4);
}

static void the_callers_settings_override_the_files(void **state) {
    (void)state;
    const char *path = with_object("'shading': 'flat', 'specular_model': 'phong', 'cull': 'back',"
                                   " 'crease_angle': 180, 'normal_weighting': 'mean'");
    const halfway_object *own = files_load(path)->objects;
    assert_true(own->shading == HALFWAY_SHADING_FLAT && own->cull_back_faces);
    assert_int_equal(own->specular_model, HALFWAY_SPECULAR_PHONG);
    assert_true(own->mesh.normals[0] == own->mesh.normals[1]);

    const halfway_scene *scene = files_load_with((halfway_load_desc){.path = path,
                                                                     .width = 7,
                                                                     .height = 5,
                                                                     .shading = "gouraud",
                                                                     .specular_model = "blinn",
                                                                     .normal_weighting = "area"});
    assert_true(scene->width == 7 && scene->height == 5);
    assert_int_equal(scene->objects->shading, HALFWAY_SHADING_GOURAUD);
    assert_int_equal(scene->objects->specular_model, HALFWAY_SPECULAR_BLINN);
    assert_true(fabsf(scene->objects->mesh.normals[1] / scene->objects->mesh.normals[0] - 3) <
                1e-5);

    scene = files_load_with((halfway_load_desc){.path = path, .crease_angle = &(double){0}});
    assert_int_equal(scene->objects->mesh.vertex_count, 12);
    assert_non_null(
        files_load_with((halfway_load_desc){.path = with_members("'samples': 4"), .samples = 1}));
}

static void a_file_saved_on_windows_reads_like_a_clean_one(void **state) {
    (void)state;
    assert_true(mkdir("scenes", 0700) == 0 && mkdir("user", 0700) == 0);
    files_write("user/t\xc3\xa9tra.obj", TETRA_OBJ);
    const char *const paths[] = {"../user/t\\u00e9tra.obj", "..\\\\user\\\\t\xc3\xa9tra.obj",
                                 "..\\user\\t\xc3\xa9tra.obj"};
    for (size_t i = 0; i < 3; i++) {
        assert_loads_tetra(files_write_json(
            "scenes/a.JSON", "\xef\xbb\xbf{\r\n\t'objects': [{'mesh': '%s'}]\r\n}\r\n", paths[i]));
    }
}

static void a_wrong_scene_camera_or_light_key_is_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"'colour': 1", "unknown key \"colour\"; expected size, background"},
        {"'size': [640.5, 480]", "size must be a list of 2 whole numbers"},
        {"'size': [0, 480]", "size"},
        {"'ambient': [1, 1]", "ambient must be a number or a list of 3"},
        {"'ambient': 1e999", "line 1"},
        {"'ambient': NaN", "NaN"},
        {"'ambient': 0,\n'ambient': 1", "line 2: duplicate"},
        {"'encoding': 'gamma'", "encoding must be srgb or linear, not \"gamma\""},
        {"'samples': 2", "samples is 2, not 1 or 4"},
        {"'camera': {'fov': 3}", "camera: unknown key \"fov\""},
        {"'camera': {'fov_y': 0}", "camera: fov_y must not be zero"},
        {"'camera': {'fov_y': 200}", "fov_y"},
        {"'camera': {'near': 0}", "near must not be zero"},
        {"'camera': {'up': [0, 0, 0]}", "up must not be zero"},
        {"'camera': {'fov_y': 9, 'ortho_height': 2}", "not both"},
        {"'camera': {'eye': [1, 1, 1], 'target': [1, 1, 1]}", "eye and target"},
        {"'lights': {}", "lights must be a list"},
        {"'lights': [{'color': 1}]", "lights[0]: \"type\" is missing"},
        {"'lights': [{'type': 'point'}]", "\"position\" is missing"},
        {"'lights': [{'type': 'directional', 'direction': [0, 0, 0]}]", "direction"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_load_refused(with_members(cases[i][0]), cases[i][1]);
    }
    assert_load_refused(files_write("scene.json", "{}"), "\"objects\" is missing");
    assert_load_refused(files_write("scene.json", "[]"), "expected an object");
}

static void a_wrong_object_key_is_named(void **state) {
    (void)state;
    assert_load_refused(with_object("'scale': 0"), "objects[0]: scale must not be zero");
    assert_load_refused(with_object("'crease_angle': 181"), "objects[0]: the crease angle");
    assert_load_refused(with_object("'cull': true"), "cull must be a name");
    assert_load_refused(with_object("'material': {'Kd': 1}"), "material: unknown key \"Kd\"");
    assert_load_refused(with_object("'material': {'diffuse': -1}"), "diffuse");
    assert_load_refused(
        files_write_json("scene.json", "{'objects': [" TETRA ", {'mesh': 'no.obj'}]}"),
        "objects[1]: no.obj: No such file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(absent_keys_have_their_defaults),
        FILES_TEST(scene_camera_and_light_keys_are_read),
        FILES_TEST(an_orthographic_view_may_begin_at_the_eye),
        FILES_TEST(an_object_is_scaled_then_turned_about_x_y_and_z_then_moved),
        FILES_TEST(a_material_replaces_the_files_key_by_key),
        FILES_TEST(objects_share_a_mesh_unless_their_normals_differ),
        FILES_TEST(the_callers_settings_override_the_files),
        FILES_TEST(a_file_saved_on_windows_reads_like_a_clean_one),
        FILES_TEST(a_wrong_scene_camera_or_light_key_is_named),
        FILES_TEST(a_wrong_object_key_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
