#include "compact/program.h"

#include <string.h>

enum { quarter_size = register_count / 4, all_quarters = 15, shared_quarters = 12 };

typedef struct {
    program *code;
    uint8_t live[max_instructions][max_symbols]; /* on entry, a bit for each component */
    bool clash[max_symbols][max_symbols];
    unsigned quarters[max_symbols]; /* of the register file, in which a symbol may lie */
} allocation;

static int index_of(const allocation *state, operand used) {
    return (int)(used.symbol - state->code->symbols);
}

static uint8_t components_of(operand used) {
    return (uint8_t)(((1U << used.components) - 1) << used.first);
}

static void live_after(const allocation *state, int at, uint8_t live[max_symbols]) {
    memset(live, 0, max_symbols);
    int places[2];
    for (int i = successors(state->code, at, places); i-- > 0;) {
        for (int k = 0; k < state->code->symbol_count; k++) live[k] |= state->live[places[i]][k];
    }
}

static bool spread_liveness(allocation *state) {
    bool changed = false;
    for (int at = state->code->instruction_count; at-- > 0;) {
        uint8_t live[max_symbols];
        live_after(state, at, live);
        for (int i = operand_count; i-- > 0;) {
            const operand used = state->code->instructions[at].operands[i];
            if (!is_register(used)) continue;
            uint8_t *bits = &live[index_of(state, used)];
            *bits = i == operand_result ? *bits & (uint8_t)~components_of(used)
                                        : *bits | components_of(used);
        }
        changed |= memcmp(live, state->live[at], max_symbols) != 0;
        memcpy(state->live[at], live, max_symbols);
    }
    return changed;
}

static void note_constraints(allocation *state, int at) {
    /* The copies of the register file that serve b and d each hold two quarters of it. */
    static const unsigned reach[operand_count] = {all_quarters, 5, all_quarters, 6, all_quarters};
    const instruction *step = &state->code->instructions[at];
    for (int i = 0; i < operand_count; i++) {
        const operand used = step->operands[i];
        if (!is_register(used)) continue;
        unsigned *quarters = &state->quarters[index_of(state, used)];
        *quarters &= reach[i];
        if (step->fields.per_pixel) {
            *quarters &= used.symbol->per_pixel ? all_quarters - shared_quarters : shared_quarters;
        }
    }
    if (!is_register(step->operands[operand_result])) return;
    const int written = index_of(state, step->operands[operand_result]);
    uint8_t live[max_symbols];
    live_after(state, at, live);
    for (int k = 0; k < state->code->symbol_count; k++) {
        if (live[k]) state->clash[written][k] = state->clash[k][written] = true;
    }
}

static int size_of(const symbol *name) { return name->components * (name->per_pixel ? lanes : 1); }

static bool is_free(const allocation *state, int index, int address) {
    const symbol *placing = &state->code->symbols[index];
    for (int k = 0; k < state->code->symbol_count; k++) {
        const symbol *other = &state->code->symbols[k];
        if (!is_register((operand){&state->code->symbols[k], 0, 1}) || other->address < 0) continue;
        const bool is_constant = placing->kind == symbol_constant || other->kind == symbol_constant;
        if ((is_constant || state->clash[index][k]) && address < other->address + size_of(other) &&
            other->address < address + size_of(placing)) {
            return false;
        }
    }
    return true;
}

/* Components are stepped through by setting address bits, so a symbol is aligned to its size.
 * Quarter 2, which every operand reaches, is tried last. */
static void place(allocation *state, int index) {
    symbol *name = &state->code->symbols[index];
    const int alignment = name->components == 3 ? size_of(name) / 3 * 4 : size_of(name);
    static const int preference[4] = {3, 0, 1, 2};
    for (int i = 0; i < 4; i++) {
        if (!(state->quarters[index] >> preference[i] & 1)) continue;
        for (int offset = 0; offset < quarter_size; offset += alignment) {
            if (!is_free(state, index, preference[i] * quarter_size + offset)) continue;
            name->address = preference[i] * quarter_size + offset;
            return;
        }
    }
    fail(0, "no register that its uses can reach is free for", name->name);
}

/* Pixels' values have the least choice, then whatever is bound to one quarter or is large. */
static int urgency(const allocation *state, int index) {
    const symbol *name = &state->code->symbols[index];
    const unsigned quarters = state->quarters[index];
    return 8 * name->per_pixel + 4 * ((quarters & (quarters - 1)) == 0) + name->components;
}

void allocate_registers(program *code) {
    static allocation state;
    state.code = code;
    for (int k = 0; k < code->symbol_count; k++) {
        state.quarters[k] =
            code->symbols[k].kind == symbol_constant ? shared_quarters : all_quarters;
    }
    while (spread_liveness(&state)) continue;
    for (int at = 0; at < code->instruction_count; at++) note_constraints(&state, at);
    for (int level = 15; level > 0; level--) {
        for (int k = 0; k < code->symbol_count; k++) {
            if (is_register((operand){&code->symbols[k], 0, 1}) && urgency(&state, k) == level) {
                place(&state, k);
            }
        }
    }
}
