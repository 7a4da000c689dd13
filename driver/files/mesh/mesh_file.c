#include "files/mesh/mesh_file.h"

#include <assimp/cimport.h>
#include <float.h>
#include <stdlib.h>

#include "files/mesh/diffuse_map.h"
#include "files/mesh/materials.h"
#include "geometry/lighting.h"

typedef struct {
    const struct aiMesh *mesh;
    affine transform;
} instance;

typedef struct {
    hw_imported source;
    HW_ARRAY(instance) instances;
    size_t vertex_count, triangle_count;
    bool has_normals, has_uvs, has_colors;
} flattening;

static vec3 vec3_from_assimp(struct aiVector3D v) { return (vec3){v.x, v.y, v.z}; }

/* The two bytes after a binary STL facet mean something else to each program. */
static bool has_colors(const flattening *work, const struct aiMesh *mesh) {
    return mesh->mColors[0] && work->source.format != HW_STL;
}

static bool draws_colors(const flattening *work, const struct aiMesh *mesh) {
    return has_colors(work, mesh) &&
           !(work->source.loader->missing_features & HALFWAY_FEATURE_VERTEX_COLORS);
}

static halfway_status add_instance(flattening *work, const struct aiMesh *mesh, affine transform) {
    size_t triangles = 0;
    for (unsigned i = 0; i < mesh->mNumFaces; i++) triangles += mesh->mFaces[i].mNumIndices == 3;
    if (triangles == 0) return HALFWAY_OK;
    work->triangle_count += triangles;
    work->vertex_count += mesh->mNumVertices;
    /* A small file can use one mesh in very many nodes. */
    halfway_error *error = work->source.loader->error;
    HW_TRY(hw_check_triangle_count(work->triangle_count, error));
    if (work->vertex_count > HW_MAX_VERTICES) {
        return HW_BAD_INPUT(error, "more than the limit of %d vertices", HW_MAX_VERTICES);
    }
    if (!HW_RESERVE(HW_HEAP, work->instances, work->instances.count + 1)) {
        return HW_OUT_OF_MEMORY(error);
    }
    work->instances.items[work->instances.count++] = (instance){mesh, transform};
    work->has_normals |= mesh->mNormals && work->source.format != HW_STL;
    work->has_uvs |= mesh->mTextureCoords[0] != NULL;
    work->has_colors |= draws_colors(work, mesh);
    if (has_colors(work, mesh) && !draws_colors(work, mesh)) {
        hw_warn(
            work->source.loader, work->source.path,
            "leaving out the vertex colours: this device needs gouraud or flat shading for them");
    }
    return HALFWAY_OK;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than assimp went to build the tree */
static halfway_status collect(flattening *work, const struct aiNode *node, const affine *parent) {
    const struct aiMatrix4x4 *m = &node->mTransformation;
    const affine local = {
        {m->a1, m->b1, m->c1}, {m->a2, m->b2, m->c2}, {m->a3, m->b3, m->c3}, {m->a4, m->b4, m->c4}};
    const affine transform = affine_compose(parent, &local);
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        HW_TRY(add_instance(work, work->source.scene->mMeshes[node->mMeshes[i]], transform));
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

static halfway_status store_uvs(const flattening *work, const struct aiMesh *mesh,
                                const hw_diffuse_map *map, float *out) {
    const struct aiVector3D *given = mesh->mTextureCoords[map->uv_set];
    bool beyond_edge = false;
    for (unsigned v = 0; v < mesh->mNumVertices; v++) {
        const vec3 own = given ? (vec3){given[v].x, given[v].y, 0} : (vec3){0, 0, 0};
        float uv[3];
        if (!store_finite(uv, affine_point(&map->placement, own))) {
            return HW_BAD_INPUT(work->source.loader->error,
                                "a texture coordinate is not a finite number");
        }
        for (int i = 0; i < 2; i++) beyond_edge |= fabs((*out++ = uv[i]) - 0.5) > 0.51;
    }
    if (beyond_edge && !map->repeats) {
        hw_warn(work->source.loader, work->source.path,
                "clamped and mirrored textures are drawn repeating");
    }
    return HALFWAY_OK;
}

static void store_colors(const flattening *work, const struct aiMesh *mesh, float *out) {
    const struct aiColor4D none = {HW_NO_COLOR, HW_NO_COLOR, HW_NO_COLOR, 1};
    for (unsigned v = 0; v < mesh->mNumVertices; v++) {
        const struct aiColor4D color = draws_colors(work, mesh) ? mesh->mColors[0][v] : none;
        *out++ = color.r;
        *out++ = color.g;
        *out++ = color.b;
    }
}

/* glTF's colours are linear. Those of scanners and painting programs are sRGB, up to 1 or 255. */
static void make_colors_linear(hw_mesh_format format, float *values, size_t count) {
    float largest = 0;
    for (size_t i = 0; i < count; i++) largest = fmaxf(largest, values[i]);
    const bool is_srgb = format == HW_OBJ || format == HW_PLY;
    const double white = is_srgb && largest > 2 ? 255 : 1;
    for (size_t i = 0; i < count; i++) {
        const double share = values[i] == HW_NO_COLOR ? 1 : clamp(values[i] / white, 0, 1);
        values[i] = (float)(is_srgb ? hw_decode_level(255 * share, HALFWAY_ENCODING_SRGB) : share);
    }
}

/* One of assimp's materials differs on meshes with and without texture coordinates and colours. */
enum { WITH_UVS = 1, WITH_COLORS = 2, MATERIAL_KINDS = 4 };

/* `numbers` holds, for each kind of each material, its place in `file` plus 1, or 0 until used. */
static halfway_status append_all(const flattening *work, uint32_t *numbers, hw_mesh_file *file) {
    file->origin = find_origin(work);
    for (size_t i = 0; i < work->instances.count; i++) {
        const instance *part = &work->instances.items[i];
        const struct aiMesh *mesh = part->mesh;
        const hw_diffuse_map map = hw_find_diffuse_map(&work->source, mesh);
        uint32_t *number =
            &numbers[MATERIAL_KINDS * mesh->mMaterialIndex +
                     (map.exists && mesh->mTextureCoords[map.uv_set] ? WITH_UVS : 0) +
                     (draws_colors(work, mesh) ? WITH_COLORS : 0)];
        if (!*number) {
            hw_file_material *material = &file->materials[file->material_count++];
            *material = hw_convert_material(&work->source, mesh, draws_colors(work, mesh));
            HW_TRY(hw_load_diffuse_map(&work->source, mesh, &map, &material->terms.texture));
            *number = (uint32_t)file->material_count;
        }
        if (file->uvs) HW_TRY(store_uvs(work, mesh, &map, &file->uvs[2 * file->vertex_count]));
        if (file->colors) store_colors(work, mesh, &file->colors[3 * file->vertex_count]);
        HW_TRY(append(part, *number - 1, file, work->source.loader->error));
    }
    if (file->colors) make_colors_linear(work->source.format, file->colors, 3 * file->vertex_count);
    return HALFWAY_OK;
}

static halfway_status flatten(flattening *work, hw_mesh_file *file) {
    halfway_error *error = work->source.loader->error;
    const affine identity = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
    if (work->source.scene->mRootNode)
        HW_TRY(collect(work, work->source.scene->mRootNode, &identity));
    if (work->triangle_count == 0) {
        return HW_BAD_INPUT(error, work->source.scene->mNumMeshes ? HW_NO_FACES
                                                                  : "the file holds no meshes");
    }
    const size_t triple = 3 * sizeof(float);
    file->positions = hw_allocate(HW_HEAP, work->vertex_count, triple);
    if (work->has_normals) file->normals = hw_allocate(HW_HEAP, work->vertex_count, triple);
    if (work->has_uvs) file->uvs = hw_allocate(HW_HEAP, work->vertex_count, 2 * sizeof(float));
    if (work->has_colors) file->colors = hw_allocate(HW_HEAP, work->vertex_count, triple);
    file->indices = hw_allocate(HW_HEAP, work->triangle_count, 3 * sizeof(uint32_t));
    file->material_indices = hw_allocate(HW_HEAP, work->triangle_count, sizeof(uint32_t));
    const size_t kinds = (size_t)MATERIAL_KINDS * work->source.scene->mNumMaterials;
    file->materials = hw_allocate(HW_HEAP, kinds, sizeof *file->materials);
    uint32_t *numbers = calloc(kinds, sizeof *numbers);
    const bool allocated = file->positions && (file->normals || !work->has_normals) &&
                           (file->uvs || !work->has_uvs) && (file->colors || !work->has_colors) &&
                           file->indices && file->material_indices && file->materials && numbers;
    const halfway_status status = allocated ? append_all(work, numbers, file) : HALFWAY_OK;
    free(numbers);
    if (!allocated) return HW_OUT_OF_MEMORY(error);
    return status;
}

halfway_status hw_read_mesh_file(const hw_loader *loader, const char *path, hw_mesh_file *file) {
    hw_repaired repaired = {0};
    halfway_status status = hw_repair_mesh(loader, path, &repaired);
    flattening work = {.source = {loader, path, repaired.format, NULL}};
    if (status == HALFWAY_OK) status = hw_import(loader, path, &repaired, &work.source.scene);
    hw_free_repaired(&repaired);

    *file = (hw_mesh_file){0};
    if (status == HALFWAY_OK) status = flatten(&work, file);
    file->origin = vec3_add(file->origin, repaired.origin);
    free(work.instances.items);
    aiReleaseImport(work.source.scene);
    if (status != HALFWAY_OK) hw_free_mesh_file(file);
    return hw_blame(loader->error, status, path);
}

void hw_free_mesh_file(hw_mesh_file *file) {
    free(file->positions);
    free(file->normals);
    free(file->uvs);
    free(file->colors);
    free(file->indices);
    free(file->material_indices);
    free(file->materials);
    *file = (hw_mesh_file){0};
}
