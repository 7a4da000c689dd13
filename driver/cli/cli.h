/* The `halfway` command. It uses only the library's public header. */
#ifndef HALFWAY_CLI_CLI_H
#define HALFWAY_CLI_CLI_H

#include "halfway.h"

enum { EXIT_DONE, EXIT_DIFFERENT, EXIT_BAD_INPUT, EXIT_FAULT };

/* Describes the cause in `error` and returns `status`. */
__attribute__((format(printf, 3, 4))) halfway_status
cli_fail(halfway_error *error, halfway_status status, const char *format, ...);

/* ---- options.c ---- */

enum {
    OPTION_OUTPUT = 1, /* popt does not report an option numbered 0 */
    OPTION_STATS,
    OPTION_TRACE,
    OPTION_DEVICE,
    OPTION_AGAINST,
    OPTION_SIZE,
    OPTION_SHADING,
    OPTION_SPECULAR_MODEL,
    OPTION_SAMPLES,
    OPTION_CREASE_ANGLE,
    OPTION_NORMAL_WEIGHTING,
    OPTION_COUNT,
};

typedef struct {
    enum { COMMAND_NONE, COMMAND_RENDER, COMMAND_COMPARE } command; /* none: --help or --version */
    char *input;
    char *text[OPTION_COUNT]; /* as typed; NULL if not given */
    double crease_angle;
    halfway_load_desc load;
} cli_options;

/* Release `options` after a failure too. */
halfway_status cli_read_options(int argc, const char **argv, cli_options *options,
                                halfway_error *error);
void cli_free_options(cli_options *options);

/* ---- outputs.c ---- */

/* Nothing appears under a name that the user gave until all the work has succeeded. */
typedef struct {
    const cli_options *options;
    halfway_draft *stats, *trace;
    bool picture_is_stream;
} cli_outputs;

halfway_status cli_open_outputs(const cli_options *options, const halfway_scene *scene,
                                cli_outputs *outputs, halfway_error *error);
halfway_status cli_publish_outputs(cli_outputs *outputs, const uint8_t *rgb, int width, int height,
                                   const halfway_stats *stats, halfway_error *error);
void cli_close_outputs(cli_outputs *outputs);

/* ---- commands.c ---- */

halfway_status cli_render(const halfway_scene *scene, cli_outputs *outputs, halfway_error *error);
halfway_status cli_compare(const halfway_scene *scene, cli_outputs *outputs, bool *passed,
                           halfway_error *error);

#endif
