/* What rtl/shade/ makes of a fragment, bit for bit. */
#ifndef HALFWAY_MODEL_SHADE_H
#define HALFWAY_MODEL_SHADE_H

#include "model/albedo.h"

typedef struct {
    int x, y; /* in the picture */
    int32_t depth;
    int64_t shares[2]; /* of corners 1 and 2 */
    int share_fraction;
    int64_t attribute[3]; /* s2.16 */
} hw_fragment;

/* A factor of brightness: 2^log, or else zero. */
typedef struct {
    int32_t log; /* s11.12 */
    bool shines;
} hw_factor;

/* After a factor that does not shine, the others are not worked out. */
typedef struct {
    int64_t l[3];
    hw_factor lambert, cone;
    int32_t log_attenuation; /* of the light's intensity too */
    hw_factor highlight;
} hw_light_notes;

/* The steps to the colour of one sample of pixel (x, y). */
typedef struct hw_shade_notes {
    int x, y, sample;
    hw_fragment fragment;
    int32_t log_albedo[3];
    int64_t v[3];
    hw_light_notes lights[HALFWAY_MAX_LIGHTS];
    int64_t color[3]; /* u0.16 */
} hw_shade_notes;

typedef struct {
    hw_tables tables;
    hw_view_record view;
    hw_light_record lights[HALFWAY_MAX_LIGHTS];
    hw_material_record materials[1 << HW_MATERIAL_BITS];
    hw_albedo_unit albedo;
    int material, mode;    /* in use; the albedo unit has the rest of the mode */
    hw_shade_notes *notes; /* or NULL */
} hw_shader;

/* Gives the colour as the tile buffer stores it: a level above four zeros, or with four samples a
 * shrunk linear colour. */
void hw_shade(const hw_shader *shader, const hw_fragment *fragment, unsigned samples,
              uint16_t stored[3]);

#endif
