/* The camera, light and colour options, and turntables. */
#include <stdio.h>
#include <string.h>

#include "support/cli.h"

enum { WIDTH = 32, HEIGHT = 24, BYTES = 3 * WIDTH * HEIGHT };
#define SMALL " --device ref --size 32x24"

static const uint8_t *rendered(const char *options) {
    char arguments[256];
    files_write("tetra.obj", TETRA_OBJ);
    (void)snprintf(arguments, sizeof arguments, "render tetra.obj -o out.png %s" SMALL, options);
    cli_expect(0, arguments);
    return files_read_png("out.png", WIDTH, HEIGHT);
}

static const uint8_t *from_scene(const char *members, const char *object) {
    return files_render(files_load(files_write_json(
        "scene.json", "{'size': [32, 24], %s, 'objects': [{'mesh': 'tetra.obj', %s}]}", members,
        object)));
}

static void options_say_what_a_scene_file_can(void **state) {
    (void)state;
    const uint8_t *actual =
        rendered("--eye 0,-8,0 --target 0,0,0 --up z --fov 50 --zoom 2 --light 45,0 --ambient 0.2"
                 " --background 0,0,1 --color 0.8,0.2,0.1 --specular 0.5 --shininess 3");
    const uint8_t *expected = from_scene(
        "'camera': {'eye': [0, -4, 0], 'target': [0, 0, 0], 'up': [0, 0, 1], 'fov_y': 50},"
        " 'lights': [{'type': 'directional', 'direction': [-1, 1, 0]}], 'ambient': 0.2,"
        " 'background': [0, 0, 1]",
        "'material': {'diffuse': [0.8, 0.2, 0.1], 'specular': 0.5, 'shininess': 3}");
    assert_memory_equal(actual, expected, BYTES);
}

static void up_stands_a_part_upright(void **state) {
    (void)state;
    const uint8_t *actual = rendered("--up z");
    assert_memory_equal(actual, from_scene("'samples': 1", "'rotate': [-90, 0, 0]"), BYTES);
}

static void a_view_from_the_right_is_the_model_turned_left(void **state) {
    (void)state;
    const uint8_t *actual = rendered("--view 115,22");
    assert_memory_equal(actual, from_scene("'samples': 1", "'rotate': [0, -90, 0]"), BYTES);
    assert_memory_not_equal(rendered("--view 0,90"), rendered("--view 0,-90"), BYTES);
}

static void a_turntable_turns_the_model_under_its_lights(void **state) {
    (void)state;
    files_write("tetra.obj", TETRA_OBJ);
    cli_expect(0, "render tetra.obj --turntable 4 -o spin.png" SMALL);
    assert_int_equal(files_count(), 5);
    files_write_json("turned.json", "{'objects': [{'mesh': 'tetra.obj', 'rotate': [0, 90, 0]}]}");
    cli_expect(0, "render turned.json --turntable 1" SMALL);
    const uint8_t *second = files_read_png("spin-001.png", WIDTH, HEIGHT);
    assert_memory_equal(second, files_read_png("turned-000.png", WIDTH, HEIGHT), BYTES);
    assert_memory_not_equal(second, files_read_png("spin-000.png", WIDTH, HEIGHT), BYTES);
}

static void a_long_model_stays_inside_every_frame(void **state) {
    (void)state;
    files_write("rod.obj", "v 0 0 -9\nv 1 0 -9\nv 1 1 9\nv 0 1 9\nf 1 2 3 4\n");
    cli_expect(0, "render rod.obj --turntable 7 --view 0,5 --ambient 1" SMALL);
    for (int frame = 0; frame < 7; frame++) {
        char name[32];
        (void)snprintf(name, sizeof name, "rod-%03d.png", frame);
        const uint8_t *row = files_read_png(name, WIDTH, HEIGHT);
        for (int y = 0; y < HEIGHT; y++, row += (size_t)3 * WIDTH) {
            assert_int_equal(row[0] + row[3 * WIDTH - 1], 0);
        }
    }
}

static void a_turntable_overwrites_no_input_and_nothing_unasked(void **state) {
    (void)state;
    files_write("quad.obj", TETRA_VERTICES "vt 0 0\nf 1/1 2/1 3/1\n");
    cli_expect(0, "render quad.obj --turntable 2" SMALL);
    assert_string_equal(cli_expect(0, "render quad.obj --turntable 1" SMALL),
                        "wrote quad-2-000.png\n");
    assert_contains(cli_expect(2, "render quad.obj --turntable 2 --texture quad-001.png -o quad"),
                    "quad-001.png is an input");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(options_say_what_a_scene_file_can),
        FILES_TEST(up_stands_a_part_upright),
        FILES_TEST(a_view_from_the_right_is_the_model_turned_left),
        FILES_TEST(a_turntable_turns_the_model_under_its_lights),
        FILES_TEST(a_long_model_stays_inside_every_frame),
        FILES_TEST(a_turntable_overwrites_no_input_and_nothing_unasked),
    };
    return cmocka_run_group_tests(tests, cli_locate, NULL);
}
