// A Verilated model in a context of its own, whose registers and memories start at random.
#ifndef HALFWAY_SIM_VERILATED_MODEL_H
#define HALFWAY_SIM_VERILATED_MODEL_H

#include "verilated.h"

#include <memory>
#include <new>

#ifdef HW_COVERAGE_FOLDER
#include "verilated_cov.h"

#include <unistd.h>
#endif

template <class Top> struct verilated_model {
    VerilatedContext context;
    std::unique_ptr<Top> model;

    verilated_model(uint32_t seed, bool traced) {
        context.threads(1);
        context.randReset(2);
        context.randSeed(static_cast<int>(seed % INT32_MAX) + 1);
        context.traceEverOn(traced);
        model = std::make_unique<Top>(&context);
    }

    ~verilated_model() {
        enter().final();
#ifdef HW_COVERAGE_FOLDER
        char path[] = HW_COVERAGE_FOLDER "/XXXXXX";
        close(mkstemp(path));
        context.coveragep()->write(path);
#endif
    }

    // Verilator's assertions look for the context in a thread-local variable.
    Top &enter() {
        Verilated::threadContextp(&context);
        return *model;
    }
};

#endif
