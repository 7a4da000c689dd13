#include "files/mesh/mesh_file.h"

#include <assimp/cimport.h>
#include <float.h>
#include <stdlib.h>

#include "files/mesh/materials.h"

/* A small file can use one mesh in very many nodes. */
enum { MAX_TRIANGLES = 50000000, MAX_VERTICES = 3 * MAX_TRIANGLES };

typedef struct {
    const struct aiMesh *mesh;
    affine transform;
} instance;

typedef struct {
    const hw_loader *loader;
    const char *path;
    hw_mesh_format format;
    const struct aiScene *scene;
    HW_ARRAY(instance) instances;
    size_t vertex_count, triangle_count;
    bool has_normals;
} flattening;

static vec3 vec3_from_assimp(struct aiVector3D v) { return (vec3){v.x, v.y, v.z}; }

static halfway_status add_instance(flattening *work, const struct aiMesh *mesh, affine transform) {
    size_t triangles = 0;
    for (unsigned i = 0; i < mesh->mNumFaces; i++) triangles += mesh->mFaces[i].mNumIndices == 3;
    if (triangles == 0) return HALFWAY_OK;
    work->triangle_count += triangles;
    work->vertex_count += mesh->mNumVertices;
    if (work->triangle_count > MAX_TRIANGLES || work->vertex_count > MAX_VERTICES) {
        return HW_BAD_INPUT(work->loader->error,
                            "more than the limit of %d triangles or %d vertices", MAX_TRIANGLES,
                            MAX_VERTICES);
    }
    if (!HW_RESERVE(HW_HEAP, work->instances, work->instances.count + 1)) {
        return HW_OUT_OF_MEMORY(work->loader->error);
    }
    work->instances.items[work->instances.count++] = (instance){mesh, transform};
    work->has_normals |= mesh->mNormals && work->format != HW_STL;
    if (mesh->mColors[0]) hw_warn(work->loader, work->path, "vertex colours are not drawn");
    return HALFWAY_OK;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than assimp went to build the tree */
static halfway_status collect(flattening *work, const struct aiNode *node, const affine *parent) {
    const struct aiMatrix4x4 *m = &node->mTransformation;
    const affine local = {
        {m->a1, m->b1, m->c1}, {m->a2, m->b2, m->c2}, {m->a3, m->b3, m->c3}, {m->a4, m->b4, m->c4}};
    const affine transform = affine_compose(parent, &local);
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        HW_TRY(add_instance(work, work->scene->mMeshes[node->mMeshes[i]], transform));
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        HW_TRY(collect(work, node->mChildren[i], &transform));
    }
    return HALFWAY_OK;
}

static vec3 position_of(const instance *part, unsigned vertex) {
    return affine_point(&part->transform, vec3_from_assimp(part->mesh->mVertices[vertex]));
}

static vec3 find_origin(const flattening *work) {
    hw_bounds bounds = HW_NO_BOUNDS;
    for (size_t i = 0; i < work->instances.count; i++) {
        const instance *part = &work->instances.items[i];
        for (unsigned v = 0; v < part->mesh->mNumVertices; v++) {
            hw_enclose(&bounds, position_of(part, v));
        }
    }
    return hw_local_origin(&bounds);
}

static bool store_finite(float *out, vec3 v) {
    if (!(fabs(v.x) <= FLT_MAX && fabs(v.y) <= FLT_MAX && fabs(v.z) <= FLT_MAX)) return false;
    out[0] = (float)v.x;
    out[1] = (float)v.y;
    out[2] = (float)v.z;
    return true;
}

static halfway_status append(const instance *part, uint32_t material, hw_mesh_file *file,
                             halfway_error *error) {
    const struct aiMesh *mesh = part->mesh;
    const unsigned flip = affine_mirrors(&part->transform) ? 1 : 0; /* keeps the outside in front */
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        if (face->mNumIndices != 3) continue;
        uint32_t *out = &file->indices[3 * file->triangle_count];
        out[0] = (uint32_t)file->vertex_count + face->mIndices[0];
        out[1] = (uint32_t)file->vertex_count + face->mIndices[1 + flip];
        out[2] = (uint32_t)file->vertex_count + face->mIndices[2 - flip];
        file->material_indices[file->triangle_count++] = material;
    }
    const affine for_normals = affine_for_normals(&part->transform);
    for (unsigned v = 0; v < mesh->mNumVertices; v++) {
        const size_t at = 3 * file->vertex_count++;
        if (!store_finite(&file->positions[at], vec3_sub(position_of(part, v), file->origin))) {
            return HW_BAD_INPUT(error, "a vertex position is not a finite number");
        }
        if (!file->normals) continue;
        const vec3 given = mesh->mNormals ? vec3_from_assimp(mesh->mNormals[v]) : (vec3){0, 0, 0};
        if (!store_finite(&file->normals[at],
                          vec3_normalize(affine_direction(&for_normals, given)))) {
            return HW_BAD_INPUT(error, "a normal is not a finite number");
        }
    }
    return HALFWAY_OK;
}

/* `numbers` holds, for each of assimp's materials, its place in `file` plus 1, or 0 until used. */
static halfway_status append_all(const flattening *work, uint32_t *numbers, hw_mesh_file *file) {
    file->origin = find_origin(work);
    for (size_t i = 0; i < work->instances.count; i++) {
        const instance *part = &work->instances.items[i];
        const unsigned index = part->mesh->mMaterialIndex;
        if (!numbers[index]) {
            file->materials[file->material_count++] =
                hw_convert_material(work->loader, work->path, work->format, work->scene, index);
            numbers[index] = (uint32_t)file->material_count;
        }
        HW_TRY(append(part, numbers[index] - 1, file, work->loader->error));
    }
    return HALFWAY_OK;
}

static halfway_status flatten(flattening *work, hw_mesh_file *file) {
    halfway_error *error = work->loader->error;
    const affine identity = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
    if (work->scene->mRootNode) HW_TRY(collect(work, work->scene->mRootNode, &identity));
    if (work->triangle_count == 0) {
        return HW_BAD_INPUT(error,
                            work->scene->mNumMeshes ? HW_NO_FACES : "the file holds no meshes");
    }
    const size_t triple = 3 * sizeof(float);
    file->positions = hw_allocate(HW_HEAP, work->vertex_count, triple);
    if (work->has_normals) file->normals = hw_allocate(HW_HEAP, work->vertex_count, triple);
    file->indices = hw_allocate(HW_HEAP, work->triangle_count, 3 * sizeof(uint32_t));
    file->material_indices = hw_allocate(HW_HEAP, work->triangle_count, sizeof(uint32_t));
    file->materials = hw_allocate(HW_HEAP, work->scene->mNumMaterials, sizeof(halfway_material));
    uint32_t *numbers = calloc(work->scene->mNumMaterials, sizeof *numbers);
    const bool allocated = file->positions && (file->normals || !work->has_normals) &&
                           file->indices && file->material_indices && file->materials && numbers;
    const halfway_status status = allocated ? append_all(work, numbers, file) : HALFWAY_OK;
    free(numbers);
    if (!allocated) return HW_OUT_OF_MEMORY(error);
    return status;
}

halfway_status hw_read_mesh_file(const hw_loader *loader, const char *path, hw_mesh_file *file) {
    hw_repaired repaired = {0};
    halfway_status status = hw_repair_mesh(loader, path, &repaired);
    flattening work = {.loader = loader, .path = path, .format = repaired.format};
    if (status == HALFWAY_OK) status = hw_import(loader, path, &repaired, &work.scene);
    hw_free_repaired(&repaired);

    *file = (hw_mesh_file){0};
    if (status == HALFWAY_OK) status = flatten(&work, file);
    file->origin = vec3_add(file->origin, repaired.origin);
    free(work.instances.items);
    aiReleaseImport(work.scene);
    if (status != HALFWAY_OK) hw_free_mesh_file(file);
    return hw_blame(loader->error, status, path);
}

void hw_free_mesh_file(hw_mesh_file *file) {
    free(file->positions);
    free(file->normals);
    free(file->indices);
    free(file->material_indices);
    free(file->materials);
    *file = (hw_mesh_file){0};
}
