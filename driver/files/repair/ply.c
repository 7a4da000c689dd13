/* PLY: little-endian floats for the vertex properties that are drawn, and faces for strips. */
#include <float.h>
#include <string.h>

#include "files/repair/repair.h"

enum { MAX_ELEMENTS = 32, MAX_PROPERTIES = 256 };

typedef struct {
    const char *names;
    unsigned bytes;
    enum { SIGNED, UNSIGNED, REAL } kind;
} value_type;

static const value_type types[] = {
    {"char int8", 1, SIGNED},       {"uchar uint8", 1, UNSIGNED}, {"short int16", 2, SIGNED},
    {"ushort uint16", 2, UNSIGNED}, {"int int32", 4, SIGNED},     {"uint uint32", 4, UNSIGNED},
    {"float float32", 4, REAL},     {"double float64", 8, REAL},
};

/* What a property is for: one of these vertex values, the corners of a face, or nothing. */
static const char *const vertex_values[] = {"x",
                                            "y",
                                            "z",
                                            "nx",
                                            "ny",
                                            "nz",
                                            "s u texture_u texture_s",
                                            "t v texture_v texture_t",
                                            "red r diffuse_red",
                                            "green g diffuse_green",
                                            "blue b diffuse_blue"};
enum { FIRST_COLOUR = 8, VERTEX_VALUES = 11, CORNERS = VERTEX_VALUES, UNUSED };

/* The two arguments of "%.*s" for the first of a value's names. */
#define VALUE_NAME(i) (int)strcspn(vertex_values[i], " "), vertex_values[i]

typedef struct {
    const value_type *type;
    const value_type *length_type; /* NULL unless it is a list */
    unsigned use;
} property;

typedef struct {
    hw_span name;
    size_t count;
    size_t first_property, property_count;
} element;

typedef struct {
    hw_repair *repair;
    bool is_text, big_endian;
    element elements[MAX_ELEMENTS];
    size_t element_count;
    property properties[MAX_PROPERTIES];
    size_t property_count;
    bool has_value[VERTEX_VALUES], has_faces;
    size_t vertex_count;
} ply_file;

static const value_type *find_type(hw_span name) {
    for (size_t i = 0; i < sizeof types / sizeof types[0]; i++) {
        if (hw_is_among(name, types[i].names)) return &types[i];
    }
    return NULL;
}

static bool is_whole_below(double value, double limit) {
    return value >= 0 && value < limit && value == floor(value);
}

static bool add_element(ply_file *ply, hw_span line) {
    const hw_span name = hw_take_word(&line);
    double count = 0;
    if (ply->element_count == MAX_ELEMENTS || !hw_parse_number(hw_take_word(&line), &count) ||
        !is_whole_below(count, (double)SIZE_MAX)) {
        return false;
    }
    ply->elements[ply->element_count++] = (element){name, (size_t)count, ply->property_count, 0};
    return true;
}

static bool add_property(ply_file *ply, hw_span line) {
    if (ply->element_count == 0 || ply->property_count == MAX_PROPERTIES) return false;
    element *owner = &ply->elements[ply->element_count - 1];
    const hw_span first = hw_take_word(&line);
    const bool is_list = hw_is_word(first, "list");
    property added = {.length_type = is_list ? find_type(hw_take_word(&line)) : NULL};
    added.type = find_type(is_list ? hw_take_word(&line) : first);
    const hw_span name = hw_take_word(&line);
    const bool is_corners = is_list && hw_is_among(owner->name, "face tristrips") &&
                            hw_is_among(name, "vertex_indices vertex_index");
    added.use = is_corners ? CORNERS : UNUSED;
    ply->has_faces |= is_corners && owner->count;
    for (unsigned i = 0; i < VERTEX_VALUES && !is_list; i++) {
        if (!hw_is_word(owner->name, "vertex") || !hw_is_among(name, vertex_values[i])) continue;
        added.use = i;
        ply->has_value[i] = true;
    }
    if (hw_is_word(owner->name, "face") && hw_is_among(name, vertex_values[FIRST_COLOUR])) {
        hw_warn(ply->repair->loader, ply->repair->path, "the colours of faces are left out");
    }
    ply->properties[ply->property_count++] = added;
    owner->property_count++;
    return added.type && (!is_list || added.length_type);
}

static void note_texture(const hw_repair *repair, hw_span comment) {
    if (!hw_is_word(hw_take_word(&comment), "TextureFile")) return;
    comment = hw_trimmed(comment);
    hw_warn(repair->loader, repair->path, "leaving out the texture %.*s: PLY textures are not read",
            HW_QUOTE(comment));
}

static halfway_status read_header(ply_file *ply) {
    hw_repair *repair = ply->repair;
    if (!hw_next_line(repair) || !hw_is_word(repair->line, "ply")) {
        HW_TRY(hw_expect_text(repair->rest, repair->loader->error));
        return HW_BAD_INPUT(repair->loader->error, "the first line is not \"ply\"");
    }
    const bool ends_lines_with_cr = repair->rest.at[-1] == '\r';
    while (hw_next_line(repair)) {
        hw_span line = repair->line;
        const hw_span keyword = hw_take_word(&line);
        /* Some exporters sign their work, without "comment", above the first element. */
        bool understood = ply->element_count == 0 || hw_is_among(keyword, "comment obj_info");
        if (hw_is_word(keyword, "end_header")) {
            /* An LF after a lone CR is the first byte of the data. */
            if (ends_lines_with_cr && repair->rest.at[-1] == '\n') repair->rest.at--;
            return HALFWAY_OK;
        }
        if (hw_is_word(keyword, "comment")) note_texture(repair, line);
        if (hw_is_word(keyword, "element")) understood = add_element(ply, line);
        if (hw_is_word(keyword, "property")) understood = add_property(ply, line);
        if (hw_is_word(keyword, "format")) {
            const hw_span format = hw_take_word(&line);
            ply->is_text = hw_is_word(format, "ascii");
            ply->big_endian = hw_is_word(format, "binary_big_endian");
            understood =
                ply->is_text || ply->big_endian || hw_is_word(format, "binary_little_endian");
        }
        if (!understood) return HW_BAD_LINE(repair, "cannot read \"%.*s\"", HW_QUOTE(repair->line));
    }
    return HW_BAD_INPUT(repair->loader->error, "the header has no \"end_header\"");
}

static double range_of(const value_type *type) { return ldexp(1, 8 * (int)type->bytes); }

static double decode(const value_type *type, uint64_t bits) {
    const double whole = (double)bits;
    if (type->kind == UNSIGNED) return whole;
    if (type->kind == SIGNED) return 2 * whole < range_of(type) ? whole : whole - range_of(type);
    const union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)bits};
    const union {
        uint64_t bits;
        double value;
    } wide = {bits};
    return type->bytes == 4 ? narrow.value : wide.value;
}

static halfway_status cut_short(const ply_file *ply) {
    return HW_BAD_INPUT(ply->repair->loader->error, HW_CUT_SHORT);
}

static halfway_status read_value(ply_file *ply, const value_type *type, double *value) {
    hw_repair *repair = ply->repair;
    if (ply->is_text) {
        const hw_span word = hw_take_word(&repair->line);
        return hw_parse_number(word, value) ? HALFWAY_OK : hw_read_finite(repair, word, value);
    }
    if (hw_length(repair->rest) < type->bytes) return cut_short(ply);
    uint64_t bits = 0;
    for (unsigned i = 0; i < type->bytes; i++) {
        bits =
            bits << 8 | (unsigned char)repair->rest.at[ply->big_endian ? i : type->bytes - 1 - i];
    }
    repair->rest.at += type->bytes;
    *value = decode(type, bits);
    return HALFWAY_OK;
}

static void write_word(FILE *out, uint32_t word) {
    for (int shift = 0; shift < 32; shift += 8)
        (void)putc_unlocked((int)(word >> shift & 0xff), out);
}

static halfway_status write_vertex(ply_file *ply, double values[VERTEX_VALUES]) {
    hw_repair *repair = ply->repair;
    hw_localise(repair, values);
    (void)fputc(0, repair->out);
    for (unsigned i = 0; i < VERTEX_VALUES; i++) {
        if (!(fabs(values[i]) <= FLT_MAX)) {
            return HW_BAD_INPUT(repair->loader->error, "%.*s of vertex %zu is not a finite number",
                                VALUE_NAME(i), ply->vertex_count);
        }
        const union {
            float value;
            uint32_t bits;
        } number = {(float)values[i]};
        if (ply->has_value[i]) write_word(repair->out, number.bits);
    }
    ply->vertex_count++;
    return HALFWAY_OK;
}

typedef struct {
    uint32_t last[2];
    size_t length;
} strip;

/* Every second triangle of a strip is listed the other way round. */
static void extend_strip(hw_repair *repair, strip *run, uint32_t vertex) {
    if (run->length >= 2) {
        const uint32_t face[] = {3, run->last[0], run->last[1], vertex};
        for (size_t i = 0; i < 4; i++) write_word(repair->out, face[i]);
        repair->face_count++;
    }
    run->last[run->length++ % 2] = vertex;
}

static halfway_status repair_list(ply_file *ply, const property *list, bool is_strips) {
    hw_repair *repair = ply->repair;
    double length = 0;
    HW_TRY(read_value(ply, list->length_type, &length));
    if (!is_whole_below(length, UINT32_MAX)) {
        return HW_BAD_INPUT(repair->loader->error, "a list has the length %g", length);
    }
    const bool is_face = list->use == CORNERS && !is_strips && length >= 3;
    if (is_face) write_word(repair->out, (uint32_t)length);
    repair->face_count += is_face;
    strip run = {0};
    for (uint32_t i = 0; i < (uint32_t)length; i++) {
        double index = 0;
        HW_TRY(read_value(ply, list->type, &index));
        if (list->use != CORNERS) continue;
        if (is_strips && index == -1) {
            run.length = 0;
        } else if (!is_whole_below(index, (double)ply->vertex_count)) {
            return HW_BAD_INPUT(repair->loader->error,
                                "a face uses vertex %.10g, but %zu vertices come before it", index,
                                ply->vertex_count);
        } else if (is_strips) {
            extend_strip(repair, &run, (uint32_t)index);
        } else if (is_face) {
            write_word(repair->out, (uint32_t)index);
        }
    }
    return HALFWAY_OK;
}

static halfway_status repair_record(ply_file *ply, const element *kind) {
    if (ply->is_text && !hw_next_line(ply->repair)) return cut_short(ply);
    double values[UNUSED + 1] = {0};
    for (size_t i = 0; i < kind->property_count; i++) {
        const property *field = &ply->properties[kind->first_property + i];
        if (field->length_type) {
            HW_TRY(repair_list(ply, field, hw_is_word(kind->name, "tristrips")));
            continue;
        }
        HW_TRY(read_value(ply, field->type, &values[field->use]));
        if (field->use >= FIRST_COLOUR && field->type->kind != REAL) {
            /* Wider integers than 16 bits hold the usual 0 to 255. */
            values[field->use] /= field->type->bytes == 2 ? UINT16_MAX : UINT8_MAX;
        }
    }
    return hw_is_word(kind->name, "vertex") ? write_vertex(ply, values) : HALFWAY_OK;
}

/* The counts have a fixed width, so the header can be written again once they are known. The
 * padding is there because assimp skips a first data byte that looks like a line end. */
static void write_header(const ply_file *ply) {
    FILE *out = ply->repair->out;
    (void)fprintf(out, "ply\nformat binary_little_endian 1.0\nelement vertex %010zu\n",
                  ply->vertex_count);
    (void)fputs("property uchar padding\n", out);
    for (unsigned i = 0; i < VERTEX_VALUES; i++) {
        if (ply->has_value[i]) (void)fprintf(out, "property float %.*s\n", VALUE_NAME(i));
    }
    (void)fprintf(out, "element face %010zu\nproperty list uint uint vertex_indices\nend_header\n",
                  ply->repair->face_count);
}

halfway_status hw_repair_ply(hw_repair *repair) {
    ply_file ply = {.repair = repair};
    HW_TRY(read_header(&ply));
    if (!ply.has_value[0] || !ply.has_value[1] || !ply.has_value[2]) {
        return HW_BAD_INPUT(repair->loader->error, "the header gives no vertex x, y and z");
    }
    if (!ply.has_faces) return HW_BAD_INPUT(repair->loader->error, HW_NO_FACES);
    write_header(&ply);
    for (const element *kind = ply.elements; kind < ply.elements + ply.element_count; kind++) {
        for (size_t i = 0; i < kind->count && kind->property_count; i++) {
            HW_TRY(repair_record(&ply, kind));
        }
    }
    if (ply.is_text && hw_next_line(repair)) {
        hw_warn(repair->loader, repair->path,
                "line %zu: more data than the header says is left out", repair->line_number);
    }
    const long size = ftell(repair->out);
    (void)fseek(repair->out, 0, SEEK_SET);
    write_header(&ply);
    (void)fseek(repair->out, size, SEEK_SET);
    return HALFWAY_OK;
}
