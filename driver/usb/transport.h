/* `usb`: a board's FTDI chip as a transport, with transfers queued in both directions. */
#ifndef HALFWAY_USB_TRANSPORT_H
#define HALFWAY_USB_TRANSPORT_H

#include "device/device.h"

/* Fills in the transport, and the members of `backend` that belong to it. `backend` has a clock. */
halfway_status hw_usb_open(const char *name, halfway_transport *transport, hw_backend *backend,
                           halfway_error *error);

#endif
