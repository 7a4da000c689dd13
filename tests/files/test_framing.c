#include "files/bounds.h"
#include "support/files.h"

/* The box round the pixels that are not black, in picture sizes. */
static hw_bounds drawn_part(const halfway_scene *scene) {
    const uint8_t *pixel = files_render(scene);
    hw_bounds box = HW_NO_BOUNDS;
    for (int y = 0; y < scene->height; y++) {
        for (int x = 0; x < scene->width; x++, pixel += 3) {
            const vec3 point = {(x + 0.5) / scene->width, (y + 0.5) / scene->height, pixel[0]};
            if (pixel[0]) hw_enclose(&box, point);
        }
    }
    return box;
}

static hw_bounds assert_whole_and_lit(const char *members, const char *object) {
    files_write("tetra.obj", TETRA_OBJ);
    const hw_bounds box = drawn_part(files_load(files_write_json(
        "scene.json", "{%s, 'objects': [{'mesh': 'tetra.obj', %s}]}", members, object)));
    assert_true(box.low.x > 0.04 && box.low.y > 0.04 && box.high.x < 0.96 && box.high.y < 0.96);
    assert_in_range(box.high.z, 150, 255);
    return box;
}

static void assert_fills_picture(const char *members, const char *object) {
    const hw_bounds box = assert_whole_and_lit(members, object);
    assert_true(fmax(box.high.x - box.low.x, box.high.y - box.low.y) > 0.84);
}

static void a_mesh_fills_a_picture_of_any_shape_at_any_scale(void **state) {
    (void)state;
    assert_fills_picture("'size': [160, 120]", "'scale': 1e-6");
    assert_fills_picture("'size': [90, 300]", "'scale': 1e6");
    assert_fills_picture("'size': [300, 90]", "'translate': [1e5, -3e4, 7]");
}

static void a_partial_camera_is_completed(void **state) {
    (void)state;
    assert_fills_picture("'camera': {'fov_y': 5}", "'scale': 1");
    assert_fills_picture("'camera': {'up': [0, 0, 1]}", "'scale': 1");
    assert_whole_and_lit("'camera': {'target': [3, 0, 0]}", "'scale': 1");
    assert_whole_and_lit("'camera': {'ortho_height': 3}", "'scale': 1");
    assert_whole_and_lit("'camera': {'eye': [0.75, 6, 1]}", "'scale': 1");
    assert_triple(files_load("scene.json")->camera.target, 0.75, 0.25, 1);
}

static void a_mesh_alone_is_a_scene_with_only_that_mesh(void **state) {
    (void)state;
    const halfway_scene *alone = files_load(files_write("tetra.obj", TETRA_OBJ));
    const halfway_scene *scene =
        files_load(files_write_json("a.json", "{'objects': [{'mesh': 'tetra.obj'}]}"));
    assert_int_equal(
        halfway_compare(scene, files_render(alone), files_render(scene)).differing_pixels, 0);
}

static void empty_lists_stay_empty(void **state) {
    (void)state;
    const halfway_scene *scene =
        files_load(files_write_json("a.json", "{'objects': [], 'lights': []}"));
    assert_true(scene->object_count == 0 && scene->light_count == 0);
}

static void a_mesh_of_no_size_draws_nothing(void **state) {
    (void)state;
    assert_true(drawn_part(files_load(files_write("dot.obj", "v 1 2 3\nf 1 1 1\n"))).high.x < 0);
}

static void the_built_in_scene_has_each_kind_of_light_and_takes_overrides(void **state) {
    (void)state;
    const halfway_scene *scene =
        files_load_with((halfway_load_desc){.width = 80, .height = 60, .shading = "flat"});
    unsigned kinds = 0;
    size_t triangles = 0;
    for (size_t i = 0; i < scene->light_count; i++) kinds |= 1U << scene->lights[i].type;
    for (size_t i = 0; i < scene->object_count; i++) {
        triangles += scene->objects[i].mesh.triangle_count;
        assert_int_equal(scene->objects[i].shading, HALFWAY_SHADING_FLAT);
    }
    assert_int_equal(kinds, 7);
    assert_in_range(triangles, 10000, 40000);
    assert_true(drawn_part(scene).high.z > 240);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(a_mesh_fills_a_picture_of_any_shape_at_any_scale),
        FILES_TEST(a_partial_camera_is_completed),
        FILES_TEST(a_mesh_alone_is_a_scene_with_only_that_mesh),
        FILES_TEST(empty_lists_stay_empty),
        FILES_TEST(a_mesh_of_no_size_draws_nothing),
        FILES_TEST(the_built_in_scene_has_each_kind_of_light_and_takes_overrides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
