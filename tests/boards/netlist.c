/* A synthesized board against `model`; netlists.mk puts it behind the name DEVICE. */
#include "support/pictures.h"

static void assert_equals_model(halfway_device *device, const halfway_scene *scene) {
    const picture actual = picture_on(device, scene);
    const picture expected = picture_of("model", scene);
    assert_true(drawn_count(&actual) > 0);
    assert_true(pictures_equal(&actual, &expected));
    assert_int_equal(actual.stats.retries, 0);
}

/* The built-in scene has every kind of light. */
static void draws_as_the_model_does(void **state) {
    (void)state;
    halfway_device *device = NULL;
    assert_int_equal(
        halfway_open(&(halfway_device_desc){.name = DEVICE, .stall_seed = 1}, &device, NULL),
        HALFWAY_OK);
    const bool has_samples = halfway_features(device) & HALFWAY_FEATURE_SAMPLES;
    const halfway_load_desc variants[] = {
        {.width = 24, .height = 16},
        {.width = 12, .height = 8, .specular_model = "phong", .samples = has_samples ? 4 : 1},
        {.width = 12, .height = 8, .shading = "gouraud"}};
    for (size_t i = 0; i < COUNT(variants); i++) {
        halfway_scene *scene = NULL;
        assert_int_equal(halfway_load_scene(&variants[i], &scene, NULL), HALFWAY_OK);
        assert_equals_model(device, scene);
        halfway_free_scene(scene);
    }
    halfway_close(device);
    pictures_release(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(draws_as_the_model_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
