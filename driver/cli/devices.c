/* `halfway devices`. */
#include <stdio.h>

#include "cli/cli.h"

static void print_usb_device(void *context, const halfway_usb_device *device) {
    ++*(int *)context;
    (void)printf("%-20s%s", device->name, device->chip);
    if (!device->accessible) {
        (void)puts(", no permission to open it: if it is a board, run `make udev`");
        return;
    }
    (void)printf(" \"%s\"%s%s%s\n", device->product, *device->serial ? ", also usb:" : "",
                 device->serial, device->is_board ? "" : ", not a known board: used only if named");
}

halfway_status cli_devices(halfway_error *error) {
    int count = 0;
    const halfway_status status = halfway_list_usb(print_usb_device, &count, error);
    if (status != HALFWAY_OK) return status;
    if (count == 0) (void)puts("No board is on USB.");
    (void)printf("%-20sthe core's RTL, on a link that never stalls it\n", "sim");
    for (size_t i = 0; halfway_simulated_board(i); i++) {
        (void)printf("%-20sthat board's RTL, through its pins\n", halfway_simulated_board(i));
    }
    (void)printf("%-20sthe bit-exact C model\n%-20sthe double-precision reference\n", "model",
                 "ref");
    return HALFWAY_OK;
}
