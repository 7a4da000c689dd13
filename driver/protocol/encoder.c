#include "protocol/encoder.h"

#include "protocol/quantize.h"

enum {
    vertex_slots = 1 << HW_SLOT_BITS,
    material_slots = 1 << HW_MATERIAL_BITS,
    /* Well above the chip's error in depth, so that dropping a triangle never changes a pixel. */
    hidden_depth_steps = 256,
};

/* The table of materials fills in rotation, so the number of a load tells its slot and whether a
 * later one has overwritten it. A vertex gives up its slot after its last triangle in the tile. */
typedef struct {
    hw_encoder *encoder;
    const hw_frame *frame;
    hw_link *link;
    hw_depth_scale depth;
    hw_vertex_place *slot_owners[vertex_slots];
    int16_t free_slots[vertex_slots];
    int free_count, last_victim;
    hw_point tile_centre;
    uint64_t material_loads;
    int slot_in_use, mode_in_use;
} encoding;

static void put_view_and_lights(const encoding *state) {
    const hw_lighting *lighting = &state->frame->lighting;
    uint32_t words[HW_MAX_COMMAND_WORDS];
    const hw_view_record view = hw_quantize_view(state->frame);
    hw_pack_view(&view, words);
    hw_link_put_control(state->link, HW_OP_VIEW, 0, 0);
    hw_link_put(state->link, words, hw_view_words);
    /* Without lights the one in slot 0 is zero, which is black. */
    for (int i = 0; i <= view.last_light; i++) {
        const hw_light_record light =
            hw_quantize_light(&lighting->camera, state->depth, &lighting->lights[i]);
        hw_pack_light(&light, words);
        hw_link_put_control(state->link, HW_OP_LIGHT, i, 0);
        hw_link_put(state->link, words, hw_light_words);
    }
}

static bool needs_material(const encoding *state, uint32_t surface) {
    const uint64_t loaded = state->encoder->materials_loaded.items[surface];
    return state->frame->surfaces.items[surface].lit_per_pixel &&
           (loaded == 0 || state->material_loads - loaded >= material_slots);
}

/* Storing a material drains the chip's pipeline, so each drain also serves the triangles to
 * come. `triangles` may be NULL for those of the whole frame. */
static void load_materials(encoding *state, const uint32_t *triangles, size_t count) {
    const hw_frame *frame = state->frame;
    /* The last may take two slots, and must not overwrite the first. */
    const uint64_t last_load = state->material_loads + material_slots - 1;
    for (size_t i = 0; i < count && state->material_loads < last_load; i++) {
        const uint32_t surface = frame->triangles.items[triangles ? triangles[i] : i].surface;
        if (!needs_material(state, surface)) continue;
        hw_material_record records[2];
        const int slots =
            hw_quantize_material(&frame->lighting, &frame->surfaces.items[surface], records);
        state->encoder->materials_loaded.items[surface] = state->material_loads + 1;
        for (int k = 0; k < slots; k++) {
            uint32_t words[hw_material_words];
            hw_pack_material(&records[k], words);
            hw_link_put_control(state->link, HW_OP_MATERIAL,
                                (int)(++state->material_loads % material_slots), 0);
            hw_link_put(state->link, words, hw_material_words);
        }
    }
}

static void use_surface(encoding *state, uint32_t index) {
    const hw_surface *surface = &state->frame->surfaces.items[index];
    const int slot = (int)(state->encoder->materials_loaded.items[index] % material_slots);
    const int lighting = !surface->lit_per_pixel                             ? HW_MODE_COLOR
                         : surface->specular_model == HALFWAY_SPECULAR_BLINN ? HW_MODE_BLINN
                                                                             : HW_MODE_PHONG;
    const int mode = lighting + (surface->material->texture ? HW_MODE_TEXTURED : 0) +
                     (surface->tinted ? HW_MODE_TINTED : 0);
    if (slot == state->slot_in_use && mode == state->mode_in_use) return;
    hw_link_put_control(state->link, HW_OP_USE, slot, mode);
    state->slot_in_use = slot;
    state->mode_in_use = mode;
}

static inline void put_vertex(const encoding *state, hw_vertex_record vertex, bool is_long) {
    uint32_t words[hw_vertex_words];
    vertex.x -= state->tile_centre.x;
    vertex.y -= state->tile_centre.y;
    if (is_long) {
        hw_pack_vertex(&vertex, words);
        hw_link_put(state->link, words, hw_vertex_words);
        return;
    }
    hw_short_vertex_record shortened = {
        .x = vertex.x, .y = vertex.y, .depth = vertex.depth >> HW_SHORT_DEPTH_SHIFT};
    for (int i = 0; i < 3; i++) {
        shortened.attribute[i] = vertex.attribute[i] >> HW_SHORT_ATTRIBUTE_SHIFT;
    }
    hw_pack_short_vertex(&shortened, words);
    hw_link_put(state->link, words, hw_short_vertex_words);
}

/* When all are taken, from any vertex that is not a corner of `triangle`. */
static int16_t take_slot(encoding *state, const hw_triangle *triangle) {
    if (state->free_count > 0) return state->free_slots[--state->free_count];
    for (;;) {
        state->last_victim = (state->last_victim + 1) % vertex_slots;
        hw_vertex_place *victim = state->slot_owners[state->last_victim];
        const uint32_t index = (uint32_t)(victim - state->encoder->places.items);
        const uint32_t *corners = triangle->vertices;
        if (index == corners[0] || index == corners[1] || index == corners[2]) continue;
        victim->slot = -1;
        return (int16_t)state->last_victim;
    }
}

static void release_corners(encoding *state, const hw_triangle *triangle) {
    for (int i = 0; i < 3; i++) {
        hw_vertex_place *place = &state->encoder->places.items[triangle->vertices[i]];
        if (--place->uses_left > 0 || place->slot < 0) continue;
        state->free_slots[state->free_count++] = place->slot;
        place->slot = -1;
    }
}

static void put_triangle(void *context, const hw_triangle *triangle) {
    encoding *state = context;
    const hw_frame *frame = state->frame;
    hw_triangle_record record = {.is_triangle = 1};
    hw_vertex_record loaded[3];
    int load_count = 0;
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        hw_vertex_place *place = &state->encoder->places.items[triangle->vertices[i]];
        record.load[i] = place->slot < 0;
        if (record.load[i]) {
            place->slot = take_slot(state, triangle);
            state->slot_owners[place->slot] = place;
            /* The form depends on the vertex alone, so that all tiles and neighbours agree. */
            const hw_vertex *vertex = &frame->vertices.items[triangle->vertices[i]];
            const bool short_form = hw_suits_short_form(frame, state->depth, vertex);
            loaded[load_count++] = hw_quantize_vertex(frame, vertex, state->depth, short_form);
            record.is_long |= !short_form;
        }
        record.slot[i] = place->slot;
    }
    uint32_t word = 0;
    hw_pack_triangle(&record, &word);
    hw_link_put(state->link, &word, 1);
    for (int i = 0; i < load_count; i++) put_vertex(state, loaded[i], record.is_long);
}

static void open_tile(encoding *state, hw_box window) {
    const hw_tile_record tile = {.x = window.left / HW_TILE_SIZE,
                                 .y = window.top / HW_TILE_SIZE,
                                 .first_group = window.left % HW_TILE_SIZE / HW_GROUP_SIZE,
                                 .last_group = window.right % HW_TILE_SIZE / HW_GROUP_SIZE,
                                 .first_row = window.top % HW_TILE_SIZE,
                                 .last_row = window.bottom % HW_TILE_SIZE,
                                 .kind = HW_KIND_TILE};
    uint32_t word = 0;
    hw_pack_tile(&tile, &word);
    hw_link_put(state->link, &word, 1);
    state->tile_centre = (hw_point){(tile.x * HW_TILE_SIZE + HW_TILE_SIZE / 2) * HW_SUBPIXELS,
                                    (tile.y * HW_TILE_SIZE + HW_TILE_SIZE / 2) * HW_SUBPIXELS};
}

static void put_bin(encoding *state, const hw_bin *bin) {
    open_tile(state, bin->window);
    uint32_t surface = UINT32_MAX;
    for (size_t i = 0; i < bin->triangles.count; i++) {
        const hw_triangle *triangle = &state->frame->triangles.items[bin->triangles.items[i]];
        /* Binning fetched the start of each vertex, but its end may lie in the next cache line. */
        const size_t ahead = i + 4 < bin->triangles.count ? i + 4 : i;
        const uint32_t *soon = state->frame->triangles.items[bin->triangles.items[ahead]].vertices;
        for (int k = 0; k < 3; k++)
            __builtin_prefetch(&state->frame->vertices.items[soon[k]].in_large_triangle);
        if (triangle->surface != surface) {
            surface = triangle->surface;
            if (needs_material(state, surface)) {
                load_materials(state, &bin->triangles.items[i], bin->triangles.count - i);
            }
            use_surface(state, surface);
        }
        if (hw_has_albedo(&state->frame->surfaces.items[surface])) {
            hw_put_detailed_triangle(state->encoder->details, triangle, bin->window, put_triangle,
                                     state);
        } else {
            put_triangle(state, triangle);
        }
        release_corners(state, triangle);
    }
    hw_link_put_flush(state->link);
}

/* The bins of a tile have one centre, so they share the vertices that are stored. */
static void put_tile(encoding *state, const hw_bin bins[HW_BINS_IN_TILE]) {
    const hw_bin *due[HW_BINS_IN_TILE];
    int count = 0;
    for (const hw_bin *bin = bins; bin < bins + HW_BINS_IN_TILE; bin++) {
        if (bin->triangles.count == 0 ||
            hw_link_has_delivered(state->link, bin->window.left, bin->window.top)) {
            continue;
        }
        due[count++] = bin;
        for (size_t i = 0; i < bin->triangles.count; i++) {
            const uint32_t *corners =
                state->frame->triangles.items[bin->triangles.items[i]].vertices;
            for (int k = 0; k < 3; k++) state->encoder->places.items[corners[k]].uses_left++;
        }
    }
    for (int i = 0; i < count; i++) put_bin(state, due[i]);
}

bool hw_encode_frame(hw_encoder *encoder, const hw_frame *frame, hw_link *link) {
    if (!HW_RESERVE(&frame->allocator, encoder->places, frame->vertices.count) ||
        !HW_RESERVE(&frame->allocator, encoder->materials_loaded, frame->surfaces.count) ||
        !hw_bin_rows(&encoder->bins, frame)) {
        return false;
    }
    if (frame->has_details) {
        if (!encoder->details) encoder->details = hw_details_create(&frame->allocator);
        if (!encoder->details) return false;
        hw_details_begin_frame(encoder->details, frame, link);
    }
    encoding state = {.encoder = encoder,
                      .frame = frame,
                      .link = link,
                      .depth = hw_fit_depth(frame),
                      .mode_in_use = -1};
    for (size_t i = 0; i < frame->surfaces.count; i++) encoder->materials_loaded.items[i] = 0;
    for (; state.free_count < vertex_slots; state.free_count++)
        state.free_slots[state.free_count] = (int16_t)(vertex_slots - 1 - state.free_count);
    for (size_t i = 0; i < frame->vertices.count; i++)
        encoder->places.items[i] = (hw_vertex_place){.slot = -1};
    put_view_and_lights(&state);
    if (frame->surfaces.count > 1) load_materials(&state, NULL, frame->triangles.count);

    for (int row = 0; row < HW_MAX_TILES_ACROSS && link->status == HALFWAY_OK; row++) {
        if (encoder->bins.rows[row].count == 0) continue;
        if (!hw_bin_tiles(&encoder->bins, frame, row, hidden_depth_steps / state.depth.gain)) {
            return false;
        }
        for (int column = 0; column < HW_MAX_TILES_ACROSS; column++)
            put_tile(&state, encoder->bins.tiles[column]);
    }
    return true;
}

void hw_encoder_release(hw_encoder *encoder, const halfway_allocator *allocator) {
    hw_bins_release(&encoder->bins, allocator);
    hw_free(allocator, encoder->details);
    hw_free(allocator, encoder->places.items);
    hw_free(allocator, encoder->materials_loaded.items);
}
