#include "model_core.h"

#include "model/model.h"
#include "protocol/replies.h"

#include <stdlib.h>
#include <string.h>

struct hw_model_core {
    halfway_transport model; /* opened by the end of each reset */
    unsigned word_clocks, rest;
    uint8_t reply[HW_MAX_REPLY_BYTES];
    size_t reply_start, reply_end;
};

hw_model_core *hw_model_core_create(unsigned word_clocks) {
    hw_model_core *core = calloc(1, sizeof *core);
    if (core) core->word_clocks = word_clocks;
    return core;
}

void hw_model_core_destroy(hw_model_core *core) {
    if (core && core->model.context) hw_model_close(core->model.context);
    free(core);
}

void hw_model_core_clock(hw_model_core *core, const hw_core_inputs *inputs,
                         hw_core_outputs *outputs) {
    halfway_transport *model = &core->model;
    if (inputs->reset || (!model->context && !hw_model_open(model))) {
        if (model->context) hw_model_close(model->context);
        model->context = NULL;
        core->reply_start = core->reply_end = 0;
        *outputs = (hw_core_outputs){0};
        return;
    }
    if (core->rest > 0) core->rest--;
    if (outputs->reply_valid && inputs->reply_ready) core->reply_start += 4;
    if (outputs->command_ready && inputs->command_valid) {
        model->send(model->context, inputs->command_data, 4);
        core->reply_start = 0;
        core->reply_end =
            (size_t)model->receive(model->context, core->reply, sizeof core->reply, false);
        core->rest = core->word_clocks;
    }
    outputs->reply_valid = core->reply_start < core->reply_end;
    outputs->reply_last = core->reply_start + 4 == core->reply_end;
    outputs->command_ready = !outputs->reply_valid && core->rest == 0;
    if (outputs->reply_valid) memcpy(outputs->reply_data, core->reply + core->reply_start, 4);
}
