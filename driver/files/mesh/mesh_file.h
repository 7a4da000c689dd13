/* A mesh file as one list of triangles, with its nodes' transforms applied. */
#ifndef HALFWAY_FILES_MESH_MESH_FILE_H
#define HALFWAY_FILES_MESH_MESH_FILE_H

#include "base/vector.h"
#include "files/loader.h"

typedef struct {
    float *positions; /* relative to `origin` */
    float *normals;   /* zero where the file gives none; NULL if it gives none at all */
    size_t vertex_count;
    uint32_t *indices, *material_indices;
    size_t triangle_count;
    halfway_material *materials; /* their `ambient` is not set */
    size_t material_count;
    vec3 origin;
} hw_mesh_file;

halfway_status hw_read_mesh_file(const hw_loader *loader, const char *path, hw_mesh_file *file);
void hw_free_mesh_file(hw_mesh_file *file);

#endif
