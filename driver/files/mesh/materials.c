#include "files/mesh/materials.h"

#include <assimp/GltfMaterial.h>
#include <assimp/ObjMaterial.h>
#include <string.h>

/* Each of assimp's AI_MATKEY names stands for the three arguments `key, type, index`. */
#define KEY_PARAMETERS const char *key, unsigned type, unsigned index

static double number(const struct aiMaterial *source, KEY_PARAMETERS, double absent) {
    ai_real value = 0;
    const bool given =
        aiGetMaterialFloatArray(source, key, type, index, &value, NULL) == AI_SUCCESS;
    return given ? value : absent;
}

static void read_colour(const struct aiMaterial *source, KEY_PARAMETERS, double colour[3]) {
    struct aiColor4D value;
    if (aiGetMaterialColor(source, key, type, index, &value) != AI_SUCCESS) return;
    colour[0] = value.r;
    colour[1] = value.g;
    colour[2] = value.b;
}

static bool has_text(const struct aiMaterial *source, KEY_PARAMETERS, const char *text) {
    struct aiString value;
    return aiGetMaterialString(source, key, type, index, &value) == AI_SUCCESS &&
           strcmp(value.data, text) == 0;
}

static bool is_unlit(const struct aiMaterial *source) {
    int model = 0;
    (void)aiGetMaterialIntegerArray(source, AI_MATKEY_SHADING_MODEL, &model, NULL);
    return model == aiShadingMode_Unlit;
}

static bool has_map(const struct aiMaterial *source, enum aiTextureType type) {
    return aiGetMaterialTextureCount(source, type) > 0;
}

static void read_classic_terms(const struct aiMaterial *source, hw_file_material *result) {
    halfway_material *material = &result->terms;
    enum { ILLUM_CONSTANT, ILLUM_MATTE, ILLUM_HIGHLIGHT };
    const double illum = number(source, AI_MATKEY_OBJ_ILLUM, ILLUM_HIGHLIGHT);
    if (illum >= ILLUM_HIGHLIGHT) read_colour(source, AI_MATKEY_COLOR_SPECULAR, material->specular);
    material->shininess = number(source, AI_MATKEY_SHININESS, 0);
    result->unlit = illum == ILLUM_CONSTANT;
    /* Some exporters mean the texture to replace Kd, which they then write as black. */
    if (has_map(source, aiTextureType_DIFFUSE) && vec3_length(vec3_from(material->diffuse)) == 0) {
        for (int i = 0; i < 3; i++) material->diffuse[i] = 1;
    }
}

/* The Blinn lobe as wide as the microfacet one, growing brighter as it narrows. A true metal has no
 * diffuse colour, but with no surroundings to mirror it would be black, so it keeps at least half.
 */
static void read_physical_highlight(const struct aiMaterial *source, halfway_material *material) {
    const double glossiness = number(source, AI_MATKEY_GLOSSINESS_FACTOR, NAN);
    const bool by_glossiness = !isnan(glossiness);
    const double roughness = clamp(
        by_glossiness ? 1 - glossiness : number(source, AI_MATKEY_ROUGHNESS_FACTOR, 1), 0.01, 1);
    const double metalness =
        by_glossiness ? 0 : clamp(number(source, AI_MATKEY_METALLIC_FACTOR, 1), 0, 1);
    double reflectance[3];
    for (int i = 0; i < 3; i++) {
        reflectance[i] = 0.04 * (1 - metalness) + material->diffuse[i] * metalness;
        material->diffuse[i] *= 1 - metalness * (1 - roughness) / 2;
    }
    if (by_glossiness) read_colour(source, AI_MATKEY_COLOR_SPECULAR, reflectance);

    material->shininess = fmin(2 / pow(roughness, 4) - 2, HALFWAY_MAX_SHININESS);
    const double brightest = fmax(reflectance[0], fmax(reflectance[1], reflectance[2]));
    const double gain = material->shininess / fmax(8, material->shininess * brightest);
    for (int i = 0; i < 3; i++) material->specular[i] = reflectance[i] * gain;
}

static bool is_transparent(const struct aiMaterial *source) {
    if (has_text(source, AI_MATKEY_GLTF_ALPHAMODE, "OPAQUE")) return false;
    const bool uses_alpha = has_text(source, AI_MATKEY_GLTF_ALPHAMODE, "BLEND") ||
                            has_text(source, AI_MATKEY_GLTF_ALPHAMODE, "MASK");
    return number(source, AI_MATKEY_OPACITY, 1) < 1 ||
           (uses_alpha && has_map(source, aiTextureType_DIFFUSE));
}

hw_file_material hw_default_material(void) {
    return (hw_file_material){
        .terms = {.diffuse = {0.7, 0.7, 0.7}, .specular = {0.3, 0.3, 0.3}, .shininess = 32}};
}

hw_file_material hw_convert_material(const hw_imported *file, const struct aiMesh *mesh,
                                     bool under_vertex_colors) {
    static const hw_file_material true_to_colors = {
        .terms = {.diffuse = {1, 1, 1}, .specular = {0.1, 0.1, 0.1}, .shininess = 32}};
    const hw_mesh_format format = file->format;
    const struct aiMaterial *source = file->scene->mMaterials[mesh->mMaterialIndex];
    const bool is_physical =
        !isnan(number(source, AI_MATKEY_METALLIC_FACTOR, NAN)) && format != HW_OBJ;
    /* Where a file gives no material, assimp makes one up: for glTF 2, the last. */
    const bool made_up = is_physical
                             ? mesh->mMaterialIndex + 1 == file->scene->mNumMaterials
                             : format == HW_PLY || format == HW_STL ||
                                   has_text(source, AI_MATKEY_NAME, AI_DEFAULT_MATERIAL_NAME);
    if (made_up) return under_vertex_colors ? true_to_colors : hw_default_material();

    hw_file_material material = {.unlit = is_physical && is_unlit(source)};
    halfway_material *terms = &material.terms;
    read_colour(source, AI_MATKEY_COLOR_DIFFUSE, terms->diffuse);
    /* The factor of an emissive texture is usually white, and alone would light up everything. */
    if (has_map(source, aiTextureType_EMISSIVE)) {
        hw_warn(file->loader, file->path, "emissive textures are left out");
    } else {
        read_colour(source, AI_MATKEY_COLOR_EMISSIVE, terms->emissive);
    }
    if (!is_physical) {
        read_classic_terms(source, &material);
    } else if (!material.unlit) {
        read_physical_highlight(source, terms);
    }
    if (is_transparent(source)) {
        hw_warn(file->loader, file->path, "transparent materials are drawn opaque");
    }
    if (terms->shininess > HALFWAY_MAX_SHININESS) {
        hw_warn(file->loader, file->path, "a shininess above %d is drawn as that",
                HALFWAY_MAX_SHININESS);
        terms->shininess = HALFWAY_MAX_SHININESS;
    }
    return material;
}
