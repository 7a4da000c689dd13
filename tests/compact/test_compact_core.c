/* The compact core at its pins. HALFWAY_SEEDS sets the number of scenes, and adds to the noise. */
#include "compact/machine.h"
#include "core_shim.h"
#include "model/model.h"
#include "protocol/link.h"
#include "support/pictures.h"
#include "support/random_scene.h"

#include <string.h>

enum { word_bytes = 4, resync_words = 64, silent_clocks = 1 << 24, kept_words = 1024 };

typedef struct {
    hw_core *core;
    hw_core_inputs inputs;
    hw_core_outputs outputs;
    random_source random;
    int stall_percent;
    uint64_t clocks;
    uint32_t sent[kept_words]; /* since `sent_count` was last cleared, as far as they fit */
    int sent_count;
    uint8_t replies[1 << 20];
    size_t reply_bytes;
} bench;

static bench pins;
static random_scene storage;

static void power_up(uint32_t seed, int stall_percent) {
    if (pins.core) hw_core_destroy(pins.core);
    memset(&pins, 0, sizeof pins);
    pins.core = hw_core_create(HW_CORE_halfway_compact_core, 24000000, seed, NULL);
    assert_non_null(pins.core);
    pins.random.state = seed;
    pins.stall_percent = stall_percent;
    for (int i = 0; i < 2; i++) {
        hw_core_clock(pins.core, &(hw_core_inputs){.reset = true}, &pins.outputs);
    }
}

static bool stalls(void) { return random_below(&pins.random, 100) < pins.stall_percent; }

static void run_clock(void) {
    const bool taken = pins.inputs.command_valid && pins.outputs.command_ready;
    pins.inputs.reply_ready = pins.outputs.reply_valid && !stalls();
    if (pins.inputs.reply_ready) {
        assert_true(pins.reply_bytes < sizeof pins.replies);
        memcpy(pins.replies + pins.reply_bytes, pins.outputs.reply_data, word_bytes);
        pins.reply_bytes += word_bytes;
    }
    hw_core_clock(pins.core, &pins.inputs, &pins.outputs);
    pins.inputs.command_valid &= !taken;
    pins.clocks++;
}

static void send_word(uint32_t word) {
    if (pins.sent_count < kept_words) pins.sent[pins.sent_count++] = word;
    while (stalls()) run_clock();
    hw_store_word(pins.inputs.command_data, word);
    pins.inputs.command_valid = true;
    for (int clocks = 0; pins.inputs.command_valid; clocks++) {
        if (clocks == silent_clocks) fail_msg("the core takes no more commands");
        run_clock();
    }
}

static ptrdiff_t send_bytes(void *context, const uint8_t *bytes, size_t count) {
    (void)context;
    for (size_t at = 0; at < count; at += word_bytes) send_word(hw_load_word(bytes + at));
    return (ptrdiff_t)count;
}

static ptrdiff_t receive_bytes(void *context, uint8_t *bytes, size_t capacity, bool wait) {
    (void)context;
    for (int i = 0; wait && pins.reply_bytes == 0 && i < silent_clocks; i++) run_clock();
    const size_t count = pins.reply_bytes < capacity ? pins.reply_bytes : capacity;
    memcpy(bytes, pins.replies, count);
    pins.reply_bytes -= count;
    memmove(pins.replies, pins.replies + count, pins.reply_bytes);
    return (ptrdiff_t)count;
}

static const halfway_transport transport = {.send = send_bytes, .receive = receive_bytes};

static halfway_device *connect_core(void) {
    halfway_device *device = NULL;
    halfway_error error;
    if (halfway_connect(&transport, &device, &error)) fail_msg("%s", error.message);
    pins.sent_count = 0;
    return device;
}

static uint64_t assert_drawn_as_by_the_model(halfway_device *device, const halfway_scene *scene) {
    const picture actual = picture_on(device, scene);
    const picture expected = picture_of("model", scene);
    assert_true(pictures_equal(&actual, &expected));
    assert_int_equal(actual.stats.pixels_shaded, expected.stats.pixels_shaded);
    const uint64_t pixels = actual.stats.pixels_shaded;
    pictures_release(NULL);
    return pixels;
}

/* A wall that fills the picture, under a point light. */
static const halfway_scene *lit_wall(int size) {
    static soup triangles;
    static halfway_object wall;
    static halfway_scene scene;
    static const halfway_material glossy = {
        .diffuse = {0.2F, 0.4F, 0.7F}, .specular = {0.5F, 0.5F, 0.5F}, .shininess = 64};
    static const halfway_light lamp = {.type = HALFWAY_LIGHT_POINT,
                                       .color = {1.6F, 1.6F, 1.6F},
                                       .position = {-0.5, 0.25, -1},
                                       .attenuation = {0, 0, 1}};
    vec3 corners[6];
    quad_corners((vec3){0, 0, -2}, (vec3){4, 0, 0.5}, (vec3){0, 4, 0}, corners);
    wall = (halfway_object){.mesh = soup_of(&triangles, corners, 6, (vec3){-0.125, 0, 1}),
                            .materials = &glossy,
                            .material_count = 1};
    scene = standard_scene(size, &wall, 1);
    scene.lights = &lamp;
    scene.light_count = 1;
    return &scene;
}

static uint32_t control_word(int opcode, int slot) {
    uint32_t word = 0;
    hw_pack_control(&(hw_control_record){.opcode = opcode, .slot = slot}, &word);
    return word;
}

/* Whatever came before, two flushes after the zeros leave a report last. */
static void assert_resynchronizes(void) {
    const uint32_t flushes[] = {control_word(HW_OP_FLUSH, 0), 0, control_word(HW_OP_FLUSH, 0), 0};
    for (int i = 0; i < resync_words; i++) send_word(0);
    for (size_t i = 0; i < COUNT(flushes); i++) send_word(flushes[i]);
    /* The second of these is taken only when the last reply has gone. */
    for (int i = 0; i < 2; i++) send_word(0);
    uint32_t words[hw_report_words + hw_trailer_words + 1];
    assert_true(pins.reply_bytes >= sizeof words);
    for (size_t i = 0; i < COUNT(words); i++) {
        words[i] = hw_load_word(pins.replies + pins.reply_bytes - sizeof words + word_bytes * i);
    }
    const hw_report_record report = hw_unpack_report(words);
    assert_int_equal(report.magic, HW_REPORT_MAGIC);
    assert_int_equal(report.features, HW_FEATURE_NEEDS_BOOT);
    assert_false(hw_unpack_trailer(words + hw_report_words).intact);
    pins.reply_bytes = 0;
}

static void equals_the_model_under_stalls_from_random_registers(void **state) {
    (void)state;
    const uint32_t frames_per_device = 8;
    const uint32_t seeds = seed_count(64);
    halfway_device *device = NULL;
    uint64_t pixels = 0;
    for (uint32_t seed = 0; seed < seeds; seed++) {
        if (seed % frames_per_device == 0) {
            halfway_close(device);
            power_up(seed, (int)(seed / frames_per_device % 4 * 30));
            device = connect_core();
        }
        pixels += assert_drawn_as_by_the_model(device, random_scene_from(seed, 0, &storage));
    }
    halfway_close(device);
    assert_true(pixels > 100 * (uint64_t)seeds);
}

/* Random words, or a real frame's with some lost and some changed; either with bad tables. */
static void send_noise(const uint32_t *frame, int frame_words, bool mutates) {
    send_word(control_word(HW_OP_TABLES, random_below(&pins.random, 256)));
    for (int i = 0; i < HW_BLOCK_ENTRIES * HW_ENTRY_BITS / 32; i++) {
        send_word(random_bits(&pins.random));
    }
    for (int i = 0; i < frame_words; i++) {
        const int harm = random_below(&pins.random, 40);
        const uint32_t flip = harm < 4 ? 1U << random_below(&pins.random, 32) : 0;
        if (harm != 4) send_word(mutates ? frame[i] ^ flip : random_bits(&pins.random));
    }
}

static void no_stream_wedges_it_booted_or_not(void **state) {
    (void)state;
    power_up(0, 0);
    halfway_device *device = connect_core();
    assert_drawn_as_by_the_model(device, lit_wall(16));
    halfway_close(device);
    uint32_t frame[kept_words];
    const int frame_words = pins.sent_count;
    memcpy(frame, pins.sent, sizeof frame);

    for (uint32_t round = 0; round < 12 + seed_count(0) / 50; round++) {
        if (round % 3 == 0) power_up(round, 20);
        for (int i = 0; i < 4; i++) send_noise(frame, frame_words, round % 2);
        assert_resynchronizes();
        device = connect_core();
        assert_int_equal(assert_drawn_as_by_the_model(device, lit_wall(16)), 16 * 16);
        halfway_close(device);
    }
}

/* The encoder sends none of these, so only a comparison of the replies' bytes tries them. */
static void odd_commands_get_the_models_replies(void **state) {
    (void)state;
    power_up(1, 50);
    halfway_device *device = connect_core();
    assert_drawn_as_by_the_model(device, lit_wall(16));
    halfway_close(device);

    /* Tiles that are inside out, that open, and that find one open. Each has both windings of
     * a triangle of the wall's, a NOP with operands and an unknown opcode. */
    const hw_tile_record tiles[] = {
        {.first_group = 2, .last_group = 1, .kind = HW_KIND_TILE},
        {.first_row = 9, .last_row = 8, .kind = HW_KIND_TILE},
        {.first_group = 1, .last_group = 1, .first_row = 3, .last_row = 11, .kind = HW_KIND_TILE},
        {.last_group = 7, .last_row = 63, .kind = HW_KIND_TILE}};
    const int first_odd_word = pins.sent_count;
    for (size_t i = 0; i < COUNT(tiles); i++) {
        uint32_t words[] = {0, 0, 0, control_word(HW_OP_NOP, 7), control_word(63, 7)};
        hw_pack_tile(&tiles[i], &words[0]);
        hw_pack_triangle(&(hw_triangle_record){.slot = {0, 1, 2}, .is_triangle = 1}, &words[1]);
        hw_pack_triangle(&(hw_triangle_record){.slot = {2, 1, 0}, .is_triangle = 1}, &words[2]);
        for (size_t k = 0; k < COUNT(words); k++) send_word(words[k]);
    }
    const uint32_t ending[] = {control_word(HW_OP_FLUSH, 0), 12345, 0, 0};
    for (size_t i = 0; i < COUNT(ending); i++) send_word(ending[i]);

    halfway_transport model;
    assert_true(hw_model_open(&model));
    static uint8_t expected[HW_MAX_REPLY_BYTES];
    size_t expected_bytes = 0;
    for (int i = 0; i < pins.sent_count; i++) {
        uint8_t bytes[word_bytes];
        hw_store_word(bytes, pins.sent[i]);
        assert_int_equal(model.send(model.context, bytes, word_bytes), word_bytes);
        const ptrdiff_t count = model.receive(model.context, expected, sizeof expected, false);
        if (i >= first_odd_word) expected_bytes += (size_t)count;
    }
    hw_model_close(model.context);
    assert_true(expected_bytes > 40);
    assert_int_equal(pins.reply_bytes, expected_bytes);
    assert_memory_equal(pins.replies, expected, expected_bytes);
}

static void a_point_light_takes_under_63_clocks_a_pixel(void **state) {
    (void)state;
    power_up(2, 0);
    halfway_device *device = connect_core();
    pins.clocks = 0;
    const uint64_t pixels = assert_drawn_as_by_the_model(device, lit_wall(128));
    halfway_close(device);
    assert_int_equal(pixels, 128 * 128);
    assert_in_range(pins.clocks, pixels, 63 * pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equals_the_model_under_stalls_from_random_registers),
        cmocka_unit_test(no_stream_wedges_it_booted_or_not),
        cmocka_unit_test(odd_commands_get_the_models_replies),
        cmocka_unit_test(a_point_light_takes_under_63_clocks_a_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
