/* OBJ: one statement a line, single blanks, no comments, one material library. */
#include <assimp/material.h>

#include "files/repair/repair.h"

/* Statements that do not change the surface. */
static const char ignored[] = "g o s l p vp mg mtllib usemap maplib bevel lod c_interp d_interp "
                              "shadow_obj trace_obj";

/* The next word of this statement, which a backslash carries on to the next line. */
static hw_span take_operand(hw_repair *repair) {
    for (;;) {
        hw_span word = hw_take_word(&repair->line);
        if (hw_length(repair->line) || !hw_ends_with(word, "\\")) return word;
        word.end--;
        repair->line = hw_without_comment(hw_take_line(&repair->rest));
        repair->line_number++;
        if (hw_length(word)) return word;
    }
}

/* Reads at least `least` numbers, and more up to `*count`, which it sets to the number read. */
static halfway_status take_numbers(hw_repair *repair, size_t least, double *numbers,
                                   size_t *count) {
    const size_t most = *count;
    for (*count = 0;; ++*count) {
        const hw_span word = take_operand(repair);
        if (!hw_length(word) && *count >= least) return HALFWAY_OK;
        if (*count == most) return HW_BAD_LINE(repair, "unexpected \"%.*s\"", HW_QUOTE(word));
        HW_TRY(hw_read_finite(repair, word, &numbers[*count]));
    }
}

/* After x, y, z may come a weight, or a colour with or without alpha. */
static halfway_status repair_vertex(hw_repair *repair) {
    double numbers[7];
    size_t count = 7;
    HW_TRY(take_numbers(repair, 3, numbers, &count));
    hw_localise(repair, numbers);
    for (size_t i = 3; count < 6 && i < 6; i++) numbers[i] = HW_NO_COLOR;
    hw_write_numbers(repair->out, "v", numbers, count >= 6 || repair->has_color ? 6 : 3);
    return HALFWAY_OK;
}

static halfway_status repair_attribute(hw_repair *repair, const char *keyword, size_t least,
                                       size_t kept) {
    double numbers[3] = {0};
    size_t count = 3;
    HW_TRY(take_numbers(repair, least, numbers, &count));
    hw_write_numbers(repair->out, keyword, numbers, kept);
    return HALFWAY_OK;
}

/* Up to three indices between slashes, short enough that assimp's int holds them. */
static bool is_corner(hw_span word) {
    int slashes = 0;
    int digits = 0;
    for (const char *c = word.at; c < word.end; c++) {
        if (*c == '/' && (digits || slashes) && ++slashes <= 2) {
            digits = 0;
        } else if (*c >= (digits ? '0' : '1') && *c <= '9') {
            if (++digits > 9) return false;
        } else if (*c != '-' || (c > word.at && c[-1] != '/')) {
            return false;
        }
    }
    return word.end[-1] != '-';
}

static halfway_status repair_face(hw_repair *repair) {
    hw_span first[3];
    for (size_t i = 0; i < 3; i++) first[i] = take_operand(repair);
    if (!hw_length(first[2])) {
        hw_warn(repair->loader, repair->path, "faces with fewer than 3 corners are left out");
        return HALFWAY_OK;
    }
    (void)fputc('f', repair->out);
    for (size_t i = 0;; i++) {
        const hw_span word = i < 3 ? first[i] : take_operand(repair);
        if (!hw_length(word)) break;
        if (!is_corner(word)) {
            return HW_BAD_LINE(repair, "\"%.*s\" is not a vertex index; they count from 1",
                               HW_QUOTE(word));
        }
        (void)fputc(' ', repair->out);
        (void)fwrite(word.at, 1, hw_length(word), repair->out);
    }
    (void)fputc('\n', repair->out);
    repair->face_count++;
    return HALFWAY_OK;
}

/* A # may belong to the name, as in "Material #25". */
static void repair_material_choice(hw_repair *repair, hw_span name, const json_t *numbers) {
    const hw_span bare = hw_without_comment(name);
    const json_t *number = json_object_getn(numbers, name.at, hw_length(name));
    if (!number) number = json_object_getn(numbers, bare.at, hw_length(bare));
    if (number) {
        (void)fprintf(repair->out, "usemtl m%lld\n", (long long)json_integer_value(number));
        return;
    }
    (void)fputs("usemtl " AI_DEFAULT_MATERIAL_NAME "\n", repair->out);
    if (hw_length(bare) && !hw_is_among(bare, "(null) none")) {
        hw_warn(repair->loader, repair->path, "material \"%.*s\" is not defined; using the default",
                HW_QUOTE(name));
    }
}

/* File names may hold blanks, so only the extension tells where the next one begins. */
static hw_span take_library_name(hw_span *line) {
    const hw_span first = hw_take_word(line);
    hw_span last = first;
    while (hw_length(*line) && !hw_ends_with(last, ".mtl") && !hw_ends_with(last, ".mtl\"")) {
        last = hw_take_word(line);
    }
    return hw_without_quotes((hw_span){first.at, last.end});
}

/* A library may be named after its first use, so all are read beforehand. */
static halfway_status repair_libraries(hw_repair scan, json_t *numbers) {
    while (hw_next_line(&scan)) {
        if (!hw_is_word(hw_take_word(&scan.line), "mtllib")) continue;
        while (hw_length(hw_without_comment(scan.line))) {
            HW_TRY(hw_repair_mtl(&scan, take_library_name(&scan.line), numbers));
        }
    }
    /* assimp gives the library's last material to faces that choose none. */
    (void)fputs("newmtl " AI_DEFAULT_MATERIAL_NAME "\n", scan.library_out);
    (void)fputs("mtllib " HW_LIBRARY_NAME "\no repaired\n", scan.out);
    return HALFWAY_OK;
}

/* assimp pairs colours with vertices by counting, so if one has a colour, all must. */
static bool has_coloured_vertex(hw_repair scan) {
    while (hw_next_line(&scan)) {
        if (!hw_is_word(hw_take_word(&scan.line), "v")) continue;
        scan.line = hw_without_comment(scan.line);
        int count = 0;
        while (count < 6 && hw_length(take_operand(&scan))) count++;
        if (count == 6) return true;
    }
    return false;
}

static halfway_status repair_statements(hw_repair *repair, const json_t *numbers) {
    bool warned = false;
    while (hw_next_line(repair)) {
        const char *line_end = repair->line.end;
        repair->line = hw_without_comment(repair->line);
        const hw_span keyword = hw_take_word(&repair->line);
        if (hw_is_word(keyword, "v")) {
            HW_TRY(repair_vertex(repair));
        } else if (hw_is_word(keyword, "f")) {
            HW_TRY(repair_face(repair));
        } else if (hw_is_word(keyword, "vn")) {
            HW_TRY(repair_attribute(repair, "vn", 3, 3));
        } else if (hw_is_word(keyword, "vt")) {
            HW_TRY(repair_attribute(repair, "vt", 1, 2));
        } else if (hw_is_word(keyword, "usemtl")) {
            repair_material_choice(repair, hw_trimmed((hw_span){keyword.end, line_end}), numbers);
        } else if (hw_length(keyword) && !warned && !hw_is_among(keyword, ignored)) {
            warned = true;
            hw_warn(repair->loader, repair->path,
                    "line %zu: \"%.*s\" and any other unknown statements are left out",
                    repair->line_number, HW_QUOTE(keyword));
        }
    }
    return HALFWAY_OK;
}

halfway_status hw_repair_obj(hw_repair *repair) {
    HW_TRY(hw_expect_text(repair->rest, repair->loader->error));
    json_t *numbers = json_object();
    if (!numbers) return HW_OUT_OF_MEMORY(repair->loader->error);
    repair->has_color = has_coloured_vertex(*repair);
    halfway_status status = repair_libraries(*repair, numbers);
    if (status == HALFWAY_OK) status = repair_statements(repair, numbers);
    json_decref(numbers);
    return status;
}
