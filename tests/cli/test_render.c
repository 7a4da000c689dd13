#include <jansson.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "support/cli.h"

#define SMALL " --device ref --size 32x24"

static void help_and_version_succeed(void **state) {
    (void)state;
    assert_contains(cli_expect(0, "--help"), "compare");
    assert_contains(cli_expect(0, "render -h"), "--crease-angle");
    assert_string_equal(cli_expect(0, "--version"), "halfway " HALFWAY_VERSION "\n");
}

static void the_picture_is_the_librarys_with_every_override(void **state) {
    (void)state;
    const halfway_load_desc desc = {.path = files_write("tetra.obj", TETRA_OBJ),
                                    .width = 32,
                                    .height = 24,
                                    .shading = "gouraud",
                                    .specular_model = "phong",
                                    .normal_weighting = "area",
                                    .crease_angle = &(double){170}};
    assert_string_equal(cli_expect(0, "render tetra.obj -o out.png --shading gouraud --samples 1"
                                      " --specular-model=phong --normal-weighting area"
                                      " --crease-angle 170" SMALL),
                        "");
    assert_memory_equal(files_read_png("out.png", 32, 24), files_render(files_load_with(desc)),
                        (size_t)32 * 24 * 3);
}

static void without_a_name_no_file_is_overwritten(void **state) {
    (void)state;
    assert_int_equal(mkdir("meshes", 0700), 0);
    files_write("meshes/a.b.obj", TETRA_OBJ);
    files_write("a.b.png", "old");
    assert_string_equal(cli_expect(0, "render meshes/a.b.obj" SMALL), "wrote a.b-2.png\n");
    assert_string_equal(files_read("a.b.png", NULL), "old");
    assert_non_null(files_read_png("a.b-2.png", 32, 24));
    assert_string_equal(cli_expect(0, "render" SMALL), "wrote demo.png\n");
}

static void the_default_device_writes_statistics_and_a_waveform(void **state) {
    (void)state;
    files_write("tetra.obj", TETRA_OBJ);
    cli_expect(0, "render tetra.obj --size 16x16 -o out.png --stats s.json --trace t.fst");
    json_t *stats = json_load_file("s.json", 0, NULL);
    const char *const keys[] = {"cycles",          "clock_hz",          "pixels_shaded",
                                "bytes_to_device", "bytes_from_device", "host_ms"};
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
        assert_true(json_number_value(json_object_get(stats, keys[i])) > 0);
    }
    assert_int_equal(json_integer_value(json_object_get(stats, "triangles")), 4);
    json_decref(stats);
    size_t size = 0;
    files_read("t.fst", &size);
    assert_true(size > 1000);
    assert_int_equal(files_count(), 4);
}

static void statistics_can_go_to_standard_output(void **state) {
    (void)state;
    files_write("tetra.obj", TETRA_OBJ);
    assert_contains(cli_expect(0, "render tetra.obj -o out.png --stats /dev/stdout" SMALL),
                    "\"triangles\": 4");
}

static void warnings_are_printed_without_control_characters(void **state) {
    (void)state;
    files_write("tetra.obj", "usemtl a\033[2Jb\n" TETRA_OBJ);
    assert_contains(cli_expect(0, "render tetra.obj" SMALL),
                    "halfway: warning: tetra.obj: material \"a?[2Jb\"");
}

static void bad_input_is_named_and_leaves_no_file(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "no command"},
        {"draw", "unknown command \"draw\""},
        {"render absent.obj", "absent.obj: No such file"},
        {"compare nan.obj", "nan.obj: line 1: \"nan\" is not a finite number"},
        {"render a.obj b.png", "a second input, \"b.png\""},
        {"render --fast", "--fast: unknown option"},
        {"render --size 64", "--size needs a size such as 640x480, not \"64\""},
        {"render --size 0x10", "--size"},
        {"render --size 4097x10", "4097x10"},
        {"render --shading smooth", "not \"smooth\""},
        {"render --specular-model ward", "not \"ward\""},
        {"render --normal-weighting max", "not \"max\""},
        {"render --crease-angle nan", "--crease-angle needs a finite number"},
        {"render --crease-angle -1", "halfway: the crease angle must be from 0 to 180"},
        {"render --samples 2", "samples must be 1 or 4"},
        {"render --view 0,91", "--view needs two angles"},
        {"render --view 0,0 --eye 1,2,3", "--view or --eye, not both"},
        {"render --up w", "--up needs an axis"},
        {"render --eye 1,2", "--eye needs a point"},
        {"render --zoom 0", "--zoom needs a number above 0"},
        {"render --color 1,0,-1", "--color needs a colour"},
        {"render --shininess 2000", "shininess is 2000"},
        {"render --texture no.png", "no.png: No such file"},
        {"render --turntable 4", "--turntable or --stats, not both"},
        {"view", "view does not take --stats"},
        {"render --device gpu", "gpu"},
        {"render --device model", "waveform"},
        {"render --against ref", "render does not take --against"},
        {"compare --against sim", "model or ref"},
        {"render --stats out.png", "two outputs"},
    };
    files_write("nan.obj", "v 0 0 nan\n");
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        char arguments[256];
        (void)snprintf(arguments, sizeof arguments, "-o out.png --stats s.json --trace t.fst %s",
                       cases[i][0]);
        assert_contains(cli_expect(2, arguments), cases[i][1]);
        assert_int_equal(files_count(), 1);
    }
    assert_contains(cli_expect(2, "render -o"), "missing argument");
}

static void no_input_can_be_named_as_an_output(void **state) {
    (void)state;
    files_write("paint.mtl", "newmtl paint\n");
    files_write("tetra.obj", "mtllib paint.mtl\n" TETRA_OBJ);
    files_write_json("a.json", "{'objects': [{'mesh': 'tetra.obj'}]}");
    assert_int_equal(symlink("tetra.obj", "link.png"), 0);
    assert_contains(cli_expect(2, "render tetra.obj -o ./tetra.obj" SMALL), "is an input");
    assert_contains(cli_expect(2, "render a.json --stats a.json" SMALL), "is an input");
    assert_contains(cli_expect(2, "render a.json -o link.png" SMALL), "is an input");
    assert_contains(cli_expect(2, "render a.json -o paint.mtl" SMALL), "is an input");
    assert_int_equal(files_count(), 4);
}

static void one_unwritable_output_stops_them_all(void **state) {
    (void)state;
    assert_contains(cli_expect(3, "render -o no/out.png --stats s.json" SMALL), "no/out.png");
    assert_contains(cli_expect(3, "render -o out.png --stats no/s.json" SMALL), "no/s.json");
    assert_int_equal(files_count(), 0);
}

static void an_interruption_leaves_the_older_picture_and_nothing_else(void **state) {
    (void)state;
    files_write("out.png", "old");
    const cli_process process =
        cli_start("render --device model --size 4096x4096 -o out.png --stats s.json");
    for (int wait = 0; wait < 20000 && files_count() < 2; wait++) {
        (void)nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    assert_int_equal(kill(process.id, SIGINT), 0);
    assert_int_equal(cli_finish(process).status, 128 + SIGINT);
    assert_string_equal(files_read("out.png", NULL), "old");
    assert_int_equal(files_count(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(help_and_version_succeed),
        FILES_TEST(the_picture_is_the_librarys_with_every_override),
        FILES_TEST(without_a_name_no_file_is_overwritten),
        FILES_TEST(the_default_device_writes_statistics_and_a_waveform),
        FILES_TEST(statistics_can_go_to_standard_output),
        FILES_TEST(warnings_are_printed_without_control_characters),
        FILES_TEST(bad_input_is_named_and_leaves_no_file),
        FILES_TEST(no_input_can_be_named_as_an_output),
        FILES_TEST(one_unwritable_output_stops_them_all),
        FILES_TEST(an_interruption_leaves_the_older_picture_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, cli_locate, NULL);
}
