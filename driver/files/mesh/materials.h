/* Blinn-Phong materials from those of MTL and glTF files. */
#ifndef HALFWAY_FILES_MESH_MATERIALS_H
#define HALFWAY_FILES_MESH_MATERIALS_H

#include "files/mesh/import.h"
#include "files/mesh/mesh_file.h"

hw_file_material hw_default_material(void);

/* Converts the material of `mesh`, all but its texture, and warns of what is lost. */
hw_file_material hw_convert_material(const hw_imported *file, const struct aiMesh *mesh,
                                     bool under_vertex_colors);

#endif
