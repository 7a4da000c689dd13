#include "files/repair/repair.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

bool hw_next_line(hw_repair *repair) {
    while (hw_length(repair->rest)) {
        repair->line = hw_trimmed(hw_take_line(&repair->rest));
        repair->line_number++;
        if (hw_length(repair->line)) return true;
    }
    return false;
}

halfway_status hw_read_finite(const hw_repair *repair, hw_span word, double *number) {
    if (hw_parse_number(word, number) && fabs(*number) <= FLT_MAX) return HALFWAY_OK;
    if (!hw_length(word)) return HW_BAD_LINE(repair, "%s", "a number is missing");
    return HW_BAD_LINE(repair, "\"%.*s\" is not a finite number", HW_QUOTE(word));
}

void hw_write_numbers(FILE *out, const char *keyword, const double *numbers, size_t count) {
    (void)fputs(keyword, out);
    for (size_t i = 0; i < count; i++) (void)fprintf(out, " %.9g", numbers[i]);
    (void)fputc('\n', out);
}

void hw_localise(hw_repair *repair, double position[3]) {
    hw_enclose(&repair->bounds, vec3_from(position));
    position[0] -= repair->origin.x;
    position[1] -= repair->origin.y;
    position[2] -= repair->origin.z;
}

uint32_t hw_little_endian(const char bytes[4]) {
    uint32_t word = 0;
    for (int i = 3; i >= 0; i--) word = word << 8 | (unsigned char)bytes[i];
    return word;
}

static const struct {
    const char *extension;
    halfway_status (*repair)(hw_repair *repair);
    bool counts_faces;
} formats[] = {
    [HW_OBJ] = {".obj", hw_repair_obj, true},  [HW_PLY] = {".ply", hw_repair_ply, true},
    [HW_STL] = {".stl", hw_repair_stl, true},  [HW_GLTF] = {".gltf", hw_repair_gltf, false},
    [HW_GLB] = {".glb", hw_repair_glb, false},
};

static bool close_stream(FILE *stream) {
    if (!stream) return false;
    const bool failed = ferror(stream);
    return fclose(stream) == 0 && !failed;
}

static halfway_status rewrite(hw_repair *repair, hw_repaired *repaired) {
    halfway_error *error = repair->loader->error;
    hw_free_repaired(repaired);
    repair->out = open_memstream(&repaired->mesh.bytes, &repaired->mesh.size);
    repair->library_out = open_memstream(&repaired->library.bytes, &repaired->library.size);
    halfway_status status = HALFWAY_OK;
    if (repair->out && repair->library_out) status = formats[repaired->format].repair(repair);
    const bool mesh_whole = close_stream(repair->out);
    if (!close_stream(repair->library_out) || !mesh_whole) return HW_OUT_OF_MEMORY(error);
    if (status == HALFWAY_OK && formats[repaired->format].counts_faces && !repair->face_count) {
        const bool has_points = repair->bounds.low.x <= repair->bounds.high.x;
        return HW_BAD_INPUT(error, has_points ? HW_NO_FACES : "no vertices or faces found");
    }
    return status == HALFWAY_OK ? hw_check_triangle_count(repair->face_count, error) : status;
}

static halfway_status rewrite_near_origin(hw_repair start, hw_repaired *repaired) {
    if (!hw_length(start.rest)) return HW_BAD_INPUT(start.loader->error, "the file is empty");
    hw_repair first = start;
    HW_TRY(rewrite(&first, repaired));
    repaired->origin = start.origin = hw_local_origin(&first.bounds);
    return vec3_length(start.origin) > 0 ? rewrite(&start, repaired) : HALFWAY_OK;
}

static halfway_status find_format(const char *path, hw_repaired *repaired, halfway_error *error) {
    for (hw_mesh_format format = HW_OBJ; format <= HW_GLB; format++) {
        repaired->format = format;
        repaired->extension = formats[format].extension;
        if (hw_ends_with(hw_span_of(path), repaired->extension)) return HALFWAY_OK;
    }
    return HW_BAD_INPUT(error, "unknown format: a mesh ends in .obj, .ply, .stl, .gltf or .glb");
}

halfway_status hw_repair_mesh(const hw_loader *loader, const char *path, hw_repaired *repaired) {
    hw_buffer file;
    HW_TRY(hw_read_input(loader, path, &file));
    halfway_status status = find_format(path, repaired, loader->error);
    if (status == HALFWAY_OK) {
        status = rewrite_near_origin((hw_repair){.loader = loader,
                                                 .path = path,
                                                 .rest = hw_without_bom(hw_contents(file)),
                                                 .bounds = HW_NO_BOUNDS},
                                     repaired);
    }
    free(file.bytes);
    return status;
}

void hw_free_repaired(hw_repaired *repaired) {
    free(repaired->mesh.bytes);
    free(repaired->library.bytes);
    repaired->mesh = repaired->library = (hw_buffer){0};
}
