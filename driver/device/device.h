/* What lies behind a halfway_device. */
#ifndef HALFWAY_DEVICE_DEVICE_H
#define HALFWAY_DEVICE_DEVICE_H

#include "protocol/encoder.h"

/* What a named device has beyond a transport. Each member may be zero. */
typedef struct {
    /* Draws in place of a core. */
    halfway_status (*draw)(const hw_frame *frame, halfway_tile_callback *callback, void *context,
                           halfway_stats *stats, halfway_error *error);
    /* These two take the transport's context. `take_cycles` also restarts the count. */
    void (*close)(void *context);
    uint64_t (*take_cycles)(void *context);
    uint64_t clock_hz;
    double (*milliseconds)(void);
} hw_backend;

struct halfway_device {
    hw_backend backend;
    halfway_transport transport;
    double transport_ms; /* spent inside the transport in this frame */
    hw_frame frame;
    hw_encoder encoder;
    hw_link link;
};

/* Takes over the transport's context, and closes it on failure. */
halfway_status hw_device_open(const halfway_transport *transport, const hw_backend *backend,
                              halfway_device **device, halfway_error *error);

#endif
