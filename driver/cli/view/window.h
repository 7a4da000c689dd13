/* A picture stretched over a window, with text above and below. */
#ifndef HALFWAY_CLI_VIEW_WINDOW_H
#define HALFWAY_CLI_VIEW_WINDOW_H

#include <SDL2/SDL.h>

#include "cli/cli.h"

typedef struct {
    SDL_Window *frame;
    SDL_Renderer *renderer;
    SDL_Texture *picture;
} view_window;

/* Close `window` after a failure too. */
halfway_status view_open_window(view_window *window, int width, int height, halfway_error *error);
void view_close_window(view_window *window);

halfway_status view_set_picture(view_window *window, const uint8_t *rgb, int width, int height,
                                halfway_error *error);

/* `top` may be NULL. */
void view_present(const view_window *window, const char *top, const char *bottom);

#endif
