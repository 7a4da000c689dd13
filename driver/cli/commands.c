/* `halfway render` and `halfway compare`. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

typedef struct {
    const char *name;
    bool exact;
} reference;

static const reference references[] = {{"model", true}, {"ref", false}};
static const double least_share_within_one_level = 0.999;
enum { REFERENCE_COUNT = sizeof references / sizeof references[0] };

static size_t picture_bytes(const halfway_scene *scene) {
    return 3 * (size_t)scene->width * (size_t)scene->height;
}

static halfway_status draw(const halfway_device_desc *desc, const halfway_scene *scene,
                           uint8_t *rgb, halfway_stats *stats, halfway_error *error) {
    if (!rgb) return cli_fail(error, HALFWAY_OUT_OF_MEMORY, "out of memory");
    halfway_device *device = NULL;
    halfway_status status = halfway_open(desc, &device, error);
    if (status == HALFWAY_OK) status = halfway_render(device, scene, rgb, stats, error);
    halfway_close(device);
    return status;
}

static halfway_device_desc chosen_device(const cli_outputs *outputs) {
    const char *name = outputs->options->text[OPTION_DEVICE];
    return (halfway_device_desc){.name = name ? name : "sim",
                                 .trace_path =
                                     outputs->trace ? halfway_draft_path(outputs->trace) : NULL};
}

halfway_status cli_render(const halfway_scene *scene, cli_outputs *outputs, halfway_error *error) {
    const halfway_device_desc device = chosen_device(outputs);
    uint8_t *rgb = malloc(picture_bytes(scene));
    halfway_stats stats = {0};
    halfway_status status = draw(&device, scene, rgb, &stats, error);
    if (status == HALFWAY_OK) {
        status = cli_publish_outputs(outputs, rgb, scene->width, scene->height, &stats, error);
    }
    free(rgb);
    return status;
}

static bool judge(const char *device, const reference *standard, halfway_difference found) {
    const bool passed = standard->exact ? found.differing_pixels == 0
                                        : found.within_one_level >= least_share_within_one_level;
    (void)printf("%s against %s: %s: %zu of %zu drawn pixels differ", device, standard->name,
                 passed ? "pass" : "FAIL", found.differing_pixels, found.drawn_pixels);
    if (found.differing_pixels) {
        (void)printf(", first at %d,%d; %.3f%% within 1 level", found.first_x, found.first_y,
                     100 * found.within_one_level);
    }
    (void)printf("; worst error %d; PSNR %.1f dB\n", found.worst_error, found.psnr);
    return passed;
}

halfway_status cli_compare(const halfway_scene *scene, cli_outputs *outputs, bool *passed,
                           halfway_error *error) {
    const halfway_device_desc device = chosen_device(outputs);
    const char *against = outputs->options->text[OPTION_AGAINST];
    const size_t bytes = picture_bytes(scene);
    const size_t row_bytes = HALFWAY_COMPARISON_PANELS * bytes; /* one row for each reference */
    uint8_t *actual = malloc(2 * bytes + REFERENCE_COUNT * row_bytes);
    halfway_stats stats = {0};
    halfway_status status = draw(&device, scene, actual, &stats, error);
    if (status != HALFWAY_OK) {
        free(actual);
        return status;
    }
    uint8_t *expected = actual + bytes;
    uint8_t *sheet = expected + bytes;
    int rows = 0;
    for (const reference *next = references; next < references + REFERENCE_COUNT; next++) {
        if (against && strcmp(against, next->name) != 0) continue;
        status = draw(&(halfway_device_desc){.name = next->name}, scene, expected, NULL, error);
        if (status != HALFWAY_OK) break;
        *passed &= judge(device.name, next, halfway_compare(scene, actual, expected));
        halfway_draw_comparison(scene, actual, expected, sheet + (size_t)rows++ * row_bytes);
    }
    if (status == HALFWAY_OK) {
        status = cli_publish_outputs(outputs, sheet, HALFWAY_COMPARISON_PANELS * scene->width,
                                     rows * scene->height, &stats, error);
    }
    free(actual);
    return status;
}
