/* `sim:BOARD`: a simulated board behind a USB host of the simplest kind. Time passes only while
 * the driver is sending or waiting. */
#ifndef HALFWAY_SIM_BOARD_TRANSPORT_H
#define HALFWAY_SIM_BOARD_TRANSPORT_H

#include "board.h"
#include "device/device.h"

enum { HW_BOARD_HOST_BYTES = 16384 };

typedef struct {
    hw_board *board;
    uint64_t timeout; /* in picoseconds */
    bool lost_bytes;
    uint8_t out[HW_BOARD_HOST_BYTES], in[HW_BOARD_HOST_BYTES];
    size_t out_start, out_end, in_count;
} hw_board_host;

/* Sets up the board's port as the USB transport would, and gives a transport through `host`. */
halfway_transport hw_board_connect(hw_board_host *host, hw_board *board, uint64_t timeout);

/* Fills in the transport, and the members of `backend` that belong to it. */
halfway_status hw_simulated_board_open(const halfway_device_desc *desc,
                                       halfway_transport *transport, hw_backend *backend,
                                       halfway_error *error);

#endif
