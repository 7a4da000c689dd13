#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"

halfway_status cli_fail(halfway_error *error, halfway_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return status;
}

/* Messages quote files, whose control characters must not reach the terminal. */
static void tell_user(const char *label, const char *message) {
    (void)fprintf(stderr, "halfway: %s", label);
    for (const char *c = message; *c; c++) {
        (void)fputc((unsigned char)*c < ' ' ? '?' : *c, stderr);
    }
    (void)fputc('\n', stderr);
}

static void warn(void *context, const char *message) {
    (void)context;
    tell_user("warning: ", message);
}

static halfway_status run(const cli_options *options, bool *passed, halfway_error *error) {
    halfway_load_desc load = options->load;
    load.warn = warn;
    halfway_scene *scene = NULL;
    cli_outputs outputs = {0};
    halfway_status status = halfway_load_scene(&load, &scene, error);
    if (status == HALFWAY_OK) status = cli_open_outputs(options, scene, &outputs, error);
    if (status == HALFWAY_OK) {
        status = options->command == COMMAND_RENDER ? cli_render(scene, &outputs, error)
                                                    : cli_compare(scene, &outputs, passed, error);
    }
    cli_close_outputs(&outputs);
    halfway_free_scene(scene);
    return status;
}

int main(int argc, const char **argv) {
    cli_options options = {0};
    halfway_error error = {""};
    bool passed = true;
    halfway_status status = cli_read_options(argc, argv, &options, &error);
    if (status == HALFWAY_OK && options.command != COMMAND_NONE) {
        status = run(&options, &passed, &error);
    }
    cli_free_options(&options);
    if (status == HALFWAY_OK && fflush(stdout) != 0) {
        status = cli_fail(&error, HALFWAY_IO_FAULT, "cannot print: %s", strerror(errno));
    }
    if (status == HALFWAY_OK) return passed ? EXIT_DONE : EXIT_DIFFERENT;
    tell_user("", error.message);
    return status == HALFWAY_BAD_INPUT ? EXIT_BAD_INPUT : EXIT_FAULT;
}
