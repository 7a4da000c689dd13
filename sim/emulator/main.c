/* `halfway-emulate`: runs a command with a simulated board on an emulated USB. */
#include "emulator/usb_device.h"

#include <stdlib.h>
#include <sys/wait.h>

enum { exit_usage = 2, exit_fault = 3 };

static int fail(int status, const char *message) {
    g_printerr("halfway-emulate: %s\n", message);
    return status;
}

int main(int argc, char **argv) {
    if (argc < 3) {
        return fail(exit_usage, "give a board and a command, as in\n"
                                "  halfway-emulate icebreaker halfway selftest --device usb");
    }
    hw_board *board = NULL;
    halfway_error refusal;
    if (hw_board_create(&(hw_board_desc){.name = argv[1]}, &board, &refusal) != HALFWAY_OK) {
        return fail(exit_usage, refusal.message);
    }
    static hw_usb_device device = {.serial = "EMULATED"};
    device.board = board;
    g_setenv("HALFWAY_USB_TIMEOUT_MS", "60000", false);
    g_autoptr(UMockdevTestbed) testbed = hw_emulator_start();
    g_autoptr(GError) error = NULL;
    int status = 0;
    if (!hw_emulator_plug(testbed, &device, 1, &error) ||
        !g_spawn_sync(NULL, argv + 2, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_CHILD_INHERITS_STDIN,
                      NULL, NULL, NULL, NULL, &status, &error)) {
        return fail(exit_fault, error->message);
    }
    if (board->port->violation) return fail(exit_fault, board->port->violation);
    return WIFEXITED(status) ? WEXITSTATUS(status) : exit_fault;
}
