#include "support/files.h"

static const halfway_scene on_red = {.width = 3, .height = 2, .background = {1, 0, 0}};

/* Background in both, equal, equal; one level off, background in one only, background in both. */
static const uint8_t first[] = {255, 0, 0, 0, 0, 0, 9, 9, 9, 5, 6, 7, 255, 0, 0, 255, 0, 0};
static const uint8_t second[] = {255, 0, 0, 0, 0, 0, 9, 9, 9, 6, 5, 7, 255, 0, 20, 255, 0, 0};

static void figures_count_only_drawn_pixels(void **state) {
    (void)state;
    const halfway_difference found = halfway_compare(&on_red, first, second);
    assert_int_equal(found.drawn_pixels, 4);
    assert_int_equal(found.differing_pixels, 2);
    assert_true(found.within_one_level == 0.75);
    assert_int_equal(found.worst_error, 20);
    assert_true(found.first_x == 0 && found.first_y == 1);
    assert_true(fabs(found.psnr - 32.880) < 0.001); /* a mean squared error of 402 / 12 */
}

static void equal_pictures_have_no_first_difference(void **state) {
    (void)state;
    const halfway_difference found = halfway_compare(&on_red, first, first);
    assert_true(found.differing_pixels == 0 && found.worst_error == 0 && found.first_x == -1);
    assert_true(found.within_one_level == 1 && isinf(found.psnr));
}

static void the_comparison_shows_both_pictures_and_even_one_level(void **state) {
    (void)state;
    uint8_t sheet[2][HALFWAY_COMPARISON_PANELS][9];
    halfway_draw_comparison(&on_red, first, second, (uint8_t *)sheet);
    assert_memory_equal(sheet[1][0], first + 9, 9);
    assert_memory_equal(sheet[1][1], second + 9, 9);
    assert_memory_equal(sheet[0][2], (uint8_t[9]){0}, 9);
    assert_memory_equal(sheet[1][2], ((uint8_t[]){30, 60, 170, 255, 255, 255, 0, 0, 0}), 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(figures_count_only_drawn_pixels),
        FILES_TEST(equal_pictures_have_no_first_difference),
        FILES_TEST(the_comparison_shows_both_pictures_and_even_one_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
