#include "texture/mapping.h"

#include "texture/texture.h"

_Static_assert((int)hw_texture_size_words == hw_texture_axis_words, "all rows are equally long");

/* From the centre of the pixel at the top left of the triangle's box. */
typedef struct {
    double value, per_x, per_y;
} plane;

static plane plane_through(const hw_point points[3], hw_point origin, const double values[3]) {
    const double area = (double)hw_edge(points[0], points[1], points[2]);
    plane p = {.value = values[0]};
    for (int i = 1; i < 3; i++) {
        const hw_point from = points[(i + 1) % 3];
        const hw_point to = points[(i + 2) % 3];
        const double rise = (values[i] - values[0]) / area;
        p.value += rise * (double)hw_edge(from, to, origin);
        p.per_x += rise * HW_SUBPIXELS * (from.y - to.y);
        p.per_y += rise * HW_SUBPIXELS * (to.x - from.x);
    }
    return p;
}

/* Brings both coordinates into [0, 1) by whole repeats and a power of two, which it returns. */
static int fit_repeats(double uv[2][3]) {
    /* With four samples a pixel's centre may lie outside its triangle. */
    const double margin = 1;
    double widest = 0;
    for (int axis = 0; axis < 2; axis++) {
        const double start = floor(fmin(uv[axis][0], fmin(uv[axis][1], uv[axis][2])) - margin);
        for (int i = 0; i < 3; i++) {
            uv[axis][i] -= start;
            widest = fmax(widest, uv[axis][i] + margin);
        }
    }
    const int bits = (int)clamp(ceil(log2(widest)), 0, (1 << HW_REPEAT_BITS) - 1);
    for (int i = 0; i < 6; i++) uv[i / 3][i % 3] = ldexp(uv[i / 3][i % 3], -bits);
    return bits;
}

static int32_t to_axis_log(double square) {
    const double limit = ldexp(1, HW_AXIS_LOG_BITS - 1);
    return (int32_t)lround(clamp(ldexp(log2(square), HW_LOG_FRACTION), -limit, limit - 1));
}

/* Along x, (u q)' q - (u q) q' changes only with y, and along y only with x. So the square of a
 * derivative's length, times q^4, is floor + slope (t - centre)^2 in that other coordinate t. */
static hw_texture_axis_record axis_of(const plane planes[3], const double texels[2], bool along_y,
                                      int tile_from_origin) {
    double at_origin[2];
    double per_pixel[2];
    const plane *q = &planes[0];
    for (int i = 0; i < 2; i++) {
        const plane *p = &planes[1 + i];
        const double unit = ldexp(texels[i], -2 * HW_TEXTURE_LOG_FRACTION);
        const double twist = p->per_x * q->per_y - p->per_y * q->per_x;
        at_origin[i] = unit * (along_y ? p->per_y * q->value - p->value * q->per_y
                                       : p->per_x * q->value - p->value * q->per_x);
        per_pixel[i] = unit * (along_y ? -twist : twist);
    }
    double slope = per_pixel[0] * per_pixel[0] + per_pixel[1] * per_pixel[1];
    double centre = -(at_origin[0] * per_pixel[0] + at_origin[1] * per_pixel[1]) / slope;
    /* From that far away the length is the same all over the picture. */
    if (!(fabs(centre) < ldexp(1, HW_AXIS_CENTRE_BITS - HW_AXIS_CENTRE_FRACTION - 2))) {
        centre = slope = 0;
    }
    const double least =
        hypot(at_origin[0] + centre * per_pixel[0], at_origin[1] + centre * per_pixel[1]);
    return (hw_texture_axis_record){
        .centre = (int32_t)lround(ldexp(centre, HW_AXIS_CENTRE_FRACTION)) -
                  tile_from_origin * (1 << HW_AXIS_CENTRE_FRACTION),
        .log_floor = to_axis_log(least * least),
        .log_slope =
            to_axis_log(ldexp(slope, 2 * (HW_TEXTURE_LOG_FRACTION - HW_AXIS_CENTRE_FRACTION)))};
}

static hw_texture_plane_record record_of(plane p, int x, int y) {
    const int32_t per_x = (int32_t)lround(p.per_x);
    const int32_t per_y = (int32_t)lround(p.per_y);
    const int64_t value = llround(p.value) + (int64_t)per_x * x + (int64_t)per_y * y;
    return (hw_texture_plane_record){.low = (int32_t)hw_wrap_U(value, HW_TEXTURE_LOW_BITS),
                                     .high = (int32_t)hw_wrap_S(value >> HW_TEXTURE_LOW_BITS, 32),
                                     .per_x = per_x,
                                     .per_y = per_y};
}

hw_mapping hw_mapping_of(const hw_frame *frame, const hw_triangle *triangle, int x, int y) {
    hw_point points[3];
    hw_points_of(frame, triangle, points);
    const hw_box box = hw_pixels_of(triangle);
    double values[3][3];
    for (int i = 0; i < 3; i++) {
        const uint32_t vertex = triangle->vertices[i];
        values[0][i] =
            frame->lighting.camera.perspective ? frame->vertices.items[vertex].nearness : 1;
        values[1][i] = frame->details.items[vertex].uv.x;
        values[2][i] = frame->details.items[vertex].uv.y;
    }
    const int repeat_bits = fit_repeats(values + 1);
    for (int i = 0; i < 6; i++) values[1 + i / 3][i % 3] *= values[0][i % 3];

    plane planes[3];
    double largest = 0;
    double steepest = 0;
    for (int i = 0; i < 3; i++) {
        planes[i] = plane_through(points, hw_pixel_centre(box.left, box.top), values[i]);
        largest = fmax(largest, values[0][i]);
        steepest = fmax(steepest, fmax(fabs(planes[i].per_x), fabs(planes[i].per_y)));
    }
    const double gain =
        0.99 / fmax(ldexp(largest + steepest, 1 - HW_TEXTURE_PLANE_BITS), ldexp(steepest, -31));
    hw_mapping mapping;
    for (int i = 0; i < 3; i++) {
        planes[i] = (plane){gain * planes[i].value, gain * planes[i].per_x, gain * planes[i].per_y};
        mapping.planes[i] = record_of(planes[i], x - box.left, y - box.top);
    }
    const halfway_texture *texture = frame->surfaces.items[triangle->surface].material->texture;
    mapping.size = (hw_texture_size_record){.width = texture->levels[0].width,
                                            .height = texture->levels[0].height,
                                            .last_level = texture->last_level,
                                            .repeat_bits = repeat_bits};
    const double texels[2] = {ldexp(mapping.size.width, repeat_bits),
                              ldexp(mapping.size.height, repeat_bits)};
    mapping.axes[0] = axis_of(planes, texels, false, y - box.top);
    mapping.axes[1] = axis_of(planes, texels, true, x - box.left);
    return mapping;
}

void hw_pack_mapping(const hw_mapping *mapping, uint32_t words[HW_MAPPING_WORDS]) {
    hw_pack_texture_size(&mapping->size, words + hw_texture_plane_words);
    for (int row = 0; row < 3; row++, words += HW_MAPPING_ROW_WORDS) {
        hw_pack_texture_plane(&mapping->planes[row], words);
        if (row > 0) hw_pack_texture_axis(&mapping->axes[row - 1], words + hw_texture_plane_words);
    }
}

hw_mapping hw_unpack_mapping(const uint32_t words[HW_MAPPING_WORDS]) {
    hw_mapping mapping = {.size = hw_unpack_texture_size(words + hw_texture_plane_words)};
    for (int row = 0; row < 3; row++, words += HW_MAPPING_ROW_WORDS) {
        mapping.planes[row] = hw_unpack_texture_plane(words);
        if (row > 0) mapping.axes[row - 1] = hw_unpack_texture_axis(words + hw_texture_plane_words);
    }
    return mapping;
}
