/* Blinn-Phong materials from those of MTL and glTF files. */
#ifndef HALFWAY_FILES_MESH_MATERIALS_H
#define HALFWAY_FILES_MESH_MATERIALS_H

#include "files/mesh/import.h"

halfway_material hw_default_material(void);

/* Converts one of the materials of `scene`, and warns of what is lost. */
halfway_material hw_convert_material(const hw_loader *loader, const char *path,
                                     hw_mesh_format format, const struct aiScene *scene,
                                     unsigned index);

#endif
