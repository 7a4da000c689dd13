/* The repair step in front of assimp. It spells a mesh file again in the plainest form of its own
 * format, because assimp misreads many ordinary spellings without a word, and rounds coordinates
 * to floats before anyone can move them near the origin. */
#ifndef HALFWAY_FILES_REPAIR_REPAIR_H
#define HALFWAY_FILES_REPAIR_REPAIR_H

#include "files/bounds.h"
#include "files/loader.h"

/* What a repaired OBJ file calls its one material library. */
#define HW_LIBRARY_NAME "repaired.mtl"

/* Each channel of a vertex that has no colour, among others that do. */
enum { HW_NO_COLOR = -1 };

#define HW_NO_FACES "no faces to draw, only points or lines"
#define HW_CUT_SHORT "the file ends before its header says it does"

typedef enum { HW_OBJ, HW_PLY, HW_STL, HW_GLTF, HW_GLB } hw_mesh_format;

typedef struct {
    hw_mesh_format format;
    const char *extension;
    hw_buffer mesh, library;
    vec3 origin; /* has been subtracted from every position */
} hw_repaired;

/* Release `repaired` after a failure too. */
halfway_status hw_repair_mesh(const hw_loader *loader, const char *path, hw_repaired *repaired);
void hw_free_repaired(hw_repaired *repaired);

/* ---- For the repairs of each format ---- */

typedef struct {
    const hw_loader *loader;
    const char *path;
    hw_span rest; /* the part of the file not yet read */
    hw_span line; /* likewise of the current line */
    size_t line_number;
    FILE *out, *library_out;
    vec3 origin;
    hw_bounds bounds;
    size_t face_count;
    bool has_color; /* OBJ: some vertex has one; MTL: the material so far has a Kd */
} hw_repair;

#define HW_BAD_LINE(repair, format, ...)                                                           \
    HW_BAD_INPUT((repair)->loader->error, "line %zu: " format, (repair)->line_number, __VA_ARGS__)

/* Steps to the next line that is not blank. False at the end of the file. */
bool hw_next_line(hw_repair *repair);
halfway_status hw_read_finite(const hw_repair *repair, hw_span word, double *number);
void hw_write_numbers(FILE *out, const char *keyword, const double *numbers, size_t count);
uint32_t hw_little_endian(const char bytes[4]);

/* Notes a position, and makes it relative to the origin. */
void hw_localise(hw_repair *repair, double position[3]);

halfway_status hw_repair_obj(hw_repair *repair);
halfway_status hw_repair_ply(hw_repair *repair);
halfway_status hw_repair_stl(hw_repair *repair);
halfway_status hw_repair_gltf(hw_repair *repair);
halfway_status hw_repair_glb(hw_repair *repair);

/* Appends the library that an OBJ file calls `name` to `library_out`, and its materials to
 * `numbers`, which maps their names to the numbers that replace them. */
halfway_status hw_repair_mtl(const hw_repair *obj, hw_span name, json_t *numbers);

#endif
