/* GLSL for Halfway's lighting rules, with a scene's lights folded in as constants. */
#ifndef HALFWAY_TESTS_MESA_SHADERS_H
#define HALFWAY_TESTS_MESA_SHADERS_H

#include "geometry/lighting.h"

/* Attributes: 0 position, 1 normal, 2 uv, 3 colour, 4 the point that is lit. Release with free. */
char *mesa_shader(const hw_lighting *lighting, const halfway_object *object, bool textured,
                  bool fragment);

#endif
