/* From a frame's doubles to the chip's fixed point. docs/number-formats.md gives the reasons. */
#ifndef HALFWAY_PROTOCOL_QUANTIZE_H
#define HALFWAY_PROTOCOL_QUANTIZE_H

#include "geometry/frame.h"
#include "protocol/records.h"

/* Depth is (nearness - zero) * gain, fitted to the frame's vertices. */
typedef struct {
    double zero, gain;
} hw_depth_scale;

hw_depth_scale hw_fit_depth(const hw_frame *frame);

/* Whether rounding to the short form would do this vertex no visible harm. */
static inline bool hw_suits_short_form(const hw_frame *frame, hw_depth_scale scale,
                                       const hw_vertex *vertex) {
    /* Orthographic depth uses half the range, which would leave 23 bits. */
    return !vertex->in_large_triangle && frame->lighting.camera.perspective &&
           vertex->nearness * scale.gain >= 1 << (HW_DEPTH_BITS - 6);
}

/* The position stays relative to the picture. A `short_form` vertex has the low bits zero. */
static inline hw_vertex_record hw_quantize_vertex(const hw_frame *frame, const hw_vertex *vertex,
                                                  hw_depth_scale scale, bool short_form) {
    const int32_t depth_step = short_form ? 1 << HW_SHORT_DEPTH_SHIFT : 1;
    /* A plane's gain must stay above zero after setup has rounded it down. */
    const int least = frame->samples > 1 ? 1 << HW_SAMPLE_GRID_BITS : 1;
    const double depth =
        clamp((vertex->nearness - scale.zero) * scale.gain, least, 1 << HW_DEPTH_BITS);
    hw_vertex_record record = {.x = vertex->point.x,
                               .y = vertex->point.y,
                               .depth = (int32_t)(depth + 0.5 * depth_step) & -depth_step};
    const int32_t step = short_form ? 1 << HW_SHORT_ATTRIBUTE_SHIFT : 1;
    const int32_t one = 1 << (HW_ATTRIBUTE_BITS - 1);
    for (int i = 0; i < 3; i++) {
        const int32_t raised = (int32_t)((vertex->attribute[i] + 1.0) * one + 0.5 * step);
        record.attribute[i] = hw_min(raised - one, one - 1) & -step;
    }
    return record;
}

hw_view_record hw_quantize_view(const hw_frame *frame);
hw_light_record hw_quantize_light(const hw_camera *camera, hw_depth_scale scale,
                                  const hw_light *light);

/* An albedo multiplies the ambient term too, so the chip then takes that term as one more light,
 * with the diffuse colour of the next slot. Returns the number of records. */
int hw_quantize_material(const hw_lighting *lighting, const hw_surface *surface,
                         hw_material_record records[2]);

void hw_quantize_tint(const hw_frame *frame, const hw_triangle *triangle,
                      hw_tint_record channels[3]);

#endif
