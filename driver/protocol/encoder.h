/* Turns a frame into commands, and keeps track of what the chip's tables hold. */
#ifndef HALFWAY_PROTOCOL_ENCODER_H
#define HALFWAY_PROTOCOL_ENCODER_H

#include "geometry/bins.h"
#include "protocol/details.h"

typedef struct {
    uint32_t uses_left; /* in the tile in hand */
    int16_t slot;       /* or -1 if the chip does not hold it */
} hw_vertex_place;

/* Working memory, zero at first. */
typedef struct {
    hw_bins bins;
    hw_details *details;                 /* made for the first frame that needs it */
    HW_ARRAY(hw_vertex_place) places;    /* by vertex */
    HW_ARRAY(uint64_t) materials_loaded; /* by surface: which load of the frame stored it, from 1 */
} hw_encoder;

/* Returns false when memory runs out. The link is then between tiles, and still usable. */
bool hw_encode_frame(hw_encoder *encoder, const hw_frame *frame, hw_link *link);

void hw_encoder_release(hw_encoder *encoder, const halfway_allocator *allocator);

#endif
