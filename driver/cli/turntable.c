/* `halfway render --turntable`: numbered frames of one turn round the camera's target. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/cli.h"

static void name_frame(const char *picture, int frame, int count, char path[PATH_MAX]) {
    size_t stem = strlen(picture);
    if (stem >= 4 && strcasecmp(picture + stem - 4, ".png") == 0) stem -= 4;
    const int digits = snprintf(NULL, 0, "%03d", count - 1);
    (void)snprintf(path, PATH_MAX, "%.*s-%0*d.png", (int)stem, picture, digits, frame);
}

static bool any_frame_exists(const char *picture, int count) {
    char path[PATH_MAX];
    for (int frame = 0; frame < count; frame++) {
        name_frame(picture, frame, count, path);
        if (access(path, F_OK) == 0) return true;
    }
    return false;
}

/* The camera goes left, so that the model seems to turn counter-clockwise, seen from above. */
static halfway_status draw_frame(const cli_job *job, int frame, uint8_t *rgb,
                                 halfway_error *error) {
    halfway_scene scene = *job->scene;
    halfway_light lights[HALFWAY_MAX_LIGHTS];
    for (size_t i = 0; i < scene.light_count; i++) lights[i] = scene.lights[i];
    scene.lights = lights;
    const halfway_move move = {.turn = -360.0 * frame / job->options->frame_count};
    halfway_move_camera(&scene.camera, &move, lights,
                        halfway_lights_follow_camera(job->scene) ? scene.light_count : 0);
    return cli_draw(job->device, &scene, rgb, NULL, error);
}

halfway_status cli_turntable(cli_job *job, halfway_error *error) {
    const halfway_scene *scene = job->scene;
    const int count = job->options->frame_count;
    const char *given = job->options->text[OPTION_OUTPUT];
    char chosen[PATH_MAX] = "";
    for (unsigned number = 1; !given && (number == 1 || any_frame_exists(chosen, count));) {
        cli_default_name(job->options, number++, chosen);
    }
    const char *picture = given ? given : chosen;
    char path[PATH_MAX];
    halfway_status status = HALFWAY_OK;
    for (int frame = 0; frame < count && status == HALFWAY_OK; frame++) {
        name_frame(picture, frame, count, path);
        status = cli_spare_inputs(scene, NULL, path, error);
    }
    uint8_t *rgb = malloc(cli_picture_bytes(scene));
    for (int frame = 0; frame < count && status == HALFWAY_OK; frame++) {
        name_frame(picture, frame, count, path);
        status = draw_frame(job, frame, rgb, error);
        if (status == HALFWAY_OK) status = cli_write_frame(path, scene, rgb, error);
        if (status == HALFWAY_OK && !given) (void)printf("wrote %s\n", path);
    }
    free(rgb);
    return status;
}
