/* What the user has asked to see, and how the mouse and keys change it. */
#ifndef HALFWAY_CLI_VIEW_CONTROLS_H
#define HALFWAY_CLI_VIEW_CONTROLS_H

#include <SDL2/SDL.h>

#include "cli/cli.h"

enum { AS_LOADED = -1 };

/* All that decides a picture. A copy stays good while the original changes. */
typedef struct {
    unsigned version;    /* grows with every change */
    halfway_scene scene; /* its lights are those below, and its objects stay as loaded */
    halfway_light lights[HALFWAY_MAX_LIGHTS];
    int shading, specular_model; /* for every object, or AS_LOADED */
    bool shows_difference;
} view_shot;

typedef struct {
    const halfway_scene *loaded;
    view_shot shot;
    size_t chosen_light;
    bool spinning, shows_help, wants_screenshot, wants_to_quit;
} view_controls;

extern const char view_help[];

view_controls view_start_controls(const halfway_scene *loaded);
void view_handle_event(view_controls *controls, const SDL_Event *event);
void view_move(view_controls *controls, halfway_move move);

/* One line on the settings that the keys change. */
void view_describe_controls(const view_controls *controls, char *text, size_t size);

#endif
