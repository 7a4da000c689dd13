/* What rtl/shade/ makes of a fragment, bit for bit. */
#ifndef HALFWAY_MODEL_SHADE_H
#define HALFWAY_MODEL_SHADE_H

#include "model/arithmetic.h"

typedef struct {
    hw_tables tables;
    hw_view_record view;
    hw_light_record lights[HALFWAY_MAX_LIGHTS];
    hw_material_record materials[1 << HW_MATERIAL_BITS];
    int material, mode; /* in use */
} hw_shader;

typedef struct {
    int x, y; /* in the picture */
    int32_t depth;
    int64_t attribute[3]; /* s2.16 */
} hw_fragment;

void hw_shade(const hw_shader *shader, const hw_fragment *fragment, uint8_t rgb[3]);

#endif
