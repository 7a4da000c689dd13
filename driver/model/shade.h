/* What rtl/shade/ makes of a fragment, bit for bit. */
#ifndef HALFWAY_MODEL_SHADE_H
#define HALFWAY_MODEL_SHADE_H

#include "model/albedo.h"

typedef struct {
    hw_tables tables;
    hw_view_record view;
    hw_light_record lights[HALFWAY_MAX_LIGHTS];
    hw_material_record materials[1 << HW_MATERIAL_BITS];
    hw_albedo_unit albedo;
    int material, mode; /* in use; the albedo unit has the rest of the mode */
} hw_shader;

typedef struct {
    int x, y; /* in the picture */
    int32_t depth;
    int64_t shares[2]; /* of corners 1 and 2 */
    int share_fraction;
    int64_t attribute[3]; /* s2.16 */
} hw_fragment;

/* Gives the colour as the tile buffer stores it: a level above four zeros, or with four samples a
 * shrunk linear colour. */
void hw_shade(const hw_shader *shader, const hw_fragment *fragment, uint16_t stored[3]);

#endif
