/* Surfaces given by a formula, for the built-in scene. */
#ifndef HALFWAY_FILES_SCENE_SHAPES_H
#define HALFWAY_FILES_SCENE_SHAPES_H

#include "files/mesh/mesh_file.h"

/* Maps the unit square to a surface that closes on itself in u. Seen from outside, u runs to the
 * right and v upwards. */
typedef vec3 hw_surface(double u, double v);

/* All are about 2 units wide, round the origin; the vase stands on y = 0. */
hw_surface hw_disc, hw_sphere, hw_ring, hw_knot, hw_vase, hw_gem;

/* Cuts the surface into two triangles for each cell of a grid. */
halfway_status hw_tessellate(hw_surface *surface, uint32_t columns, uint32_t rows,
                             hw_mesh_file *mesh, halfway_error *error);

#endif
