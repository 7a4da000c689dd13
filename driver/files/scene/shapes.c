#include "files/scene/shapes.h"

#include "files/mesh/materials.h"

/* Exact at whole and half turns, so that seams and poles meet in one position. */
static double sine(double turns) { return fmod(turns, 0.5) == 0 ? 0 : sin(radians(360 * turns)); }
static double cosine(double turns) { return sine(turns + 0.25); }

static vec3 revolved(double turns, double radius, double height) {
    return (vec3){radius * sine(turns), height, radius * cosine(turns)};
}

vec3 hw_disc(double u, double v) { return revolved(u, 1 - v, 0); }

vec3 hw_sphere(double u, double v) { return revolved(u, sine(v / 2), -cosine(v / 2)); }

vec3 hw_ring(double u, double v) { return revolved(u, 0.74 + 0.26 * cosine(v), 0.26 * sine(v)); }

/* A trefoil. */
static vec3 knot_path(double u) {
    const vec3 point = {sine(u) + 2 * sine(2 * u), cosine(u) - 2 * cosine(2 * u), sine(3 * u)};
    return vec3_scale(point, 0.28);
}

vec3 hw_knot(double u, double v) {
    const vec3 centre = knot_path(u);
    const vec3 along = vec3_normalize(vec3_sub(knot_path(u + 1e-4), centre));
    const vec3 side = vec3_normalize(vec3_cross((vec3){0, 0, 1}, along));
    const vec3 outwards =
        vec3_add(vec3_scale(side, cosine(v)), vec3_scale(vec3_cross(side, along), sine(v)));
    return vec3_add(centre, vec3_scale(outwards, 0.155));
}

vec3 hw_vase(double u, double v) {
    const double profile = 0.6 + 0.36 * sine(1.08 * v - 0.07) + 0.05 * v;
    const double fluting = 1 + 0.05 * cosine(12 * u) * sine(v / 2);
    return revolved(u + 0.2 * v, profile * fluting, 3.4 * v);
}

/* With four rows: the point, the girdle's two edges, the edge of the table and its middle. */
vec3 hw_gem(double u, double v) {
    static const double profile[][2] = {{0, -1}, {1, 0}, {1, 0.08}, {0.58, 0.45}, {0, 0.45}};
    const double *row = profile[lround(4 * v)];
    return revolved(u, row[0], row[1]);
}

halfway_status hw_tessellate(hw_surface *surface, uint32_t columns, uint32_t rows,
                             hw_mesh_file *mesh, halfway_error *error) {
    *mesh = (hw_mesh_file){.vertex_count = (size_t)columns * (rows + 1),
                           .triangle_count = (size_t)2 * columns * rows,
                           .material_count = 1};
    float *position = mesh->positions = hw_allocate(HW_HEAP, mesh->vertex_count, 3 * sizeof(float));
    uint32_t *index = mesh->indices =
        hw_allocate(HW_HEAP, mesh->triangle_count, 3 * sizeof(uint32_t));
    mesh->materials = hw_allocate(HW_HEAP, 1, sizeof *mesh->materials);
    if (!position || !index || !mesh->materials) {
        hw_free_mesh_file(mesh);
        return HW_OUT_OF_MEMORY(error);
    }
    mesh->materials[0] = hw_default_material();
    for (uint32_t row = 0; row <= rows; row++) {
        for (uint32_t column = 0; column < columns; column++) {
            const vec3 point = surface((double)column / columns, (double)row / rows);
            *position++ = (float)point.x;
            *position++ = (float)point.y;
            *position++ = (float)point.z;
            const uint32_t left = row * columns + column;
            const uint32_t right = row * columns + (column + 1) % columns;
            const uint32_t cell[] = {left, right,           right + columns,
                                     left, right + columns, left + columns};
            for (size_t i = 0; i < 6 && row < rows; i++) *index++ = cell[i];
        }
    }
    return HALFWAY_OK;
}
