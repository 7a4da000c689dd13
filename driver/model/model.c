/* The command decoder and the reply writer. */
#include "model/model.h"

#include "model/raster.h"
#include "protocol/replies.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    hw_crc_table crc_table;
    hw_shader shader;
    hw_vertex_record vertices[1 << HW_SLOT_BITS];
    hw_tile_buffer tile;
    bool tile_is_open;
    uint32_t pixels_shaded;
    uint32_t crc;
    uint8_t command[4 * HW_MAX_COMMAND_WORDS];
    size_t command_bytes, command_length;
    uint8_t reply[HW_MAX_REPLY_BYTES];
    size_t reply_start, reply_end;
} model;

static int operand_words(uint32_t first) {
    const hw_triangle_record triangle = hw_unpack_triangle(&first);
    if (triangle.is_triangle) {
        return (triangle.load[0] + triangle.load[1] + triangle.load[2]) *
               (triangle.is_long ? (int)hw_vertex_words : hw_short_vertex_words);
    }
    const hw_control_record control = hw_unpack_control(&first);
    if (control.kind == HW_KIND_TILE) return 0;
    switch (control.opcode) {
    case HW_OP_VIEW: return hw_view_words;
    case HW_OP_LIGHT: return hw_light_words;
    case HW_OP_MATERIAL: return hw_material_words;
    case HW_OP_FLUSH: return 1;
    case HW_OP_PAGE: return HW_PAGE_WORDS;
    case HW_OP_MAPPING: return HW_MAPPING_WORDS;
    case HW_OP_TINT: return 3 * hw_tint_words;
    default: return 0;
    }
}

static hw_vertex_record lengthened(hw_short_vertex_record given) {
    hw_vertex_record vertex = {
        .x = given.x, .y = given.y, .depth = given.depth << HW_SHORT_DEPTH_SHIFT};
    for (int i = 0; i < 3; i++) {
        vertex.attribute[i] = given.attribute[i] * (1 << HW_SHORT_ATTRIBUTE_SHIFT);
    }
    return vertex;
}

static void draw_triangle(model *core, const uint32_t *words) {
    const hw_triangle_record triangle = hw_unpack_triangle(words++);
    const hw_vertex_record *corners[3];
    for (int i = 0; i < 3; i++) {
        hw_vertex_record *slot = &core->vertices[triangle.slot[i]];
        corners[i] = slot;
        if (!triangle.load[i]) continue;
        *slot =
            triangle.is_long ? hw_unpack_vertex(words) : lengthened(hw_unpack_short_vertex(words));
        words += triangle.is_long ? (int)hw_vertex_words : hw_short_vertex_words;
    }
    if (core->tile_is_open)
        core->pixels_shaded += hw_rasterize(&core->shader, corners, &core->tile);
}

static void open_tile(model *core, hw_tile_record tile) {
    if (core->tile_is_open || tile.first_group > tile.last_group ||
        tile.first_row > tile.last_row) {
        return;
    }
    core->tile_is_open = true;
    core->tile.record = tile;
    core->tile.scissor = hw_window_of(&tile);
    memset(core->tile.samples, -1, sizeof core->tile.samples);
}

static void put_words(model *core, const uint32_t *words, int count) {
    for (int i = 0; i < count; i++, core->reply_end += 4) {
        hw_store_word(core->reply + core->reply_end, words[i]);
    }
}

static void put_tile(model *core) {
    const hw_box window = hw_window_of(&core->tile.record);
    const int width = window.right - window.left + 1;
    const int height = window.bottom - window.top + 1;
    uint8_t rgb[HW_TILE_SIZE * HW_TILE_ROW_BYTES];
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            hw_resolve(&core->shader, &core->tile, window.left + x, window.top + y,
                       &rgb[y * HW_TILE_ROW_BYTES + 3 * x]);
        }
    }
    uint32_t word = 0;
    hw_pack_tile(&core->tile.record, &word);
    put_words(core, &word, 1);
    core->reply_end +=
        hw_compress_window(rgb, width / HW_GROUP_SIZE, height, core->reply + core->reply_end);
    while (core->reply_end % 4 != 0) core->reply[core->reply_end++] = 0;
}

static void put_report(model *core) {
    uint32_t words[hw_report_words];
    hw_pack_report(
        &(hw_report_record){.magic = HW_REPORT_MAGIC,
                            .version = HW_PROTOCOL_VERSION,
                            .kind = HW_KIND_CONTROL,
                            .features = HW_FEATURE_TINTS | HW_FEATURE_TEXTURES | HW_FEATURE_SAMPLES,
                            .pixels_shaded = (int32_t)core->pixels_shaded},
        words);
    put_words(core, words, hw_report_words);
    core->pixels_shaded = 0;
}

static void flush(model *core, bool intact) {
    core->reply_start = core->reply_end = 0;
    if (core->tile_is_open) {
        put_tile(core);
    } else {
        put_report(core);
    }
    uint32_t word = 0;
    hw_pack_trailer(&(hw_trailer_record){.intact = intact}, &word);
    put_words(core, &word, 1);
    const uint32_t crc = hw_crc_add(&core->crc_table, HW_CRC_START, core->reply, core->reply_end);
    put_words(core, &crc, 1);
    core->tile_is_open = false;
    core->crc = HW_CRC_START;
}

static void set_scissor(hw_tile_buffer *tile, hw_scissor_record given) {
    tile->scissor = hw_box_overlap((hw_box){given.left, given.top, given.right, given.bottom},
                                   hw_window_of(&tile->record));
}

static void obey_control(model *core, const uint32_t *words) {
    const hw_control_record control = hw_unpack_control(words);
    const uint32_t *operands = words + 1;
    hw_shader *shader = &core->shader;
    const int material = (int)hw_wrap_U(control.slot, HW_MATERIAL_BITS);
    switch (control.opcode) {
    case HW_OP_VIEW:
        if (!core->tile_is_open) shader->view = hw_unpack_view(operands);
        break;
    case HW_OP_LIGHT:
        shader->lights[hw_wrap_U(control.slot, HW_LIGHT_BITS)] = hw_unpack_light(operands);
        break;
    case HW_OP_MATERIAL: shader->materials[material] = hw_unpack_material(operands); break;
    case HW_OP_USE:
        shader->material = material;
        shader->mode = control.mode % HW_MODE_TEXTURED;
        shader->albedo.textured = control.mode & HW_MODE_TEXTURED;
        shader->albedo.tinted = control.mode & HW_MODE_TINTED;
        break;
    case HW_OP_SCISSOR: set_scissor(&core->tile, hw_unpack_scissor(words)); break;
    case HW_OP_PAGE: hw_store_page(&shader->albedo, control.slot, operands); break;
    case HW_OP_MAPPING: shader->albedo.mapping = hw_unpack_mapping(operands); break;
    case HW_OP_TINT:
        for (size_t i = 0; i < 3; i++)
            shader->albedo.tint[i] = hw_unpack_tint(operands + i * hw_tint_words);
        break;
    /* Adding a checksum to itself leaves zero. */
    case HW_OP_FLUSH: flush(core, core->crc == 0); break;
    default: break;
    }
}

static void obey(model *core) {
    uint32_t words[HW_MAX_COMMAND_WORDS] = {0};
    const size_t count = core->command_length / 4;
    for (size_t i = 0; i < count; i++) words[i] = hw_load_word(core->command + 4 * i);
    const hw_control_record control = hw_unpack_control(words);
    if (control.kind == HW_KIND_CONTROL && control.opcode == HW_OP_NOP) return;
    core->crc = hw_crc_add(&core->crc_table, core->crc, core->command, core->command_length);
    if (control.kind == HW_KIND_CONTROL) {
        obey_control(core, words);
    } else if (control.kind == HW_KIND_TILE) {
        open_tile(core, hw_unpack_tile(words));
    } else {
        draw_triangle(core, words);
    }
}

static ptrdiff_t model_send(void *context, const uint8_t *bytes, size_t count) {
    model *core = context;
    size_t taken = 0;
    while (taken < count && core->reply_start == core->reply_end) {
        core->command[core->command_bytes++] = bytes[taken++];
        if (core->command_bytes == 4) {
            core->command_length = 4 + 4 * (size_t)operand_words(hw_load_word(core->command));
        }
        if (core->command_bytes == core->command_length) {
            obey(core);
            core->command_bytes = 0;
        }
    }
    return (ptrdiff_t)taken;
}

static ptrdiff_t model_receive(void *context, uint8_t *bytes, size_t capacity, bool wait) {
    (void)wait; /* every reply is ready as soon as it is asked for */
    model *core = context;
    const size_t ready = core->reply_end - core->reply_start;
    const size_t count = ready < capacity ? ready : capacity;
    memcpy(bytes, core->reply + core->reply_start, count);
    core->reply_start += count;
    return (ptrdiff_t)count;
}

bool hw_model_open(halfway_transport *transport) {
    model *core = calloc(1, sizeof *core);
    if (!core) return false;
    hw_crc_table_init(&core->crc_table);
    hw_tables_init(&core->shader.tables);
    core->crc = HW_CRC_START;
    *transport = (halfway_transport){.send = model_send, .receive = model_receive, .context = core};
    return true;
}

void hw_model_close(void *context) { free(context); }

void hw_model_take_notes(void *context, hw_shade_notes *notes) {
    ((model *)context)->shader.notes = notes;
}
