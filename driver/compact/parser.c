/* From lines of microcode to instructions. docs/compact-core.md has the grammar. */
#include "compact/scanner.h"

#include <string.h>

#define NAME(name) #name,
static const char *const operations[] = {HW_COMPACT_OPERATIONS(NAME)};
static const char *const products[] = {HW_COMPACT_PRODUCTS(NAME)};
static const char *const conditions[] = {HW_COMPACT_CONDITIONS(NAME)};
static const char *const shapes[] = {"scalar", "pair", "vector"};

enum { word_bits = 32, array_room = HW_NARROW_AT - HW_WIDE_AT };

static operand number(scanner *in, int32_t value) { return constant_operand(in, &value, 1); }

static operand built_in(scanner *in, const char *name) {
    return (operand){find_symbol(in->code, name), 0, 1};
}

static instruction *start_instruction(scanner *in) {
    if (in->code->instruction_count == max_instructions) fail(in->line, "too much microcode", "");
    instruction *step = &in->code->instructions[in->code->instruction_count++];
    step->line = in->line;
    return step;
}

/* Fills in the operands that the line left out, and derives how often the instruction repeats. */
static void end_instruction(scanner *in, instruction *step) {
    instruction_fields *fields = &step->fields;
    int components = 1;
    for (int i = 0; i < operand_count; i++) {
        operand *used = &step->operands[i];
        if (!used->symbol)
            *used = i == operand_result ? built_in(in, "port.nowhere") : number(in, 0);
        const symbol_kind kind = used->symbol->kind;
        if (kind == symbol_source && i == operand_c) {
            fields->source = used->symbol->values[0];
        } else if (kind == symbol_port && i == operand_result) {
            fields->to_port = 1;
        } else if (kind != symbol_variable && (kind != symbol_constant || i == operand_result)) {
            fail(in->line, "this cannot stand here:", used->symbol->name);
        }
        if (used->components > 1 && components > 1 && used->components != components) {
            fail(in->line, "a pair meets a vector:", used->symbol->name);
        }
        if (used->components > 1) components = used->components;
        fields->per_pixel |= used->symbol->per_pixel;
    }
    fields->last_component = components - 1;
    const bool sets_pixel_flag = fields->flag >= flag_live && fields->flag <= flag_shines;
    const bool is_uniform = !fields->to_port && !step->operands[operand_result].symbol->per_pixel;
    if (fields->per_pixel ? is_uniform || (fields->flag && !sets_pixel_flag)
                          : sets_pixel_flag || fields->when) {
        fail(in->line, "values for each pixel are mixed with uniform ones", "");
    }
}

/* a * b, or a named product; a lone operand is taken once. Returns whether it was lone. */
static bool parse_product(scanner *in, instruction *step) {
    const int kind = accept_one_of(in, products, COUNT(products));
    if (kind >= 0) {
        step->fields.product = kind;
        expect(in, "(");
    }
    step->operands[operand_a] = parse_operand(in);
    if (kind >= 0) expect(in, ",");
    const bool is_lone = kind < 0 && !accept(in, "*");
    step->operands[operand_b] = is_lone ? number(in, 1) : parse_operand(in);
    if (kind >= 0) expect(in, ")");
    return is_lone;
}

static void parse_sum(scanner *in, instruction *step) {
    step->fields.negate = accept(in, "-");
    if (!parse_product(in, step) || step->fields.negate) return;
    step->operands[operand_c] = step->operands[operand_a];
    step->operands[operand_a] = step->operands[operand_b] = (operand){0};
    step->fields.negate = accept(in, "-");
    if (step->fields.negate || accept(in, "+")) parse_product(in, step);
}

static void shift_to_width(instruction *step, record_field field) {
    step->fields.shift = word_bits - field.bits;
    step->fields.shift_kind = field.is_signed ? shift_arithmetic : shift_logical;
}

static void take(scanner *in, instruction *step, record_field field) {
    step->operands[operand_c] = built_in(in, "next bits");
    shift_to_width(step, field);
}

/* Multiplies a field of a one-word record up to the top of the word, and shifts it back down. */
static void parse_field_of_word(scanner *in, instruction *step) {
    step->operands[operand_a] = parse_operand(in);
    expect(in, ",");
    const record_field field = parse_record_field(in);
    int32_t factors[3];
    for (int i = 0; i < field.components; i++) {
        const int above = word_bits - field.first_bit - (i + 1) * field.bits;
        if (above < 1 || above > word_bits - 3) fail(in->line, "no factor reaches this field", "");
        factors[i] = 1 << above;
    }
    step->operands[operand_b] = constant_operand(in, factors, field.components);
    shift_to_width(step, field);
}

static void parse_last_steps(scanner *in, instruction *step) {
    instruction_fields *fields = &step->fields;
    fields->subtract = accept(in, "-");
    if (fields->subtract || accept(in, "+")) step->operands[operand_d] = parse_operand(in);
    if (accept(in, ">>>")) {
        fields->shift_kind = shift_logical;
    } else if (!accept(in, ">>")) {
        return;
    }
    if (accept(in, "amount")) {
        fields->shift_kind = shift_amount;
    } else {
        fields->shift = parse_expression(in);
    }
}

static void parse_value(scanner *in, instruction *step) {
    static const char *const readers[] = {"take", "take_bits", "field"};
    static const char *const clamps[] = {"max0", "min0"};
    const int reader = accept_one_of(in, readers, COUNT(readers));
    if (reader >= 0) {
        expect(in, "(");
        if (reader == 0) take(in, step, parse_record_field(in));
        if (reader == 1) take(in, step, (record_field){.bits = parse_expression(in)});
        if (reader == 2) parse_field_of_word(in, step);
        expect(in, ")");
        return;
    }
    const int clamp = accept_one_of(in, clamps, COUNT(clamps));
    const int operation = accept_one_of(in, operations, COUNT(operations));
    if (clamp >= 0) step->fields.condition = clamp ? condition_negative : condition_positive;
    if (operation >= 0) step->fields.operation = operation;
    const bool enclosed = accept(in, "(");
    if (!enclosed && (clamp >= 0 || operation >= 0)) expect(in, "(");
    parse_sum(in, step);
    if (operation == operation_store) {
        expect(in, ",");
        step->operands[operand_d] = parse_operand(in);
    }
    if (enclosed) expect(in, ")");
    if (enclosed && operation != operation_store) parse_last_steps(in, step);
}

static int parse_flag(scanner *in) {
    const symbol *flag = find_symbol(in->code, in->token);
    if (!flag || flag->kind != symbol_flag) fail(in->line, "not a flag:", in->token);
    advance(in);
    return flag->address;
}

static void parse_computation(scanner *in) {
    instruction *step = start_instruction(in);
    if (!accept(in, "do")) {
        step->operands[operand_result] = parse_operand(in);
        expect(in, "=");
    }
    parse_value(in, step);
    if (accept(in, "if")) {
        step->fields.condition = accept_one_of(in, conditions, COUNT(conditions));
        if (step->fields.condition < 0) fail(in->line, "not a condition:", in->token);
    }
    if (accept(in, "when")) step->fields.when = parse_flag(in);
    if (accept(in, "into")) step->fields.flag = parse_flag(in);
    end_instruction(in, step);
}

static void parse_comparison(scanner *in) {
    static const char *const relations[] = {">", "<", "=="};
    instruction *step = start_instruction(in);
    step->operands[operand_c] = parse_operand(in);
    const int relation = accept_one_of(in, relations, COUNT(relations));
    if (relation < 0) fail(in->line, "not a comparison:", in->token);
    parse_product(in, step);
    step->fields.negate = 1;
    step->fields.condition = condition_positive + relation;
    step->fields.flag = flag_compared;
    end_instruction(in, step);
}

static symbol *parse_label(scanner *in) {
    symbol *known = find_symbol(in->code, in->token);
    if (!known || known->kind != symbol_label) return declare(in, symbol_label, 0);
    advance(in);
    return known;
}

static void parse_branch(scanner *in) {
    symbol *target = parse_label(in);
    const bool unless = accept(in, "unless");
    int flag = flag_true;
    if (unless || accept(in, "if")) {
        const symbol *named = find_symbol(in->code, in->token);
        const bool is_flag = named && named->kind == symbol_flag;
        flag = is_flag ? parse_flag(in) : flag_compared;
        if (!is_flag) parse_comparison(in);
    }
    instruction *step = start_instruction(in);
    step->target = target;
    step->fields = (instruction_fields){.branch = 1, .flag = flag, .negate = unless};
}

/* The sum of an empty instruction is zero. */
static void parse_flag_change(scanner *in, int condition) {
    instruction *step = start_instruction(in);
    step->fields.condition = condition;
    step->fields.flag = parse_flag(in);
    end_instruction(in, step);
}

static void parse_skip(scanner *in) {
    const record_field last = parse_record_field(in);
    const int used = (last.first_bit + last.bits * last.components) % word_bits;
    if (used == 0) return;
    instruction *step = start_instruction(in);
    take(in, step, (record_field){.bits = word_bits - used});
    end_instruction(in, step);
}

static int parse_shape(scanner *in) {
    const int shape = accept_one_of(in, shapes, COUNT(shapes));
    if (shape < 0) fail(in->line, "expected scalar, pair or vector, not", in->token);
    return shape + 1;
}

static void parse_variables(scanner *in, bool per_pixel) {
    const int components = parse_shape(in);
    do {
        declare(in, symbol_variable, components)->per_pixel = per_pixel;
    } while (accept(in, ","));
}

static void parse_flags(scanner *in) {
    do {
        declare(in, symbol_flag, 1)->address = in->code->flag_count++;
    } while (accept(in, ","));
}

/* An array's name stands for the address of each component's first element. */
static void parse_arrays(scanner *in, int start, int *used) {
    const int components = parse_shape(in);
    expect(in, "[");
    const int length = parse_expression(in);
    expect(in, "]");
    do {
        symbol *array = declare(in, symbol_number, components);
        for (int i = 0; i < components; i++, *used += length) array->values[i] = start + *used;
        if (*used > array_room) fail(in->line, "no room in memory for", array->name);
    } while (accept(in, ","));
}

static void parse_line(scanner *in, int array_words[2]) {
    if (*in->rest == ':') {
        symbol *label = parse_label(in);
        if (label->address >= 0) fail(in->line, "declared twice:", label->name);
        label->address = in->code->instruction_count;
        expect(in, ":");
    } else if (accept(in, "define")) {
        symbol *defined = declare(in, symbol_number, 1);
        expect(in, "=");
        defined->values[0] = parse_expression(in);
    } else if (accept(in, "wide")) {
        parse_arrays(in, HW_WIDE_AT, &array_words[0]);
    } else if (accept(in, "narrow")) {
        parse_arrays(in, HW_NARROW_AT, &array_words[1]);
    } else if (accept(in, "uniform")) {
        parse_variables(in, false);
    } else if (accept(in, "pixel")) {
        parse_variables(in, true);
    } else if (accept(in, "flag")) {
        parse_flags(in);
    } else if (accept(in, "goto")) {
        parse_branch(in);
    } else if (accept(in, "set")) {
        parse_flag_change(in, condition_zero);
    } else if (accept(in, "clear")) {
        parse_flag_change(in, condition_positive);
    } else if (accept(in, "skip_after")) {
        parse_skip(in);
    } else if (*in->token) {
        parse_computation(in);
    }
    expect(in, "");
}

void parse_program(FILE *source, program *code) {
    scanner in = {.code = code};
    int array_words[2] = {0};
    define_built_ins(code);
    for (char text[256]; fgets(text, sizeof text, source);) {
        start_line(&in, text);
        parse_line(&in, array_words);
    }
    for (int at = 0; at < code->instruction_count; at++) {
        int places[2];
        for (int i = successors(code, at, places); i-- > 0;) {
            if (places[i] >= 0 && places[i] < code->instruction_count) continue;
            fail(code->instructions[at].line, "no instruction follows", "");
        }
    }
}
