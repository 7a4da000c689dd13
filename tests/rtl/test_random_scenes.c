/* HALFWAY_SEEDS sets the number of scenes. */
#include "support/pictures.h"
#include "support/random_scene.h"

static random_scene storage;

static void rtl_equals_model_under_stalls_from_random_registers(void **state) {
    /* A device serves several frames, so that what one leaves behind must not matter. */
    const uint32_t frames_per_device = 4;
    halfway_device *sim = NULL;
    uint64_t pixels = 0;
    const uint32_t seeds = seed_count(300);
    for (uint32_t seed = 0; seed < seeds; seed++) {
        if (seed % frames_per_device == 0) {
            halfway_close(sim);
            assert_int_equal(
                halfway_open(&(halfway_device_desc){.stall_seed = 1 + seed}, &sim, NULL),
                HALFWAY_OK);
        }
        const halfway_scene *scene =
            random_scene_from(seed, seed % 2 ? halfway_features(sim) : 0, &storage);
        const picture rtl = picture_on(sim, scene);
        const picture model = picture_of("model", scene);
        if (!pictures_equal(&rtl, &model)) fail_msg("RTL, then model, at seed %u", seed);
        assert_int_equal(rtl.stats.pixels_shaded, model.stats.pixels_shaded);
        pixels += rtl.stats.pixels_shaded;
        pictures_release(state);
    }
    halfway_close(sim);
    assert_true(pixels > 100 * (uint64_t)seeds);
}

/* Single scenes may fall short: crossing surfaces tie in depth, and a light of 1e9 turns the
 * terminator into a step. */
static void assert_model_close_to_ref(unsigned features) {
    double drawn = 0;
    double close = 0;
    for (uint32_t seed = 0; seed < 500; seed++) {
        const halfway_scene *scene = random_scene_from(seed, features, &storage);
        const halfway_difference difference =
            halfway_compare(scene, picture_of("model", scene).rgb, picture_of("ref", scene).rgb);
        drawn += (double)difference.drawn_pixels;
        close += (double)difference.drawn_pixels * difference.within_one_level;
        pictures_release(NULL);
    }
    print_message("%.4f%% of %.0f pixels\n", 100 * close / drawn, drawn);
    assert_true(close >= 0.999 * drawn && drawn > 5e5);
}

static void model_is_within_one_level_of_ref(void **state) {
    (void)state;
    assert_model_close_to_ref(0);
}

static void model_is_as_close_with_textures_and_colours(void **state) {
    (void)state;
    assert_model_close_to_ref(HALFWAY_FEATURE_TEXTURES | HALFWAY_FEATURE_VERTEX_COLORS);
}

static void model_is_as_close_with_four_samples(void **state) {
    (void)state;
    assert_model_close_to_ref(HALFWAY_FEATURE_SAMPLES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PICTURE_TEST(rtl_equals_model_under_stalls_from_random_registers),
        PICTURE_TEST(model_is_within_one_level_of_ref),
        PICTURE_TEST(model_is_as_close_with_textures_and_colours),
        PICTURE_TEST(model_is_as_close_with_four_samples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
