/* The C model behind a core's pins. It stands in for the RTL where only the link is on trial. */
#ifndef HALFWAY_SIM_MODEL_CORE_H
#define HALFWAY_SIM_MODEL_CORE_H

#include "core_shim.h"

typedef struct hw_model_core hw_model_core;

/* It rests for `word_clocks` after each command word. Returns NULL when memory runs out. */
hw_model_core *hw_model_core_create(unsigned word_clocks);
void hw_model_core_destroy(hw_model_core *core);

/* As hw_core_clock, with beats of one word. `outputs` must be those of the last call. */
void hw_model_core_clock(hw_model_core *core, const hw_core_inputs *inputs,
                         hw_core_outputs *outputs);

#endif
