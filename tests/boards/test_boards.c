/* Each board's shell together with its RTL core, through the pins. */
#include "device/device.h"
#include "link/rig.h"
#include "support/files.h"
#include "support/random_scene.h"

static void draws_as_the_model_does(void **state) {
    halfway_device *device = NULL;
    halfway_error error;
    if (halfway_open(&(halfway_device_desc){.name = *state, .stall_seed = 5}, &device, &error)) {
        fail_msg("%s", error.message);
    }
    const halfway_scene *scene = scattered_scene(2);
    const picture actual = picture_on(device, scene);
    const picture expected = picture_of("model", scene);
    assert_true(drawn_count(&actual) > 50);
    assert_true(pictures_equal(&actual, &expected));
    assert_int_equal(actual.stats.pixels_shaded, expected.stats.pixels_shaded);
    assert_int_equal(actual.stats.retries, 0);
    assert_in_range(actual.stats.command_stalls, 1, actual.stats.cycles);
    assert_in_range(actual.stats.reply_stalls, 1, actual.stats.cycles);
    halfway_close(device);
    pictures_release(NULL);
}

/* A lost byte turns the rest of a frame into nonsense, which the restart then interrupts. */
static void recovers_from_damaged_commands(void **state) {
    rig *bench = rig_create((hw_board_desc){.name = *state, .seed = 3});
    assert_int_equal(rig_connect(bench, 6 * MILLISECOND), HALFWAY_OK);
    random_source source = {1};
    for (uint32_t trial = 0; trial < seed_count(3); trial++) {
        bench->down.kind = (harm)(HARM_LOSE + trial % 3);
        bench->down.at = bench->down.passed + (uint64_t)random_below(&source, 400);
        bench->down.flips = (uint8_t)(1 + random_below(&source, 255));
        halfway_stats stats;
        assert_int_equal(rig_draw(bench, scattered_scene(2), &stats), HALFWAY_OK);
        assert_int_equal(stats.retries, 1);
    }
    rig_destroy(bench);
}

/* The fast core reads NOPs while a tile goes out, which keeps the UART busy for 1.8 ms. */
static void credits_that_fall_due_during_a_reply_are_given(void **state) {
    (void)state;
    rig *bench = rig_create((hw_board_desc){.name = "ulx3s-85f"});
    assert_int_equal(rig_connect(bench, 6 * MILLISECOND), HALFWAY_OK);
    hw_line *line = &bench->device->link.line;
    bench->board->port->latency = bench->host.timeout = MILLISECOND / 50;
    uint32_t words[2];
    hw_pack_tile(&(hw_tile_record){.last_group = 7, .last_row = 63, .kind = HW_KIND_TILE}, words);
    hw_pack_control(&(hw_control_record){.opcode = HW_OP_FLUSH}, words + 1);
    uint8_t commands[4 * HW_LINK_ALIGNMENT] = {0};
    for (size_t i = 0; i < COUNT(words); i++) hw_store_word(commands + 4 * i, words[i]);

    uint8_t bytes[2 * sizeof commands];
    const uint8_t *next = commands;
    size_t count = hw_line_escape(line, &next, commands + sizeof commands, bytes, sizeof bytes);
    assert_int_equal(bench->sound.send(&bench->host, bytes, count), count);
    const uint64_t deadline = bench->board->now + 3 * MILLISECOND / 2;
    while (bench->board->now < deadline) {
        count = (size_t)bench->sound.receive(&bench->host, bytes, sizeof bytes, true);
        assert_int_equal(hw_line_unescape(line, bytes, &count, NULL), HALFWAY_OK);
    }
    assert_int_equal(line->unread, 0);
    rig_destroy(bench);
}

static void unknown_boards_are_refused_with_the_list(void **state) {
    (void)state;
    const char *names[] = {"sim:", "sim:ulx3s", "sim:icebreaker:fifo", "sim:ulx3s-85f:uart"};
    for (size_t i = 0; i < COUNT(names); i++) {
        halfway_device *device = NULL;
        halfway_error error;
        assert_int_equal(halfway_open(&(halfway_device_desc){.name = names[i]}, &device, &error),
                         HALFWAY_BAD_INPUT);
        assert_contains(error.message, "ulx3s-85f[:fifo]");
    }
}

#define ON(board, test)                                                                            \
    { #test " on " board, test, NULL, NULL, board }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(credits_that_fall_due_during_a_reply_are_given),
        ON("sim:icebreaker", draws_as_the_model_does),
        ON("sim:ulx3s-12f", draws_as_the_model_does),
        ON("sim:ulx3s-85f", draws_as_the_model_does),
        ON("sim:ulx3s-85f:fifo", draws_as_the_model_does),
        ON("icebreaker", recovers_from_damaged_commands),
        ON("ulx3s-85f:fifo", recovers_from_damaged_commands),
        cmocka_unit_test(unknown_boards_are_refused_with_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
