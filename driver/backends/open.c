/* Opens devices by name. */
#include "base/error.h"
#include "board_transport.h"
#include "device/device.h"
#include "model/model.h"
#include "reference/reference.h"
#include "simulator.h"
#include "usb/transport.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static double milliseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return 1e3 * (double)time.tv_sec + 1e-6 * (double)time.tv_nsec;
}

static bool is_kind(const char *name, const char *kind) {
    const size_t length = strlen(kind);
    return strncmp(name, kind, length) == 0 && (name[length] == '\0' || name[length] == ':');
}

/* Verilator would not say that it cannot write the file. */
static halfway_status check_trace(const char *path, halfway_error *error) {
    if (!path) return HALFWAY_OK;
    FILE *file = fopen(path, "wb");
    if (file && fclose(file) == 0) return HALFWAY_OK;
    return HW_FAIL(error, HALFWAY_IO_FAULT, "cannot write %s: %s", path, strerror(errno));
}

halfway_status halfway_open(const halfway_device_desc *desc, halfway_device **device,
                            halfway_error *error) {
    const char *name = desc->name ? desc->name : "sim";
    halfway_transport transport = {0};
    hw_backend backend = {.milliseconds = milliseconds,
                          .progress = desc->progress,
                          .progress_context = desc->context};
    if (is_kind(name, "sim")) {
        HW_TRY(check_trace(desc->trace_path, error));
        HW_TRY(strchr(name, ':') ? hw_simulated_board_open(desc, &transport, &backend, error)
                                 : hw_simulator_open(desc, &transport, &backend, error));
    } else if (!is_kind(name, "usb") && strcmp(name, "model") != 0 && strcmp(name, "ref") != 0) {
        return HW_BAD_INPUT(error, "unknown device '%s': use sim, sim:BOARD, usb, model or ref",
                            name);
    } else if (desc->trace_path) {
        return HW_BAD_INPUT(error, "device '%s' has no waveform to trace: use sim", name);
    } else if (is_kind(name, "usb")) {
        HW_TRY(hw_usb_open(name, &transport, &backend, error));
    } else if (strcmp(name, "model") == 0) {
        if (!hw_model_open(&transport)) return HW_OUT_OF_MEMORY(error);
        backend.close = hw_model_close;
    } else {
        backend.draw = hw_reference_draw;
    }
    return hw_device_open(&transport, &backend, device, error);
}
