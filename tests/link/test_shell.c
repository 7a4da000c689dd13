/* The shells at their pins, with the C model in the core's place. */
#include "link/rig.h"
#include "protocol/format.h"
#include "support/files.h"

#include <stdlib.h>

static rig *connected(const char *board, unsigned word_clocks, uint64_t timeout) {
    rig *bench =
        rig_create((hw_board_desc){.name = board, .stand_in = true, .word_clocks = word_clocks});
    assert_int_equal(rig_connect(bench, timeout), HALFWAY_OK);
    return bench;
}

static halfway_stats draw_without_retry(rig *bench, const halfway_scene *scene) {
    halfway_stats stats;
    if (rig_draw(bench, scene, &stats) != HALFWAY_OK) fail_msg("%s", bench->error.message);
    assert_int_equal(stats.retries, 0);
    assert_false(bench->board->pins.error);
    return stats;
}

static halfway_scene *busy_scene(int width) {
    halfway_scene *scene = NULL;
    assert_int_equal(
        halfway_load_scene(&(halfway_load_desc){.width = width, .height = width / 2}, &scene, NULL),
        HALFWAY_OK);
    return scene;
}

static void idle_for(hw_board *board, uint64_t time) {
    for (const uint64_t end = board->now + time; board->now < end;) hw_board_run_packet(board);
}

static void assert_slow_core_is_not_overrun(const char *board, unsigned word_clocks, int width,
                                            uint64_t queue_bytes) {
    rig *bench = connected(board, word_clocks, 10 * MILLISECOND);
    halfway_scene *scene = busy_scene(width);
    assert_true(draw_without_retry(bench, scene).bytes_to_device > 3 * queue_bytes);
    halfway_free_scene(scene);
    rig_destroy(bench);
}

static void credits_keep_a_uart_from_overrunning_a_slow_core(void **state) {
    (void)state;
    assert_slow_core_is_not_overrun("icebreaker", 200, 96, 16384);
    assert_slow_core_is_not_overrun("ulx3s-12f", 1200, 48, 4096);
}

static void the_fifo_waits_for_a_slow_core(void **state) {
    (void)state;
    assert_slow_core_is_not_overrun("ulx3s-85f:fifo", 30, 96, 4096);
}

static void uarts_allow_for_a_bridge_that_is_two_percent_out(void **state) {
    (void)state;
    const char *boards[] = {"icebreaker", "ulx3s-12f", "ulx3s-85f"};
    for (size_t i = 0; i < 2 * COUNT(boards); i++) {
        rig *bench = connected(boards[i / 2], 0, 5 * MILLISECOND);
        hw_bridge *bridge = bench->board->port;
        bridge->bit_time = bridge->bit_time * (i % 2 ? 102 : 98) / 100;
        draw_without_retry(bench, scattered_scene(1));
        rig_destroy(bench);
    }
}

static void a_slow_frame_is_not_taken_for_a_dead_board(void **state) {
    (void)state;
    const uint64_t timeout = 6 * MILLISECOND;
    rig *bench = connected("ulx3s-85f:fifo", 20000, timeout);
    const halfway_stats stats = draw_without_retry(bench, scattered_scene(1));
    assert_true(stats.cycles * 2 * bench->board->half_period > timeout);
    rig_destroy(bench);
}

static void links_reach_their_ceilings(void **state) {
    (void)state;
    static const struct {
        const char *board;
        double least, most; /* MB/s; the model of USB gives the FIFO 41 */
    } cases[] = {{"icebreaker", 1.15, 1.21}, {"ulx3s-85f:fifo", 35, 42}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        rig *bench = connected(cases[i].board, 0, 5 * MILLISECOND);
        halfway_link_figures link;
        assert_int_equal(halfway_measure_link(bench->device, &link, NULL), HALFWAY_OK);
        assert_int_equal(link.clock_hz, bench->board->facts->mhz * 1000000);
        assert_in_range(link.to_device, 1e6 * cases[i].least, 1e6 * cases[i].most);
        assert_in_range(link.from_device, 1e6 * cases[i].least, 1e6 * cases[i].most);
        rig_destroy(bench);
    }
}

static void a_frame_on_the_fifo_does_not_wait_for_the_latency_timer(void **state) {
    (void)state;
    rig *bench = connected("ulx3s-85f:fifo", 0, 5 * MILLISECOND);
    const uint64_t start = bench->board->now;
    draw_without_retry(bench, scattered_scene(2));
    assert_true(bench->board->now - start < MILLISECOND / 2);
    rig_destroy(bench);
}

static void counters_cover_one_frame_each(void **state) {
    (void)state;
    enum { word_clocks = 1000, mbaud = 12, bits_in_byte = 10 };
    rig *bench = connected("icebreaker", word_clocks, 20 * MILLISECOND);
    const uint64_t byte_clocks = (bench->board->facts->mhz * bits_in_byte + mbaud - 1) / mbaud;
    for (int frame = 0; frame < 2; frame++) {
        idle_for(bench->board, 5 * MILLISECOND);
        assert_false(bench->board->pins.busy);
        const halfway_stats stats = draw_without_retry(bench, scattered_scene(2));
        /* The last 16 words or fewer are padding, after the frame. */
        const uint64_t words = stats.bytes_to_device / 4;
        assert_in_range(stats.cycles, (words - 20) * word_clocks, (words + 20) * word_clocks);
        assert_in_range(stats.command_stalls, 1, 100);
        assert_in_range(stats.reply_stalls, (byte_clocks - 2) * (stats.bytes_from_device - 60),
                        byte_clocks * stats.bytes_from_device);
        idle_for(bench->board, MILLISECOND);
    }
    rig_destroy(bench);
}

/* Drives the UART's pin in the bridge's place. Returns whether the shell sent anything meanwhile.
 */
static bool hold_line(hw_board *board, bool level, int clocks) {
    bool answered = false;
    board->shell_inputs.async_rst = false;
    board->shell_inputs.uart_rx = level;
    for (int edge = 0; edge < 2 * clocks; edge++) {
        board->shell_inputs.clk = !board->shell_inputs.clk;
        hw_shell_evaluate(board->shell, &board->shell_inputs, &board->pins);
        answered |= !board->pins.uart_tx;
    }
    return answered;
}

static void a_glitch_is_not_taken_for_a_start_bit(void **state) {
    (void)state;
    enum { mbaud = 3 };
    rig *bench = rig_create((hw_board_desc){.name = "ulx3s-12f", .stand_in = true});
    hw_board *board = bench->board;
    const int bit_clocks = (int)(board->facts->mhz + mbaud / 2) / mbaud;
    hold_line(board, true, 20 * bit_clocks);
    hold_line(board, false, 2);
    assert_false(hold_line(board, true, 3 * bit_clocks));
    const int restart[] = {HW_LINK_ESCAPE, HW_CODE_RESTART};
    for (int i = 0; i < 20; i++)
        hold_line(board, (0x200 | restart[i / 10] << 1) >> i % 10 & 1, bit_clocks);
    assert_true(hold_line(board, true, 20 * bit_clocks));
    rig_destroy(bench);
}

static void the_port_that_restarts_last_has_the_core(void **state) {
    (void)state;
    rig *bench = connected("ulx3s-85f:fifo", 0, 5 * MILLISECOND);
    hw_board *board = bench->board;
    for (int turn = 0; turn < 2; turn++) {
        board->port = turn ? &board->fifo : &board->uart;
        assert_int_equal(rig_connect(bench, 5 * MILLISECOND), HALFWAY_OK);
        draw_without_retry(bench, scattered_scene(1));
    }
    rig_destroy(bench);
}

static void the_lights_show_busy_and_error(void **state) {
    (void)state;
    rig *bench = connected("icebreaker", 0, 5 * MILLISECOND);
    bench->sound.send(&bench->host, (const uint8_t[]){1}, 1);
    bench->sound.receive(&bench->host, (uint8_t[1]){0}, 1, true);
    assert_true(bench->board->pins.busy);
    assert_int_equal(rig_draw(bench, scattered_scene(1), NULL), HALFWAY_OK);
    assert_false(bench->board->pins.busy);

    bench->down = (wire){.kind = HARM_FLIP, .at = 6, .flips = 1};
    assert_int_equal(rig_draw(bench, scattered_scene(1), NULL), HALFWAY_OK);
    assert_true(bench->board->pins.error);
    assert_false(bench->board->pins.alive);
    idle_for(bench->board, 950 * MILLISECOND);
    assert_true(bench->board->pins.alive && bench->board->pins.error);
    idle_for(bench->board, 930 * MILLISECOND);
    assert_false(bench->board->pins.alive || bench->board->pins.error);
    rig_destroy(bench);
}

static void a_board_without_a_bitstream_says_how_to_load_one(void **state) {
    (void)state;
    rig *bench = rig_create((hw_board_desc){.name = "icebreaker", .stand_in = true});
    bench->board->no_bitstream = true;
    assert_int_equal(rig_connect(bench, 3 * MILLISECOND), HALFWAY_DEVICE_FAULT);
    assert_contains(bench->error.message, "make program");
    rig_destroy(bench);
}

/* Answers a restart as a shell of another version would, or else talks for ever. */
typedef struct {
    uint8_t hello[HW_HELLO_BYTES];
    bool babbles;
} stranger;

static ptrdiff_t stranger_send(void *context, const uint8_t *bytes, size_t count) {
    ((stranger *)context)->hello[1] = bytes[count - 1];
    return (ptrdiff_t)count;
}

static ptrdiff_t stranger_receive(void *context, uint8_t *bytes, size_t capacity, bool wait) {
    (void)wait;
    const stranger *board = context;
    const size_t count = board->babbles ? capacity : HW_HELLO_BYTES;
    for (size_t i = 0; i < count; i++) bytes[i] = board->babbles ? 'x' : board->hello[i];
    return (ptrdiff_t)count;
}

static void assert_stranger_is_refused(stranger board, const char *cause) {
    halfway_device *device = NULL;
    halfway_error error;
    const halfway_transport transport = {
        .send = stranger_send, .receive = stranger_receive, .context = &board, .to_board = true};
    assert_int_equal(halfway_connect(&transport, &device, &error), HALFWAY_DEVICE_FAULT);
    assert_contains(error.message, cause);
    assert_contains(error.message, "make program");
}

static void other_bitstreams_are_refused(void **state) {
    (void)state;
    assert_stranger_is_refused((stranger){.hello = {0xD9, 0, 7, 12, 50, 0xFF ^ 7 ^ 12 ^ 50}},
                               "link version 7");
    assert_stranger_is_refused((stranger){.babbles = true}, "does not answer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(credits_keep_a_uart_from_overrunning_a_slow_core),
        cmocka_unit_test(the_fifo_waits_for_a_slow_core),
        cmocka_unit_test(uarts_allow_for_a_bridge_that_is_two_percent_out),
        cmocka_unit_test(a_glitch_is_not_taken_for_a_start_bit),
        cmocka_unit_test(a_slow_frame_is_not_taken_for_a_dead_board),
        cmocka_unit_test(links_reach_their_ceilings),
        cmocka_unit_test(a_frame_on_the_fifo_does_not_wait_for_the_latency_timer),
        cmocka_unit_test(counters_cover_one_frame_each),
        cmocka_unit_test(the_port_that_restarts_last_has_the_core),
        cmocka_unit_test(the_lights_show_busy_and_error),
        cmocka_unit_test(a_board_without_a_bitstream_says_how_to_load_one),
        cmocka_unit_test(other_bitstreams_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
