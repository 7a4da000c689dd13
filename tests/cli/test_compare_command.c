#include <string.h>

#include "support/cli.h"

static void by_default_both_references_are_reported_and_shown(void **state) {
    (void)state;
    files_write("tetra.obj", TETRA_OBJ);
    const char *report = cli_expect(0, "compare tetra.obj --device model --size 40x30");
    assert_contains(report, "model against model: pass: 0 of ");
    assert_contains(report, "model against ref: pass: ");
    assert_contains(report, "wrote tetra-compare.png");
    assert_non_null(files_read_png("tetra-compare.png", 3 * 40, 2 * 30));
}

static void one_reference_can_be_chosen(void **state) {
    (void)state;
    const char *report = cli_expect(0, "compare --device ref --against ref --size 40x30 -o d.png");
    assert_contains(report, "worst error 0; PSNR inf dB");
    assert_null(strstr(report, "model"));
    assert_non_null(files_read_png("d.png", 3 * 40, 30));
}

static void any_difference_from_the_model_fails_and_is_shown(void **state) {
    (void)state;
    const char *report = cli_expect(1, "compare --device ref --size 200x150 -o d.png");
    assert_contains(report, "ref against model: FAIL: ");
    assert_contains(report, "first at ");
    assert_contains(report, " in tile ");
    assert_contains(report, "ref against ref: pass");
    assert_non_null(files_read_png("d.png", 3 * 200, 2 * 150));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(by_default_both_references_are_reported_and_shown),
        FILES_TEST(one_reference_can_be_chosen),
        FILES_TEST(any_difference_from_the_model_fails_and_is_shown),
    };
    return cmocka_run_group_tests(tests, cli_locate, NULL);
}
