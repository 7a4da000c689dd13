#include "geometry/frame.h"

#include "base/error.h"

static const uint32_t not_drawn = UINT32_MAX;

/* The object in hand. */
typedef struct {
    hw_frame *frame;
    const hw_camera *camera;
    const halfway_object *object;
    affine to_view;
    affine normals_to_view;
    bool mirrored;
    bool has_details;
    uint32_t first_surface;
} placement;

typedef struct {
    const uint32_t *indices;
    uint32_t surface, number;
    bool back;
    /* Counter-clockwise on the screen, so that its corners must be taken in reverse. */
    bool reversed;
    hw_box pixels; /* of the picture, in its box */
    bool is_large;
} face;

static int32_t snap(double pixels, double guard, int size) {
    const double from_guard = clamp(pixels + guard, 0, size + 2 * guard);
    return (int32_t)(from_guard * HW_SUBPIXELS + 0.5) - (int32_t)guard * HW_SUBPIXELS;
}

static inline hw_point snapped_point(const hw_camera *camera, vec3 position) {
    const vec3 p = hw_project(camera, position);
    const double guard = hw_guard_band(camera);
    return (hw_point){snap(p.x / p.z, guard, camera->width),
                      snap(p.y / p.z, guard, camera->height)};
}

static inline vec3 view_position(const placement *placed, size_t index) {
    return affine_point(&placed->to_view,
                        vec3_from_floats(&placed->object->mesh.positions[3 * index]));
}

static void project_mesh(const placement *placed) {
    /* Copies, which the compiler can keep in registers across the stores. */
    const hw_camera camera = *placed->camera;
    const affine to_view = placed->to_view;
    const halfway_mesh mesh = placed->object->mesh;
    hw_mesh_vertex *const vertices = placed->frame->mesh_vertices.items;
    for (size_t i = 0; i < mesh.vertex_count; i++) {
        const vec3 position = affine_point(&to_view, vec3_from_floats(&mesh.positions[3 * i]));
        double distances[HW_CLIP_PLANES];
        hw_clip_distances(&camera, position, distances);
        double least = distances[0];
#pragma GCC unroll 5
        for (int plane = 1; plane < HW_CLIP_PLANES; plane++)
            least = least < distances[plane] ? least : distances[plane];

        hw_mesh_vertex vertex = {.as_drawn = {not_drawn, not_drawn}};
        if (least >= 0) {
            vertex.point = snapped_point(&camera, position);
        } else {
            for (int plane = 0; plane < HW_CLIP_PLANES; plane++)
                vertex.outside |= (uint32_t)(distances[plane] < 0) << plane;
        }
        vertices[i] = vertex;
    }
}

static inline hw_corner corner_at(const placement *placed, size_t index) {
    const halfway_mesh *mesh = &placed->object->mesh;
    /* Not all zeros, which GCC would write with a slow string instruction. */
    hw_corner corner = {view_position(placed, index), {0, 0, 1}, {{0, 0, 0}, {1, 1, 1}}};
    if (mesh->uvs) corner.detail.uv = (vec3){mesh->uvs[2 * index], mesh->uvs[2 * index + 1], 0};
    if (mesh->colors) corner.detail.tint = vec3_from_floats(&mesh->colors[3 * index]);
    return corner;
}

/* Replaces a corner's normal with its colour. */
static void light_corner(const placement *placed, uint32_t surface_index, hw_corner *corner) {
    const hw_surface *surface = &placed->frame->surfaces.items[surface_index];
    const hw_reflection reflection =
        hw_reflect(&placed->frame->lighting, surface->material, surface->specular_model,
                   corner->position, corner->attribute);
    if (surface->tinted) {
        corner->attribute = vec3_clamp(reflection.gloss, 1);
        corner->detail.tint = vec3_mul(corner->detail.tint, reflection.matte);
    } else {
        corner->attribute = hw_color_of(reflection, corner->detail.tint);
    }
}

/* Points out of the side from which the corners run counter-clockwise. */
static vec3 winding_normal(const hw_corner corners[3]) {
    return vec3_cross(vec3_sub(corners[1].position, corners[0].position),
                      vec3_sub(corners[2].position, corners[0].position));
}

static vec3 mean(vec3 a, vec3 b, vec3 c) {
    return vec3_scale(vec3_add(vec3_add(a, b), c), 1.0 / 3);
}

static void shade_flat(const placement *placed, const face *side, hw_corner corners[3]) {
    hw_corner centroid = {
        .position = mean(corners[0].position, corners[1].position, corners[2].position),
        .attribute = vec3_scale(winding_normal(corners), side->reversed ? 1 : -1),
        .detail.tint =
            mean(corners[0].detail.tint, corners[1].detail.tint, corners[2].detail.tint)};
    light_corner(placed, side->surface, &centroid);
    for (int i = 0; i < 3; i++) {
        corners[i].attribute = centroid.attribute;
        corners[i].detail.tint = centroid.detail.tint;
    }
}

static inline void shade_smooth(const placement *placed, const face *side, size_t index,
                                hw_corner *corner) {
    const vec3 given = vec3_from_floats(&placed->object->mesh.normals[3 * index]);
    corner->attribute = vec3_scale(
        vec3_normalize(affine_direction(&placed->normals_to_view, given)), side->back ? -1 : 1);
    if (placed->object->shading == HALFWAY_SHADING_GOURAUD)
        light_corner(placed, side->surface, corner);
}

static void place_corners(const placement *placed, const face *side, hw_corner corners[3]) {
    for (int i = 0; i < 3; i++) corners[i] = corner_at(placed, side->indices[i]);
}

static void shade_corners(const placement *placed, const face *side, hw_corner corners[3]) {
    if (placed->object->shading == HALFWAY_SHADING_FLAT) {
        shade_flat(placed, side, corners);
    } else {
        for (int i = 0; i < 3; i++) shade_smooth(placed, side, side->indices[i], &corners[i]);
    }
}

static inline uint32_t add_vertex(const placement *placed, hw_point point,
                                  const hw_corner *corner) {
    hw_frame *frame = placed->frame;
    const vec3 a = corner->attribute;
    frame->vertices.items[frame->vertices.count] =
        (hw_vertex){point,
                    hw_nearness(placed->camera, corner->position.z),
                    {(float)a.x, (float)a.y, (float)a.z},
                    false};
    if (placed->has_details) frame->details.items[frame->vertices.count] = corner->detail;
    return (uint32_t)frame->vertices.count++;
}

static inline void add_triangle(hw_frame *frame, const face *side, const uint32_t vertices[3]) {
    frame->triangles.items[frame->triangles.count++] = (hw_triangle){
        {vertices[0], vertices[side->reversed ? 2 : 1], vertices[side->reversed ? 1 : 2]},
        side->surface,
        side->number,
        (uint16_t)side->pixels.left,
        (uint16_t)side->pixels.top,
        (uint16_t)side->pixels.right,
        (uint16_t)side->pixels.bottom};
    for (int i = 0; i < 3 && side->is_large; i++)
        frame->vertices.items[vertices[i]].in_large_triangle = true;
}

/* Settles which side shows. Returns false if that side is culled. */
static bool turn(const placement *placed, face *side, bool counter_clockwise) {
    side->reversed = counter_clockwise;
    side->back = counter_clockwise == placed->mirrored;
    return !(side->back && placed->object->cull_back_faces);
}

/* Also notes its box. `area` is hw_edge of its corners, made positive. */
static inline bool may_cover_a_pixel(const hw_frame *frame, face *side, hw_point a, hw_point b,
                                     hw_point c, int64_t area) {
    const int64_t seldom_missed = INT64_C(5) * HW_SUBPIXELS * HW_SUBPIXELS;
    const hw_box box = hw_box_of((hw_point[]){a, b, c}, frame->samples);
    side->is_large = hw_max(box.right - box.left, box.bottom - box.top) >= HW_LARGE_EXTENT;
    side->pixels = hw_box_overlap(box, hw_picture_box(frame));
    if (hw_box_is_empty(side->pixels)) return false;
    return area > seldom_missed || !hw_falls_between_samples((hw_point[]){a, side->reversed ? c : b,
                                                                          side->reversed ? b : c},
                                                             frame->samples, side->pixels);
}

static inline void add_whole_face(const placement *placed, const face *side,
                                  hw_mesh_vertex *const mesh[3]) {
    /* A colour belongs to the vertex alone only if no other face would light it differently. */
    const halfway_object *object = placed->object;
    const bool shares_vertices =
        object->shading == HALFWAY_SHADING_PHONG ||
        (object->shading == HALFWAY_SHADING_GOURAUD && object->material_count == 1);
    uint32_t vertices[3];
    if (shares_vertices) {
        for (int i = 0; i < 3; i++) {
            uint32_t *drawn = &mesh[i]->as_drawn[side->back];
            if (*drawn == not_drawn) {
                hw_corner corner = corner_at(placed, side->indices[i]);
                shade_smooth(placed, side, side->indices[i], &corner);
                *drawn = add_vertex(placed, mesh[i]->point, &corner);
            }
            vertices[i] = *drawn;
        }
    } else {
        hw_corner corners[3];
        const face copy = *side; /* so that `side` can stay in registers */
        place_corners(placed, &copy, corners);
        shade_corners(placed, &copy, corners);
        for (int i = 0; i < 3; i++) vertices[i] = add_vertex(placed, mesh[i]->point, &corners[i]);
    }
    add_triangle(placed->frame, side, vertices);
}

static void add_clipped_face(const placement *placed, face given) {
    face *side = &given;
    hw_corner polygon[HW_MAX_POLYGON];
    place_corners(placed, side, polygon);
    const double facing =
        vec3_dot(winding_normal(polygon), hw_towards_eye(placed->camera, polygon[0].position));
    if (facing == 0 || !turn(placed, side, facing > 0)) return;
    shade_corners(placed, side, polygon);

    const int count = hw_clip_triangle(placed->camera, polygon);
    hw_point points[HW_MAX_POLYGON];
    for (int i = 0; i < count; i++) points[i] = snapped_point(placed->camera, polygon[i].position);
    for (int i = 2; i < count; i++) {
        /* A piece that snapping has flipped lies under its neighbours, so it leaves no hole. */
        const int64_t area =
            hw_edge(points[0], points[i - 1], points[i]) * (side->reversed ? -1 : 1);
        if (area <= 0 ||
            !may_cover_a_pixel(placed->frame, side, points[0], points[i - 1], points[i], area)) {
            continue;
        }
        const int fan[3] = {0, i - 1, i};
        uint32_t vertices[3];
        for (int k = 0; k < 3; k++) {
            vertices[k] = add_vertex(placed, points[fan[k]], &polygon[fan[k]]);
        }
        add_triangle(placed->frame, side, vertices);
    }
}

static bool reserve_for_face(const placement *placed) {
    hw_frame *frame = placed->frame;
    const size_t vertices = frame->vertices.count + (size_t)3 * HW_MAX_POLYGON;
    const size_t triangles = frame->triangles.count + HW_MAX_POLYGON;
    return vertices < not_drawn && triangles < UINT32_MAX &&
           HW_RESERVE(&frame->allocator, frame->vertices, vertices) &&
           HW_RESERVE(&frame->allocator, frame->triangles, triangles) &&
           (!placed->has_details || HW_RESERVE(&frame->allocator, frame->details, vertices));
}

static bool add_faces(const placement *placed) {
    const halfway_mesh mesh = placed->object->mesh;
    hw_mesh_vertex *const vertices = placed->frame->mesh_vertices.items;
    for (size_t i = 0; i < mesh.triangle_count; i++) {
        const uint32_t *indices = &mesh.indices[3 * i];
        const size_t ahead = i + 8 < mesh.triangle_count ? i + 8 : i;
        for (size_t k = 0; k < 3; k++) __builtin_prefetch(&vertices[mesh.indices[3 * ahead + k]]);
        hw_mesh_vertex *const a = &vertices[indices[0]];
        hw_mesh_vertex *const b = &vertices[indices[1]];
        hw_mesh_vertex *const c = &vertices[indices[2]];
        const bool is_whole = !(a->outside | b->outside | c->outside);
        face side = {0};
        if (is_whole) {
            const int64_t area = hw_edge(a->point, b->point, c->point);
            if (area == 0 || !turn(placed, &side, area < 0) ||
                !may_cover_a_pixel(placed->frame, &side, a->point, b->point, c->point,
                                   area < 0 ? -area : area)) {
                continue;
            }
        } else if (a->outside & b->outside & c->outside) {
            continue;
        }
        if (!reserve_for_face(placed)) return false;
        side.indices = indices;
        side.number = (uint32_t)i;
        side.surface =
            placed->first_surface + (mesh.material_indices ? mesh.material_indices[i] : 0);
        if (is_whole) {
            add_whole_face(placed, &side, (hw_mesh_vertex *const[]){a, b, c});
        } else {
            add_clipped_face(placed, side);
        }
    }
    return true;
}

static bool add_object(hw_frame *frame, const halfway_object *object, size_t number) {
    const halfway_mesh *mesh = &object->mesh;
    if (!HW_RESERVE(&frame->allocator, frame->mesh_vertices, mesh->vertex_count) ||
        !HW_RESERVE(&frame->allocator, frame->surfaces,
                    frame->surfaces.count + object->material_count)) {
        return false;
    }
    placement placed = {.frame = frame,
                        .camera = &frame->lighting.camera,
                        .object = object,
                        .to_view = hw_object_to_view(&frame->lighting.camera, object),
                        .first_surface = (uint32_t)frame->surfaces.count};
    placed.normals_to_view = affine_for_normals(&placed.to_view);
    placed.mirrored = affine_mirrors(&placed.to_view);
    for (size_t i = 0; i < object->material_count; i++) {
        const halfway_material *material = &object->materials[i];
        const bool per_pixel = object->shading == HALFWAY_SHADING_PHONG;
        const hw_surface surface = {material, object->specular_model, per_pixel,
                                    per_pixel ? mesh->colors != NULL : material->texture != NULL,
                                    number};
        frame->surfaces.items[frame->surfaces.count++] = surface;
        placed.has_details |= hw_has_albedo(&surface);
    }
    frame->has_details |= placed.has_details;
    project_mesh(&placed);
    return add_faces(&placed);
}

halfway_status hw_frame_build(hw_frame *frame, const halfway_scene *scene, halfway_error *error) {
    HW_TRY(halfway_check_scene(scene, error));
    frame->lighting = hw_lighting_of(scene);
    frame->encoding = scene->encoding;
    frame->samples = hw_max(scene->samples, 1);
    frame->has_details = false;
    halfway_background(scene, frame->background);
    frame->vertices.count = frame->triangles.count = frame->surfaces.count = 0;
    for (size_t i = 0; i < scene->object_count; i++) {
        if (!add_object(frame, &scene->objects[i], i)) return HW_OUT_OF_MEMORY(error);
    }
    return HALFWAY_OK;
}

void hw_frame_release(hw_frame *frame) {
    hw_free(&frame->allocator, frame->vertices.items);
    hw_free(&frame->allocator, frame->details.items);
    hw_free(&frame->allocator, frame->triangles.items);
    hw_free(&frame->allocator, frame->surfaces.items);
    hw_free(&frame->allocator, frame->mesh_vertices.items);
}
