#include "texture/footprint.h"

static int64_t plane_at(const hw_texture_plane_record *plane, int x, int y) {
    return hw_wrap_S(hw_shift_left(plane->high, HW_TEXTURE_LOW_BITS) + plane->low +
                         (int64_t)plane->per_x * x + (int64_t)plane->per_y * y,
                     HW_TEXTURE_PLANE_BITS);
}

/* The fraction of a coordinate, u0.24. Far outside a triangle it is just 0. */
static inline int64_t coordinate_of(int64_t times_q, int64_t q, int repeat_bits) {
    int64_t pair[2] = {q, times_q};
    hw_normalize(pair, 2, HW_TEXTURE_PLANE_BITS, HW_QUOTIENT_BITS + 1);
    if (pair[0] >> (HW_QUOTIENT_BITS - 1) != 1 || pair[1] < 0) return 0;
    const uint64_t quotient = ((uint64_t)pair[1] << HW_QUOTIENT_BITS) / (uint64_t)pair[0];
    return hw_wrap_U((int64_t)(quotient << repeat_bits >> (HW_QUOTIENT_BITS - HW_COORDINATE_BITS)),
                     HW_COORDINATE_BITS);
}

static inline int32_t coarse_log(const hw_tables *tables, int64_t value) {
    return hw_log2(tables, value, HW_TEXTURE_PLANE_BITS, HW_TEXTURE_LOG_FRACTION).log >>
           HW_FINE_TO_LOG;
}

int32_t hw_log_derivative(const hw_tables *tables, const hw_texture_axis_record *axis, int t) {
    const int32_t distance = t * (1 << HW_AXIS_CENTRE_FRACTION) - axis->centre;
    return hw_log_add(tables, axis->log_floor, axis->log_slope + 2 * coarse_log(tables, distance));
}

static int32_t position_in(int64_t coordinate, int size, int level) {
    const int64_t texels = coordinate * hw_max(size >> level, 1);
    return (int32_t)(texels >> (HW_COORDINATE_BITS - HW_TEXEL_FRACTION)) +
           (1 << (HW_TEXEL_FRACTION - 1));
}

hw_footprint hw_footprint_at(const hw_tables *tables, const hw_mapping *mapping, int x, int y,
                             int32_t longer) {
    const hw_texture_size_record *size = &mapping->size;
    const int64_t q = plane_at(&mapping->planes[0], x, y);
    const int64_t u = coordinate_of(plane_at(&mapping->planes[1], x, y), q, size->repeat_bits);
    const int64_t v = coordinate_of(plane_at(&mapping->planes[2], x, y), q, size->repeat_bits);

    const int32_t detail = hw_min(hw_max((longer >> 1) - 2 * coarse_log(tables, q), 0),
                                  size->last_level << HW_LOG_FRACTION);
    const int32_t coarser_weight = (int32_t)hw_wrap_U(detail, HW_LOG_FRACTION);

    hw_footprint footprint;
    for (int bank = 0; bank < 2; bank++) {
        const int step = (detail >> HW_LOG_FRACTION ^ bank) & 1;
        const int level = (detail >> HW_LOG_FRACTION) + step;
        footprint.banks[bank] = (hw_bank_footprint){
            level, step ? coarser_weight : (1 << HW_LOG_FRACTION) - coarser_weight,
            position_in(u, size->width, level), position_in(v, size->height, level)};
    }
    return footprint;
}
