#include "simulator.h"

#include "base/error.h"
#include "core_shim.h"

#include <stdlib.h>
#include <string.h>

enum {
    reset_clocks = 2,
    /* A full queue of tile-sized triangles under eight lights takes less than half of this. */
    silent_clocks = 1 << 24,
};

typedef struct {
    unsigned percent; /* of clocks in which this end stalls */
    unsigned clocks_left;
} stall_spell;

typedef struct {
    hw_core *core;
    hw_core_inputs inputs;
    hw_core_outputs outputs;
    size_t beat_bytes; /* gathered so far for the next command beat */
    uint8_t replies[1 << 16];
    size_t reply_start, reply_end;
    uint64_t cycles;
    uint64_t random; /* 0 never stalls */
    stall_spell sending, receiving;
} simulator;

static unsigned next_random(simulator *sim, unsigned bound) {
    sim->random = sim->random * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(sim->random >> 33) % bound;
}

/* Stalls come in spells, from none to total, so that queues both run dry and fill up. */
static bool stalls(simulator *sim, stall_spell *spell) {
    if (sim->random == 0) return false;
    if (spell->clocks_left-- == 0) {
        static const unsigned percents[] = {0, 0, 10, 50, 90, 100};
        spell->percent = percents[next_random(sim, sizeof percents / sizeof *percents)];
        spell->clocks_left = next_random(sim, 2U << next_random(sim, 12));
    }
    return next_random(sim, 100) < spell->percent;
}

static bool has_reply_room(const simulator *sim) {
    return sim->reply_end + HW_STREAM_BYTES <= sizeof sim->replies;
}

static void run_clock(simulator *sim) {
    hw_core_inputs *inputs = &sim->inputs;
    inputs->command_valid |= sim->beat_bytes == HW_STREAM_BYTES && !stalls(sim, &sim->sending);
    inputs->reply_ready = !stalls(sim, &sim->receiving);
    const bool command_moves = inputs->command_valid && sim->outputs.command_ready;
    if (inputs->reply_ready && sim->outputs.reply_valid) {
        memcpy(sim->replies + sim->reply_end, sim->outputs.reply_data, HW_STREAM_BYTES);
        sim->reply_end += HW_STREAM_BYTES;
    }
    hw_core_clock(sim->core, inputs, &sim->outputs);
    sim->cycles++;
    if (command_moves) {
        inputs->command_valid = false;
        sim->beat_bytes = 0;
    }
}

static ptrdiff_t simulator_send(void *context, const uint8_t *bytes, size_t count) {
    simulator *sim = context;
    size_t taken = 0;
    for (int silence = 0; taken < count && has_reply_room(sim); silence++) {
        if (silence == silent_clocks) return -1;
        for (; taken < count && sim->beat_bytes < HW_STREAM_BYTES; silence = 0) {
            sim->inputs.command_data[sim->beat_bytes++] = bytes[taken++];
        }
        if (sim->beat_bytes == HW_STREAM_BYTES) run_clock(sim);
    }
    return (ptrdiff_t)taken;
}

static ptrdiff_t simulator_receive(void *context, uint8_t *bytes, size_t capacity, bool wait) {
    simulator *sim = context;
    for (int silence = 0; wait && sim->reply_end == 0 && silence < silent_clocks; silence++) {
        run_clock(sim);
    }
    const size_t ready = sim->reply_end - sim->reply_start;
    const size_t count = ready < capacity ? ready : capacity;
    memcpy(bytes, sim->replies + sim->reply_start, count);
    sim->reply_start += count;
    if (sim->reply_start == sim->reply_end) sim->reply_start = sim->reply_end = 0;
    return (ptrdiff_t)count;
}

static uint64_t simulator_take_cycles(void *context) {
    simulator *sim = context;
    const uint64_t cycles = sim->cycles;
    sim->cycles = 0;
    return cycles;
}

static void simulator_close(void *context) {
    simulator *sim = context;
    hw_core_destroy(sim->core);
    free(sim);
}

halfway_status hw_simulator_open(const halfway_device_desc *desc, halfway_transport *transport,
                                 hw_backend *backend, halfway_error *error) {
    simulator *sim = calloc(1, sizeof *sim);
    if (sim)
        sim->core =
            hw_core_create(HW_CORE_halfway_core, HW_CLOCK_HZ, desc->stall_seed, desc->trace_path);
    if (!sim || !sim->core) {
        free(sim);
        return HW_OUT_OF_MEMORY(error);
    }
    sim->random = desc->stall_seed;
    for (int i = 0; i < reset_clocks; i++) {
        hw_core_clock(sim->core, &(hw_core_inputs){.reset = true}, &sim->outputs);
    }
    *transport =
        (halfway_transport){.send = simulator_send, .receive = simulator_receive, .context = sim};
    backend->close = simulator_close;
    backend->take_cycles = simulator_take_cycles;
    backend->clock_hz = HW_CLOCK_HZ;
    return HALFWAY_OK;
}
