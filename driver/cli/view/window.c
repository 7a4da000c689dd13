#include "cli/view/window.h"

#include <stb/stb_easy_font.h>

enum { MARGIN = 3, ROOMY_WIDTH = 760, MAX_STROKES = 4096, MAX_TEXT = 2048 };

static halfway_status sdl_fault(const char *action, halfway_error *error) {
    return cli_fail(error, HALFWAY_IO_FAULT, "cannot %s: %s", action, SDL_GetError());
}

halfway_status view_open_window(view_window *window, int width, int height, halfway_error *error) {
    *window = (view_window){0};
    (void)SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    (void)SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    (void)SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return sdl_fault("open a window", error);
    /* With no display, SDL falls back on windows that nobody can see or close. */
    if (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        return cli_fail(error, HALFWAY_IO_FAULT,
                        "cannot open a window: there is no display; `halfway render` needs none");
    }
    if (SDL_CreateWindowAndRenderer(width, height, SDL_WINDOW_RESIZABLE, &window->frame,
                                    &window->renderer) != 0) {
        return sdl_fault("open a window", error);
    }
    (void)SDL_SetRenderDrawBlendMode(window->renderer, SDL_BLENDMODE_BLEND);
    return HALFWAY_OK;
}

void view_close_window(view_window *window) {
    if (window->renderer) SDL_DestroyRenderer(window->renderer);
    if (window->frame) SDL_DestroyWindow(window->frame);
}

halfway_status view_set_picture(view_window *window, const uint8_t *rgb, int width, int height,
                                halfway_error *error) {
    if (window->picture) SDL_DestroyTexture(window->picture);
    window->picture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB24,
                                        SDL_TEXTUREACCESS_STATIC, width, height);
    if (window->picture && SDL_UpdateTexture(window->picture, NULL, rgb, 3 * width) == 0) {
        return HALFWAY_OK;
    }
    return sdl_fault("show the picture", error);
}

/* The font has ASCII only, and draws each letter as a few rectangles. */
static void write_text(const view_window *window, const char *text, bool at_bottom) {
    char plain[MAX_TEXT] = "";
    for (size_t i = 0; text[i] && i + 1 < sizeof plain; i++) {
        plain[i] = (char)(text[i] == '\n' || (text[i] >= ' ' && text[i] <= '~') ? text[i] : '?');
    }
    int width = 0;
    int height = 0;
    (void)SDL_GetRendererOutputSize(window->renderer, &width, &height);
    const int scale = width >= ROOMY_WIDTH ? 2 : 1;
    SDL_Rect box = {0, 0, scale * (stb_easy_font_width(plain) + 2 * MARGIN),
                    scale * (stb_easy_font_height(plain) + MARGIN)};
    if (at_bottom) box.y = height - box.h;
    (void)SDL_SetRenderDrawColor(window->renderer, 0, 0, 0, 160);
    (void)SDL_RenderFillRect(window->renderer, &box);

    static struct {
        float x, y, z;
        uint8_t color[4];
    } corners[MAX_STROKES][4];
    static SDL_Rect strokes[MAX_STROKES];
    const int count = stb_easy_font_print(MARGIN, MARGIN, plain, NULL, corners, sizeof corners);
    for (int i = 0; i < count; i++) {
        const int left = (int)corners[i][0].x;
        const int top = (int)corners[i][0].y;
        strokes[i] =
            (SDL_Rect){scale * left, box.y + scale * top, scale * ((int)corners[i][2].x - left),
                       scale * ((int)corners[i][2].y - top)};
    }
    (void)SDL_SetRenderDrawColor(window->renderer, 235, 235, 235, 255);
    (void)SDL_RenderFillRects(window->renderer, strokes, count);
}

void view_present(const view_window *window, const char *top, const char *bottom) {
    (void)SDL_SetRenderDrawColor(window->renderer, 0, 0, 0, 255);
    (void)SDL_RenderClear(window->renderer);
    if (window->picture) (void)SDL_RenderCopy(window->renderer, window->picture, NULL, NULL);
    if (top) write_text(window, top, false);
    write_text(window, bottom, true);
    SDL_RenderPresent(window->renderer);
}
