#include "core_shim.h"

#include "cores.h"
#include "verilated_fst_c.h"
#include "verilated_model.h"

#include <cstring>

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "stream beats are copied as bytes");

struct hw_core {
    virtual ~hw_core() = default;
    virtual void clock(const hw_core_inputs &inputs, hw_core_outputs &outputs) = 0;
};

namespace {
template <class Top> struct core_of : hw_core, verilated_model<Top> {
    std::unique_ptr<VerilatedFstC> trace;
    uint64_t half_period;

    core_of(uint64_t clock_hz, uint32_t seed, const char *trace_path)
        : verilated_model<Top>(seed, trace_path != nullptr), half_period(500000000000 / clock_hz) {
        if (!trace_path) return;
        trace = std::make_unique<VerilatedFstC>();
        this->model->trace(trace.get(), 99);
        trace->open(trace_path);
    }

    void settle(Top &top, bool level) {
        top.clk_i = level;
        top.eval();
        if (!trace) return;
        trace->dump(this->context.time());
        this->context.timeInc(half_period);
    }

    void clock(const hw_core_inputs &inputs, hw_core_outputs &outputs) override {
        Top &top = this->enter();
        top.rst_i = inputs.reset;
        top.command_valid_i = inputs.command_valid;
        top.reply_ready_i = inputs.reply_ready;
        std::memcpy(static_cast<void *>(&top.command_data_i), inputs.command_data,
                    sizeof top.command_data_i);
        settle(top, false);
        settle(top, true);
        outputs.command_ready = top.command_ready_o;
        outputs.reply_valid = top.reply_valid_o;
        outputs.reply_last = top.reply_last_o;
        std::memcpy(outputs.reply_data, &top.reply_data_o, sizeof top.reply_data_o);
    }
};
} // namespace

hw_core *hw_core_create(hw_core_kind kind, uint64_t clock_hz, uint32_t seed,
                        const char *trace_path) try {
#define CREATE(name)                                                                               \
    if (kind == HW_CORE_##name) return new core_of<V##name>(clock_hz, seed, trace_path);
    HW_CORES(CREATE)
    return nullptr;
} catch (const std::bad_alloc &) {
    return nullptr;
}

void hw_core_destroy(hw_core *core) { delete core; }

void hw_core_clock(hw_core *core, const hw_core_inputs *inputs, hw_core_outputs *outputs) {
    core->clock(*inputs, *outputs);
}
