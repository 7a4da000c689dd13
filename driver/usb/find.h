/* Finds the USB device that a name means, by descriptors alone. */
#ifndef HALFWAY_USB_FIND_H
#define HALFWAY_USB_FIND_H

#include "usb/ftdi.h"

#include <libusb.h>

typedef struct {
    libusb_context *context;
    libusb_device *device;
    const hw_ftdi_chip *chip;
    halfway_usb_device about;
    int open_result; /* libusb_open's */
} hw_usb_choice;

/* `name` is "usb", "usb:SERIAL" or "usb:BUS-PORT". Release `choice` after a failure too. */
halfway_status hw_usb_find(const char *name, hw_usb_choice *choice, halfway_error *error);
void hw_usb_release(hw_usb_choice *choice);

#endif
