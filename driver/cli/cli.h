/* The `halfway` command. It uses only the library's public header. */
#ifndef HALFWAY_CLI_CLI_H
#define HALFWAY_CLI_CLI_H

#include <limits.h>

#include "halfway.h"

/* ---- messages.c ---- */

enum { EXIT_DONE, EXIT_DIFFERENT, EXIT_BAD_INPUT, EXIT_FAULT };

/* Describes the cause in `error` and returns `status`. */
__attribute__((format(printf, 3, 4))) halfway_status
cli_fail(halfway_error *error, halfway_status status, const char *format, ...);

void cli_warn(void *context, const char *message);

/* Prints the error, if there is one, and gives the exit status. */
int cli_conclude(halfway_status status, bool passed, halfway_error *error);

/* ---- options.c and values.c ---- */

enum {
    OPTION_OUTPUT = 1, /* popt does not report an option numbered 0 */
    OPTION_STATS,
    OPTION_TRACE,
    OPTION_DEVICE,
    OPTION_AGAINST,
    OPTION_RESTORE,
    OPTION_TURNTABLE,
    OPTION_PROBE,
    OPTION_SIZE,
    OPTION_SHADING,
    OPTION_SPECULAR_MODEL,
    OPTION_SAMPLES,
    OPTION_CREASE_ANGLE,
    OPTION_NORMAL_WEIGHTING,
    OPTION_VIEW,
    OPTION_UP,
    OPTION_EYE,
    OPTION_TARGET,
    OPTION_FOV,
    OPTION_ZOOM,
    OPTION_LIGHT,
    OPTION_AMBIENT,
    OPTION_BACKGROUND,
    OPTION_COLOR,
    OPTION_SPECULAR,
    OPTION_SHININESS,
    OPTION_TEXTURE,
    OPTION_COUNT,
};

typedef enum {
    COMMAND_NONE, /* --help or --version */
    COMMAND_RENDER,
    COMMAND_COMPARE,
    COMMAND_VIEW,
    COMMAND_REPLAY,
    COMMAND_DEVICES,
    COMMAND_SELFTEST,
    COMMAND_SETUP_FT232H,
    COMMAND_COUNT,
} cli_command;

typedef struct {
    cli_command command;
    char *input;
    char *text[OPTION_COUNT]; /* as typed; NULL if not given */
    double numbers[OPTION_COUNT][3];
    int frame_count; /* of a turntable; 0 for one picture */
    int probe[2];
    halfway_load_desc load;
} cli_options;

/* Release `options` after a failure too. */
halfway_status cli_read_options(int argc, const char **argv, cli_options *options,
                                halfway_error *error);
void cli_free_options(cli_options *options);

const char *cli_option_name(int option);
halfway_status cli_read_values(cli_options *options, halfway_error *error);

/* ---- outputs.c ---- */

/* Nothing appears under a name that the user gave until all the work has succeeded. */
typedef struct {
    const cli_options *options;
    halfway_draft *stats, *trace;
    bool picture_is_stream;
} cli_outputs;

halfway_status cli_open_outputs(const cli_options *options, cli_outputs *outputs,
                                halfway_error *error);
halfway_status cli_publish_outputs(cli_outputs *outputs, const uint8_t *rgb, int width, int height,
                                   const halfway_stats *stats, halfway_error *error);
void cli_close_outputs(cli_outputs *outputs);

/* Refuses a `path` that the scene was read from, or without a scene, that is `input`. NULL passes.
 */
halfway_status cli_spare_inputs(const halfway_scene *scene, const char *input, const char *path,
                                halfway_error *error);

/* NAME.png for number 1, then NAME-2.png and so on. */
void cli_default_name(const cli_options *options, unsigned number, char name[PATH_MAX]);

/* Writes one of several pictures. Ctrl-C waits until it is whole. */
halfway_status cli_write_frame(const char *path, const halfway_scene *scene, const uint8_t *rgb,
                               halfway_error *error);

/* ---- job.c ---- */

typedef struct {
    const cli_options *options;
    cli_outputs outputs;
    const char *device_name;
    halfway_device *device;
    halfway_scene *scene;
} cli_job;

/* Close `job` after a failure too. */
halfway_status cli_open_job(const cli_options *options, cli_job *job, halfway_error *error);
void cli_close_job(cli_job *job);

/* Completes the waveform, so it comes before publishing. */
void cli_close_device(cli_job *job);

/* ---- commands.c and turntable.c ---- */

static inline size_t cli_picture_bytes(const halfway_scene *scene) {
    return 3 * (size_t)scene->width * (size_t)scene->height;
}

/* halfway_render, for an `rgb` straight from malloc. */
halfway_status cli_draw(halfway_device *device, const halfway_scene *scene, uint8_t *rgb,
                        halfway_stats *stats, halfway_error *error);

halfway_status cli_render(cli_job *job, halfway_error *error);
halfway_status cli_turntable(cli_job *job, halfway_error *error);
halfway_status cli_compare(cli_job *job, bool *passed, halfway_error *error);

/* Prints how two pictures differ, and returns whether they are as close as `reference` demands. */
bool cli_judge(const char *subject, const char *reference, halfway_difference found);

/* ---- inspect.c ---- */

halfway_status cli_probe(const cli_job *job, const uint8_t *rgb, halfway_error *error);
halfway_status cli_save_stream(const cli_job *job, halfway_error *error);
halfway_status cli_replay(cli_job *job, halfway_error *error);

/* ---- devices.c, selftest.c and setup_ft232h.c ---- */

halfway_status cli_devices(halfway_error *error);
halfway_status cli_selftest(const cli_options *options, bool *passed, halfway_error *error);
halfway_status cli_setup_ft232h(const cli_options *options, halfway_error *error);

/* ---- progress.c ---- */

/* Between the other two calls, a device with this callback shows a bar on standard error, if that
 * is a terminal and the frame is slow. */
void cli_show_progress(void *context, double share);
void cli_start_progress(void);
void cli_end_progress(void);

#endif
