/* Draws one shot at a time on a thread of its own, so that the window never waits for a device. */
#ifndef HALFWAY_CLI_VIEW_PAINTER_H
#define HALFWAY_CLI_VIEW_PAINTER_H

#include "cli/view/controls.h"

typedef struct {
    halfway_device *device;
    halfway_device *reference; /* only for shots that show the difference */
    SDL_Thread *thread;        /* NULL when idle */
    view_shot shot;
    Uint64 start_ms;
    SDL_atomic_t done;

    /* These belong to the thread until view_finish_painting. */
    uint8_t *rgb;
    double seconds;
    halfway_stats stats;
    halfway_difference difference;
    halfway_status status;
    halfway_error error;
} view_painter;

halfway_status view_start_painting(view_painter *painter, const view_shot *shot,
                                   halfway_error *error);

/* True, once for each shot, if it has been drawn. Does not wait. */
bool view_finish_painting(view_painter *painter);

#endif
