/* `halfway selftest`: the link's speed, then the built-in scene in each kind of shading. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/cli.h"

typedef struct {
    const char *name, *shading, *specular_model;
    int samples;
} variant;

static const variant variants[] = {{"blinn highlights", "phong", "blinn", 1},
                                   {"phong highlights", "phong", "phong", 1},
                                   {"gouraud shading", "gouraud", NULL, 1},
                                   {"flat shading", "flat", NULL, 1},
                                   {"4 samples", "phong", "blinn", 4}};
enum { USUAL_WIDTH = 160, USUAL_HEIGHT = 120 };

typedef struct {
    halfway_device *device, *model;
    bool passed;
} trial;

static halfway_status report_link(const trial *test, halfway_error *error) {
    halfway_link_figures link;
    const halfway_status status = halfway_measure_link(test->device, &link, error);
    if (status != HALFWAY_OK || link.clock_hz == 0) return status;
    (void)printf(
        "core: %.0f MHz\nlink: %.2f MB/s to the board, %.2f MB/s back, %.1f ms round trip\n",
        1e-6 * (double)link.clock_hz, 1e-6 * link.to_device, 1e-6 * link.from_device,
        link.round_trip_ms);
    return HALFWAY_OK;
}

static void report_clocks(const halfway_stats *stats) {
    if (stats->cycles == 0) return;
    const double cycles = (double)stats->cycles;
    (void)printf("  %" PRIu64 " clocks, %.2f ms", stats->cycles,
                 1e3 * cycles / (double)stats->clock_hz);
    if (stats->command_stalls || stats->reply_stalls) {
        (void)printf("; waiting for commands %.0f%%, to reply %.0f%%; %" PRIu64 " retries",
                     100 * (double)stats->command_stalls / cycles,
                     100 * (double)stats->reply_stalls / cycles, stats->retries);
    }
    (void)putchar('\n');
}

static halfway_status check_scene(trial *test, const char *name, const halfway_scene *scene,
                                  halfway_error *error) {
    const size_t bytes = cli_picture_bytes(scene);
    uint8_t *actual = malloc(2 * bytes);
    halfway_stats stats;
    halfway_status status = cli_draw(test->device, scene, actual, &stats, error);
    if (status == HALFWAY_OK)
        status = halfway_render(test->model, scene, actual + bytes, NULL, error);
    if (status == HALFWAY_OK) {
        test->passed &= cli_judge(name, "model", halfway_compare(scene, actual, actual + bytes));
        report_clocks(&stats);
    }
    free(actual);
    return status;
}

halfway_status cli_selftest(const cli_options *options, bool *passed, halfway_error *error) {
    trial test = {.passed = true};
    halfway_status status = halfway_open(
        &(halfway_device_desc){.name = options->text[OPTION_DEVICE], .progress = cli_show_progress},
        &test.device, error);
    if (status == HALFWAY_OK) {
        status = halfway_open(&(halfway_device_desc){.name = "model"}, &test.model, error);
    }
    if (status == HALFWAY_OK) status = report_link(&test, error);
    for (size_t i = 0; i < sizeof variants / sizeof *variants && status == HALFWAY_OK; i++) {
        if (variants[i].samples > 1 && !(halfway_features(test.device) & HALFWAY_FEATURE_SAMPLES))
            continue;
        const bool sized = options->load.width != 0;
        const halfway_load_desc load = {.width = sized ? options->load.width : USUAL_WIDTH,
                                        .height = sized ? options->load.height : USUAL_HEIGHT,
                                        .samples = variants[i].samples,
                                        .shading = variants[i].shading,
                                        .specular_model = variants[i].specular_model};
        halfway_scene *scene = NULL;
        status = halfway_load_scene(&load, &scene, error);
        if (status == HALFWAY_OK) status = check_scene(&test, variants[i].name, scene, error);
        halfway_free_scene(scene);
    }
    halfway_close(test.model);
    halfway_close(test.device);
    if (status == HALFWAY_OK) (void)puts(test.passed ? "self-test passed" : "self-test FAILED");
    *passed = test.passed;
    return status;
}
