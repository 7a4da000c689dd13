/* A microprogram on its way through the assembler. */
#ifndef HALFWAY_COMPACT_PROGRAM_H
#define HALFWAY_COMPACT_PROGRAM_H

#include "compact/machine.h"

#include <stdio.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

#define OPERATION(name) operation_##name,
#define PRODUCT(name) product_##name,
#define SOURCE(name) source_##name,
#define SHIFT(name) shift_##name,
#define CONDITION(name) condition_##name,
#define FLAG(name) flag_##name,
enum { HW_COMPACT_OPERATIONS(OPERATION) };
enum { HW_COMPACT_PRODUCTS(PRODUCT) };
enum { HW_COMPACT_SOURCES(SOURCE) };
enum { HW_COMPACT_SHIFTS(SHIFT) };
enum { HW_COMPACT_CONDITIONS(CONDITION) };
enum { HW_COMPACT_FLAGS(FLAG) built_in_flags };

enum {
    max_instructions = 1 << HW_PROGRAM_BITS,
    max_symbols = 1024,
    max_name = 48,
    register_count = 1 << HW_REGISTER_BITS,
    /* Below this address, an instruction that runs for each pixel finds that pixel's own words. */
    shared_registers = register_count / 2,
    lanes = 1 << HW_LANE_BITS,
};

typedef enum {
    symbol_number,   /* known to the assembler only */
    symbol_constant, /* a number that has a register */
    symbol_variable,
    symbol_source,
    symbol_port,
    symbol_flag,
    symbol_label,
} symbol_kind;

typedef struct {
    char name[max_name];
    symbol_kind kind;
    int components;
    bool per_pixel;
    int32_t values[3]; /* of a number or constant; a source's kind is the first */
    int address;       /* or a flag's number; -1 until known */
} symbol;

typedef struct {
    symbol *symbol;
    int first, components;
} operand;

enum { operand_a, operand_b, operand_c, operand_d, operand_result, operand_count };

#define FIELD_MEMBER(name, bits, meaning) int name;
typedef struct {
    HW_COMPACT_FIELDS(FIELD_MEMBER)
} instruction_fields;

typedef struct {
    instruction_fields fields; /* without the operands until they have addresses */
    operand operands[operand_count];
    symbol *target;
    int line;
} instruction;

typedef struct {
    symbol symbols[max_symbols];
    instruction instructions[max_instructions];
    int symbol_count, instruction_count, flag_count;
} program;

/* Reports a fault in the source and exits. */
_Noreturn void fail(int line, const char *message, const char *name);

void parse_program(FILE *source, program *code);

/* Gives each variable and constant its registers; variables share them when their lives allow. */
void allocate_registers(program *code);

/* Sets each instruction's delay, so that on every path it finds its operands written. */
void schedule_program(program *code);

/* Where control may go after instruction `at`. Returns how many places. */
static inline int successors(const program *code, int at, int places[2]) {
    const instruction *step = &code->instructions[at];
    int count = 0;
    if (step->target) places[count++] = step->target->address;
    if (!step->target || step->fields.flag != flag_true) places[count++] = at + 1;
    return count;
}

static inline bool is_register(operand used) {
    return used.symbol &&
           (used.symbol->kind == symbol_variable || used.symbol->kind == symbol_constant);
}

/* The component of its symbol that an operand stands for in an instruction's `slot`th one. */
static inline int component_of(operand used, int slot) {
    return used.components > 1 ? slot : used.first;
}

static inline int address_of(const symbol *name, int component, int lane) {
    const bool has_lanes = name->per_pixel && name->kind == symbol_variable;
    return name->address + (has_lanes ? component * lanes + lane : component);
}

#endif
