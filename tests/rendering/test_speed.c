/* The cycle counts and memory habits that the docs promise. */
#include "model/model.h"
#include "support/pictures.h"

#include <stdlib.h>

enum { layers = 8 };

typedef struct {
    soup storage[layers];
    halfway_object objects[layers];
    halfway_light lights[HALFWAY_MAX_LIGHTS];
    halfway_scene scene;
} wall;

static const halfway_material paint = {
    .diffuse = {0.2, 0.4, 0.7}, .specular = {0.5, 0.5, 0.5}, .shininess = 64};

/* Layers that fill the picture, back to front, of which the scene has the first. */
static void build_wall(wall *w, int width, int height) {
    for (int i = 0; i < layers; i++) {
        vec3 corners[6];
        quad_corners((vec3){0, 0, i - 12}, (vec3){20, 0, 1}, (vec3){0, 15, 0}, corners);
        w->objects[i] =
            (halfway_object){.mesh = soup_of(&w->storage[i], corners, 6, (vec3){0, 0, 1}),
                             .materials = &paint,
                             .material_count = 1};
        w->lights[i] = (halfway_light){i ? HALFWAY_LIGHT_SPOT : HALFWAY_LIGHT_POINT,
                                       {9, 9, 9},
                                       {i, 1, -1},
                                       {0, 0, -1},
                                       {0, 0, 1},
                                       20,
                                       50};
    }
    w->scene = standard_scene(height, w->objects, 1);
    w->scene.width = width;
    w->scene.lights = w->lights;
    w->scene.light_count = 1;
}

static void full_screen_is_lit_at_nearly_two_pixels_a_clock(void **state) {
    (void)state;
    wall w;
    build_wall(&w, 1024, 768);
    const picture image = checked_picture(&w.scene);
    assert_int_equal(image.stats.pixels_shaded, 1024 * 768);
    assert_in_range(image.stats.cycles, 1024 * 768 / 2, 420000);
    assert_in_range(image.stats.bytes_to_device + image.stats.bytes_from_device, 1, 420000);
}

static void hidden_layers_are_not_lit(void **state) {
    (void)state;
    wall w;
    build_wall(&w, 640, 480);
    const uint64_t one = picture_of("sim", &w.scene).stats.cycles;
    w.scene.object_count = layers;
    const picture all = checked_picture(&w.scene);
    assert_int_equal(all.stats.pixels_shaded, 640 * 480);
    assert_in_range(all.stats.cycles, one / 2, one + one / 10);
}

static void further_lights_cost_no_more_than_the_first(void **state) {
    (void)state;
    wall w;
    build_wall(&w, 256, 192);
    const uint64_t one = picture_of("sim", &w.scene).stats.cycles;
    w.scene.light_count = HALFWAY_MAX_LIGHTS;
    assert_in_range(checked_picture(&w.scene).stats.cycles, one, HALFWAY_MAX_LIGHTS * one);
}

typedef struct {
    int calls, blocks, calls_until_failure;
} heap;

static void *counted_resize(void *context, void *block, size_t size) {
    heap *h = context;
    if (size == 0) {
        h->blocks--;
        free(block);
        return NULL;
    }
    if (++h->calls == h->calls_until_failure) return NULL;
    h->blocks += !block;
    return realloc(block, size);
}

static halfway_status connect_to_model(heap *h, halfway_transport *transport,
                                       halfway_device **device) {
    assert_true(hw_model_open(transport));
    transport->allocator = (halfway_allocator){counted_resize, h};
    return halfway_connect(transport, device, NULL);
}

static void steady_frame_allocates_nothing(void **state) {
    (void)state;
    wall w;
    build_wall(&w, 200, 150);
    heap h = {0};
    halfway_transport transport;
    halfway_device *device = NULL;
    assert_int_equal(connect_to_model(&h, &transport, &device), HALFWAY_OK);
    picture_on(device, &w.scene);
    const int calls = h.calls;
    picture_on(device, &w.scene);
    assert_true(calls > 0 && h.calls == calls);
    halfway_close(device);
    hw_model_close(transport.context);
    assert_int_equal(h.blocks, 0);
}

static void any_failed_allocation_is_reported_and_the_next_frame_is_right(void **state) {
    (void)state;
    wall w;
    build_wall(&w, 100, 70);
    const picture wanted = picture_of("model", &w.scene);
    uint8_t rgb[3 * 100 * 70];
    int failures = 0;
    for (bool failed = true; failed; failures += failed) {
        heap h = {.calls_until_failure = failures + 1};
        halfway_transport transport;
        halfway_device *device = NULL;
        halfway_status status = connect_to_model(&h, &transport, &device);
        if (status == HALFWAY_OK) status = halfway_render(device, &w.scene, rgb, NULL, NULL);
        failed = h.calls >= h.calls_until_failure;
        assert_int_equal(status, failed ? HALFWAY_OUT_OF_MEMORY : HALFWAY_OK);
        if (device) {
            const picture next = picture_on(device, &w.scene);
            assert_true(pictures_equal(&next, &wanted));
        }
        halfway_close(device);
        hw_model_close(transport.context);
        assert_int_equal(h.blocks, 0);
    }
    assert_true(failures > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PICTURE_TEST(full_screen_is_lit_at_nearly_two_pixels_a_clock),
        PICTURE_TEST(hidden_layers_are_not_lit),
        PICTURE_TEST(further_lights_cost_no_more_than_the_first),
        PICTURE_TEST(steady_frame_allocates_nothing),
        PICTURE_TEST(any_failed_allocation_is_reported_and_the_next_frame_is_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
