#include "core_shim.h"

#include "Vhalfway_core.h"
#include "verilated_fst_c.h"

#include <cstring>
#include <memory>
#include <new>

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "stream beats are copied as bytes");

struct hw_core {
    VerilatedContext context;
    std::unique_ptr<Vhalfway_core> top;
    std::unique_ptr<VerilatedFstC> trace;

    void settle(bool clock) {
        top->clk_i = clock;
        top->eval();
        if (!trace) return;
        trace->dump(context.time());
        context.timeInc(static_cast<uint64_t>(0.5e12 / HW_CLOCK_HZ));
    }
};

hw_core *hw_core_create(uint32_t seed, const char *trace_path) try {
    auto core = std::make_unique<hw_core>();
    core->context.randReset(2);
    core->context.randSeed(static_cast<int>(seed % INT32_MAX) + 1);
    core->context.traceEverOn(trace_path != nullptr);
    core->top = std::make_unique<Vhalfway_core>(&core->context);
    if (trace_path) {
        core->trace = std::make_unique<VerilatedFstC>();
        core->top->trace(core->trace.get(), 99);
        core->trace->open(trace_path);
    }
    return core.release();
} catch (const std::bad_alloc &) {
    return nullptr;
}

void hw_core_destroy(hw_core *core) {
    Verilated::threadContextp(&core->context);
    core->top->final();
    delete core;
}

void hw_core_clock(hw_core *core, const hw_core_inputs *inputs, hw_core_outputs *outputs) {
    Verilated::threadContextp(&core->context);
    Vhalfway_core &top = *core->top;
    top.rst_i = inputs->reset;
    top.command_valid_i = inputs->command_valid;
    top.reply_ready_i = inputs->reply_ready;
    std::memcpy(static_cast<void *>(&top.command_data_i), inputs->command_data, HW_STREAM_BYTES);
    core->settle(false);
    core->settle(true);
    outputs->command_ready = top.command_ready_o;
    outputs->reply_valid = top.reply_valid_o;
    std::memcpy(outputs->reply_data, &top.reply_data_o, HW_STREAM_BYTES);
}
