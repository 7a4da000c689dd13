/* What a frame needs of a core. */
#ifndef HALFWAY_DEVICE_FEATURES_H
#define HALFWAY_DEVICE_FEATURES_H

#include "geometry/frame.h"

enum { HW_DRAWING_FEATURES = HW_FEATURE_TINTS | HW_FEATURE_TEXTURES | HW_FEATURE_SAMPLES };

unsigned hw_features_needed(const hw_frame *frame);

/* Refuses what the device lacks, and names the devices that have it. */
halfway_status hw_check_features(unsigned needed, const halfway_device *device,
                                 halfway_error *error);

#endif
