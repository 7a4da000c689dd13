#include "files/mesh/diffuse_map.h"

#include <stdlib.h>
#include <string.h>

#include "files/textures.h"

/* Takes the scale and offset off the front of a repaired MTL file's path. */
static void read_mtl_placement(hw_diffuse_map *map) {
    hw_span rest = hw_span_of(map->name.data);
    (void)hw_take_word(&rest);
    affine *m = &map->placement;
    double *const numbers[] = {&m->x.x, &m->y.y, &m->origin.x, &m->origin.y};
    for (size_t i = 0; i < 4; i++) (void)hw_parse_number(hw_take_word(&rest), numbers[i]);
    rest = hw_trimmed(rest);
    memmove(map->name.data, rest.at, hw_length(rest) + 1);
}

/* assimp restates KHR_texture_transform as a turn about the middle of the picture, which is right
 * only for equal scales. So the file's offset is recovered, and the file's formula applied between
 * two flips of v. */
static affine gltf_placement(const struct aiUVTransform *given) {
    const double cosine = cos(given->mRotation);
    const double sine = -sin(given->mRotation);
    const double wide = given->mScaling.x;
    const double high = given->mScaling.y;
    const vec3 offset = {given->mTranslation.x - wide * (sine - cosine + 1) / 2,
                         high * (sine + cosine - 1) / 2 + 1 - high - given->mTranslation.y, 0};
    const affine v_down = {.x = {wide * cosine, -wide * sine, 0},
                           .y = {high * sine, high * cosine, 0},
                           .origin = offset};
    const affine flip = {.x = {1, 0, 0}, .y = {0, -1, 0}, .origin = {0, 1, 0}};
    const affine from_v_up = affine_compose(&v_down, &flip);
    return affine_compose(&flip, &from_v_up);
}

hw_diffuse_map hw_find_diffuse_map(const hw_imported *file, const struct aiMesh *mesh) {
    const struct aiMaterial *source = file->scene->mMaterials[mesh->mMaterialIndex];
    hw_diffuse_map map = {.placement = {.x = {1, 0, 0}, .y = {0, 1, 0}}};
    enum aiTextureMapMode modes[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    map.exists = aiGetMaterialTexture(source, aiTextureType_DIFFUSE, 0, &map.name, NULL,
                                      &map.uv_set, NULL, NULL, modes, NULL) == AI_SUCCESS;
    map.repeats = modes[0] == aiTextureMapMode_Wrap && modes[1] == aiTextureMapMode_Wrap;
    if (map.uv_set >= AI_MAX_NUMBER_OF_TEXTURECOORDS) map.uv_set = 0;
    if (!map.exists) return map;

    const struct aiMaterialProperty *transform = NULL;
    (void)aiGetMaterialProperty(source, AI_MATKEY_UVTRANSFORM_DIFFUSE(0), &transform);
    if (file->format == HW_OBJ) {
        read_mtl_placement(&map);
    } else if (transform) {
        map.placement = gltf_placement((const void *)transform->mData);
    }
    return map;
}

static halfway_status decode_embedded(const hw_imported *file, unsigned long index,
                                      const char *name, const halfway_texture **texture) {
    const struct aiScene *scene = file->scene;
    if (index >= scene->mNumTextures) return HW_BAD_INPUT(file->loader->error, "there is none");
    const char *bytes = (const char *)scene->mTextures[index]->pcData;
    /* For a picture that is still compressed, the width is its length in bytes. */
    const hw_span picture = {bytes, bytes + scene->mTextures[index]->mWidth};
    return hw_decode_texture(file->loader, name, picture, texture);
}

/* The picture's path, from malloc. An embedded one is named after the file that holds it. */
static char *full_name(const hw_imported *file, const char *given) {
    if (file->format == HW_OBJ) return hw_find_beside(file->path, hw_span_of(given));
    if (given[0] != '*') return hw_find_uri(file->path, given);
    char *name = malloc(strlen(file->path) + strlen(given) + 1);
    if (name) (void)sprintf(name, "%s%s", file->path, given);
    return name;
}

halfway_status hw_load_diffuse_map(const hw_imported *file, const struct aiMesh *mesh,
                                   const hw_diffuse_map *map, const halfway_texture **texture) {
    const hw_loader *loader = file->loader;
    *texture = NULL;
    if (!map->exists) return HALFWAY_OK;
    const char *given = map->name.data;
    const bool embedded = file->format != HW_OBJ && given[0] == '*';
    char *name = full_name(file, given);
    if (!name) return HW_OUT_OF_MEMORY(loader->error);

    halfway_status status = HALFWAY_OK;
    if (loader->missing_features & HALFWAY_FEATURE_TEXTURES) {
        status = HW_BAD_INPUT(loader->error, "this device draws no textures");
    } else if (!mesh->mTextureCoords[map->uv_set]) {
        status = HW_BAD_INPUT(loader->error, "its faces have no texture coordinates");
    } else if (embedded) {
        status = decode_embedded(file, strtoul(given + 1, NULL, 10), name, texture);
    } else {
        status = hw_read_texture(loader, name, texture);
    }
    if (status == HALFWAY_BAD_INPUT) {
        hw_warn(loader, file->path, "leaving out %s %s: %s",
                embedded ? "embedded texture" : "the texture", embedded ? given + 1 : name,
                loader->error->message);
        status = HALFWAY_OK;
    }
    free(name);
    return status;
}
