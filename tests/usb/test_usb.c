/* The `halfway` command, through the real libusb, against the boards' shells under umockdev. The
 * C model takes the core's place, except where a test says that it does not. */
#include "emulator/descriptors.h"
#include "emulator/usb_device.h"
#include "support/cli.h"

#include <linux/capability.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>

#define COMPARE "compare --against model --stats stats.json --size "

static UMockdevTestbed *testbed;
static hw_usb_device devices[3];
static int device_count;
static char *command;

static int start_usb(void **state) {
    g_setenv("HALFWAY_USB_TIMEOUT_MS", "20000", true);
    testbed = hw_emulator_start();
    return files_enter(state);
}

static int stop_usb(void **state) {
    g_clear_object(&testbed);
    while (device_count > 0) {
        hw_board *board = devices[--device_count].board;
        if (board->fifo.violation) return 1;
        hw_board_destroy(board);
    }
    return files_leave(state);
}

/* The first is "usb:1-1". */
static hw_usb_device *plug(const char *board, hw_usb_device device) {
    assert_int_equal(
        hw_board_create(&(hw_board_desc){.name = board, .stand_in = true}, &device.board, NULL),
        HALFWAY_OK);
    hw_usb_device *plugged = &devices[device_count++];
    *plugged = device;
    assert_true(hw_emulator_plug(testbed, plugged, device_count, NULL));
    return plugged;
}

static void assert_retried(bool retried) {
    const char *stats = files_read("stats.json", &(size_t){0});
    assert_contains(stats, "\"retries\": ");
    assert_int_equal(!strstr(stats, "\"retries\": 0"), retried);
}

static void assert_draws_on(const char *board, const char *arguments) {
    const hw_usb_device *device = plug(board, (hw_usb_device){0});
    assert_contains(cli_expect(0, arguments), "pass: 0 of");
    assert_retried(false);
    assert_true(device->bytes_read > 2 * (int)device->board->port->facts->packet_bytes);
    assert_false(device->driver_detached);
}

static void an_ft2232h_carries_a_frame(void **state) {
    (void)state;
    assert_draws_on("icebreaker", COMPARE "130x40 --device usb");
}

static void an_ft231x_carries_a_frame(void **state) {
    (void)state;
    assert_draws_on("ulx3s-85f", COMPARE "24x16 --device usb");
}

static void an_ft232h_carries_a_frame(void **state) {
    (void)state;
    assert_draws_on("ulx3s-85f:fifo", COMPARE "320x240 --device usb");
}

static void users_can_run_the_self_test_on_an_emulated_board_with_its_rtl_core(void **state) {
    (void)state;
    g_unsetenv("LD_PRELOAD");
    g_autofree char *output = NULL;
    int status = -1;
    assert_true(g_spawn_sync(NULL,
                             (char *[]){HALFWAY_EMULATE, "ulx3s-85f:fifo", command, "selftest",
                                        "--device", "usb", "--size", "32x24", NULL},
                             NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL, &status, NULL));
    assert_int_equal(status, 0);
    assert_contains(output, "MB/s to the board");
    assert_contains(output, "self-test passed");
}

static void a_stranger_is_listed_but_used_only_if_named(void **state) {
    (void)state;
    const hw_usb_device *gadget =
        plug("icebreaker", (hw_usb_device){.product = "Laser cutter", .serial = "CUT1"});
    assert_contains(cli_expect(0, "devices"), "\"Laser cutter\", also usb:CUT1, not a known board");
    assert_contains(cli_expect(3, "render --device usb"), "no board found");
    assert_contains(cli_expect(3, "render --device usb:"), "no board found");
    plug("ulx3s-85f:fifo", (hw_usb_device){0});
    cli_expect(0, COMPARE "8x8 --device usb");
    assert_int_equal(gadget->commands, 0);
    cli_expect(0, COMPARE "8x8 --device usb:CUT1");
    assert_true(gadget->commands > 0);
}

static void two_boards_need_a_name(void **state) {
    (void)state;
    const hw_usb_device *first = plug("ulx3s-85f", (hw_usb_device){0});
    plug("icebreaker", (hw_usb_device){0});
    const char *output = cli_expect(2, "render --device usb");
    assert_contains(output, "usb:1-1 (ULX3S FPGA 85K");
    assert_contains(output, "usb:1-2 (iCEBreaker");
    cli_expect(0, COMPARE "8x8 --device usb:1-2");
    assert_int_equal(first->commands, 0);
}

static void no_board_and_no_bitstream_say_what_to_do(void **state) {
    (void)state;
    assert_contains(cli_expect(0, "devices"), "No board is on USB");
    assert_contains(cli_expect(3, "selftest --device usb"), "halfway devices");
    plug("ulx3s-85f:fifo", (hw_usb_device){0})->board->no_bitstream = true;
    g_setenv("HALFWAY_USB_TIMEOUT_MS", "50", true);
    const char *output = cli_expect(3, "selftest --device usb");
    assert_contains(output, "make program");
    assert_contains(output, "setup-ft232h");
}

static void a_board_in_use_is_left_alone(void **state) {
    (void)state;
    plug("icebreaker", (hw_usb_device){.in_use = true});
    assert_contains(cli_expect(3, "render --device usb"), "another program is using it");
}

static void an_unplugged_board_ends_the_command(void **state) {
    (void)state;
    plug("ulx3s-85f:fifo", (hw_usb_device){.unplug_after = 20000});
    assert_contains(cli_expect(3, "render --device usb -o out.png"), "it was unplugged");
    assert_int_equal(files_count(), 0);
}

static void an_overrun_costs_a_retry(void **state) {
    (void)state;
    files_write("tetra.obj", TETRA_OBJ);
    plug("ulx3s-12f", (hw_usb_device){.pause_after = 200});
    cli_expect(0, COMPARE "100x100 tetra.obj --device usb");
    assert_retried(true);
}

static void assert_works_after_a_kill(const char *board) {
    hw_usb_device *device = plug(board, (hw_usb_device){0});
    const cli_process victim = cli_start("render --device usb");
    for (int waited = 0; g_atomic_int_get(&device->bytes_read) < 20000; waited++) {
        assert_true(waited < 60000);
        g_usleep(1000);
    }
    assert_int_equal(kill(victim.id, SIGKILL), 0);
    assert_int_equal(cli_finish(victim).status, 128 + SIGKILL);
    cli_expect(0, COMPARE "16x16 --device usb");
    assert_retried(false);
}

static void a_uart_works_after_a_killed_program(void **state) {
    (void)state;
    assert_works_after_a_kill("icebreaker");
}

static void a_fifo_works_after_a_killed_program(void **state) {
    (void)state;
    assert_works_after_a_kill("ulx3s-85f:fifo");
}

static void an_ft232h_is_saved_set_up_and_restored(void **state) {
    (void)state;
    hw_usb_device *device = plug("ulx3s-85f:fifo", (hw_usb_device){.serial = "FT1234"});
    hw_bridge *chip = device->board->port;
    const hw_bridge factory = *chip;
    g_autofree char *old_product = hw_load_eeprom(chip);
    device->product = old_product;
    cli_expect(3, COMPARE "8x8 --device usb");
    assert_contains(cli_expect(2, "setup-ft232h usb"), "name the FT232H");
    assert_contains(cli_expect(3, "setup-ft232h usb:1-1 -o missing/old.bin"), "cannot write");
    assert_memory_equal(chip->eeprom, factory.eeprom, sizeof factory.eeprom);

    cli_expect(0, "setup-ft232h usb:FT1234");
    g_autofree char *new_product = hw_load_eeprom(chip);
    assert_string_equal(new_product, "Halfway FT232H");
    device->product = new_product;
    cli_expect(0, COMPARE "8x8 --device usb");
    assert_contains(cli_expect(2, "setup-ft232h usb:1-1"), "exists");
    cli_expect(0, "setup-ft232h usb:1-1 -o halfway.bin");

    files_write_bytes("junk.bin", (char[HALFWAY_EEPROM_BYTES]){"junk"}, HALFWAY_EEPROM_BYTES);
    assert_contains(cli_expect(2, "setup-ft232h usb:1-1 --restore junk.bin"), "checksum");
    cli_expect(0, "setup-ft232h usb:1-1 --restore ft232h-eeprom.bin");
    assert_memory_equal(chip->eeprom, factory.eeprom, sizeof factory.eeprom);
    cli_expect(0, "setup-ft232h usb:1-1 --restore halfway.bin");
    assert_memory_equal(chip->eeprom, files_read("halfway.bin", &(size_t){0}), sizeof chip->eeprom);
}

static void other_chips_keep_their_eeproms(void **state) {
    (void)state;
    const hw_usb_device *board = plug("icebreaker", (hw_usb_device){0});
    assert_contains(cli_expect(2, "setup-ft232h usb:1-1"), "not an FT232H");
    assert_int_equal(board->commands, 0);
}

/* Last, because root's children stay bound by file modes from here on. */
static void no_permission_says_what_to_do(void **state) {
    (void)state;
    plug("icebreaker", (hw_usb_device){0});
    g_autofree char *root = umockdev_testbed_get_root_dir(testbed);
    g_autofree char *node = g_strconcat(root, "/dev/bus/usb/001/002", NULL);
    assert_int_equal(chmod(node, 0444), 0);
    if (geteuid() == 0 && prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE) != 0) skip();
    assert_contains(cli_expect(0, "devices"), "no permission");
    assert_contains(cli_expect(3, "render --device usb"), "make udev");
}

#define USB_TEST(name) cmocka_unit_test_setup_teardown(name, start_usb, stop_usb)

int main(void) {
    const struct CMUnitTest tests[] = {
        USB_TEST(an_ft2232h_carries_a_frame),
        USB_TEST(an_ft231x_carries_a_frame),
        USB_TEST(an_ft232h_carries_a_frame),
        USB_TEST(users_can_run_the_self_test_on_an_emulated_board_with_its_rtl_core),
        USB_TEST(a_stranger_is_listed_but_used_only_if_named),
        USB_TEST(two_boards_need_a_name),
        USB_TEST(no_board_and_no_bitstream_say_what_to_do),
        USB_TEST(a_board_in_use_is_left_alone),
        USB_TEST(an_unplugged_board_ends_the_command),
        USB_TEST(an_overrun_costs_a_retry),
        USB_TEST(a_uart_works_after_a_killed_program),
        USB_TEST(a_fifo_works_after_a_killed_program),
        USB_TEST(an_ft232h_is_saved_set_up_and_restored),
        USB_TEST(other_chips_keep_their_eeproms),
        USB_TEST(no_permission_says_what_to_do),
    };
    command = g_canonicalize_filename(HALFWAY_CLI, NULL);
    return cmocka_run_group_tests(tests, cli_locate, NULL);
}
