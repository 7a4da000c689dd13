/* `halfway render` and `halfway compare`. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

static const char *const references[] = {"model", "ref"};
static const double least_share_within_one_level = 0.999;
enum { REFERENCE_COUNT = sizeof references / sizeof references[0] };

halfway_status cli_draw(halfway_device *device, const halfway_scene *scene, uint8_t *rgb,
                        halfway_stats *stats, halfway_error *error) {
    if (!rgb) return cli_fail(error, HALFWAY_OUT_OF_MEMORY, "out of memory");
    cli_start_progress();
    const halfway_status status = halfway_render(device, scene, rgb, stats, error);
    cli_end_progress();
    return status;
}

static halfway_status draw_reference(const char *name, const halfway_scene *scene, uint8_t *rgb,
                                     halfway_error *error) {
    halfway_device *device = NULL;
    halfway_status status = halfway_open(&(halfway_device_desc){.name = name}, &device, error);
    if (status == HALFWAY_OK) status = cli_draw(device, scene, rgb, NULL, error);
    halfway_close(device);
    return status;
}

halfway_status cli_render(cli_job *job, halfway_error *error) {
    const halfway_scene *scene = job->scene;
    uint8_t *rgb = malloc(cli_picture_bytes(scene));
    halfway_stats stats = {0};
    halfway_status status = cli_draw(job->device, scene, rgb, &stats, error);
    cli_close_device(job);
    if (status == HALFWAY_OK && job->options->text[OPTION_PROBE])
        status = cli_probe(job, rgb, error);
    if (status == HALFWAY_OK) {
        status =
            cli_publish_outputs(&job->outputs, rgb, scene->width, scene->height, &stats, error);
    }
    free(rgb);
    return status;
}

bool cli_judge(const char *subject, const char *reference, halfway_difference found) {
    const bool passed = strcmp(reference, "model") == 0
                            ? found.differing_pixels == 0
                            : found.within_one_level >= least_share_within_one_level;
    (void)printf("%s against %s: %s: %zu of %zu drawn pixels differ", subject, reference,
                 passed ? "pass" : "FAIL", found.differing_pixels, found.drawn_pixels);
    if (found.differing_pixels) {
        (void)printf(", first at %d,%d in tile %d,%d; %.3f%% within 1 level", found.first_x,
                     found.first_y, found.tile_column, found.tile_row,
                     100 * found.within_one_level);
    }
    (void)printf("; worst error %d; PSNR %.1f dB\n", found.worst_error, found.psnr);
    return passed;
}

halfway_status cli_compare(cli_job *job, bool *passed, halfway_error *error) {
    const halfway_scene *scene = job->scene;
    const char *against = job->options->text[OPTION_AGAINST];
    const size_t bytes = cli_picture_bytes(scene);
    const size_t row_bytes = HALFWAY_COMPARISON_PANELS * bytes; /* one row for each reference */
    uint8_t *actual = malloc(2 * bytes + REFERENCE_COUNT * row_bytes);
    halfway_stats stats = {0};
    halfway_status status = cli_draw(job->device, scene, actual, &stats, error);
    cli_close_device(job);
    if (status != HALFWAY_OK) {
        free(actual);
        return status;
    }
    uint8_t *expected = actual + bytes;
    uint8_t *sheet = expected + bytes;
    int rows = 0;
    for (const char *const *next = references; next < references + REFERENCE_COUNT; next++) {
        if (against && strcmp(against, *next) != 0) continue;
        status = draw_reference(*next, scene, expected, error);
        if (status != HALFWAY_OK) break;
        const bool close =
            cli_judge(job->device_name, *next, halfway_compare(scene, actual, expected));
        *passed &= close;
        if (!close && strcmp(*next, "model") == 0) status = cli_save_stream(job, error);
        if (status != HALFWAY_OK) break;
        halfway_draw_comparison(scene, actual, expected, sheet + (size_t)rows++ * row_bytes);
    }
    if (status == HALFWAY_OK) {
        status = cli_publish_outputs(&job->outputs, sheet, HALFWAY_COMPARISON_PANELS * scene->width,
                                     rows * scene->height, &stats, error);
    }
    free(actual);
    return status;
}
