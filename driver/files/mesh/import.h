/* Runs assimp on a repaired file. */
#ifndef HALFWAY_FILES_MESH_IMPORT_H
#define HALFWAY_FILES_MESH_IMPORT_H

#include <assimp/scene.h>

#include "files/repair/repair.h"

typedef struct {
    const hw_loader *loader;
    const char *path;
    hw_mesh_format format;
    const struct aiScene *scene;
} hw_imported;

/* Release `scene` with aiReleaseImport. */
halfway_status hw_import(const hw_loader *loader, const char *path, const hw_repaired *repaired,
                         const struct aiScene **scene);

#endif
