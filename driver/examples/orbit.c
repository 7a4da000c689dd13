/* Loads a mesh or scene file, circles it, and prints what each frame costs.
 *
 *   cc orbit.c $(pkg-config --cflags --libs halfway) -o orbit
 *   ./orbit FILE [DEVICE]
 */
#include <halfway.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 320, HEIGHT = 240, FRAMES = 4 };

static void print_warning(void *context, const char *message) {
    (void)context;
    (void)fprintf(stderr, "warning: %s\n", message);
}

static halfway_status orbit(halfway_device *device, halfway_scene *scene, halfway_error *error) {
    static uint8_t rgb[WIDTH * HEIGHT * 3];
    for (int frame = 0; frame < FRAMES; frame++) {
        halfway_stats stats;
        const halfway_status status = halfway_render(device, scene, rgb, &stats, error);
        if (status != HALFWAY_OK) return status;
        (void)printf("frame %d: %llu pixels lit in %llu cycles\n", frame,
                     (unsigned long long)stats.pixels_shaded, (unsigned long long)stats.cycles);
        halfway_move_camera(&scene->camera, &(halfway_move){.turn = 360.0 / FRAMES}, NULL, 0);
    }
    return HALFWAY_OK;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        (void)fprintf(stderr, "usage: %s FILE [DEVICE]\n", argv[0]);
        return EXIT_FAILURE;
    }
    const halfway_device_desc desc = {.name = argc > 2 ? argv[2] : "sim"};
    halfway_device *device = NULL;
    halfway_scene *scene = NULL;
    halfway_error error;
    halfway_status status = halfway_open(&desc, &device, &error);
    if (status == HALFWAY_OK) {
        const halfway_load_desc load = {.path = argv[1],
                                        .width = WIDTH,
                                        .height = HEIGHT,
                                        .missing_features = ~halfway_features(device),
                                        .all_round = true,
                                        .warn = print_warning};
        status = halfway_load_scene(&load, &scene, &error);
    }
    if (status == HALFWAY_OK) status = orbit(device, scene, &error);
    halfway_free_scene(scene);
    halfway_close(device);
    if (status != HALFWAY_OK) (void)fprintf(stderr, "%s\n", error.message);
    return status != HALFWAY_OK;
}
