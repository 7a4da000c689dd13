#include "device/features.h"

#include "base/error.h"
#include "device/device.h"

unsigned halfway_features(const halfway_device *device) {
    return HW_DRAWING_FEATURES &
           (device->backend.draw ? ~0U : (unsigned)device->link.report.features);
}

unsigned hw_features_needed(const hw_frame *frame) {
    unsigned needed = frame->samples > 1 ? HW_FEATURE_SAMPLES : 0;
    for (size_t i = 0; i < frame->surfaces.count; i++) {
        const hw_surface *surface = &frame->surfaces.items[i];
        needed |= (surface->material->texture ? HW_FEATURE_TEXTURES : 0U) |
                  (surface->tinted ? HW_FEATURE_TINTS : 0U);
    }
    return needed;
}

halfway_status hw_check_features(unsigned needed, const halfway_device *device,
                                 halfway_error *error) {
    const unsigned lacking = needed & ~halfway_features(device);
    if (!lacking) return HALFWAY_OK;
    return HW_BAD_INPUT(error, "this board's core cannot draw %s; the ulx3s-85f and `sim` can",
                        lacking & HW_FEATURE_SAMPLES ? "4 samples a pixel"
                        : lacking & HW_FEATURE_TEXTURES
                            ? "textures"
                            : "vertex colours under per-pixel lighting");
}
