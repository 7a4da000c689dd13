#include "shell_shim.h"

#include "boards.h"
#include "shells.h"
#include "verilated_model.h"

struct hw_shell {
    virtual ~hw_shell() = default;
    virtual void evaluate(const hw_shell_inputs &inputs, hw_shell_outputs &outputs) = 0;
};

namespace {
template <class Top> struct shell_of : hw_shell, verilated_model<Top> {
    using verilated_model<Top>::verilated_model;

    void evaluate(const hw_shell_inputs &inputs, hw_shell_outputs &outputs) override {
        Top &top = this->enter();
#define SET_INPUT(type, name) top.name##_i = inputs.name;
#define GET_OUTPUT(type, name) outputs.name = top.name##_o;
        HW_SHELL_INPUTS(SET_INPUT)
        top.eval();
        HW_SHELL_OUTPUTS(GET_OUTPUT)
    }
};

template <class Top> hw_shell *create(uint32_t seed) { return new shell_of<Top>(seed, false); }
} // namespace

hw_shell *hw_shell_create(size_t board, uint32_t seed) try {
#define CREATOR(name, shell, ...) create<shell>,
    static constexpr hw_shell *(*creators[])(uint32_t) = {HW_BOARDS(CREATOR)};
    return creators[board](seed);
} catch (const std::bad_alloc &) {
    return nullptr;
}

void hw_shell_destroy(hw_shell *shell) { delete shell; }

void hw_shell_evaluate(hw_shell *shell, const hw_shell_inputs *inputs, hw_shell_outputs *outputs) {
    shell->evaluate(*inputs, *outputs);
}
