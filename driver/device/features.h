/* What a frame needs of a core. */
#ifndef HALFWAY_DEVICE_FEATURES_H
#define HALFWAY_DEVICE_FEATURES_H

#include "geometry/frame.h"

enum { HW_DRAWING_FEATURES = HW_FEATURE_TINTS | HW_FEATURE_TEXTURES | HW_FEATURE_SAMPLES };

/* Refuses a frame that needs more than `features`, and names the board that has them. */
halfway_status hw_check_features(const hw_frame *frame, unsigned features, halfway_error *error);

#endif
