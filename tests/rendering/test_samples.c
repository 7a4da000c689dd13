/* Four samples a pixel. */
#include "support/pictures.h"

static picture antialiased(const halfway_object *objects, size_t count, halfway_encoding encoding) {
    halfway_scene scene = screen_scene(70, objects, count);
    scene.samples = 4;
    scene.encoding = encoding;
    scene.background[0] = scene.background[2] = 0;
    return checked_picture(&scene);
}

static halfway_object rectangle(soup *storage, vec3 from, vec3 to,
                                const halfway_material *material) {
    vec3 corners[6];
    const vec3 half = vec3_scale(vec3_sub(to, from), 0.5);
    quad_corners(vec3_add(from, half), (vec3){half.x, 0, half.z}, (vec3){0, half.y, 0}, corners);
    return (halfway_object){.mesh = soup_of(storage, corners, 6, (vec3){0, 0, 1}),
                            .materials = material,
                            .material_count = 1};
}

static void samples_lie_in_the_standard_pattern(void **state) {
    (void)state;
    /* For each eighth of a pixel from the top, the eighth from the left that has a sample. */
    static const int columns[8] = {-1, 3, -1, 7, -1, 1, -1, 5};
    for (int i = 0; i < 64; i++) {
        const int row = i / 8;
        const vec3 corner = {31 + (i % 8) / 8.0, 32 + row / 8.0, 0};
        soup storage;
        const halfway_object speck =
            rectangle(&storage, corner, vec3_add(corner, (vec3){0.125, 0.125, 0}), &glowing);
        const picture image = antialiased(&speck, 1, HALFWAY_ENCODING_LINEAR);
        const bool hit = columns[row] == i % 8;
        assert_int_equal(drawn_count(&image), hit);
        assert_int_equal(pixel_at(&image, 31, 32)[0], hit ? 64 : 0);
    }
}

static void samples_are_averaged_in_linear_light(void **state) {
    (void)state;
    soup storage;
    const halfway_object object =
        rectangle(&storage, (vec3){3.25, 0, 0}, (vec3){66.25, 70, 0}, &glowing);
    const picture image = antialiased(&object, 1, HALFWAY_ENCODING_SRGB);
    for (int y = 0; y < 70; y++) {
        assert_pixel_near(&image, 3, y, (int[]){225, 225, 225}, 0);
        assert_pixel_near(&image, 66, y, (int[]){137, 137, 137}, 0);
        for (int x = 4; x < 66; x++) assert_pixel_near(&image, x, y, (int[]){255, 255, 255}, 0);
    }
}

static void crossing_surfaces_are_antialiased_by_depth(void **state) {
    (void)state;
    const halfway_material red = {.emissive = {1, 0, 0}};
    const halfway_material green = {.emissive = {0, 1, 0}};
    soup storage[2];
    const halfway_object objects[] = {
        rectangle(&storage[0], (vec3){0, 0, -20.75}, (vec3){70, 70, 49.25}, &red),
        rectangle(&storage[1], (vec3){0, 0, 0}, (vec3){70, 70, 0}, &green)};
    const picture image = antialiased(objects, 2, HALFWAY_ENCODING_LINEAR);
    assert_pixel_near(&image, 19, 9, (int[]){255, 0, 0}, 0);
    assert_pixel_near(&image, 20, 9, (int[]){191, 64, 0}, 0);
    assert_pixel_near(&image, 21, 9, (int[]){0, 255, 0}, 0);
}

static void every_background_level_survives_the_resolve(void **state) {
    (void)state;
    soup storage;
    const halfway_object speck = rectangle(&storage, (vec3){0, 0, 0}, (vec3){1, 1, 0}, &glowing);
    halfway_scene scene = screen_scene(8, &speck, 1);
    scene.samples = 4;
    for (int i = 0; i < 512; i++) {
        scene.encoding = (halfway_encoding)(i / 256);
        scene.background[0] = pow(i % 256 / 255.0, i < 256 ? 2 : 1);
        const picture image = picture_of("sim", &scene);
        assert_drawn_rectangle(&image, 0, 0, 0, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PICTURE_TEST(samples_lie_in_the_standard_pattern),
        PICTURE_TEST(samples_are_averaged_in_linear_light),
        PICTURE_TEST(crossing_surfaces_are_antialiased_by_depth),
        PICTURE_TEST(every_background_level_survives_the_resolve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
