/* Which pixels a triangle owns, and which surface wins them. */
#include "support/pictures.h"

#include <string.h>

static const vec3 no_normal = {0, 0, 1};
static const halfway_material red = {.emissive = {1, 0, 0}};
static const halfway_material green = {.emissive = {0, 1, 0}};

static halfway_object object_of(soup *storage, const vec3 *corners, size_t count,
                                const halfway_material *material) {
    return (halfway_object){.mesh = soup_of(storage, corners, count, no_normal),
                            .materials = material,
                            .material_count = 1};
}

static picture on_screen(const vec3 *corners, size_t count) {
    soup storage;
    const halfway_object object = object_of(&storage, corners, count, &glowing);
    const halfway_scene scene = screen_scene(64, &object, 1);
    return checked_picture(&scene);
}

static picture in_view(const vec3 *corners, size_t count) {
    soup storage;
    const halfway_object object = object_of(&storage, corners, count, &glowing);
    const halfway_scene scene = standard_scene(64, &object, 1);
    return checked_picture(&scene);
}

static void neighbours_leave_no_crack(void **state) {
    (void)state;
    vec3 corners[6];
    quad_corners((vec3){3, 3, 0}, (vec3){2.5, 0, 0}, (vec3){0, 2.5, 0}, corners);
    const picture both = on_screen(corners, 6);
    assert_drawn_rectangle(&both, 0, 0, 4, 4);
    const picture upper_right = on_screen(corners, 3);
    const picture lower_left = on_screen(corners + 3, 3);
    assert_int_equal(drawn_count(&upper_right), 15);
    assert_int_equal(drawn_count(&lower_left), 10);
}

static void shared_edge_is_drawn_once(void **state) {
    (void)state;
    static const double ring[9][2] = {{0.5, 0.5}, {4.5, 0.5}, {8.5, 0.5}, {8.5, 4.5}, {8.5, 8.5},
                                      {4.5, 8.5}, {0.5, 8.5}, {0.5, 4.5}, {0.5, 0.5}};
    vec3 corners[24];
    for (size_t i = 0; i < 8; i++) {
        /* Each is nearer than the last, so that the depth test would let a second write pass. */
        const double z = -(double)i;
        corners[3 * i] = (vec3){4.5, 4.5, z};
        corners[3 * i + 1] = (vec3){ring[i][0], ring[i][1], z};
        corners[3 * i + 2] = (vec3){ring[i + 1][0], ring[i + 1][1], z};
    }
    const picture fan = on_screen(corners, 24);
    assert_drawn_rectangle(&fan, 0, 0, 7, 7);
    assert_int_equal(fan.stats.pixels_shaded, 64);
}

static void floor_across_the_near_plane_is_clipped_not_dropped(void **state) {
    (void)state;
    vec3 corners[6];
    quad_corners((vec3){0, -1, 0}, (vec3){20, 0, 0}, (vec3){0, 0, -10}, corners);
    const picture floor = in_view(corners, 6);
    assert_drawn_rectangle(&floor, 0, 35, 63, 63);
    assert_int_equal(floor.stats.pixels_shaded, 1856);
}

static void vertex_in_the_plane_of_the_eye_is_harmless(void **state) {
    (void)state;
    const picture wedge = in_view((vec3[]){{-1, -1, -2}, {1, -1, -2}, {0, -1, 0}}, 3);
    assert_drawn_rectangle(&wedge, 16, 48, 47, 63);
}

static void huge_triangle_covers_each_pixel_once(void **state) {
    (void)state;
    const picture all = on_screen((vec3[]){{-4e4, -4e4, 0}, {4e4, -4e4, 0}, {0, 4e4, 0}}, 3);
    assert_drawn_rectangle(&all, 0, 0, 63, 63);
    assert_int_equal(all.stats.pixels_shaded, 4096);
}

static void triangles_without_area_or_a_pixel_centre_draw_nothing(void **state) {
    (void)state;
    const vec3 corners[] = {{1.5, 1.5, 0}, {9.5, 9.5, 0}, {5.5, 5.5, 0}, {3.5, 3.5, 0},
                            {3.5, 3.5, 0}, {3.5, 3.5, 0}, {0, 2.6, 0},   {60, 2.7, 0},
                            {30, 3.4, 0},  {-9, 5, 0},    {-0.1, 30, 0}, {-9, 50, 0}};
    const picture none = on_screen(corners, COUNT(corners));
    assert_int_equal(drawn_count(&none), 0);
}

static void smallest_triangle_owns_its_pixel(void **state) {
    (void)state;
    const double step = 1.0 / 256;
    const picture dot =
        on_screen((vec3[]){{63.5, 63.5, 0}, {63.5 + step, 63.5, 0}, {63.5, 63.5 + step, 0}}, 3);
    assert_drawn_rectangle(&dot, 63, 63, 63, 63);
}

static void assert_all_red(const halfway_scene *scene) {
    const picture image = checked_picture(scene);
    assert_true(drawn_count(&image) > 100);
    for (int i = 0; i < image.width * image.height; i++) assert_int_equal(image.rgb[3 * i + 1], 0);
}

static void close_surfaces_do_not_fight_in_a_wide_depth_range(void **state) {
    (void)state;
    soup storage[3];
    vec3 corners[3][6];
    const double distances[3] = {100, 100.1, 0.11};
    for (int i = 0; i < 3; i++) {
        const double half = i < 2 ? 50 : 0.01;
        quad_corners((vec3){0, 0, -distances[i]}, (vec3){half, 0, 0}, (vec3){0, half, 0},
                     corners[i]);
    }
    for (int first = 0; first < 2; first++) {
        /* The third square, at the near plane, makes the frame use its whole range. */
        halfway_object objects[3];
        objects[first] = object_of(&storage[0], corners[0], 6, &red);
        objects[1 - first] = object_of(&storage[1], corners[1], 6, &green);
        objects[2] = object_of(&storage[2], corners[2], 6, &red);
        halfway_scene scene = standard_scene(64, objects, 3);
        scene.camera.far_plane = 2000;
        assert_all_red(&scene);
    }
}

static void first_of_identical_triangles_wins(void **state) {
    (void)state;
    const vec3 corners[] = {{-3, -2, -3}, {9, -7, -11}, {0.3, 1, -1.3}, {-3, -2, -3}, {9, -7, -11}};
    for (int start = 0; start < 3; start++) {
        soup storage[2];
        const halfway_object objects[] = {object_of(&storage[0], corners, 3, &red),
                                          object_of(&storage[1], corners + start, 3, &green)};
        const halfway_scene scene = standard_scene(150, objects, 2);
        assert_all_red(&scene);
    }
}

/* Back-to-back fragments of one pixel meet in the depth test's pipeline. */
static void nearest_of_a_pile_of_specks_wins_in_any_order(void **state) {
    (void)state;
    static const int depths[] = {5, 3, 4, 2, 6, 1, 3, 2, 0, 1, 0, 4};
    for (size_t count = 2; count <= COUNT(depths); count++) {
        soup storage[COUNT(depths)];
        halfway_object objects[COUNT(depths)];
        size_t nearest = 0;
        uint64_t passing = 0;
        for (size_t i = 0; i < count; i++) {
            const double z = depths[i];
            objects[i] =
                object_of(&storage[i], (vec3[]){{2, 2, z}, {3.2, 2, z}, {2, 3.2, z}}, 3, &green);
            if (depths[i] < depths[nearest]) nearest = i;
            passing += nearest == i;
        }
        objects[nearest].materials = &red;
        const halfway_scene scene = screen_scene(8, objects, count);
        const picture pile = checked_picture(&scene);
        assert_pixel_near(&pile, 2, 2, (int[]){255, 0, 0}, 0);
        assert_int_equal(pile.stats.pixels_shaded, passing);
    }
}

/* Slivers last longer than their commands, so each speck follows a last pixel without a gap. */
static void speck_behind_a_pixel_just_drawn_stays_hidden(void **state) {
    (void)state;
    enum { pairs = 12 };
    static soup storage[2 * pairs];
    halfway_object objects[2 * pairs];
    for (size_t i = 0; i < pairs; i++) {
        const double x = 59 - (double)(i % 4);
        const double y = 2 * (double)i;
        const vec3 sliver[] = {{0, y + 0.1, 0}, {60, y + 0.5, 0}, {0, y + 0.9, 0}};
        const vec3 speck[] = {{x, y + 0.1, 1}, {x + 1, y + 0.5, 1}, {x, y + 0.9, 1}};
        objects[2 * i] = object_of(&storage[2 * i], sliver, 3, &red);
        objects[2 * i + 1] = object_of(&storage[2 * i + 1], speck, 3, &green);
    }
    const halfway_scene scene = screen_scene(64, objects, COUNT(objects));
    assert_all_red(&scene);
}

/* The slit runs where x + y is `sum`, through one sample of each pixel on the diagonal. */
static void wall_shows_through_a_slit_between_large_triangles(void **state) {
    (void)state;
    for (int samples = 1; samples <= 4; samples += 3) {
        const double sum = samples == 1 ? 64 : 64.25;
        const double near = sum - 0.05;
        const double far = sum + 0.05;
        const vec3 wall[] = {{-1, -1, 1}, {140, -1, 1}, {-1, 140, 1}};
        const vec3 halves[] = {{-1, -1, 0}, {near + 1, -1, 0}, {-1, near + 1, 0},
                               {66, 66, 0}, {far - 66, 66, 0}, {66, far - 66, 0}};
        soup storage[2];
        const halfway_object objects[] = {object_of(&storage[0], wall, 3, &green),
                                          object_of(&storage[1], halves, 6, &red)};
        halfway_scene scene = screen_scene(64, objects, 2);
        scene.samples = samples;
        const picture image = checked_picture(&scene);
        for (int y = 0; y < 64; y++) {
            for (int x = 0; x < 64; x++)
                assert_int_equal(pixel_at(&image, x, y)[1] > 0, x + y == 63);
        }
    }
}

static void back_faces_are_culled_on_request_even_when_mirrored(void **state) {
    (void)state;
    for (int i = 0; i < 8; i++) {
        const bool front = i & 1;
        const double mirror = i & 2 ? -1 : 1;
        const double reach = i & 4 ? 1e4 : 1; /* far enough to be clipped */
        soup storage;
        vec3 corners[6];
        quad_corners((vec3){0, 0, -2}, (vec3){front ? reach : -reach, 0, 0}, (vec3){0, 1, 0},
                     corners);
        halfway_object object = object_of(&storage, corners, 6, &glowing);
        object.cull_back_faces = true;
        object.transform[0][0] = mirror;
        object.transform[1][1] = object.transform[2][2] = 1;
        const halfway_scene scene = standard_scene(16, &object, 1);
        const picture image = checked_picture(&scene);
        assert_int_equal(drawn_count(&image), !front ? 0 : i & 4 ? 128 : 64);
    }
}

static void far_plane_cuts_the_floor(void **state) {
    (void)state;
    soup storage;
    vec3 corners[6];
    quad_corners((vec3){0, -1, 0}, (vec3){99, 0, 0}, (vec3){0, 0, -99}, corners);
    const halfway_object object = object_of(&storage, corners, 6, &glowing);
    halfway_scene scene = standard_scene(64, &object, 1);
    scene.camera.far_plane = 4;
    const picture floor = checked_picture(&scene);
    assert_drawn_rectangle(&floor, 0, 40, 63, 63);
}

/* Moving the window by whole pixels puts the tile borders elsewhere in the scene. */
static void no_pixel_depends_on_the_tiles(void **state) {
    (void)state;
    soup storage;
    const vec3 corners[] = {{-1.5, -1.1, -3}, {4, -3, -9}, {0.1, 0.6, -1.1}};
    const halfway_material material = {.diffuse = {0.8, 0.5, 0.2}};
    halfway_object object = object_of(&storage, corners, 3, &material);
    object.shading = HALFWAY_SHADING_GOURAUD;
    const halfway_light lamp = {HALFWAY_LIGHT_POINT, .color = {3, 3, 3}, .attenuation = {0, 0, 1}};
    halfway_scene scene = standard_scene(128, &object, 1);
    scene.lights = &lamp;
    scene.light_count = 1;
    const picture centred = checked_picture(&scene);
    scene.camera.shift[0] = -21.0 / 128;
    scene.camera.shift[1] = 13.0 / 128;
    const picture moved = checked_picture(&scene);
    assert_true(drawn_count(&centred) > 1000);
    for (int y = 0; y + 13 < 128; y++) {
        assert_memory_equal(pixel_at(&centred, 0, y), pixel_at(&moved, 21, y + 13),
                            (size_t)3 * (128 - 21));
    }
}

static void largest_picture_is_drawn_to_its_corners(void **state) {
    (void)state;
    const double end = HALFWAY_MAX_SIZE;
    /* Slivers along both diagonals, with corners far out in the guard band. */
    const vec3 corners[] = {{-2000, -2003, 0},           {-2003, -2000, 9},
                            {end + 2000, end + 2000, 5}, {end + 2000, -1997, 0},
                            {end + 1997, -2000, 9},      {-2000, end + 2000, 5}};
    soup storage;
    const halfway_object object = object_of(&storage, corners, 6, &glowing);
    const halfway_scene scene = screen_scene(HALFWAY_MAX_SIZE, &object, 1);
    const picture cross = checked_picture(&scene);
    for (int i = 0; i < 4; i++) {
        assert_true(
            is_drawn(&cross, (i & 1) * (HALFWAY_MAX_SIZE - 1), i / 2 * (HALFWAY_MAX_SIZE - 1)));
    }
}

/* Each vertex of a grid is used once early and once late, so all are wanted at the same time. */
static void tile_with_more_vertices_than_the_chip_holds_is_whole(void **state) {
    (void)state;
    enum { side = 41, squares = (side - 1) * (side - 1) };
    static float positions[side * side][3];
    static uint32_t indices[2][squares][3];
    for (uint32_t i = 0; i < side * side; i++) {
        const uint32_t row = i / side;
        positions[i][0] = 1.5F * (float)(i % side);
        positions[i][1] = 1.5F * (float)row;
        positions[i][2] = 1;
        if (i % side == side - 1 || row == side - 1) continue;
        memcpy(indices[0][i - row], (uint32_t[]){i, i + 1, i + side}, sizeof indices[0][0]);
        memcpy(indices[1][i - row], (uint32_t[]){i + 1, i + side + 1, i + side},
               sizeof indices[0][0]);
    }
    const halfway_object grid = {.mesh = {.positions = positions[0],
                                          .normals = positions[0],
                                          .vertex_count = COUNT(positions),
                                          .indices = indices[0][0],
                                          .triangle_count = 2UL * squares},
                                 .materials = &glowing,
                                 .material_count = 1};
    const halfway_scene scene = screen_scene(64, &grid, 1);
    const picture image = checked_picture(&scene);
    assert_drawn_rectangle(&image, 0, 0, 59, 59);
}

/* Odd sectors come first, so every vertex of the rim is still wanted when the slots run out. */
static void hub_of_a_huge_fan_keeps_its_slot(void **state) {
    (void)state;
    enum { sectors = 1600 };
    static float positions[sectors + 1][3] = {[sectors] = {32.3F, 31.8F, 0}};
    static float normals[sectors + 1][3];
    static uint32_t indices[sectors][3];
    for (uint32_t hub_corner = 0; hub_corner < 3; hub_corner++) {
        for (uint32_t i = 0; i < sectors; i++) {
            positions[i][0] = (float)(32 + 60 * cos(radians(360.0 * i / sectors)));
            positions[i][1] = (float)(32 + 60 * sin(radians(360.0 * i / sectors)));
            const uint32_t sector = 2 * i % sectors + (2 * i < sectors);
            indices[i][hub_corner] = sectors;
            indices[i][(hub_corner + 1) % 3] = sector;
            indices[i][(hub_corner + 2) % 3] = (sector + 1) % sectors;
        }
        const halfway_object fan = {.mesh = {.positions = positions[0],
                                             .normals = normals[0],
                                             .vertex_count = sectors + 1,
                                             .indices = indices[0],
                                             .triangle_count = sectors},
                                    .materials = &glowing,
                                    .material_count = 1};
        const halfway_scene scene = screen_scene(64, &fan, 1);
        const picture image = checked_picture(&scene);
        assert_drawn_rectangle(&image, 0, 0, 63, 63);
    }
}

static void walls_that_cover_whole_tiles_hide_only_what_is_behind_them(void **state) {
    (void)state;
    static soup storage[3];
    /* The last sets the range of depth, in which the first two are a few dozen steps apart. */
    const double depths[] = {0, -1e-4, 500};
    halfway_object walls[3];
    for (size_t i = 0; i < COUNT(walls); i++) {
        const vec3 corners[] = {
            {-50, -50, depths[i]}, {250, -50, depths[i]}, {-50, 250, depths[i]}};
        walls[i] = object_of(&storage[i], corners, 3, i == 1 ? &red : &green);
    }
    const halfway_scene scene = screen_scene(96, walls, COUNT(walls));
    assert_all_red(&scene);
}

static void count_pixels(void *context, const halfway_tile *tile) {
    *(int *)context += tile->width * tile->height;
}

static void tiles_end_at_the_edge_of_the_picture(void **state) {
    (void)state;
    soup storage;
    const vec3 corners[] = {{-9, -9, 0}, {150, -9, 0}, {-9, 150, 0}};
    const halfway_object wall = object_of(&storage, corners, 3, &glowing);
    const halfway_scene scene = screen_scene(67, &wall, 1);
    halfway_device *device = NULL;
    int pixels = 0;
    assert_int_equal(halfway_open(&(halfway_device_desc){0}, &device, NULL), HALFWAY_OK);
    assert_int_equal(halfway_render_tiles(device, &scene, count_pixels, &pixels, NULL, NULL),
                     HALFWAY_OK);
    halfway_close(device);
    assert_int_equal(pixels, 67 * 67);
}

static void empty_scene_is_its_background(void **state) {
    (void)state;
    const halfway_scene scene = standard_scene(1, NULL, 0);
    const picture image = checked_picture(&scene);
    assert_pixel_near(&image, 0, 0, (int[]){3, 0, 243}, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PICTURE_TEST(neighbours_leave_no_crack),
        PICTURE_TEST(shared_edge_is_drawn_once),
        PICTURE_TEST(floor_across_the_near_plane_is_clipped_not_dropped),
        PICTURE_TEST(vertex_in_the_plane_of_the_eye_is_harmless),
        PICTURE_TEST(huge_triangle_covers_each_pixel_once),
        PICTURE_TEST(triangles_without_area_or_a_pixel_centre_draw_nothing),
        PICTURE_TEST(smallest_triangle_owns_its_pixel),
        PICTURE_TEST(close_surfaces_do_not_fight_in_a_wide_depth_range),
        PICTURE_TEST(first_of_identical_triangles_wins),
        PICTURE_TEST(nearest_of_a_pile_of_specks_wins_in_any_order),
        PICTURE_TEST(speck_behind_a_pixel_just_drawn_stays_hidden),
        PICTURE_TEST(wall_shows_through_a_slit_between_large_triangles),
        PICTURE_TEST(back_faces_are_culled_on_request_even_when_mirrored),
        PICTURE_TEST(far_plane_cuts_the_floor),
        PICTURE_TEST(no_pixel_depends_on_the_tiles),
        PICTURE_TEST(largest_picture_is_drawn_to_its_corners),
        PICTURE_TEST(tile_with_more_vertices_than_the_chip_holds_is_whole),
        PICTURE_TEST(hub_of_a_huge_fan_keeps_its_slot),
        PICTURE_TEST(walls_that_cover_whole_tiles_hide_only_what_is_behind_them),
        PICTURE_TEST(tiles_end_at_the_edge_of_the_picture),
        PICTURE_TEST(empty_scene_is_its_background),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
