/* What the driver knows of the three FTDI chips, apart from how to reach them. */
#ifndef HALFWAY_USB_FTDI_H
#define HALFWAY_USB_FTDI_H

#include "halfway.h"

enum {
    HW_FTDI_VENDOR = 0x0403,
    HW_FTDI_STATUS_BYTES = 2,    /* at the start of every packet that the chip sends */
    HW_FTDI_PACKETS_IN_READ = 8, /* the shell's padding fills one such transfer */
    HW_FTDI_MOST_REQUESTS = 12,
};

typedef struct {
    const char *name;
    uint16_t product_id;
    int interface;
    uint8_t out_endpoint, in_endpoint;
    size_t packet_bytes;
    bool is_fifo; /* otherwise a UART at its highest rate */
} hw_ftdi_chip;

/* NULL for any other product. */
const hw_ftdi_chip *hw_ftdi_chip_of(uint16_t product_id);

/* A vendor request without data. */
typedef struct {
    uint8_t request;
    uint16_t value, index;
} hw_ftdi_request;

/* The requests that take the chip from any state to an empty link. Returns their number. */
size_t hw_ftdi_setup(const hw_ftdi_chip *chip, hw_ftdi_request requests[HW_FTDI_MOST_REQUESTS]);

/* Removes each packet's status from a transfer, and returns the length left, or
 * HALFWAY_TRANSPORT_LOST_BYTES if the chip has had to drop some. */
ptrdiff_t hw_ftdi_strip_status(const hw_ftdi_chip *chip, uint8_t *transfer, size_t length);

#endif
