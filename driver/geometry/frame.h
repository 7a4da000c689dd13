/* A scene as the triangles to draw: transformed, clipped, snapped and culled. `ref` and the chip
 * both start from here. */
#ifndef HALFWAY_GEOMETRY_FRAME_H
#define HALFWAY_GEOMETRY_FRAME_H

#include "base/memory.h"
#include "geometry/clip.h"
#include "geometry/lighting.h"
#include "geometry/screen.h"

/* A triangle of fewer pixels than this keeps its corners in a short vertex's reach of any tile that
 * it meets. */
enum {
    HW_LARGE_EXTENT = (1 << (HW_SHORT_POSITION_BITS - 1 - HW_SUBPIXEL_BITS)) - HW_TILE_SIZE / 2 - 1
};

typedef struct {
    hw_point point;
    double nearness;
    float attribute[3]; /* a normal in view space that faces the drawn side, or a colour */
    bool in_large_triangle;
} hw_vertex;

typedef struct {
    const halfway_material *material;
    halfway_specular_model specular_model;
    bool lit_per_pixel; /* its attributes are normals */
    /* Lit per pixel, a tint is the vertex colour. Otherwise a textured surface has the matte part
     * of its reflection as its tint, and the gloss as its attribute. */
    bool tinted;
    size_t object; /* its number in the scene */
} hw_surface;

static inline bool hw_has_albedo(const hw_surface *surface) {
    return surface->tinted || surface->material->texture;
}

typedef struct {
    uint32_t vertices[3]; /* clockwise on the screen */
    uint32_t surface;
    uint32_t face;                     /* its number in its mesh */
    uint16_t left, top, right, bottom; /* the pixels of the picture in its box */
} hw_triangle;

/* A vertex of the mesh in hand. */
typedef struct {
    hw_point point;
    uint32_t outside;     /* a bit for each clip plane that it lies beyond */
    uint32_t as_drawn[2]; /* its place in the frame's vertices, for front and back faces */
} hw_mesh_vertex;

typedef struct {
    halfway_allocator allocator;
    hw_lighting lighting;
    halfway_encoding encoding;
    int samples;
    uint8_t background[3];
    bool has_details; /* some surface has an albedo */
    HW_ARRAY(hw_vertex) vertices;
    HW_ARRAY(hw_detail) details; /* by vertex; set for surfaces with an albedo */
    HW_ARRAY(hw_triangle) triangles;
    HW_ARRAY(hw_surface) surfaces;
    HW_ARRAY(hw_mesh_vertex) mesh_vertices;
} hw_frame;

/* Replaces the frame's contents. A new frame is zero but for its allocator. */
halfway_status hw_frame_build(hw_frame *frame, const halfway_scene *scene, halfway_error *error);
void hw_frame_release(hw_frame *frame);

static inline hw_box hw_picture_box(const hw_frame *frame) {
    return (hw_box){0, 0, frame->lighting.camera.width - 1, frame->lighting.camera.height - 1};
}

static inline void hw_points_of(const hw_frame *frame, const hw_triangle *triangle,
                                hw_point points[3]) {
    for (int i = 0; i < 3; i++) points[i] = frame->vertices.items[triangle->vertices[i]].point;
}

static inline hw_box hw_pixels_of(const hw_triangle *triangle) {
    return (hw_box){triangle->left, triangle->top, triangle->right, triangle->bottom};
}

/* The colour that is exactly the background's level, for a sample that nothing covers. */
static inline vec3 hw_linear_background(const hw_frame *frame) {
    return (vec3){hw_decode_level(frame->background[0], frame->encoding),
                  hw_decode_level(frame->background[1], frame->encoding),
                  hw_decode_level(frame->background[2], frame->encoding)};
}

#endif
