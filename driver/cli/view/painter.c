#include "cli/view/painter.h"

static halfway_status out_of_memory(view_painter *painter) {
    return cli_fail(&painter->error, HALFWAY_OUT_OF_MEMORY, "out of memory");
}

static halfway_status show_difference(view_painter *painter, const halfway_scene *scene) {
    const size_t bytes = cli_picture_bytes(scene);
    uint8_t *expected = malloc((1 + HALFWAY_COMPARISON_PANELS) * bytes);
    if (!expected) return out_of_memory(painter);
    const halfway_status status =
        halfway_render(painter->reference, scene, expected, NULL, &painter->error);
    if (status == HALFWAY_OK) {
        uint8_t *panels = expected + bytes;
        painter->difference = halfway_compare(scene, painter->rgb, expected);
        halfway_draw_comparison(scene, painter->rgb, expected, panels);
        const size_t row = 3 * (size_t)scene->width;
        for (size_t y = 0; y < (size_t)scene->height; y++) {
            const uint8_t *heat_map = panels + ((y + 1) * HALFWAY_COMPARISON_PANELS - 1) * row;
            memcpy(painter->rgb + y * row, heat_map, row);
        }
    }
    free(expected);
    return status;
}

static halfway_status paint(view_painter *painter, halfway_object *objects) {
    if (!objects) return out_of_memory(painter);
    const view_shot *shot = &painter->shot;
    halfway_scene scene = shot->scene;
    for (size_t i = 0; i < scene.object_count; i++) {
        objects[i] = scene.objects[i];
        if (shot->shading != AS_LOADED) objects[i].shading = (halfway_shading)shot->shading;
        if (shot->specular_model != AS_LOADED) {
            objects[i].specular_model = (halfway_specular_model)shot->specular_model;
        }
    }
    scene.objects = objects;
    scene.lights = shot->lights;
    free(painter->rgb);
    painter->rgb = malloc(cli_picture_bytes(&scene));
    if (!painter->rgb) return out_of_memory(painter);

    const Uint64 start = SDL_GetPerformanceCounter();
    const halfway_status status =
        halfway_render(painter->device, &scene, painter->rgb, &painter->stats, &painter->error);
    painter->seconds =
        (double)(SDL_GetPerformanceCounter() - start) / (double)SDL_GetPerformanceFrequency();
    return status == HALFWAY_OK && shot->shows_difference ? show_difference(painter, &scene)
                                                          : status;
}

static int run_thread(void *context) {
    view_painter *painter = context;
    halfway_object *objects = calloc(painter->shot.scene.object_count + 1, sizeof *objects);
    painter->status = paint(painter, objects);
    free(objects);
    return SDL_AtomicSet(&painter->done, true);
}

halfway_status view_start_painting(view_painter *painter, const view_shot *shot,
                                   halfway_error *error) {
    painter->shot = *shot;
    painter->start_ms = SDL_GetTicks64();
    painter->thread = SDL_CreateThread(run_thread, "painter", painter);
    if (painter->thread) return HALFWAY_OK;
    return cli_fail(error, HALFWAY_OUT_OF_MEMORY, "cannot start a thread: %s", SDL_GetError());
}

bool view_finish_painting(view_painter *painter) {
    if (!SDL_AtomicSet(&painter->done, false)) return false;
    SDL_WaitThread(painter->thread, NULL);
    painter->thread = NULL;
    return true;
}
