/* What lies behind a halfway_device. */
#ifndef HALFWAY_DEVICE_DEVICE_H
#define HALFWAY_DEVICE_DEVICE_H

#include "protocol/encoder.h"

/* What a named device has beyond a transport. Each member may be zero. */
typedef struct {
    /* Draws in place of a core. */
    halfway_status (*draw)(const hw_frame *frame, halfway_tile_callback *callback, void *context,
                           halfway_stats *stats, halfway_error *error);
    /* These three take the transport's context. `take_cycles` also restarts the count, and
     * `explain` adds what the transport knows to the description of a device fault. */
    void (*close)(void *context);
    uint64_t (*take_cycles)(void *context);
    void (*explain)(void *context, halfway_error *error);
    uint64_t clock_hz;
    double (*milliseconds)(void);
    bool real_time; /* the device runs by that clock, as a simulation does not */
    void (*progress)(void *context, double share);
    void *progress_context;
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

/* Returns `status`, having let the backend explain it if it is a device fault. */
halfway_status hw_device_explain(const halfway_device *device, halfway_status status,
                                 halfway_error *error);

#endif
