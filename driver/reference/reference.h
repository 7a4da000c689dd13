/* `ref`: the rendering rules in double precision, a whole picture at a time. */
#ifndef HALFWAY_REFERENCE_REFERENCE_H
#define HALFWAY_REFERENCE_REFERENCE_H

#include "geometry/frame.h"

/* Hands over the picture as one tile. */
halfway_status hw_reference_draw(const hw_frame *frame, halfway_tile_callback *callback,
                                 void *context, halfway_stats *stats, halfway_error *error);

#endif
