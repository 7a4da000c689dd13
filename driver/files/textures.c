#include "files/textures.h"

#include <errno.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

struct hw_named_texture {
    char *name;
    halfway_texture *texture;
};

static const halfway_texture *find(const hw_texture_list *list, const char *name) {
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i].name, name) == 0) return list->items[i].texture;
    }
    return NULL;
}

static halfway_status decode(hw_span picture, halfway_texture **texture, halfway_error *error) {
    enum { MOST = HALFWAY_MAX_TEXTURE_SIZE };
    const stbi_uc *bytes = (const stbi_uc *)picture.at;
    const int size = (int)hw_length(picture);
    halfway_texture_desc desc = {0};
    if (!stbi_info_from_memory(bytes, size, &desc.width, &desc.height, NULL)) {
        return HW_BAD_INPUT(error, "not a PNG or JPEG picture of at most %dx%d", MOST, MOST);
    }
    if (desc.width > MOST || desc.height > MOST) {
        return HW_BAD_INPUT(error, "its size, %dx%d, is over the limit of %dx%d", desc.width,
                            desc.height, MOST, MOST);
    }
    stbi_uc *rgb = stbi_load_from_memory(bytes, size, &desc.width, &desc.height, NULL, STBI_rgb);
    if (!rgb) return HW_BAD_INPUT(error, "cannot decode it (%s)", stbi_failure_reason());
    desc.rgb = rgb;
    const halfway_status status = halfway_create_texture(&desc, texture, error);
    stbi_image_free(rgb);
    return status;
}

halfway_status hw_decode_texture(const hw_loader *loader, const char *name, hw_span picture,
                                 const halfway_texture **texture) {
    hw_texture_list *list = loader->textures;
    *texture = find(list, name);
    if (*texture) return HALFWAY_OK;
    if (!HW_RESERVE(HW_HEAP, *list, list->count + 1)) return HW_OUT_OF_MEMORY(loader->error);
    struct hw_named_texture added = {strdup(name), NULL};
    if (!added.name) return HW_OUT_OF_MEMORY(loader->error);
    const halfway_status status = decode(picture, &added.texture, loader->error);
    if (status != HALFWAY_OK) {
        free(added.name);
        return status;
    }
    list->items[list->count++] = added;
    *texture = added.texture;
    return HALFWAY_OK;
}

halfway_status hw_read_texture(const hw_loader *loader, const char *path,
                               const halfway_texture **texture) {
    char *name = realpath(path, NULL);
    if (!name) return HW_BAD_INPUT(loader->error, "%s", strerror(errno));
    *texture = find(loader->textures, name);
    hw_buffer file = {0};
    halfway_status status = *texture ? HALFWAY_OK : hw_read_input(loader, path, &file);
    if (file.bytes) status = hw_decode_texture(loader, name, hw_contents(file), texture);
    free(file.bytes);
    free(name);
    return status;
}

void hw_free_textures(hw_texture_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].name);
        halfway_free_texture(list->items[i].texture);
    }
    free(list->items);
}
