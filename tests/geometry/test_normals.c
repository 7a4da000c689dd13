#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <cmocka.h>

#include "base/vector.h"
#include "halfway.h"

enum { CUBE_TRIANGLES = 12, CUBE_CORNERS = 36, SIDES = 16, LARGE_FAN = 100000 };

/* The ninth vertex lies on the edge from the first to the second; the last two faces lack area. */
static const float cube_positions[] = {-1, -1, -1, 1, -1, -1, 1, 1,  -1, -1, 1, -1, -1, -1,
                                       1,  1,  -1, 1, 1,  1,  1, -1, 1,  1,  0, -1, -1};
static const uint32_t cube_indices[] = {0, 3, 2, 0, 2, 1, 4, 5, 6, 4, 6, 7, 0, 1,
                                        5, 0, 5, 4, 2, 3, 7, 2, 7, 6, 1, 2, 6, 1,
                                        6, 5, 3, 0, 4, 3, 4, 7, 0, 0, 1, 0, 8, 1};
static const halfway_mesh cube = {.positions = cube_positions,
                                  .vertex_count = 9,
                                  .indices = cube_indices,
                                  .triangle_count = CUBE_TRIANGLES};

static halfway_mesh *averaged(const halfway_mesh *mesh, halfway_normals_desc desc) {
    halfway_mesh *result = NULL;
    assert_int_equal(halfway_average_normals(mesh, &desc, &result, NULL), HALFWAY_OK);
    assert_int_equal(result->triangle_count, mesh->triangle_count);
    return result;
}

static vec3 position_at(const halfway_mesh *mesh, size_t corner) {
    return vec3_from_floats(&mesh->positions[3 * (size_t)mesh->indices[corner]]);
}

static vec3 normal_at(const halfway_mesh *mesh, size_t corner) {
    return vec3_from_floats(&mesh->normals[3 * (size_t)mesh->indices[corner]]);
}

static vec3 face_normal(const halfway_mesh *mesh, size_t triangle) {
    const vec3 first = position_at(mesh, 3 * triangle);
    return vec3_normalize(vec3_cross(vec3_sub(position_at(mesh, 3 * triangle + 1), first),
                                     vec3_sub(position_at(mesh, 3 * triangle + 2), first)));
}

static void assert_points_along(vec3 normal, vec3 direction) {
    const vec3 expected = vec3_normalize(direction);
    if (!(vec3_length(vec3_sub(normal, expected)) < 1e-4)) {
        fail_msg("(%g, %g, %g) is not (%g, %g, %g)", normal.x, normal.y, normal.z, expected.x,
                 expected.y, expected.z);
    }
}

static void assert_faceted(const halfway_mesh *mesh) {
    for (size_t corner = 0; corner < 3 * mesh->triangle_count; corner++) {
        assert_points_along(normal_at(mesh, corner), face_normal(mesh, corner / 3));
    }
}

static void put_on_circle(float *position, size_t step, size_t steps, float z) {
    const double angle = radians(360.0 * (double)(step % steps) / (double)steps);
    position[0] = (float)cos(angle);
    position[1] = (float)sin(angle);
    position[2] = z;
}

static void angle_weights_ignore_the_triangulation(void **state) {
    (void)state;
    halfway_mesh *mesh = averaged(&cube, (halfway_normals_desc){.crease_angle = 180});
    assert_int_equal(mesh->vertex_count, 8);
    for (size_t corner = 0; corner < CUBE_CORNERS; corner++) {
        assert_points_along(normal_at(mesh, corner), position_at(&cube, corner));
    }
    halfway_free_mesh(mesh);
}

static void each_weighting_follows_its_formula(void **state) {
    (void)state;
    /* At the origin: a right angle of area 2 facing +z, and half of one of area 0.5 facing +x. */
    const float positions[] = {0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 1, 0, 0, 1, 1};
    const uint32_t indices[] = {0, 1, 2, 0, 3, 4};
    const halfway_mesh input = {
        .positions = positions, .vertex_count = 5, .indices = indices, .triangle_count = 2};
    const vec3 expected[] = {[HALFWAY_WEIGHT_ANGLE] = {1, 0, 2},
                             [HALFWAY_WEIGHT_AREA] = {1, 0, 4},
                             [HALFWAY_WEIGHT_MEAN] = {1, 0, 1}};
    for (unsigned weighting = 0; weighting < 3; weighting++) {
        halfway_mesh *mesh =
            averaged(&input, (halfway_normals_desc){.crease_angle = 180, .weighting = weighting});
        assert_points_along(normal_at(mesh, 0), expected[weighting]);
        halfway_free_mesh(mesh);
    }
}

static void edges_sharper_than_the_crease_angle_stay_hard(void **state) {
    (void)state;
    const double angles[] = {0, 30, 89.9};
    for (size_t i = 0; i < 3; i++) {
        halfway_mesh *mesh = averaged(&cube, (halfway_normals_desc){.crease_angle = angles[i]});
        assert_int_equal(mesh->vertex_count, 24);
        assert_faceted(mesh);
        halfway_free_mesh(mesh);
    }
}

static void an_edge_of_exactly_the_crease_angle_is_smooth(void **state) {
    (void)state;
    halfway_mesh *mesh = averaged(&cube, (halfway_normals_desc){.crease_angle = 90});
    assert_int_equal(mesh->vertex_count, 8);
    halfway_free_mesh(mesh);
}

static void opposed_faces_keep_their_own_normals(void **state) {
    (void)state;
    halfway_mesh input = cube;
    input.indices = (const uint32_t[]){0, 2, 5, 0, 5, 2};
    input.triangle_count = 2;
    halfway_mesh *mesh = averaged(&input, (halfway_normals_desc){.crease_angle = 180});
    assert_faceted(mesh);
    halfway_free_mesh(mesh);
}

static void faces_without_area_change_nothing(void **state) {
    (void)state;
    halfway_mesh input = cube;
    input.triangle_count += 2;
    for (unsigned weighting = 0; weighting < 3; weighting++) {
        const halfway_normals_desc desc = {.crease_angle = 180, .weighting = weighting};
        halfway_mesh *clean = averaged(&cube, desc);
        halfway_mesh *mesh = averaged(&input, desc);
        for (size_t corner = 0; corner < 3 * input.triangle_count; corner++) {
            const vec3 normal = normal_at(mesh, corner);
            assert_true(fabs(vec3_length(normal) - 1) < 1e-6);
            if (corner < CUBE_CORNERS) assert_points_along(normal, normal_at(clean, corner));
        }
        halfway_free_mesh(clean);
        halfway_free_mesh(mesh);
    }
}

static void a_sliver_made_by_rounding_changes_nothing(void **state) {
    (void)state;
    const float positions[] = {1, 1, 1, 2, 1, 1, 1, 2, 1, 0, 1, 1.0000001F};
    const uint32_t indices[] = {0, 1, 2, 0, 3, 1};
    const halfway_mesh input = {
        .positions = positions, .vertex_count = 4, .indices = indices, .triangle_count = 2};
    halfway_mesh *mesh = averaged(&input, (halfway_normals_desc){.crease_angle = 180});
    assert_points_along(normal_at(mesh, 0), (vec3){0, 0, 1});
    halfway_free_mesh(mesh);
}

static void assert_round_cylinder(const halfway_mesh *input) {
    halfway_mesh *mesh = averaged(input, (halfway_normals_desc){.crease_angle = 60});
    assert_int_equal(mesh->vertex_count, 2 * SIDES);
    for (size_t corner = 0; corner < 3 * mesh->triangle_count; corner++) {
        const vec3 position = position_at(input, corner);
        assert_points_along(normal_at(mesh, corner), (vec3){position.x, position.y, 0});
    }
    halfway_free_mesh(mesh);
}

static void doubled_vertices_leave_no_seam(void **state) {
    (void)state;
    enum { VERTICES = 2 * (SIDES + 1), CORNERS = 6 * SIDES };
    float positions[3 * VERTICES];
    float private_positions[3 * CORNERS];
    uint32_t shared[CORNERS];
    uint32_t seamed[CORNERS];
    uint32_t private_indices[CORNERS];
    for (size_t i = 0; i < VERTICES; i++) {
        put_on_circle(&positions[3 * i], i / 2, SIDES, (float)(i % 2));
    }
    positions[3 * (VERTICES - 1) + 1] = -0.0F;
    for (size_t i = 0; i < CORNERS; i++) {
        seamed[i] = (uint32_t)(i / 6 * 2) + (const uint32_t[]){0, 2, 3, 0, 3, 1}[i % 6];
        shared[i] = seamed[i] % (2 * SIDES);
        private_indices[i] = (uint32_t)i;
        memcpy(&private_positions[3 * i], &positions[3 * (size_t)seamed[i]], 3 * sizeof(float));
    }
    assert_round_cylinder(
        &(halfway_mesh){positions, NULL, NULL, NULL, VERTICES, shared, NULL, CORNERS / 3});
    assert_round_cylinder(
        &(halfway_mesh){positions, NULL, NULL, NULL, VERTICES, seamed, NULL, CORNERS / 3});
    assert_round_cylinder(&(halfway_mesh){private_positions, NULL, NULL, NULL, CORNERS,
                                          private_indices, NULL, CORNERS / 3});
}

static void given_normals_are_kept_only_on_request(void **state) {
    (void)state;
    const float normals[27] = {[0] = 1, [9] = NAN};
    halfway_mesh input = cube;
    input.normals = normals;
    halfway_mesh *kept = averaged(&input, (halfway_normals_desc){.keep_given = true});
    assert_points_along(normal_at(kept, 0), (vec3){1, 0, 0});
    assert_points_along(normal_at(kept, 1), (vec3){0, 0, -1});
    assert_points_along(normal_at(kept, 2), (vec3){0, 0, -1});
    halfway_mesh *replaced = averaged(&input, (halfway_normals_desc){0});
    assert_faceted(replaced);
    halfway_free_mesh(kept);
    halfway_free_mesh(replaced);
}

/* A cone of `count` faces round vertex 0. Returns the normal of its first face at the tip. */
static vec3 tip_normal(size_t count, float height, size_t *vertex_count) {
    float *positions = test_calloc(3 * (count + 1), sizeof *positions);
    uint32_t *indices = test_calloc(3 * count, sizeof *indices);
    for (size_t i = 0; i < count; i++) {
        put_on_circle(&positions[3 * (i + 1)], i, count, -height);
        indices[3 * i + 1] = (uint32_t)(i + 1);
        indices[3 * i + 2] = (uint32_t)((i + 1) % count + 1);
    }
    const halfway_mesh cone = {positions, NULL, NULL, NULL, count + 1, indices, NULL, count};
    halfway_mesh *mesh = averaged(&cone, (halfway_normals_desc){.crease_angle = 60});
    const vec3 normal = normal_at(mesh, 0);
    *vertex_count = mesh->vertex_count;
    halfway_free_mesh(mesh);
    test_free(positions);
    test_free(indices);
    return normal;
}

static void a_large_fan_is_quick_whether_smooth_or_pointed(void **state) {
    (void)state;
    const clock_t start = clock();
    size_t vertex_count = 0;
    assert_points_along(tip_normal(LARGE_FAN, 0.5F, &vertex_count), (vec3){0, 0, 1});
    assert_int_equal(vertex_count, LARGE_FAN + 1);

    /* At a slope of 45 degrees, the faces up to a quarter turn away are within 60 degrees. */
    const vec3 normal = tip_normal(LARGE_FAN, 1, &vertex_count);
    assert_true(fabs(normal.x / normal.z - 1 / radians(90)) < 1e-3);
    assert_true(clock() - start < 5 * CLOCKS_PER_SEC);
}

static void assert_refused(const halfway_mesh *mesh, halfway_normals_desc desc, const char *cause) {
    halfway_mesh *result = NULL;
    halfway_error error;
    assert_int_equal(halfway_average_normals(mesh, &desc, &result, &error), HALFWAY_BAD_INPUT);
    assert_null(result);
    assert_non_null(strstr(error.message, cause));
}

static void bad_input_is_refused_with_its_cause(void **state) {
    (void)state;
    assert_refused(&cube, (halfway_normals_desc){.crease_angle = 181}, "crease angle");
    assert_refused(&cube, (halfway_normals_desc){.crease_angle = NAN}, "crease angle");
    assert_refused(&cube, (halfway_normals_desc){.weighting = 3}, "weighting");
    halfway_mesh mesh = cube;
    mesh.vertex_count = 7;
    assert_refused(&mesh, (halfway_normals_desc){0}, "vertex 7");
    mesh.positions = (const float[21]){[1] = INFINITY};
    assert_refused(&mesh, (halfway_normals_desc){0}, "not finite");
    mesh.indices = NULL;
    assert_refused(&mesh, (halfway_normals_desc){0}, "indices");
}

static void an_empty_mesh_stays_empty(void **state) {
    (void)state;
    halfway_mesh *mesh = averaged(&(halfway_mesh){0}, (halfway_normals_desc){0});
    assert_int_equal(mesh->vertex_count, 0);
    halfway_free_mesh(mesh);
    halfway_free_mesh(NULL);
}

/* cmocka fails the test if one of these blocks leaks or is overrun. */
static void *resize_until_spent(void *context, void *block, size_t size) {
    int *calls_left = context;
    return size && (*calls_left)-- <= 0 ? NULL : test_realloc(block, size);
}

static void running_out_of_memory_at_any_point_leaks_nothing(void **state) {
    (void)state;
    const uint32_t materials[CUBE_TRIANGLES] = {3, 1, 4, 1, 5};
    halfway_mesh input = cube;
    input.material_indices = materials;
    halfway_mesh *mesh = NULL;
    for (int allowed = 0; !mesh; allowed++) {
        int calls_left = allowed;
        const halfway_normals_desc desc = {.allocator = {resize_until_spent, &calls_left}};
        const halfway_status status = halfway_average_normals(&input, &desc, &mesh, NULL);
        assert_int_equal(status, calls_left < 0 ? HALFWAY_OUT_OF_MEMORY : HALFWAY_OK);
        if (mesh) assert_memory_equal(mesh->material_indices, materials, sizeof materials);
        halfway_free_mesh(mesh);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(angle_weights_ignore_the_triangulation),
        cmocka_unit_test(each_weighting_follows_its_formula),
        cmocka_unit_test(edges_sharper_than_the_crease_angle_stay_hard),
        cmocka_unit_test(an_edge_of_exactly_the_crease_angle_is_smooth),
        cmocka_unit_test(opposed_faces_keep_their_own_normals),
        cmocka_unit_test(faces_without_area_change_nothing),
        cmocka_unit_test(a_sliver_made_by_rounding_changes_nothing),
        cmocka_unit_test(doubled_vertices_leave_no_seam),
        cmocka_unit_test(given_normals_are_kept_only_on_request),
        cmocka_unit_test(a_large_fan_is_quick_whether_smooth_or_pointed),
        cmocka_unit_test(bad_input_is_refused_with_its_cause),
        cmocka_unit_test(an_empty_mesh_stays_empty),
        cmocka_unit_test(running_out_of_memory_at_any_point_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
