/* The texture of one of assimp's materials, and how it lies on a mesh. */
#ifndef HALFWAY_FILES_MESH_DIFFUSE_MAP_H
#define HALFWAY_FILES_MESH_DIFFUSE_MAP_H

#include "files/mesh/import.h"

typedef struct {
    bool exists, repeats;
    struct aiString name; /* a path from the mesh file's folder, or * and a number if embedded */
    unsigned uv_set;
    affine placement; /* from the mesh's texture coordinates to the texture's, in x and y */
} hw_diffuse_map;

hw_diffuse_map hw_find_diffuse_map(const hw_imported *file, const struct aiMesh *mesh);

/* A picture that cannot be had gives a warning and no texture. */
halfway_status hw_load_diffuse_map(const hw_imported *file, const struct aiMesh *mesh,
                                   const hw_diffuse_map *map, const halfway_texture **texture);

#endif
