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

static void make_unlit(halfway_material *material) {
    const halfway_material lit = *material;
    *material = (halfway_material){0};
    for (int i = 0; i < 3; i++) material->emissive[i] = lit.emissive[i] + lit.diffuse[i];
}

static void read_classic_highlight(const struct aiMaterial *source, halfway_material *material) {
    enum { ILLUM_CONSTANT, ILLUM_MATTE, ILLUM_HIGHLIGHT };
    const double illum = number(source, AI_MATKEY_OBJ_ILLUM, ILLUM_HIGHLIGHT);
    if (illum != ILLUM_MATTE) read_colour(source, AI_MATKEY_COLOR_SPECULAR, material->specular);
    material->shininess = number(source, AI_MATKEY_SHININESS, 0);
    if (illum == ILLUM_CONSTANT) make_unlit(material);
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

static void warn_of_losses(const hw_loader *loader, const char *path,
                           const struct aiMaterial *source) {
    struct aiString texture;
    if (aiGetMaterialString(source, AI_MATKEY_TEXTURE_DIFFUSE(0), &texture) == AI_SUCCESS) {
        hw_warn(loader, path, "textures are not drawn; leaving out %s",
                texture.data[0] == '*' ? "an embedded one" : texture.data);
    }
    if (number(source, AI_MATKEY_OPACITY, 1) < 1 &&
        !has_text(source, AI_MATKEY_GLTF_ALPHAMODE, "OPAQUE")) {
        hw_warn(loader, path, "transparent materials are drawn opaque");
    }
}

halfway_material hw_default_material(void) {
    return (halfway_material){
        .diffuse = {0.7, 0.7, 0.7}, .specular = {0.3, 0.3, 0.3}, .shininess = 32};
}

halfway_material hw_convert_material(const hw_loader *loader, const char *path,
                                     hw_mesh_format format, const struct aiScene *scene,
                                     unsigned index) {
    const struct aiMaterial *source = scene->mMaterials[index];
    const bool is_physical =
        !isnan(number(source, AI_MATKEY_METALLIC_FACTOR, NAN)) && format != HW_OBJ;
    /* Where a file gives no material, assimp makes one up: for glTF 2, the last. */
    const bool made_up = is_physical
                             ? index + 1 == scene->mNumMaterials
                             : format == HW_PLY || format == HW_STL ||
                                   has_text(source, AI_MATKEY_NAME, AI_DEFAULT_MATERIAL_NAME);
    if (made_up) return hw_default_material();

    warn_of_losses(loader, path, source);
    halfway_material material = {0};
    read_colour(source, AI_MATKEY_COLOR_DIFFUSE, material.diffuse);
    read_colour(source, AI_MATKEY_COLOR_EMISSIVE, material.emissive);
    if (!is_physical) {
        read_classic_highlight(source, &material);
    } else if (is_unlit(source)) {
        make_unlit(&material);
    } else {
        read_physical_highlight(source, &material);
    }
    if (material.shininess > HALFWAY_MAX_SHININESS) {
        hw_warn(loader, path, "a shininess above %d is drawn as that", HALFWAY_MAX_SHININESS);
        material.shininess = HALFWAY_MAX_SHININESS;
    }
    return material;
}
