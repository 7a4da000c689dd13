/* A scene drawn by Mesa's software renderer, as a peer for pictures and for speed. Any failure
 * ends the program. Mesa reads LP_NUM_THREADS once, and what a scene takes is never given back,
 * so a process should draw only a few. */
#ifndef HALFWAY_TESTS_MESA_MESA_H
#define HALFWAY_TESTS_MESA_MESA_H

#include "halfway.h"

typedef struct mesa_scene mesa_scene;

/* Compiles shaders and uploads meshes and textures. */
mesa_scene *mesa_prepare(const halfway_scene *scene);

/* One frame, up to finished pixels in Mesa's memory. */
void mesa_draw(const mesa_scene *prepared);

/* Gives the last frame, and ends the scene. */
void mesa_finish(mesa_scene *prepared, uint8_t *rgb);

#endif
