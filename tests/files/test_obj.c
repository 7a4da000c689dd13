#include <sys/stat.h>

#include "support/files.h"

static const char *obj(const char *text) { return files_write("mesh.obj", text); }

static vec3 first_normal(const halfway_scene *scene, size_t triangle) {
    const halfway_mesh *mesh = &scene->objects[0].mesh;
    return vec3_from_floats(&mesh->normals[3 * (size_t)mesh->indices[3 * triangle]]);
}

static void line_ends_blanks_and_comments_do_not_matter(void **state) {
    (void)state;
    assert_loads_tetra(obj(TETRA_OBJ));
    assert_loads_tetra(files_write("UPPER.OBJ", TETRA_OBJ));
    assert_loads_tetra(obj("\xef\xbb\xbf" TETRA_OBJ "v 9 9 9"));
    assert_loads_tetra(obj("v 0 0 0\r\nv 1.5 0 0\rv 0 0.5 0\r\rv 0 0 2\r\n" TETRA_FACES));
    assert_loads_tetra(obj(TETRA_VERTICES "  f 1 3 2  \n\tf\t1\t2\t4\nf 1 4 3 # a\nf 2 3 4#b"));
    assert_loads_tetra(obj(TETRA_VERTICES "# from C:\\meshes\\\n" TETRA_FACES));
}

static void a_backslash_continues_a_statement(void **state) {
    (void)state;
    assert_loads_tetra(obj("v 0 0 \\\n0\nv 1.5\\\r\n 0 0\nv \\\n\\\n0 0.5 0\nv 0 0 2\n"
                           "f 1 3 \\ \n2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"));
}

static void numbers_may_be_spelled_in_any_usual_way(void **state) {
    (void)state;
    assert_loads_tetra(obj("v -0 +0 0. 1\nv 1,5 0 0\nv 0 .5 0\nv 0 0 0.2E+1\n" TETRA_FACES));
}

static void relative_indices_count_back_from_the_face(void **state) {
    (void)state;
    assert_loads_tetra(obj("v 0 0 0\nv 1.5 0 0\nv 0 0.5 0\nf -3 -1 -2\nv 0 0 2\nvt 0\n"
                           "f -4/1 -3/1 -1/1\nf 1 -1 3\nf 2 3 4\nl 1 2\np 3\ng last\n"));
}

static void a_concave_polygon_keeps_its_notch(void **state) {
    (void)state;
    const halfway_object *object =
        files_load(obj("v 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nf 1 2 3 4 5 6\n"))
            ->objects;
    double area = 0;
    for (size_t first = 0; first < 3 * object->mesh.triangle_count; first += 3) {
        const vec3 a = files_world_position(object, first);
        area += vec3_length(vec3_cross(vec3_sub(files_world_position(object, first + 1), a),
                                       vec3_sub(files_world_position(object, first + 2), a))) /
                2;
    }
    assert_true(fabs(area - 3) < 1e-6);
}

static void map_coordinates_keep_their_shape_and_place(void **state) {
    (void)state;
    const halfway_scene *scene = files_load(obj("v 500000.1 5400000.1 100\n"
                                                "v 500001.6 5400000.1 100\n"
                                                "v 500000.1 5400000.6 100\n"
                                                "v 500000.1 5400000.1 102\n" TETRA_FACES));
    assert_tetra_at(scene, (vec3){500000.1, 5400000.1, 100});
    const uint8_t *near_origin = files_render(files_load(obj(TETRA_OBJ)));
    assert_true(halfway_compare(scene, files_render(scene), near_origin).within_one_level > 0.999);
}

static void given_normals_are_used_and_missing_ones_computed(void **state) {
    (void)state;
    const char *path = obj(TETRA_VERTICES "vn 2 0 0\nf 1//1 3//1 2//1\nf 1 2 4\n");
    const halfway_scene *scene = files_load(path);
    assert_true(first_normal(scene, 0).x == 1);
    assert_true(first_normal(scene, 1).y == -1);
    const halfway_load_desc asking[] = {{.path = path, .crease_angle = &(double){60}},
                                        {.path = path, .normal_weighting = "angle"}};
    for (size_t i = 0; i < 2; i++) assert_true(first_normal(files_load_with(asking[i]), 0).z == -1);
}

static void what_is_left_out_gets_a_warning(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {TETRA_OBJ "f 1 2\nf 1\n", "mesh.obj: faces with fewer than 3 corners are left out\n"},
        {TETRA_OBJ "surf 0 1 0 1 1 2 3 4\nend\n",
         "mesh.obj: line 9: \"surf\" and any other unknown statements are left out\n"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_tetra_at(files_load(obj(cases[i][0])), (vec3){0, 0, 0});
        assert_string_equal(files_warnings(), cases[i][1]);
    }
}

static void a_broken_file_is_refused_with_its_cause(void **state) {
    (void)state;
    assert_load_refused(obj("v 0 0 0\r\nv 1 nan 0\r\n"), "line 2: \"nan\" is not a finite number");
    assert_load_refused(obj("v 0 0 1e999\n"), "\"1e999\" is not a finite number");
    assert_load_refused(obj("vn 0 0 inf\n"), "\"inf\" is not a finite number");
    assert_load_refused(obj("v 0 0\n"), "line 1: a number is missing");
    assert_load_refused(obj(TETRA_VERTICES "f 0 1 2\n"), "line 5: \"0\" is not a vertex index");
    assert_load_refused(obj(TETRA_VERTICES "f 1 2 3x\n"), "\"3x\" is not a vertex index");
    assert_load_refused(obj(TETRA_VERTICES "f 1 2 4294967299\n"), "is not a vertex index");
    assert_load_refused(obj(TETRA_VERTICES "f 1 2 5\n"), "index out of range");
    assert_load_refused(obj(TETRA_VERTICES "f 1 2 -5\n"), "index out of range");
    assert_load_refused(obj(TETRA_VERTICES "l 1 2\n"), "only points or lines");
    assert_load_refused(obj("<html>\n"), "no vertices or faces");
    assert_load_refused(obj(""), "the file is empty");
    assert_load_refused(files_write_bytes("wide.obj", "\xff\xfev\0 \0", 6), "UTF-16");
}

static void what_is_no_mesh_file_is_refused(void **state) {
    (void)state;
    assert_load_refused("absent.obj", "No such file");
    assert_load_refused(files_write("mesh.txt", TETRA_OBJ), "unknown format");
    assert_int_equal(mkdir("folder.obj", 0700), 0);
    assert_load_refused("folder.obj", "not an ordinary file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(line_ends_blanks_and_comments_do_not_matter),
        FILES_TEST(a_backslash_continues_a_statement),
        FILES_TEST(numbers_may_be_spelled_in_any_usual_way),
        FILES_TEST(relative_indices_count_back_from_the_face),
        FILES_TEST(a_concave_polygon_keeps_its_notch),
        FILES_TEST(map_coordinates_keep_their_shape_and_place),
        FILES_TEST(given_normals_are_used_and_missing_ones_computed),
        FILES_TEST(what_is_left_out_gets_a_warning),
        FILES_TEST(a_broken_file_is_refused_with_its_cause),
        FILES_TEST(what_is_no_mesh_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
