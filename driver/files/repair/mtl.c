/* MTL: numbers for names, three values to a colour, bare texture paths. */
#include <stdlib.h>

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

/* Options come before the path, each with as many values as its writer saw fit. */
static void repair_texture(hw_repair *repair) {
    hw_span path = hw_trimmed(repair->line);
    for (hw_span rest = path;; path = hw_trimmed(rest)) {
        const hw_span word = hw_take_word(&rest);
        double number = 0;
        const bool is_option = hw_length(rest) && (*word.at == '-' || hw_is_among(word, "on off") ||
                                                   hw_parse_number(word, &number));
        if (!is_option) break;
    }
    path = hw_without_quotes(path);
    if (!hw_length(path)) return;
    (void)fputs("map_Kd ", repair->out);
    for (; path.at < path.end; path.at++) {
        (void)fputc(*path.at == '\\' ? '/' : *path.at, repair->out);
    }
    (void)fputc('\n', repair->out);
}

static halfway_status repair_statements(hw_repair *repair, json_t *numbers) {
    static const struct {
        const char *keyword;
        size_t count;
    } kept[] = {{"Kd", 3}, {"Ks", 3}, {"Ke", 3}, {"Ns", 1}, {"d", 1}, {"illum", 1}};
    HW_TRY(hw_expect_text(repair->rest, repair->loader->error));
    while (hw_next_line(repair)) {
        const hw_span keyword = hw_take_word(&repair->line);
        if (hw_is_word(keyword, "newmtl")) HW_TRY(repair_name(repair, numbers));
        if (hw_is_word(keyword, "map_Kd")) repair_texture(repair);
        for (size_t i = 0; i < sizeof kept / sizeof kept[0]; i++) {
            if (!hw_is_word(keyword, kept[i].keyword)) continue;
            HW_TRY(repair_values(repair, kept[i].keyword, kept[i].count));
        }
    }
    return HALFWAY_OK;
}

halfway_status hw_repair_mtl(const hw_repair *obj, hw_span name, json_t *numbers) {
    const hw_loader *loader = obj->loader;
    char *path = hw_path_beside(obj->path, name);
    if (!path) return HW_OUT_OF_MEMORY(loader->error);
    hw_buffer file = {0};
    halfway_status status = hw_read_input(loader, path, &file);
    if (status == HALFWAY_OK) {
        hw_repair repair = {.loader = loader,
                            .path = path,
                            .rest = hw_without_bom(hw_contents(file)),
                            .out = obj->library_out};
        status = hw_blame(loader->error, repair_statements(&repair, numbers), path);
    } else if (status == HALFWAY_BAD_INPUT) {
        hw_warn(loader, obj->path, "cannot read the material library %s: %s", path,
                loader->error->message);
        status = HALFWAY_OK;
    }
    free(file.bytes);
    free(path);
    return status;
}
