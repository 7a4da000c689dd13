/* Averaged vertex normals. Corners are grouped by position, not by index, so a seam of doubled
 * vertices stays smooth. */
#include <float.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "geometry/face_fan.h"

#define NONE UINT32_MAX

/* What may differ between corners at one position, as places in a row of floats. */
enum { NORMAL_AT = 0, UV_AT = 3, COLOR_AT = 5, WHOLE_ROW = 8 };

/* Keeps rounded coordinates from deciding an edge of exactly the crease angle. In radians. */
static const double crease_tolerance = 1e-5;
/* A sum this much shorter than one of its terms has cancelled, and points nowhere. */
static const double cancelled = 1e-5;

typedef HW_ARRAY(float) float_array;

typedef struct {
    halfway_mesh mesh; /* first, so that the caller's pointer leads back here */
    halfway_allocator allocator;
    float_array positions, normals, uvs, colors;
    uint32_t *indices, *material_indices;
} owned_mesh;

typedef struct {
    const halfway_mesh *mesh;
    const halfway_normals_desc *desc;
    double reach; /* the chord of the crease angle */
    owned_mesh *result;
    uint32_t *corners;     /* grouped by position */
    uint32_t *corner_ends; /* for each vertex, where the group that it leads ends */
    /* For one position at a time: */
    hw_fan fan;
    float *corner_rows;
    size_t row_length;
    uint32_t *first_equal;
    HW_ARRAY(uint32_t) slots;
} averaging;

static bool is_finite(const float *row, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (!isfinite(row[i])) return false;
    }
    return true;
}

static halfway_status check_input(const halfway_mesh *mesh, const halfway_normals_desc *desc,
                                  halfway_error *error) {
    if (!(desc->crease_angle >= 0 && desc->crease_angle <= 180)) {
        return HW_BAD_INPUT(error, "the crease angle must be from 0 to 180, not %g",
                            desc->crease_angle);
    }
    if ((unsigned)desc->weighting > HALFWAY_WEIGHT_MEAN) {
        return HW_BAD_INPUT(error, "unknown normal weighting %u", (unsigned)desc->weighting);
    }
    if (mesh->triangle_count >= NONE / 3 || mesh->vertex_count >= NONE / 3) {
        return HW_BAD_INPUT(error, "the mesh is too large for 32-bit indices");
    }
    if ((mesh->vertex_count && !mesh->positions) || (mesh->triangle_count && !mesh->indices)) {
        return HW_BAD_INPUT(error, "the mesh lacks its positions or indices");
    }
    for (size_t corner = 0; corner < 3 * mesh->triangle_count; corner++) {
        const size_t vertex = mesh->indices[corner];
        if (vertex >= mesh->vertex_count) {
            return HW_BAD_INPUT(error, "triangle %zu uses vertex %zu, but there are only %zu",
                                corner / 3, vertex, mesh->vertex_count);
        }
        if (!is_finite(&mesh->positions[3 * vertex], 3)) {
            return HW_BAD_INPUT(error, "the position of vertex %zu is not finite", vertex);
        }
    }
    return HALFWAY_OK;
}

static uint64_t hash_row(const float *row, size_t length) {
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++) {
        const float value = row[i] == 0 ? 0 : row[i]; /* -0 equals 0 */
        uint32_t bits = 0;
        memcpy(&bits, &value, sizeof bits);
        hash = (hash ^ bits) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32;
    }
    return hash;
}

static bool same_row(const float *a, const float *b, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (a[i] != b[i]) return false;
    }
    return true;
}

/* For each of `count` rows, finds the first one equal to it. False when memory runs out. */
static bool find_first_equal(averaging *work, const float *rows, size_t length, size_t count,
                             uint32_t *first) {
    size_t size = 2;
    while (size < 2 * count) size *= 2;
    if (!HW_RESERVE(&work->desc->allocator, work->slots, size)) return false;
    uint32_t *slots = memset(work->slots.items, 0xff, size * sizeof *slots);
    for (size_t i = 0; i < count; i++) {
        first[i] = (uint32_t)i;
        const float *row = &rows[length * i];
        if (!is_finite(row, length)) continue;
        size_t slot = (size_t)hash_row(row, length) & (size - 1);
        while (slots[slot] != NONE && !same_row(row, &rows[length * slots[slot]], length)) {
            slot = (slot + 1) & (size - 1);
        }
        if (slots[slot] == NONE) slots[slot] = (uint32_t)i;
        first[i] = slots[slot];
    }
    return true;
}

/* A counting sort on the first vertex with each corner's position. Returns the largest group. */
static size_t group_corners(averaging *work, const uint32_t *leaders) {
    const halfway_mesh *mesh = work->mesh;
    const size_t corner_count = 3 * mesh->triangle_count;
    uint32_t *next = memset(work->corner_ends, 0, mesh->vertex_count * sizeof *next);
    for (size_t corner = 0; corner < corner_count; corner++) next[leaders[mesh->indices[corner]]]++;
    uint32_t start = 0;
    size_t largest = 0;
    for (size_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        const uint32_t count = next[vertex];
        if (count > largest) largest = count;
        next[vertex] = start;
        start += count;
    }
    for (size_t corner = 0; corner < corner_count; corner++) {
        work->corners[next[leaders[mesh->indices[corner]]]++] = (uint32_t)corner;
    }
    return largest;
}

static vec3 position_after(const halfway_mesh *mesh, uint32_t corner, uint32_t steps) {
    const size_t vertex = mesh->indices[corner - corner % 3 + (corner % 3 + steps) % 3];
    return vec3_from_floats(&mesh->positions[3 * vertex]);
}

/* A face no wider than the rounding of its coordinates has no trustworthy normal: it weighs 0. */
static hw_fan_face face_at(const averaging *work, uint32_t corner) {
    const vec3 here = position_after(work->mesh, corner, 0);
    const vec3 ahead = vec3_sub(position_after(work->mesh, corner, 1), here);
    const vec3 behind = vec3_sub(position_after(work->mesh, corner, 2), here);
    const vec3 cross = vec3_cross(ahead, behind);
    const double twice_area = vec3_length(cross);
    if (twice_area == 0) return (hw_fan_face){{0, 0, 1}, 0};

    hw_fan_face face = {vec3_scale(cross, 1 / twice_area), 1};
    const double span = sqrt(vec3_dot(ahead, ahead) + vec3_dot(behind, behind));
    if (twice_area <= span * (vec3_length(here) + span) * FLT_EPSILON / 2) {
        face.weight = 0;
    } else if (work->desc->weighting == HALFWAY_WEIGHT_ANGLE) {
        face.weight = atan2(twice_area, vec3_dot(ahead, behind));
    } else if (work->desc->weighting == HALFWAY_WEIGHT_AREA) {
        face.weight = twice_area;
    }
    return face;
}

static const float *given_normal(const averaging *work, uint32_t corner) {
    if (!work->desc->keep_given || !work->mesh->normals) return NULL;
    const float *normal = &work->mesh->normals[3 * (size_t)work->mesh->indices[corner]];
    return is_finite(normal, 3) && !same_row(normal, (const float[3]){0}, 3) ? normal : NULL;
}

/* Returns a face that has weight, if any has. */
static const hw_fan_face *gather_fan(averaging *work, const uint32_t *corners, size_t count) {
    const hw_fan_face *sound = work->fan.faces;
    for (size_t i = 0; i < count; i++) {
        work->fan.faces[i] = face_at(work, corners[i]);
        if (sound->weight == 0) sound = &work->fan.faces[i];
    }
    work->fan.face_count = count;
    hw_fan_make_groups(&work->fan);
    return sound;
}

static void find_corner_normals(averaging *work, const uint32_t *corners, size_t count) {
    const hw_fan_face *sound = NULL;
    for (size_t i = 0; i < count; i++) {
        float *out = &work->corner_rows[work->row_length * i + NORMAL_AT];
        const float *given = given_normal(work, corners[i]);
        if (given) {
            memcpy(out, given, 3 * sizeof *out);
            continue;
        }
        if (!sound) sound = gather_fan(work, corners, count);
        const hw_fan_face *own = work->fan.faces[i].weight > 0 ? &work->fan.faces[i] : sound;
        const vec3 sum = hw_fan_sum_near(&work->fan, own->normal, work->reach);
        const double length = vec3_length(sum);
        const vec3 normal =
            length > cancelled * own->weight ? vec3_scale(sum, 1 / length) : own->normal;
        out[0] = (float)normal.x;
        out[1] = (float)normal.y;
        out[2] = (float)normal.z;
    }
}

static void copy_corner_attributes(averaging *work, const uint32_t *corners, size_t count) {
    const halfway_mesh *mesh = work->mesh;
    for (size_t i = 0; work->row_length == WHOLE_ROW && i < count; i++) {
        float *row = &work->corner_rows[WHOLE_ROW * i];
        const size_t vertex = mesh->indices[corners[i]];
        memset(row + UV_AT, 0, (WHOLE_ROW - UV_AT) * sizeof *row);
        if (mesh->uvs) memcpy(row + UV_AT, &mesh->uvs[2 * vertex], 2 * sizeof *row);
        if (mesh->colors) memcpy(row + COLOR_AT, &mesh->colors[3 * vertex], 3 * sizeof *row);
    }
}

static bool append(owned_mesh *result, float_array *array, const float *values, size_t count) {
    if (!HW_RESERVE(&result->allocator, *array, array->count + count)) return false;
    memcpy(&array->items[array->count], values, count * sizeof *values);
    array->count += count;
    return true;
}

/* One vertex for each distinct row at this position. */
static bool add_vertices(averaging *work, const float position[3], const uint32_t *corners,
                         size_t count) {
    owned_mesh *result = work->result;
    if (!find_first_equal(work, work->corner_rows, work->row_length, count, work->first_equal)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (work->first_equal[i] != i) {
            result->indices[corners[i]] = result->indices[corners[work->first_equal[i]]];
            continue;
        }
        const float *row = &work->corner_rows[work->row_length * i];
        if (!append(result, &result->positions, position, 3) ||
            !append(result, &result->normals, row + NORMAL_AT, 3) ||
            (work->mesh->uvs && !append(result, &result->uvs, row + UV_AT, 2)) ||
            (work->mesh->colors && !append(result, &result->colors, row + COLOR_AT, 3))) {
            return false;
        }
        result->indices[corners[i]] = (uint32_t)result->mesh.vertex_count++;
    }
    return true;
}

static bool prepare(averaging *work) {
    const halfway_mesh *mesh = work->mesh;
    const halfway_allocator *allocator = &work->desc->allocator;
    uint32_t *leaders = hw_allocate(allocator, mesh->vertex_count, sizeof *leaders);
    work->corner_ends = hw_allocate(allocator, mesh->vertex_count, sizeof(uint32_t));
    work->corners = hw_allocate(allocator, mesh->triangle_count, 3 * sizeof(uint32_t));
    const bool welded = leaders && work->corner_ends && work->corners &&
                        find_first_equal(work, mesh->positions, 3, mesh->vertex_count, leaders);
    const size_t largest = welded ? group_corners(work, leaders) : 0;
    hw_free(allocator, leaders);

    work->fan.faces = hw_allocate(allocator, largest, sizeof(hw_fan_face));
    work->fan.groups = hw_allocate(allocator, hw_fan_group_count(largest), sizeof(hw_fan_group));
    work->row_length = mesh->uvs || mesh->colors ? WHOLE_ROW : UV_AT;
    work->corner_rows = hw_allocate(allocator, largest, work->row_length * sizeof(float));
    work->first_equal = hw_allocate(allocator, largest, sizeof(uint32_t));
    return welded && work->fan.faces && work->fan.groups && work->corner_rows && work->first_equal;
}

static bool average(averaging *work) {
    const halfway_mesh *mesh = work->mesh;
    owned_mesh *result = work->result;
    result->indices = hw_allocate(&result->allocator, mesh->triangle_count, 3 * sizeof(uint32_t));
    if (!result->indices || !prepare(work)) return false;
    if (mesh->material_indices) {
        result->material_indices =
            hw_allocate(&result->allocator, mesh->triangle_count, sizeof(uint32_t));
        if (!result->material_indices) return false;
        memcpy(result->material_indices, mesh->material_indices,
               mesh->triangle_count * sizeof(uint32_t));
    }
    size_t start = 0;
    for (size_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        const size_t count = work->corner_ends[vertex] - start;
        if (count == 0) continue;
        find_corner_normals(work, &work->corners[start], count);
        copy_corner_attributes(work, &work->corners[start], count);
        if (!add_vertices(work, &mesh->positions[3 * vertex], &work->corners[start], count)) {
            return false;
        }
        start += count;
    }
    result->mesh.positions = result->positions.items;
    result->mesh.normals = result->normals.items;
    result->mesh.uvs = result->uvs.items;
    result->mesh.colors = result->colors.items;
    result->mesh.indices = result->indices;
    result->mesh.material_indices = result->material_indices;
    result->mesh.triangle_count = mesh->triangle_count;
    return true;
}

halfway_status halfway_average_normals(const halfway_mesh *mesh, const halfway_normals_desc *desc,
                                       halfway_mesh **result, halfway_error *error) {
    if (!mesh || !desc || !result) return HW_BAD_INPUT(error, "an argument is NULL");
    HW_TRY(check_input(mesh, desc, error));
    owned_mesh *owned = hw_allocate(&desc->allocator, 1, sizeof *owned);
    if (!owned) return HW_OUT_OF_MEMORY(error);
    *owned = (owned_mesh){.allocator = desc->allocator};

    const double chord = 2 * sin(radians(desc->crease_angle) / 2) + crease_tolerance;
    averaging work = {
        .mesh = mesh, .desc = desc, .reach = chord < 2 ? chord : HUGE_VAL, .result = owned};
    const bool done = average(&work);
    void *scratch[] = {work.corners,     work.corner_ends, work.fan.faces,  work.fan.groups,
                       work.first_equal, work.corner_rows, work.slots.items};
    for (size_t i = 0; i < sizeof scratch / sizeof scratch[0]; i++) {
        hw_free(&desc->allocator, scratch[i]);
    }
    if (!done) {
        halfway_free_mesh(&owned->mesh);
        return HW_OUT_OF_MEMORY(error);
    }
    *result = &owned->mesh;
    return HALFWAY_OK;
}

void halfway_free_mesh(halfway_mesh *mesh) {
    if (!mesh) return;
    owned_mesh *owned = (owned_mesh *)mesh;
    const halfway_allocator allocator = owned->allocator;
    hw_free(&allocator, owned->positions.items);
    hw_free(&allocator, owned->normals.items);
    hw_free(&allocator, owned->uvs.items);
    hw_free(&allocator, owned->colors.items);
    hw_free(&allocator, owned->indices);
    hw_free(&allocator, owned->material_indices);
    hw_free(&allocator, owned);
}
