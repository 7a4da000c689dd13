/* A whole picture put together from tiles. */
#ifndef HALFWAY_DEVICE_PICTURE_H
#define HALFWAY_DEVICE_PICTURE_H

#include "halfway.h"

void hw_clear_picture(const halfway_picture *picture, const uint8_t background[3]);

/* A halfway_tile_callback whose context is a halfway_picture. */
void hw_copy_tile(void *context, const halfway_tile *tile);

#endif
