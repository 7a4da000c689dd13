/* A simulated board as a USB device under umockdev, which answers the kernel calls of a real
 * libusb in a child process. The board runs only while that process waits for a transfer. */
#ifndef HALFWAY_SIM_EMULATOR_USB_DEVICE_H
#define HALFWAY_SIM_EMULATOR_USB_DEVICE_H

#include "board.h"

#include <umockdev.h>

typedef struct {
    /* Set these before plugging in. The rest starts as zero. */
    hw_board *board;
    const char *product, *serial; /* NULL: the board's usual string, and no serial number */
    uint64_t unplug_after;        /* if not 0, this many bytes from the board */
    uint64_t pause_after;         /* likewise; the bus then takes no replies for 20 ms */
    bool in_use;                  /* by another program */

    /* What the host has done. */
    bool driver_detached;
    gint commands; /* claims, vendor requests and bulk writes */
    gint bytes_read;

    UMockdevIoctlClient *client;
    GQueue reads, writes, ended;
    uint64_t pause_end;
    bool claimed;
} hw_usb_device;

/* Makes an empty USB, which programs started from now on see in place of the real one. */
UMockdevTestbed *hw_emulator_start(void);

/* Plugs the device in as "usb:1-PORT". It must outlast the testbed. */
bool hw_emulator_plug(UMockdevTestbed *testbed, hw_usb_device *device, int port, GError **error);

#endif
