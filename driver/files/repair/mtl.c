/* MTL: numbers for names, three values to a colour, texture paths from the OBJ file's folder. */
#include <stdlib.h>
#include <string.h>

#include "files/repair/repair.h"

static halfway_status repair_name(hw_repair *repair, json_t *numbers) {
    const hw_span name = hw_trimmed(repair->line);
    const hw_span bare = hw_without_comment(name);
    const long number = ftell(repair->out); /* differs for each material of every library */
    if (json_object_setn_new_nocheck(numbers, name.at, hw_length(name), json_integer(number)) ||
        (!json_object_getn(numbers, bare.at, hw_length(bare)) &&
         json_object_setn_new_nocheck(numbers, bare.at, hw_length(bare), json_integer(number)))) {
        return HW_OUT_OF_MEMORY(repair->loader->error);
    }
    /* Without an `illum` assimp assumes 1, which would hide the material's highlight. */
    (void)fprintf(repair->out, "newmtl m%ld\nillum 2\n", number);
    repair->has_color = false;
    return HALFWAY_OK;
}

/* A colour may be one number, for grey. */
static halfway_status repair_values(hw_repair *repair, const char *keyword, size_t count) {
    hw_span line = hw_without_comment(repair->line);
    double values[3];
    HW_TRY(hw_read_finite(repair, hw_take_word(&line), &values[0]));
    const bool grey = !hw_length(line);
    for (size_t i = 1; i < count; i++) {
        values[i] = values[0];
        if (!grey) HW_TRY(hw_read_finite(repair, hw_take_word(&line), &values[i]));
    }
    hw_write_numbers(repair->out, keyword, values, count);
    return HALFWAY_OK;
}

/* Options come before the path, each with as many values as its writer saw fit. Returns the path,
 * after reading the u and v of -s and of -o into `placement`. */
static hw_span read_texture_options(hw_span line, double placement[4]) {
    size_t next = 0;
    size_t end = 0;
    for (hw_span path = hw_trimmed(line);; path = hw_trimmed(line)) {
        const hw_span word = hw_take_word(&line);
        double number = 0;
        if (!hw_length(line)) return path;
        if (hw_parse_number(word, &number)) {
            if (next < end) placement[next++] = number;
        } else if (*word.at == '-') {
            next = hw_is_word(word, "-o") ? 2 : 0;
            end = hw_is_among(word, "-s -o") ? next + 2 : 0;
        } else if (!hw_is_among(word, "on off")) {
            return path;
        }
    }
}

/* assimp skips the options, so the scale and offset travel at the front of the path. */
static halfway_status repair_texture(hw_repair *repair, const char *library_name) {
    double placement[] = {1, 1, 0, 0};
    const hw_span name = hw_without_quotes(read_texture_options(repair->line, placement));
    if (!hw_length(name)) return HALFWAY_OK;
    char *path = hw_path_beside(library_name, name);
    if (!path) return HW_OUT_OF_MEMORY(repair->loader->error);
    if (!repair->has_color) (void)fputs("Kd 1 1 1\n", repair->out);
    (void)fprintf(repair->out, "map_Kd placed %.9g %.9g %.9g %.9g %s\n", placement[0], placement[1],
                  placement[2], placement[3], path);
    free(path);
    return HALFWAY_OK;
}

/* `name` is the library's path from the OBJ file's folder. */
static halfway_status repair_statements(hw_repair *repair, const char *name, json_t *numbers) {
    static const struct {
        const char *keyword;
        size_t count;
    } kept[] = {{"Kd", 3}, {"Ks", 3}, {"Ke", 3}, {"Ns", 1}, {"d", 1}, {"illum", 1}};
    HW_TRY(hw_expect_text(repair->rest, repair->loader->error));
    /* Takes what comes before the first name, on which assimp would crash. */
    (void)fputs("newmtl unnamed\n", repair->out);
    while (hw_next_line(repair)) {
        const hw_span keyword = hw_take_word(&repair->line);
        if (hw_is_word(keyword, "newmtl")) HW_TRY(repair_name(repair, numbers));
        if (hw_is_word(keyword, "map_Kd")) HW_TRY(repair_texture(repair, name));
        if (hw_is_word(keyword, "map_Ke")) (void)fputs("map_Ke unread\n", repair->out);
        repair->has_color |= hw_is_word(keyword, "Kd");
        for (size_t i = 0; i < sizeof kept / sizeof kept[0]; i++) {
            if (!hw_is_word(keyword, kept[i].keyword)) continue;
            HW_TRY(repair_values(repair, kept[i].keyword, kept[i].count));
        }
    }
    return HALFWAY_OK;
}

halfway_status hw_repair_mtl(const hw_repair *obj, hw_span name, json_t *numbers) {
    const hw_loader *loader = obj->loader;
    char *path = hw_find_beside(obj->path, name);
    if (!path) return HW_OUT_OF_MEMORY(loader->error);
    hw_buffer file = {0};
    halfway_status status = hw_read_input(loader, path, &file);
    if (status == HALFWAY_OK) {
        hw_repair repair = {.loader = loader,
                            .path = path,
                            .rest = hw_without_bom(hw_contents(file)),
                            .out = obj->library_out};
        const char *own_name = path + strlen(path) - hw_length(name);
        status = hw_blame(loader->error, repair_statements(&repair, own_name, numbers), path);
    } else if (status == HALFWAY_BAD_INPUT) {
        hw_warn(loader, obj->path, "cannot read the material library %s: %s", path,
                loader->error->message);
        status = HALFWAY_OK;
    }
    free(file.bytes);
    free(path);
    return status;
}
