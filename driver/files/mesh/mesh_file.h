/* A mesh file as one list of triangles, with its nodes' transforms applied. */
#ifndef HALFWAY_FILES_MESH_MESH_FILE_H
#define HALFWAY_FILES_MESH_MESH_FILE_H

#include "base/vector.h"
#include "files/loader.h"

typedef struct {
    halfway_material terms; /* `ambient` is not set */
    bool unlit;             /* shows its diffuse colour whatever the lights */
} hw_file_material;

typedef struct {
    float *positions; /* relative to `origin` */
    float *normals;   /* zero where the file gives none; NULL if it gives none at all */
    float *uvs;       /* likewise */
    float *colors;    /* linear; white where the file gives none, NULL if it gives none at all */
    size_t vertex_count;
    uint32_t *indices, *material_indices;
    size_t triangle_count;
    hw_file_material *materials;
    size_t material_count;
    vec3 origin;
} hw_mesh_file;

halfway_status hw_read_mesh_file(const hw_loader *loader, const char *path, hw_mesh_file *file);
void hw_free_mesh_file(hw_mesh_file *file);

#endif
