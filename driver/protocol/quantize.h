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
bool hw_depth_suits_short_form(const hw_frame *frame, hw_depth_scale scale,
                               const hw_vertex *vertex);

/* The position stays relative to the picture. A `short_form` vertex has the low bits zero. */
hw_vertex_record hw_quantize_vertex(const hw_frame *frame, const hw_vertex *vertex,
                                    hw_depth_scale scale, bool short_form);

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
