/* Textures from PNG and JPEG pictures. Each is decoded once, and kept in the loader's list. */
#ifndef HALFWAY_FILES_TEXTURES_H
#define HALFWAY_FILES_TEXTURES_H

#include "files/loader.h"

/* The messages of these two leave the name to the caller. */
halfway_status hw_read_texture(const hw_loader *loader, const char *path,
                               const halfway_texture **texture);

/* For a picture inside another file. `name` tells it from all others. */
halfway_status hw_decode_texture(const hw_loader *loader, const char *name, hw_span picture,
                                 const halfway_texture **texture);

void hw_free_textures(hw_texture_list *list);

#endif
