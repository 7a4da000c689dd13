/* The picture, statistics and waveform files. */
#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cli.h"

static const int interruptions[] = {SIGINT, SIGTERM, SIGHUP};
enum { INTERRUPTION_COUNT = sizeof interruptions / sizeof interruptions[0] };

/* The drafts that an interruption must remove, by option. */
static char leftovers[OPTION_TRACE + 1][PATH_MAX];

static void remove_drafts_and_end(int number) {
    for (int option = OPTION_STATS; option <= OPTION_TRACE; option++)
        (void)unlink(leftovers[option]);
    (void)raise(number);
}

static void catch_interruptions(void) {
    const struct sigaction action = {.sa_handler = remove_drafts_and_end,
                                     .sa_flags = (int)SA_RESETHAND};
    for (int i = 0; i < INTERRUPTION_COUNT; i++) {
        struct sigaction before;
        (void)sigaction(interruptions[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) (void)sigaction(interruptions[i], &action, NULL);
    }
    (void)signal(SIGXFSZ, SIG_IGN); /* a size limit is then reported like a full disk */
}

static void mask_interruptions(int how) {
    sigset_t set;
    (void)sigemptyset(&set);
    for (int i = 0; i < INTERRUPTION_COUNT; i++) (void)sigaddset(&set, interruptions[i]);
    (void)pthread_sigmask(how, &set, NULL);
}

static halfway_status cannot_write(const char *path, halfway_error *error) {
    return cli_fail(error, HALFWAY_IO_FAULT, "cannot write %s: %s", path, strerror(errno));
}

static bool same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

halfway_status cli_spare_inputs(const halfway_scene *scene, const char *input, const char *path,
                                halfway_error *error) {
    if (!path || !(scene ? halfway_scene_was_read_from(scene, path) : same_file(input, path)))
        return HALFWAY_OK;
    return cli_fail(error, HALFWAY_BAD_INPUT, "%s is an input; refusing to overwrite it", path);
}

static halfway_status check_names(char *const *paths, halfway_error *error) {
    for (int option = OPTION_OUTPUT; option <= OPTION_TRACE; option++) {
        const char *path = paths[option];
        if (!path) continue;
        for (int other = OPTION_OUTPUT; other < option; other++) {
            if (!paths[other] || strcmp(paths[other], path) != 0) continue;
            return cli_fail(error, HALFWAY_BAD_INPUT, "%s is named for two outputs", path);
        }
    }
    return HALFWAY_OK;
}

static bool is_stream(const halfway_draft *draft, const char *path) {
    return strcmp(halfway_draft_path(draft), path) == 0;
}

static halfway_status open_draft(const cli_options *options, int option, halfway_draft **draft,
                                 halfway_error *error) {
    const char *path = options->text[option];
    if (!path) return HALFWAY_OK;
    const halfway_status status = halfway_open_draft(path, draft, error);
    if (status == HALFWAY_OK && !is_stream(*draft, path)) {
        (void)snprintf(leftovers[option], PATH_MAX, "%s", halfway_draft_path(*draft));
    }
    return status;
}

halfway_status cli_open_outputs(const cli_options *options, cli_outputs *outputs,
                                halfway_error *error) {
    *outputs = (cli_outputs){.options = options};
    halfway_status status = check_names(options->text, error);
    catch_interruptions();
    mask_interruptions(SIG_BLOCK);

    /* A trial, so that a bad path is found before a slow frame and not after it. */
    const char *picture = options->text[OPTION_OUTPUT];
    halfway_draft *trial = NULL;
    if (status == HALFWAY_OK && picture) status = halfway_open_draft(picture, &trial, error);
    outputs->picture_is_stream = trial && is_stream(trial, picture);
    halfway_close_draft(trial);

    if (status == HALFWAY_OK) status = open_draft(options, OPTION_STATS, &outputs->stats, error);
    if (status == HALFWAY_OK) status = open_draft(options, OPTION_TRACE, &outputs->trace, error);
    mask_interruptions(SIG_UNBLOCK);
    return status;
}

static halfway_status write_stats(const cli_outputs *outputs, const halfway_stats *stats,
                                  halfway_error *error) {
    json_t *json = json_pack(
        "{sI sI sI sI sI sI sI sf sI sI sI}", "cycles", (json_int_t)stats->cycles, "clock_hz",
        (json_int_t)stats->clock_hz, "triangles", (json_int_t)stats->triangles, "triangles_drawn",
        (json_int_t)stats->triangles_drawn, "pixels_shaded", (json_int_t)stats->pixels_shaded,
        "bytes_to_device", (json_int_t)stats->bytes_to_device, "bytes_from_device",
        (json_int_t)stats->bytes_from_device, "host_ms", stats->host_ms, "command_stalls",
        (json_int_t)stats->command_stalls, "reply_stalls", (json_int_t)stats->reply_stalls,
        "retries", (json_int_t)stats->retries);
    FILE *file = fopen(halfway_draft_path(outputs->stats), "a");
    bool written = file && json_dumpf(json, file, JSON_INDENT(2) | JSON_REAL_PRECISION(6)) == 0 &&
                   fputc('\n', file) != EOF;
    if (file && fclose(file) != 0) written = false;
    json_decref(json);
    return written ? HALFWAY_OK : cannot_write(outputs->options->text[OPTION_STATS], error);
}

void cli_default_name(const cli_options *options, unsigned number, char name[PATH_MAX]) {
    const char *input = options->input ? options->input : "demo.";
    const char *slash = strrchr(input, '/');
    const char *stem = slash ? slash + 1 : input;
    const char *dot = strrchr(stem, '.');
    const int stem_length = dot ? (int)(dot - stem) : (int)strlen(stem);
    const char *kind = options->command == COMMAND_COMPARE ? "-compare" : "";
    char suffix[16] = "";
    if (number > 1) (void)snprintf(suffix, sizeof suffix, "-%u", number);
    (void)snprintf(name, PATH_MAX, "%.*s%s%s.png", stem_length, stem, kind, suffix);
}

/* Takes the first free name by creating the file. */
static bool claim_name(const cli_options *options, char name[PATH_MAX]) {
    for (unsigned number = 1;; number++) {
        cli_default_name(options, number, name);
        const int file = open(name, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (file >= 0) return close(file) == 0;
        if (errno != EEXIST) return false;
    }
}

static halfway_status write_picture(const cli_options *options, const uint8_t *rgb, int width,
                                    int height, halfway_error *error) {
    const char *given = options->text[OPTION_OUTPUT];
    if (given) return halfway_write_png(given, rgb, width, height, error);
    char name[PATH_MAX];
    if (!claim_name(options, name)) return cannot_write(name, error);
    const halfway_status status = halfway_write_png(name, rgb, width, height, error);
    if (status == HALFWAY_OK) {
        (void)printf("wrote %s\n", name);
    } else {
        (void)unlink(name);
    }
    return status;
}

halfway_status cli_publish_outputs(cli_outputs *outputs, const uint8_t *rgb, int width, int height,
                                   const halfway_stats *stats, halfway_error *error) {
    halfway_status status = outputs->stats ? write_stats(outputs, stats, error) : HALFWAY_OK;
    /* Ctrl-C waits for these last steps, unless they might themselves wait for a pipe's reader. */
    if (!outputs->picture_is_stream) mask_interruptions(SIG_BLOCK);
    if (status == HALFWAY_OK) status = write_picture(outputs->options, rgb, width, height, error);
    if (status == HALFWAY_OK && outputs->stats)
        status = halfway_publish_draft(outputs->stats, error);
    if (status == HALFWAY_OK && outputs->trace)
        status = halfway_publish_draft(outputs->trace, error);
    mask_interruptions(SIG_UNBLOCK);
    return status;
}

halfway_status cli_write_frame(const char *path, const halfway_scene *scene, const uint8_t *rgb,
                               halfway_error *error) {
    mask_interruptions(SIG_BLOCK);
    const halfway_status status = halfway_write_png(path, rgb, scene->width, scene->height, error);
    mask_interruptions(SIG_UNBLOCK);
    return status;
}

void cli_close_outputs(cli_outputs *outputs) {
    halfway_close_draft(outputs->stats);
    halfway_close_draft(outputs->trace);
}
