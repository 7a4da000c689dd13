/* `ref` against an independent renderer, on the benchmark's scenes and the built-in one. */
#include "bench/cases.h"
#include "mesa/mesa.h"
#include "support/files.h"
#include "support/pictures.h"

#include <stdlib.h>

static void assert_close_to_mesa(const char *name, const halfway_scene *scene, int levels,
                                 double share) {
    const picture ref = picture_of("ref", scene);
    picture mesa = picture_of("model", scene); /* for its memory */
    mesa_scene *prepared = mesa_prepare(scene);
    mesa_draw(prepared);
    mesa_finish(prepared, mesa.rgb);
    size_t far = 0;
    for (size_t i = 0; i < 3 * (size_t)ref.width * (size_t)ref.height; i += 3) {
        bool differs = false;
        for (size_t k = i; k < i + 3; k++) differs |= abs(ref.rgb[k] - mesa.rgb[k]) > levels;
        far += differs;
    }
    const double close = 1 - (double)far / (double)drawn_count(&ref);
    print_message("%s: %.3f%% within %d\n", name, 100 * close, levels);
    assert_true(close >= share);
    pictures_release(NULL);
}

static void ref_agrees_with_mesa_on_each_feature(void **state) {
    (void)state;
    for (const bench_case *c = bench_cases; c->name; c++) {
        if (c->heavy) continue;
        const halfway_scene *scene = files_load(bench_write_case(c));
        if (c->texture_size) {
            /* Mesa takes derivatives from 2x2 blocks, and filters with 8 fraction bits. */
            assert_close_to_mesa(c->name, scene, 4, 0.98);
        } else {
            assert_close_to_mesa(c->name, scene, scene->samples > 1 ? 2 : 1, 0.998);
        }
    }
}

static void ref_agrees_with_mesa_on_the_built_in_scene(void **state) {
    (void)state;
    halfway_scene *scene = files_load(NULL);
    scene->samples = 1;
    scene->camera.near_plane = 1; /* Mesa's depth is not fitted to the scene */
    assert_close_to_mesa("built-in", scene, 1, 0.998);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(ref_agrees_with_mesa_on_each_feature),
        FILES_TEST(ref_agrees_with_mesa_on_the_built_in_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
