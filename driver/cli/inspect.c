/* Looking into a frame: `--probe`, the stream that a failed `compare` saves, and `replay`. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"

static void print_numbers(const double *numbers, int count, int width) {
    char text[64] = "";
    for (int i = 0; i < count; i++) {
        (void)snprintf(text + strlen(text), sizeof text - strlen(text), "%s%.6g", i ? " " : "",
                       numbers[i]);
    }
    (void)printf("  %-*s", width, text);
}

halfway_status cli_probe(const cli_job *job, const uint8_t *rgb, halfway_error *error) {
    const int x = job->options->probe[0];
    const int y = job->options->probe[1];
    halfway_probe probe;
    const halfway_status status = halfway_probe_pixel(job->scene, x, y, &probe, error);
    if (status != HALFWAY_OK) return status;
    const uint8_t *pixel = rgb + 3 * ((size_t)y * (size_t)job->scene->width + (size_t)x);
    (void)printf("pixel %d,%d is %d %d %d on %s: ", x, y, pixel[0], pixel[1], pixel[2],
                 job->device_name);
    if (!probe.covered) {
        (void)puts("background");
        return HALFWAY_OK;
    }
    (void)printf("object %zu, triangle %zu\n%-32s  %-32s  %s\n", probe.object, probe.triangle, "",
                 "fixed point", "double");
    for (const halfway_probe_value *value = probe.values; value < probe.values + probe.value_count;
         value++) {
        if (value->light < 0) {
            (void)printf("%-32s", value->name);
        } else {
            (void)printf("light %d: %-23s", value->light, value->name);
        }
        print_numbers(value->fixed, value->count, 32);
        print_numbers(value->exact, value->count, 0);
        (void)putchar('\n');
    }
    return HALFWAY_OK;
}

halfway_status cli_save_stream(const cli_job *job, halfway_error *error) {
    char name[PATH_MAX];
    unsigned number = 0;
    do {
        cli_default_name(job->options, ++number, name);
        memcpy(strrchr(name, '.'), ".hwy", sizeof ".hwy");
    } while (access(name, F_OK) == 0);
    const halfway_status status = halfway_record(job->scene, name, error);
    if (status == HALFWAY_OK) {
        (void)printf(
            "saved the commands in %s; `halfway replay` with --trace gives their waveform\n", name);
    }
    return status;
}

halfway_status cli_replay(cli_job *job, halfway_error *error) {
    halfway_picture picture = {0};
    halfway_status status = halfway_replay(job->device, job->options->input, &picture, error);
    cli_close_device(job);
    if (status == HALFWAY_OK) {
        status = cli_publish_outputs(&job->outputs, picture.rgb, picture.width, picture.height,
                                     NULL, error);
    }
    free(picture.rgb);
    return status;
}
