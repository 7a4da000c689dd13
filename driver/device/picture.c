#include "device/picture.h"

#include <string.h>

void hw_clear_picture(const halfway_picture *picture, const uint8_t background[3]) {
    const size_t row_bytes = 3 * (size_t)picture->width;
    for (size_t at = 0; at < row_bytes; at += 3) memcpy(picture->rgb + at, background, 3);
    for (size_t row = 1; row < (size_t)picture->height; row++) {
        memcpy(picture->rgb + row * row_bytes, picture->rgb, row_bytes);
    }
}

void hw_copy_tile(void *context, const halfway_tile *tile) {
    const halfway_picture *picture = context;
    for (size_t row = 0; row < (size_t)tile->height; row++) {
        const size_t start = ((size_t)tile->y + row) * (size_t)picture->width + (size_t)tile->x;
        memcpy(picture->rgb + 3 * start, tile->rgb + row * tile->row_bytes,
               3 * (size_t)tile->width);
    }
}
