/* Opens devices by name. */
#include "base/error.h"
#include "device/device.h"
#include "model/model.h"
#include "reference/reference.h"
#include "simulator.h"

#include <string.h>
#include <time.h>

static double milliseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return 1e3 * (double)time.tv_sec + 1e-6 * (double)time.tv_nsec;
}

halfway_status halfway_open(const halfway_device_desc *desc, halfway_device **device,
                            halfway_error *error) {
    const char *name = desc->name ? desc->name : "sim";
    halfway_transport transport = {0};
    hw_backend backend = {.milliseconds = milliseconds};
    if (strcmp(name, "sim") == 0) {
        HW_TRY(hw_simulator_open(desc, &transport, &backend, error));
    } else if (strcmp(name, "model") != 0 && strcmp(name, "ref") != 0) {
        return HW_BAD_INPUT(error, "unknown device '%s': use sim, model or ref", name);
    } else if (desc->trace_path) {
        return HW_BAD_INPUT(error, "device '%s' has no waveform to trace: use sim", name);
    } else if (strcmp(name, "model") == 0) {
        if (!hw_model_open(&transport)) return HW_OUT_OF_MEMORY(error);
        backend.close = hw_model_close;
    } else {
        backend.draw = hw_reference_draw;
    }
    return hw_device_open(&transport, &backend, device, error);
}
