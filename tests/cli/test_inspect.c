/* `--probe`, and saving and replaying a command stream. */
#include "support/cli.h"
#include "support/random_scene.h"

#include <stdlib.h>
#include <string.h>

static void write_scene(void) {
    files_write("square.obj", "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3\nf 1 3 4\n");
    files_write_json(
        "s.json",
        "{'size': [71, 71], 'ambient': 0, 'encoding': 'linear',"
        " 'camera': {'eye': [-0.2, 0.2, 4], 'target': [-0.2, 0.2, 0]},"
        " 'lights': [{'type': 'point', 'position': [2.2, 0.2, 1.8], 'intensity': 9}],"
        " 'objects': [{'mesh': 'square.obj', 'translate': [0, 0, -1]},"
        "  {'mesh': 'square.obj', 'material': {'diffuse': 1, 'specular': 0.1, 'shininess': 2}}]}");
}

static void assert_row(const char *output, const char *name, double wanted) {
    assert_contains(output, name);
    char *rest = strstr(output, name) + strlen(name);
    const double fixed = strtod(rest, &rest);
    assert_true(fabs(fixed - wanted) < 1e-3);
    assert_true(fabs(strtod(rest, NULL) - wanted) < 1e-5);
}

static void probe_names_the_triangle_and_each_factor(void **state) {
    (void)state;
    write_scene();
    const char *output = cli_expect(0, "render s.json --probe 35,35 -o out.png");
    assert_contains(output, "pixel 35,35 is 173 173 173 on sim: object 1, triangle 1");
    assert_row(output, "distance ahead", 4);
    assert_row(output, "light 0: n.l", 0.6);
    assert_row(output, "light 0: intensity * attenuation", 1);
    assert_row(output, "light 0: highlight", 0.8);
    assert_contains(cli_expect(0, "render s.json --probe 0,0 -o out.png"), "background");
}

static void probe_outside_the_picture_is_refused(void **state) {
    (void)state;
    write_scene();
    assert_contains(cli_expect(2, "render s.json --probe 71,0"), "outside the picture");
    assert_contains(cli_expect(2, "render s.json --probe 3"), "--probe");
    assert_int_equal(files_count(), 2);
}

static void failed_comparison_saves_a_stream_that_replays_with_a_waveform(void **state) {
    (void)state;
    write_scene();
    /* `ref` stands in for a faulty core: it differs from `model` by a level here and there. */
    assert_contains(cli_expect(1, "compare s.json --device ref --against model -o d.png"),
                    "s-compare.hwy");
    cli_expect(0, "replay s-compare.hwy -o again.png --trace again.fst");
    cli_expect(0, "render s.json --device model -o model.png");
    assert_memory_equal(files_read_png("again.png", 71, 71), files_read_png("model.png", 71, 71),
                        (size_t)3 * 71 * 71);
    size_t size = 0;
    files_read("again.fst", &size);
    assert_true(size > 10000);
    assert_contains(cli_expect(2, "replay s-compare.hwy -o s-compare.hwy"), "is an input");
}

static void replay_refuses_other_files_and_versions(void **state) {
    (void)state;
    write_scene();
    assert_contains(cli_expect(2, "replay s.json"), "not a command stream");
    assert_contains(cli_expect(2, "replay"), "needs a");
    files_write_bytes("old.hwy", (uint8_t[28]){'H', 'W', 'Y', 'C', 60, [8] = 1, [12] = 1}, 28);
    assert_contains(cli_expect(2, "replay old.hwy"), "protocol 60");
}

static void textured_frame_with_four_samples_replays_alike(void **state) {
    (void)state;
    static random_scene storage;
    static uint8_t rgb[3 * HALFWAY_MAX_SIZE * 4 + 3 * 150 * 100];
    halfway_device *model = NULL;
    assert_int_equal(halfway_open(&(halfway_device_desc){.name = "model"}, &model, NULL),
                     HALFWAY_OK);
    for (uint32_t seed = 0; seed < 10; seed++) {
        const halfway_scene *scene = random_scene_from(seed, halfway_features(model), &storage);
        halfway_picture again;
        assert_int_equal(halfway_record(scene, "frame.hwy", NULL), HALFWAY_OK);
        assert_int_equal(halfway_replay(model, "frame.hwy", &again, NULL), HALFWAY_OK);
        assert_int_equal(halfway_render(model, scene, rgb, NULL, NULL), HALFWAY_OK);
        assert_memory_equal(again.rgb, rgb, 3 * (size_t)scene->width * (size_t)scene->height);
        free(again.rgb);
    }
    halfway_close(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(probe_names_the_triangle_and_each_factor),
        FILES_TEST(probe_outside_the_picture_is_refused),
        FILES_TEST(failed_comparison_saves_a_stream_that_replays_with_a_waveform),
        FILES_TEST(replay_refuses_other_files_and_versions),
        FILES_TEST(textured_frame_with_four_samples_replays_alike),
    };
    return cmocka_run_group_tests(tests, cli_locate, NULL);
}
