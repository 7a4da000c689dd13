/* `model`: the core in C. The same command bytes give the same pixels, bit for bit. */
#ifndef HALFWAY_MODEL_MODEL_H
#define HALFWAY_MODEL_MODEL_H

#include "halfway.h"

/* Returns false when memory runs out. */
bool hw_model_open(halfway_transport *transport);
void hw_model_close(void *context);

/* From now on, keeps the steps to the sample that `notes` names. */
struct hw_shade_notes;
void hw_model_take_notes(void *context, struct hw_shade_notes *notes);

#endif
