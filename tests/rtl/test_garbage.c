/* No stream of words can wedge the core or spoil a later frame. HALFWAY_SEEDS sets the number of
 * batches, each of a thousand packets. */
#include "protocol/crc.h"
#include "protocol/records.h"
#include "simulator.h"
#include "support/pictures.h"
#include "support/random_scene.h"

#include <string.h>

enum { packets_per_batch = 1000, report_bytes = 4 * (hw_report_words + hw_trailer_words + 1) };

/* The core, with the driver's latest commands kept as material for mutants. */
typedef struct {
    halfway_transport core;
    uint32_t genuine[4096];
    size_t genuine_bytes;
    uint8_t latest[2 * report_bytes]; /* of the replies */
} rig;

static ptrdiff_t keep_and_send(void *context, const uint8_t *bytes, size_t count) {
    rig *r = context;
    const ptrdiff_t sent = r->core.send(r->core.context, bytes, count);
    for (ptrdiff_t i = 0; i < sent; i++)
        ((uint8_t *)r->genuine)[r->genuine_bytes++ % sizeof r->genuine] = bytes[i];
    return sent;
}

static ptrdiff_t pass_on(void *context, uint8_t *bytes, size_t capacity, bool wait) {
    const rig *r = context;
    return r->core.receive(r->core.context, bytes, capacity, wait);
}

static void discard_replies(rig *r, bool wait) {
    uint8_t byte = 0;
    if (wait) assert_int_equal(pass_on(r, &byte, 1, true), 1);
    while (wait || pass_on(r, &byte, 1, false) == 1) {
        memmove(r->latest, r->latest + 1, sizeof r->latest - 1);
        r->latest[sizeof r->latest - 1] = byte;
        wait = false;
    }
}

static void send_word(rig *r, uint32_t word) {
    uint8_t bytes[4];
    hw_store_word(bytes, word);
    for (size_t sent = 0; sent < sizeof bytes; discard_replies(r, false)) {
        const ptrdiff_t count = r->core.send(r->core.context, bytes + sent, sizeof bytes - sent);
        assert_true(count >= 0);
        sent += (size_t)count;
    }
}

static uint32_t control_word(int opcode, uint32_t operands) {
    hw_control_record record = hw_unpack_control(&operands);
    record.opcode = opcode;
    record.kind = HW_KIND_CONTROL;
    hw_pack_control(&record, &operands);
    return operands;
}

/* Noise, a known opcode with noise for operands, or a stretch of real commands with a few flips. */
static void send_packet(rig *r, random_source *source) {
    const int kind = random_below(source, 3);
    const size_t start = random_bits(source);
    if (kind == 1)
        send_word(r, control_word(random_below(source, HW_OP_TINT + 2), random_bits(source)));
    for (size_t i = (size_t)random_below(source, 12); i < 12; i++) {
        const uint32_t flip = random_below(source, 8) ? 0 : 1U << random_below(source, 32);
        send_word(r, kind == 2 ? r->genuine[(start + i) % COUNT(r->genuine)] ^ flip
                               : random_bits(source));
    }
}

static bool is_intact_report(const uint8_t *bytes) {
    const uint32_t first[hw_report_words] = {hw_load_word(bytes)};
    return hw_unpack_report(first).magic == HW_REPORT_MAGIC &&
           hw_load_word(bytes + sizeof first) == 1;
}

/* NOPs find the start of a command and a flush ends what is open. Two more have good checksums. */
static void resynchronise(rig *r) {
    hw_crc_table table;
    hw_crc_table_init(&table);
    const uint32_t flush = control_word(HW_OP_FLUSH, 0);
    uint8_t bytes[sizeof flush];
    hw_store_word(bytes, flush);
    for (int i = 0; i < HW_MAX_COMMAND_WORDS; i++) send_word(r, 0);
    memset(r->latest, 0, sizeof r->latest);
    for (int i = 0; i < 3; i++) {
        send_word(r, flush);
        send_word(r, i ? hw_crc_add(&table, HW_CRC_START, bytes, sizeof bytes) : 0);
    }
    while (!is_intact_report(r->latest) || !is_intact_report(r->latest + report_bytes)) {
        discard_replies(r, true);
    }
}

static void good_frame_is_right_after_any_garbage(void **state) {
    static rig r;
    static random_scene storage;
    hw_backend backend = {0};
    halfway_device *device = NULL;
    assert_int_equal(hw_simulator_open(&(halfway_device_desc){0}, &r.core, &backend, NULL),
                     HALFWAY_OK);
    assert_int_equal(
        halfway_connect(
            &(halfway_transport){.send = keep_and_send, .receive = pass_on, .context = &r}, &device,
            NULL),
        HALFWAY_OK);
    for (uint32_t seed = 0; seed < seed_count(20); seed++) {
        random_source source = {seed};
        for (int i = 0; i < packets_per_batch; i++) send_packet(&r, &source);
        resynchronise(&r);
        const halfway_scene *scene = random_scene_from(seed, halfway_features(device), &storage);
        const picture rtl = picture_on(device, scene);
        const picture model = picture_of("model", scene);
        if (!pictures_equal(&rtl, &model)) fail_msg("RTL, then model, after batch %u", seed);
        pictures_release(state);
    }
    halfway_close(device);
    backend.close(r.core.context);
}

int main(void) {
    const struct CMUnitTest tests[] = {PICTURE_TEST(good_frame_is_right_after_any_garbage)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
