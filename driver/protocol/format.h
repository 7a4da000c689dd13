/* The one source of the protocol's constants, number formats and record layouts. The C code uses
 * it directly; `make generate` turns it into the RTL's package and docs/records.md. */
#ifndef HALFWAY_PROTOCOL_FORMAT_H
#define HALFWAY_PROTOCOL_FORMAT_H

#include "halfway.h"

// clang-format off
#define HW_CONSTANTS(X) \
    X(PROTOCOL_VERSION, 1, "Changes whenever the bytes or the arithmetic do") \
    X(PIXEL_BITS, 12, "A pixel coordinate in the picture") \
    X(TILE_BITS, 6, "A pixel coordinate in a tile") \
    X(TILE_SIZE, 1 << HW_TILE_BITS, "Pixels along a tile's side") \
    X(GROUP_BITS, 3, "A pixel's place in its group") \
    X(GROUP_SIZE, 1 << HW_GROUP_BITS, "Neighbours in a row that are read back together") \
    X(SLOT_BITS, 9, "A slot in the vertex store") \
    X(MATERIAL_BITS, 5, "A slot in the material table") \
    X(LIGHT_BITS, 3, "A slot in the light table") \
    X(SUBPIXEL_BITS, 8, "Fraction bits of a vertex position") \
    X(POSITION_BITS, 22, "A vertex position, s14.8 from the tile's centre") \
    X(SHORT_POSITION_BITS, 15, "The same in a short vertex, s7.8") \
    X(DEPTH_BITS, 28, "Depth, u0.28; larger is nearer") \
    X(SHORT_DEPTH_BITS, 24, "The same in a short vertex, u0.24") \
    X(WEIGHT_BITS, 32, "A corner's share of a pixel's depth, u0.32") \
    X(ATTRIBUTE_BITS, 17, "A component of a normal or colour, s1.16") \
    X(SHORT_ATTRIBUTE_BITS, 14, "The same in a short vertex, s1.13") \
    X(VECTOR_BITS, 18, "A component of a lighting vector, s1.17") \
    X(RAY_BITS, 32, "A component of a ray to a light or the eye, s1.31") \
    X(RAY_SLOPE_FRACTION, 15, "Fraction bits of a ray's change per depth step") \
    X(RAY_PIXEL_SHIFT, 28, "A ray changes by 2^(28 - pixel_shift) steps per pixel") \
    X(DOT_BITS, 32, "A dot product, s3.29") \
    X(FINE_FRACTION, 22, "Fraction bits of curves, cosines and fine logarithms") \
    X(FINE_LOG_BITS, 29, "A base-2 logarithm on the way to an angle, s7.22") \
    X(COSINE_BITS, 25, "A cosine or a difference of two, s3.22") \
    X(LOG_FRACTION, 12, "Fraction bits of a logarithm of brightness") \
    X(LOG_BITS, 23, "A base-2 logarithm of brightness, s11.12") \
    X(SHININESS_BITS, 17, "The mantissa of a shininess, u1.16") \
    X(SHININESS_EXPONENT, 10, "A shininess is its mantissa times 2^(10 - shininess_shift)") \
    X(TERM_BITS, 18, "One light's diffuse or specular term, u0.18") \
    X(COLOR_BITS, 16, "A linear colour channel, u0.16") \
    X(CURVE_INDEX_BITS, 9, "A segment of a piecewise-linear curve") \
    X(CURVE_SLOPE_BITS, 14, "The rise of a segment") \
    X(SOFTPLUS_RANGE_BITS, 4, "Logarithms 2^4 apart add to the larger") \
    X(SOFTPLUS_SCALE_BITS, 3, "The softplus curve is stored over 2^3") \
    X(POWER_INDEX_BITS, 10, "An entry of the table of powers of two") \
    X(SRGB_DARK_BITS, 13, "Colours below 2^13 steps use the sRGB table's finer half") \
    X(SRGB_DARK_STEP_BITS, 4, "Colour steps in one entry of that half") \
    X(SRGB_BRIGHT_STEP_BITS, 7, "Colour steps in one entry of the other half") \
    X(LOG_OF_ZERO, -256, "Stands for the logarithm of zero, and outweighs any gain") \
    X(MAX_SAMPLES, 4, "In a pixel") \
    X(SAMPLE_GRID_BITS, 3, "Samples lie at eighths of a pixel") \
    X(OUTSIDE_BITS, 4, "Extra range of weights at a pixel centre outside its triangle") \
    X(STORED_LOW_BITS, 4, "What a stored colour channel has beyond a level's 8 bits") \
    X(STORED_MANTISSA_BITS, 9, "With four samples it is linear, in floating point") \
    X(DETAIL_BITS, 7, "A slot in the tables of mappings and tints") \
    X(TEXTURE_LOW_BITS, 12, "What a texture plane has beyond one word") \
    X(TEXTURE_PLANE_BITS, 32 + HW_TEXTURE_LOW_BITS, "A texture plane's value") \
    X(TEXTURE_LOG_FRACTION, 32, "Fraction bits assumed when taking its logarithm") \
    X(QUOTIENT_BITS, 32, "One texture plane over another, u0.32") \
    X(REPEAT_BITS, 5, "How many of those bits are whole repeats") \
    X(COORDINATE_BITS, 24, "A texture coordinate within one repeat, u0.24") \
    X(TEXEL_FRACTION, 12, "Fraction bits of a position in a mipmap") \
    X(AXIS_CENTRE_BITS, 24, "Where a derivative is shortest, s20.4 pixels") \
    X(AXIS_CENTRE_FRACTION, 4, "Its fraction bits") \
    X(AXIS_LOG_BITS, 20, "A logarithm of a derivative's square, s8.12") \
    X(PAGE_BITS, 3, "A texel coordinate in a page") \
    X(PAGE_WORDS, 3 << (2 * HW_PAGE_BITS - 2), "A page: red, green, then blue, each by rows") \
    X(CACHE_COLUMN_BITS, 4, "A page's column in a bank of the texel cache") \
    X(CACHE_ROW_BITS, 3, "Its row") \
    X(WIDTH_CODES, 6, "Residual widths that a group's header can name") \
    X(KIND_CONTROL, 0, "Top two bits of a control or report word") \
    X(KIND_TILE, 1, "Top two bits of a tile word; 2 and 3 are triangles") \
    X(OP_NOP, 0, "Does nothing and is left out of the checksum") \
    X(OP_VIEW, 1, "A view record follows") \
    X(OP_LIGHT, 2, "A light record follows, for light `slot`") \
    X(OP_MATERIAL, 3, "A material record follows, for material `slot`") \
    X(OP_USE, 4, "Later triangles have material `slot` and shading `mode`") \
    X(OP_FLUSH, 5, "A checksum follows; replies with the open tile, or else a report") \
    X(OP_BARRIER, 6, "Waits until all earlier triangles are drawn") \
    X(OP_SCISSOR, 7, "A scissor word") \
    X(OP_PAGE, 8, "A page follows, for place `slot`: bank, row, column") \
    X(OP_MAPPING, 9, "A mapping follows, for `slot` and the next triangles") \
    X(OP_TINT, 10, "A tint for each channel follows, likewise") \
    X(MODE_COLOR, 0, "Attributes are colours") \
    X(MODE_BLINN, 1, "Attributes are normals; half-vector highlight") \
    X(MODE_PHONG, 2, "Attributes are normals; reflection highlight") \
    X(MODE_TEXTURED, 4, "Added to a mode: the albedo has a texture") \
    X(MODE_TINTED, 8, "Added to a mode: the albedo has a tint") \
    X(FEATURE_TINTS, HALFWAY_FEATURE_VERTEX_COLORS, "Vertex colours") \
    X(FEATURE_TEXTURES, HALFWAY_FEATURE_TEXTURES, "Textures") \
    X(FEATURE_SAMPLES, HALFWAY_FEATURE_SAMPLES, "Four samples a pixel") \
    X(FEATURE_NEEDS_BOOT, 16, "The host must load the core's tables before it draws") \
    X(REPORT_MAGIC, 0x485759, "Marks a report: HWY in ASCII") \
    X(CRC_POLYNOMIAL, (int32_t)0xEDB88320, "CRC-32, bits reversed") \
    X(LINK_VERSION, 1, "Changes whenever the bytes between a host and a board's shell do") \
    X(LINK_ESCAPE, 0xD9, "Starts a message on that link; one of the next three codes or a credit follows") \
    X(CODE_LITERAL, 0x01, "The stream holds a byte equal to `LINK_ESCAPE`") \
    X(CODE_COUNTS, 0x02, "The counters follow") \
    X(CODE_RESTART, 0x50, "Plus a tag; the shell's hello echoes both") \
    X(TAG_BITS, 4, "That tag") \
    X(CREDIT_BITS, 7, "A credit, under a top bit that is set") \
    X(WINDOW_STEP_BITS, 6, "A credit counts steps, of which the command queue holds 2^6") \
    X(COUNTER_BITS, 40, "A count of clocks: 2.5 hours at 120 MHz")

/* Bits a residual has, by width code. */
#define HW_RESIDUAL_WIDTH(code) (0x853210 >> 4 * (code) & 15)

/* Each field is ONE or THREE(name, Unsigned or Signed, bits, meaning), from bit 0 up. */
#define HW_FIELDS_control(ONE, THREE) \
    ONE(slot, U, 8, "Operand") \
    ONE(mode, U, 4, "Operand") \
    ONE(unused, U, 12, "Zero") \
    ONE(opcode, U, 6, "One of the `OP_` values") \
    ONE(kind, U, 2, "`KIND_CONTROL`")

#define HW_FIELDS_scissor(ONE, THREE) \
    ONE(left, U, HW_TILE_BITS, "The part of the tile's window in which later triangles are drawn") \
    ONE(right, U, HW_TILE_BITS, "Its last column") \
    ONE(top, U, HW_TILE_BITS, "Its first row") \
    ONE(bottom, U, HW_TILE_BITS, "Its last row") \
    ONE(opcode, U, 6, "`OP_SCISSOR`") \
    ONE(kind, U, 2, "`KIND_CONTROL`")

#define HW_FIELDS_tile(ONE, THREE) \
    ONE(x, U, HW_PIXEL_BITS - HW_TILE_BITS, "Column, in tiles") \
    ONE(y, U, HW_PIXEL_BITS - HW_TILE_BITS, "Row, in tiles") \
    ONE(first_group, U, HW_TILE_BITS - HW_GROUP_BITS, "Left of the window drawn and read back") \
    ONE(last_group, U, HW_TILE_BITS - HW_GROUP_BITS, "Its right") \
    ONE(first_row, U, HW_TILE_BITS, "Its top") \
    ONE(last_row, U, HW_TILE_BITS, "Its bottom") \
    ONE(kind, U, 2, "`KIND_TILE`")

#define HW_FIELDS_triangle(ONE, THREE) \
    THREE(slot, U, HW_SLOT_BITS, "Where each corner is stored") \
    THREE(load, U, 1, "That corner's vertex follows, and is stored first") \
    ONE(is_long, U, 1, "The vertices that follow are long ones") \
    ONE(is_triangle, U, 1, "1")

#define HW_FIELDS_vertex(ONE, THREE) \
    ONE(x, S, HW_POSITION_BITS, "Rightwards from the tile's centre") \
    ONE(y, S, HW_POSITION_BITS, "Downwards from the tile's centre") \
    ONE(depth, U, HW_DEPTH_BITS, "Linear on the screen") \
    THREE(attribute, S, HW_ATTRIBUTE_BITS, "Normal or colour")

#define HW_FIELDS_short_vertex(ONE, THREE) \
    ONE(x, S, HW_SHORT_POSITION_BITS, "The low bits of a vertex's x") \
    ONE(y, S, HW_SHORT_POSITION_BITS, "The low bits of its y") \
    ONE(depth, U, HW_SHORT_DEPTH_BITS, "The high bits of its depth") \
    THREE(attribute, S, HW_SHORT_ATTRIBUTE_BITS, "The high bits of its attribute")

#define HW_FIELDS_view(ONE, THREE) \
    THREE(origin, S, HW_RAY_BITS, "The ray to the eye from pixel (0, 0)") \
    ONE(pixel_shift, U, 6, "Scales that ray's change per pixel") \
    ONE(perspective, U, 1, "Depth is 1/w, not a distance") \
    ONE(last_light, U, HW_LIGHT_BITS, "Lights 0 to this one shine") \
    ONE(srgb, U, 1, "Encode as sRGB, not linearly") \
    THREE(background, U, 8, "The high bits of its stored form") \
    THREE(background_low, U, HW_STORED_LOW_BITS, "The low bits") \
    ONE(multisample, U, 1, "Four samples; a window stays within one quarter of its tile")

#define HW_FIELDS_light(ONE, THREE) \
    THREE(origin, S, HW_RAY_BITS, "The ray to the light from pixel (0, 0) at depth `pivot`") \
    ONE(pixel_shift, U, 6, "Scales that ray's change per pixel") \
    ONE(pivot, U, HW_DEPTH_BITS, "The depth at which the ray is shortest") \
    THREE(slope, S, HW_VECTOR_BITS, "The ray's change per depth step") \
    THREE(axis, S, HW_VECTOR_BITS, "Against the direction of a spot") \
    ONE(cos_outer, S, HW_COSINE_BITS, "The edge of the cone") \
    ONE(log_penumbra, S, HW_LOG_BITS, "Of cos inner - cos outer") \
    THREE(log_attenuation, S, HW_LOG_BITS, "Of the three coefficients over the intensity") \
    THREE(log_color, S, HW_LOG_BITS, "Of the colour over the intensity")

#define HW_FIELDS_material(ONE, THREE) \
    THREE(base, U, HW_COLOR_BITS, "Emissive plus ambient") \
    THREE(log_diffuse, S, HW_LOG_BITS, "Of kd") \
    THREE(log_specular, S, HW_LOG_BITS, "Of ks") \
    ONE(shininess, U, HW_SHININESS_BITS, "Mantissa") \
    ONE(shininess_shift, U, 5, "Exponent, negated and offset")

#define HW_FIELDS_texture_plane(ONE, THREE) \
    ONE(high, S, 32, "The value at the tile's top left pixel") \
    ONE(per_x, S, 32, "Its change per pixel") \
    ONE(per_y, S, 32, "Its change per row") \
    ONE(low, U, HW_TEXTURE_LOW_BITS, "The value's low bits")

#define HW_FIELDS_texture_size(ONE, THREE) \
    ONE(width, U, HW_PIXEL_BITS + 1, "Of the largest mipmap") \
    ONE(height, U, HW_PIXEL_BITS + 1, "Likewise") \
    ONE(last_level, U, 4, "The mipmap of one texel") \
    ONE(repeat_bits, U, HW_REPEAT_BITS, "The planes of u and v are over 2 to this power")

#define HW_FIELDS_texture_axis(ONE, THREE) \
    ONE(centre, S, HW_AXIS_CENTRE_BITS, "Along the other axis, from the tile's first pixel") \
    ONE(log_floor, S, HW_AXIS_LOG_BITS, "Of the derivative's square times q^4 at the centre") \
    ONE(log_slope, S, HW_AXIS_LOG_BITS, "Of its growth with the distance squared")

#define HW_FIELDS_tint(ONE, THREE) \
    ONE(first, U, HW_COLOR_BITS, "At the first corner") \
    ONE(to_second, S, HW_COLOR_BITS + 1, "The change to the second") \
    ONE(to_third, S, HW_COLOR_BITS + 1, "The change to the third") \
    ONE(exponent, U, 6, "All are times 2 to this power")

#define HW_FIELDS_report(ONE, THREE) \
    ONE(magic, U, 24, "`REPORT_MAGIC`") \
    ONE(version, U, 6, "`PROTOCOL_VERSION`") \
    ONE(kind, U, 2, "`KIND_CONTROL`") \
    ONE(lanes, U, 8, "Pixels lit per clock; 0 in the model") \
    ONE(features, U, 24, "A sum of `FEATURE_` values") \
    ONE(pixels_shaded, U, 32, "Fragments that passed the depth test since the last report")

#define HW_FIELDS_trailer(ONE, THREE) \
    ONE(intact, U, 1, "The flush's checksum matched the commands received")

#define HW_RECORDS(X) \
    X(control) X(scissor) X(tile) X(triangle) X(vertex) X(short_vertex) X(view) X(light) \
    X(material) X(texture_plane) X(texture_size) X(texture_axis) X(tint) X(report) X(trailer)
// clang-format on

#define HW_DEFINE_CONSTANT(name, value, meaning) HW_##name = (value),
enum { HW_CONSTANTS(HW_DEFINE_CONSTANT) };

_Static_assert(HALFWAY_MAX_SIZE == 1 << HW_PIXEL_BITS, "the public limit is the chip's");
_Static_assert(HALFWAY_MAX_TEXTURE_SIZE == 1 << HW_PIXEL_BITS, "likewise");
_Static_assert(HALFWAY_MAX_LIGHTS == 1 << HW_LIGHT_BITS, "the public limit is the chip's");
_Static_assert(HALFWAY_MAX_SHININESS == 1 << HW_SHININESS_EXPONENT, "likewise");

#endif
