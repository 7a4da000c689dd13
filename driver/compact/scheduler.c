/* The pipeline has no interlocks. For each instruction this finds how many clocks after its
 * arrival each thing that it could read is ready, on the worst path there. */
#include "compact/program.h"

enum {
    first_flag = register_count,
    ports = first_flag + (1 << HW_FLAG_BITS) * lanes, /* all as one, with what they start */
    moves,
    resource_count,
    /* A branch sees flags through two more registers, and a port's effect through a third. */
    branch_stage = -2,
    port_latency = HW_STAGE_WRITE + 2,
};

typedef struct {
    int ready[resource_count];
} readiness;

static int later(int a, int b) { return a > b ? a : b; }

static int flag_resource(int flag, int lane) { return first_flag + flag * lanes + lane; }

static int whole_flag_ready(const readiness *state, int flag) {
    int ready =
        flag >= flag_batch_ready && flag <= flag_replying ? state->ready[ports] : branch_stage;
    for (int lane = 0; lane < lanes; lane++) {
        ready = later(ready, state->ready[flag_resource(flag, lane)]);
    }
    return ready;
}

/* The earliest clock at which one slot of a computation may issue. */
static int slot_ready(const instruction *step, const readiness *state, int lane, int component) {
    static const int stages[] = {0, 0, HW_STAGE_C, HW_STAGE_D};
    const instruction_fields *fields = &step->fields;
    int ready = state->ready[flag_resource(fields->when, lane)] - HW_STAGE_WHEN;
    for (int i = 0; i < operand_result; i++) {
        const operand used = step->operands[i];
        if (!is_register(used)) continue;
        const int address = address_of(used.symbol, component_of(used, component), lane);
        ready = later(ready, state->ready[address] - stages[i]);
    }
    if (fields->source == source_kept) {
        ready = later(ready, whole_flag_ready(state, flag_live) - HW_STAGE_C);
    }
    if (fields->source == source_moved) ready = later(ready, state->ready[moves] - HW_STAGE_C);
    return fields->shift_kind == shift_amount ? later(ready, state->ready[ports]) : ready;
}

static void note_writes(const instruction *step, readiness *state, int lane, int component,
                        int clock) {
    const operand result = step->operands[operand_result];
    if (is_register(result)) {
        state->ready[address_of(result.symbol, component_of(result, component), lane)] =
            clock + HW_STAGE_WRITE + 1;
    } else if (result.symbol->address != shared_registers + (1 << HW_PORT_BITS) - 1) {
        state->ready[ports] = clock + port_latency;
    }
    if (step->fields.operation == operation_normalize) state->ready[moves] = clock + HW_STAGE_WRITE;
    if (step->fields.flag != flag_true) {
        state->ready[flag_resource(step->fields.flag, lane)] = clock + HW_STAGE_WRITE;
    }
}

/* Sets the delay and notes the writes. Returns the clocks that the instruction takes. */
static int run(instruction *step, readiness *state) {
    instruction_fields *fields = &step->fields;
    if (fields->branch) {
        /* A flag is picked in the clock before the branch acts on it. */
        fields->delay = later(1, whole_flag_ready(state, fields->flag) - branch_stage);
        return fields->delay + 1;
    }
    const int components = fields->last_component + 1;
    const int slots = components * (fields->per_pixel ? lanes : 1);
    fields->delay = 0;
    for (int slot = 0; slot < slots; slot++) {
        const int ready = slot_ready(step, state, slot / components, slot % components);
        fields->delay = later(fields->delay, ready - slot);
    }
    for (int slot = 0; slot < slots; slot++) {
        note_writes(step, state, slot / components, slot % components, fields->delay + slot);
    }
    return fields->delay + slots;
}

void schedule_program(program *code) {
    /* Held as clocks after the earliest that anything reads, so that zero means long ready. */
    static readiness arriving[max_instructions];
    for (bool changed = true; changed;) {
        changed = false;
        for (int at = 0; at < code->instruction_count; at++) {
            readiness state;
            for (int k = 0; k < resource_count; k++) {
                state.ready[k] = arriving[at].ready[k] + branch_stage;
            }
            const int clocks = run(&code->instructions[at], &state);
            int places[2];
            for (int i = successors(code, at, places); i-- > 0;) {
                for (int k = 0; k < resource_count; k++) {
                    const int ready = state.ready[k] - clocks - branch_stage;
                    changed |= ready > arriving[places[i]].ready[k];
                    arriving[places[i]].ready[k] = later(arriving[places[i]].ready[k], ready);
                }
            }
        }
    }
}
