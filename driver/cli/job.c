/* What every command that draws begins with: its outputs, its device and its scene. */
#include "cli/cli.h"

static halfway_status open_device(cli_job *job, halfway_error *error) {
    const halfway_draft *trace = job->outputs.trace;
    const halfway_device_desc desc = {.progress = cli_show_progress,
                                      .name = job->device_name,
                                      .trace_path = trace ? halfway_draft_path(trace) : NULL};
    return halfway_open(&desc, &job->device, error);
}

static halfway_status load_scene(const cli_options *options, cli_job *job, halfway_error *error) {
    halfway_load_desc load = options->load;
    load.warn = cli_warn;
    load.missing_features = ~halfway_features(job->device);
    return halfway_load_scene(&load, &job->scene, error);
}

halfway_status cli_open_job(const cli_options *options, cli_job *job, halfway_error *error) {
    const char *name = options->text[OPTION_DEVICE];
    *job = (cli_job){.options = options, .device_name = name ? name : "sim"};
    halfway_status status = cli_open_outputs(options, &job->outputs, error);
    if (status == HALFWAY_OK) status = open_device(job, error);
    const bool replays = options->command == COMMAND_REPLAY;
    if (status == HALFWAY_OK && !replays) status = load_scene(options, job, error);
    for (int option = OPTION_OUTPUT; option <= OPTION_TRACE && status == HALFWAY_OK; option++) {
        status = cli_spare_inputs(job->scene, options->input, options->text[option], error);
    }
    return status;
}

void cli_close_device(cli_job *job) {
    halfway_close(job->device);
    job->device = NULL;
}

void cli_close_job(cli_job *job) {
    cli_close_device(job);
    cli_close_outputs(&job->outputs);
    halfway_free_scene(job->scene);
}
