/* `halfway view`. A frame cannot be called back from a device, so while a slow one works, small
 * previews from `ref` follow the mouse. The device's picture replaces them once the view is still.
 */
#include <unistd.h>

#include "cli/view/painter.h"
#include "cli/view/window.h"

enum {
    SLOW_MS = 80,
    STILL_MS = 150,
    BUSY_TICK_MS = 2,
    IDLE_TICK_MS = 10,
    MAX_SHRINK = 4,
    LINE = 256
};
static const double preview_seconds = 0.04; /* the aim, which sets a preview's size */
static const double spin_degrees_per_second = 40, max_spin_step = 15;

typedef struct {
    cli_job job;
    view_window window;
    view_controls controls;
    view_painter exact, preview;
    bool device_is_slow;
    int shrink; /* a preview is this many times smaller than the window */
    Uint64 changed_ms;
    unsigned shown_version;
    char report[sizeof(halfway_error) + LINE]; /* on the picture that is shown */
    bool stale;                                /* the window must be presented again */
} viewer;

static void report_frame(viewer *view) {
    const view_painter *done = &view->exact;
    const halfway_stats *stats = &done->stats;
    char core[LINE] = "";
    if (stats->cycles && stats->clock_hz) {
        (void)snprintf(core, sizeof core, "; %llu cycles, or %.1f frames/s at %.0f MHz",
                       (unsigned long long)stats->cycles,
                       (double)stats->clock_hz / (double)stats->cycles,
                       (double)stats->clock_hz / 1e6);
    }
    char difference[LINE] = "";
    if (done->shot.shows_difference) {
        (void)snprintf(difference, sizeof difference,
                       "\n%zu pixels differ from ref, by at most %d; blue is 1 level, white 16",
                       done->difference.differing_pixels, done->difference.worst_error);
    }
    (void)snprintf(view->report, sizeof view->report, "%s: %.2f frames/s%s%s",
                   view->job.device_name, 1 / done->seconds, core, difference);
}

static halfway_status show(viewer *view, const view_painter *done, halfway_error *error) {
    view->shown_version = done->shot.version;
    const halfway_scene *scene = &done->shot.scene;
    return view_set_picture(&view->window, done->rgb, scene->width, scene->height, error);
}

static halfway_status take_preview(viewer *view, halfway_error *error) {
    const view_painter *done = &view->preview;
    if (done->status != HALFWAY_OK || done->shot.version <= view->shown_version) return HALFWAY_OK;
    if (done->seconds > preview_seconds && view->shrink < MAX_SHRINK) view->shrink++;
    if (done->seconds < preview_seconds / 4 && view->shrink > 1) view->shrink--;
    (void)snprintf(view->report, sizeof view->report, "preview by ref, while %s draws",
                   view->job.device_name);
    return show(view, done, error);
}

/* What the device refuses, such as a feature that it lacks, the next key can put right. */
static halfway_status take_frame(viewer *view, halfway_error *error) {
    const view_painter *done = &view->exact;
    if (done->status == HALFWAY_BAD_INPUT) {
        (void)snprintf(view->report, sizeof view->report, "%s", done->error.message);
        view->shown_version = done->shot.version;
        view->controls.spinning = view->controls.wants_screenshot = false;
        return HALFWAY_OK;
    }
    if (done->status != HALFWAY_OK) return cli_fail(error, done->status, "%s", done->error.message);
    view->device_is_slow = SDL_GetTicks64() - done->start_ms > SLOW_MS;
    if (done->shot.version < view->shown_version) return HALFWAY_OK;
    report_frame(view);
    return show(view, done, error);
}

static halfway_status take_pictures(viewer *view, halfway_error *error) {
    const bool has_preview = view_finish_painting(&view->preview);
    const bool has_frame = view_finish_painting(&view->exact);
    view->stale |= has_preview || has_frame;
    const halfway_status status = has_preview ? take_preview(view, error) : HALFWAY_OK;
    return status == HALFWAY_OK && has_frame ? take_frame(view, error) : status;
}

static void handle(viewer *view, const SDL_Event *event) {
    view->stale |= event->type != SDL_MOUSEMOTION;
    const unsigned before = view->controls.shot.version;
    view_handle_event(&view->controls, event);
    if (view->controls.shot.version != before) view->changed_ms = SDL_GetTicks64();
}

/* Once the device has drawn the latest view, a screenshot can be taken and a spin go on. */
static void use_finished_frame(viewer *view) {
    view_controls *controls = &view->controls;
    const view_painter *done = &view->exact;
    if (done->thread || done->shot.version != controls->shot.version) return;
    if (controls->wants_screenshot && done->status == HALFWAY_OK) {
        halfway_error error;
        if (cli_publish_outputs(&view->job.outputs, done->rgb, done->shot.scene.width,
                                done->shot.scene.height, NULL, &error) != HALFWAY_OK) {
            cli_warn(NULL, error.message);
        }
        (void)fflush(stdout);
    }
    controls->wants_screenshot = false;
    if (!controls->spinning) return;
    const double seconds = SDL_max(done->seconds, 1.0 / 60);
    view_move(controls,
              (halfway_move){.turn = -SDL_min(spin_degrees_per_second * seconds, max_spin_step)});
}

static halfway_status keep_painters_busy(viewer *view, halfway_error *error) {
    const view_shot *shot = &view->controls.shot;
    const Uint64 now = SDL_GetTicks64();
    const bool overdue = view->exact.thread && now - view->exact.start_ms > SLOW_MS;
    const bool previewing = (view->device_is_slow || overdue) && !view->controls.spinning;
    if (!view->exact.thread && view->exact.shot.version != shot->version &&
        (!previewing || now - view->changed_ms >= STILL_MS)) {
        return view_start_painting(&view->exact, shot, error);
    }
    if (!previewing || view->preview.thread || view->preview.shot.version == shot->version ||
        view->shown_version == shot->version) {
        return HALFWAY_OK;
    }
    view_shot small = *shot;
    small.scene.width = SDL_max(shot->scene.width / view->shrink, 1);
    small.scene.height = SDL_max(shot->scene.height / view->shrink, 1);
    small.scene.samples = 1;
    small.shows_difference = false;
    return view_start_painting(&view->preview, &small, error);
}

static void present(viewer *view) {
    char settings[LINE];
    view_describe_controls(&view->controls, settings, sizeof settings);
    char text[sizeof view->report + 2 * (size_t)LINE];
    (void)snprintf(text, sizeof text, "%s\n%s", settings, view->report);
    view_present(&view->window, view->controls.shows_help ? view_help : NULL, text);

    const char *input = view->job.options->input;
    (void)snprintf(text, sizeof text, "%.*s - %.*s - Halfway", LINE, input ? input : "demo",
                   (int)strcspn(view->report, "\n"), view->report);
    SDL_SetWindowTitle(view->window.frame, text);
    view->stale = false;
}

static halfway_status run(viewer *view, halfway_error *error) {
    halfway_status status = HALFWAY_OK;
    while (status == HALFWAY_OK && !view->controls.wants_to_quit) {
        use_finished_frame(view);
        status = keep_painters_busy(view, error);
        if (view->stale) present(view);
        /* Not SDL_WaitEvent, whose wake-up message can reach X after the window has gone. */
        SDL_Delay(view->exact.thread || view->preview.thread ? BUSY_TICK_MS : IDLE_TICK_MS);
        for (SDL_Event event; SDL_PollEvent(&event);) handle(view, &event);
        if (status == HALFWAY_OK) status = take_pictures(view, error);
    }
    return status;
}

static halfway_status open_viewer(viewer *view, const cli_options *options, halfway_error *error) {
    const halfway_device_desc ref = {.name = "ref"};
    halfway_status status = cli_open_job(options, &view->job, error);
    if (status == HALFWAY_OK) status = halfway_open(&ref, &view->preview.device, error);
    if (status == HALFWAY_OK) status = halfway_open(&ref, &view->exact.reference, error);
    if (status != HALFWAY_OK) return status;
    view->exact.device = view->job.device;
    view->controls = view_start_controls(view->job.scene);
    return view_open_window(&view->window, view->job.scene->width, view->job.scene->height, error);
}

int main(int argc, const char **argv) {
    cli_options options = {0};
    halfway_error error = {""};
    viewer view = {.device_is_slow = true, .shrink = 2, .stale = true};
    halfway_status status = cli_read_options(argc, argv, &options, &error);
    if (status == HALFWAY_OK && options.command == COMMAND_VIEW) {
        status = open_viewer(&view, &options, &error);
        if (status == HALFWAY_OK) status = run(&view, &error);
    } else if (status == HALFWAY_OK && options.command != COMMAND_NONE) {
        status = cli_fail(&error, HALFWAY_BAD_INPUT, "this program serves only `halfway view`");
    }
    view_close_window(&view.window);
    const int exit_status = cli_conclude(status, true, &error);
    /* A slow frame is not worth waiting for, and its thread still uses everything below. */
    if (view.exact.thread || view.preview.thread) _exit(exit_status);

    SDL_Quit();
    free(view.exact.rgb);
    free(view.preview.rgb);
    halfway_close(view.exact.reference);
    halfway_close(view.preview.device);
    cli_close_job(&view.job);
    cli_free_options(&options);
    return exit_status;
}
