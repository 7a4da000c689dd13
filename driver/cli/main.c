#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"

/* The viewer is a program of its own, so that the other commands neither need SDL nor load it. */
static halfway_status become_viewer(const char **argv, halfway_error *error) {
    static const char name[] = "/halfway-view";
    char path[PATH_MAX] = "";
    const ssize_t length = readlink("/proc/self/exe", path, sizeof path - sizeof name);
    if (length > 0) memcpy(strrchr(path, '/'), name, sizeof name);
    (void)execv(path, (char *const *)argv);
    return cli_fail(error, HALFWAY_IO_FAULT, "cannot start %s: %s; `make` builds it", path,
                    strerror(errno));
}

static halfway_status draw(const cli_options *options, bool *passed, halfway_error *error) {
    cli_job job;
    halfway_status status = cli_open_job(options, &job, error);
    if (status == HALFWAY_OK && options->command == COMMAND_COMPARE) {
        status = cli_compare(&job, passed, error);
    } else if (status == HALFWAY_OK && options->command == COMMAND_REPLAY) {
        status = cli_replay(&job, error);
    } else if (status == HALFWAY_OK) {
        status = options->frame_count ? cli_turntable(&job, error) : cli_render(&job, error);
    }
    cli_close_job(&job);
    return status;
}

static halfway_status run(const cli_options *options, const char **argv, bool *passed,
                          halfway_error *error) {
    switch (options->command) {
    case COMMAND_RENDER:
    case COMMAND_REPLAY:
    case COMMAND_COMPARE: return draw(options, passed, error);
    case COMMAND_VIEW: return become_viewer(argv, error);
    case COMMAND_DEVICES: return cli_devices(error);
    case COMMAND_SELFTEST: return cli_selftest(options, passed, error);
    case COMMAND_SETUP_FT232H: return cli_setup_ft232h(options, error);
    default: return HALFWAY_OK;
    }
}

int main(int argc, const char **argv) {
    cli_options options = {0};
    halfway_error error = {""};
    bool passed = true;
    halfway_status status = cli_read_options(argc, argv, &options, &error);
    if (status == HALFWAY_OK) status = run(&options, argv, &passed, &error);
    cli_free_options(&options);
    return cli_conclude(status, passed, &error);
}
