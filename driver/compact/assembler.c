/* Turns microcode into the compact core's package: `assembler < SOURCE > PACKAGE`. */
#include "compact/program.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are member names and list items
#define NAME(name) #name,
#define FIELD_BITS(name, bits, meaning) +(bits)
#define PRINT_CONSTANT(name, value, meaning) print_constant("", #name, HW_##name, meaning);
#define PRINT_FLAG(name) print_constant("Flag", #name, flag_##name, NULL);
#define PRINT_PORT(name, number, components) print_constant("Port", #name, number, NULL);
#define DESCRIBE_FIELD(name, bits, meaning) {#name, meaning, bits},
#define FIELD_VALUE(name, bits, meaning) step->fields.name,
#define NAMES(LIST) ((const char *const[]){LIST(NAME) NULL})
// NOLINTEND(bugprone-macro-parentheses)

enum { instruction_bits = 0 HW_COMPACT_FIELDS(FIELD_BITS) };

static const struct {
    const char *name, *meaning;
    int bits;
} fields[] = {HW_COMPACT_FIELDS(DESCRIBE_FIELD)};

_Noreturn void fail(int line, const char *message, const char *name) {
    (void)fprintf(stderr, "microcode, line %d: %s %s\n", line, message, name);
    exit(2);
}

static void print_name(const char *prefix, const char *name) {
    printf("%s", prefix);
    for (bool starts_word = true; *name; starts_word = *name++ == '_') {
        if (*name != '_') putchar(starts_word ? toupper(*name) : tolower(*name));
    }
}

static void print_constant(const char *prefix, const char *name, int value, const char *meaning) {
    printf("  localparam int ");
    print_name(prefix, name);
    printf(" = %d;%s%s\n", value, meaning ? "  // " : "", meaning ? meaning : "");
}

/* Some fields have a type of their own, which names their values. */
static void print_instruction_type(void) {
    const struct {
        const char *field, *prefix;
        const char *const *names;
    } types[] = {{"operation", "Do", NAMES(HW_COMPACT_OPERATIONS)},
                 {"product", "Product", NAMES(HW_COMPACT_PRODUCTS)},
                 {"source", "From", NAMES(HW_COMPACT_SOURCES)},
                 {"shift_kind", "Shift", NAMES(HW_COMPACT_SHIFTS)},
                 {"condition", "If", NAMES(HW_COMPACT_CONDITIONS)}};
    bool has_type[COUNT(fields)] = {0};
    for (int i = 0; i < COUNT(fields); i++) {
        for (int k = 0; k < COUNT(types); k++) {
            if (strcmp(types[k].field, fields[i].name) != 0) continue;
            has_type[i] = true;
            printf("\n  typedef enum logic [%d:0] {", fields[i].bits - 1);
            for (const char *const *name = types[k].names; *name; name++) {
                printf("%s\n    ", name == types[k].names ? "" : ",");
                print_name(types[k].prefix, *name);
            }
            printf("\n  } %s_e;\n", fields[i].name);
        }
    }
    printf("\n  typedef struct packed {\n");
    for (int i = COUNT(fields); i-- > 0;) {
        if (has_type[i]) printf("    %s_e", fields[i].name);
        if (!has_type[i]) printf("    logic [%d:0]", fields[i].bits - 1);
        printf(" %s;  // %s\n", fields[i].name, fields[i].meaning);
    }
    printf("  } instruction_t;\n");
}

static void print_machine(const program *code) {
    HW_COMPACT_CONSTANTS(PRINT_CONSTANT)
    putchar('\n');
    HW_COMPACT_FLAGS(PRINT_FLAG)
    print_constant("", "flag_count", code->flag_count, "With the microcode's own");
    putchar('\n');
    HW_COMPACT_PORTS(PRINT_PORT)
    print_instruction_type();
}

static int encode_operand(operand used, bool reaches_half) {
    const int address = address_of(used.symbol, used.first, 0);
    const int whole = (used.components > 1) * register_count + address;
    const int quarter = register_count / 4;
    return reaches_half ? whole / shared_registers * quarter + whole % quarter : whole;
}

static void complete_fields(instruction *step) {
    step->fields.waits = step->fields.delay > 0;
    if (step->target) {
        step->fields.a = step->target->address;
        return;
    }
    step->fields.a = encode_operand(step->operands[operand_a], false);
    step->fields.b = encode_operand(step->operands[operand_b], true);
    step->fields.c = encode_operand(step->operands[operand_c], false);
    step->fields.d = encode_operand(step->operands[operand_d], true);
    step->fields.result = encode_operand(step->operands[operand_result], false);
}

static void print_instruction(const instruction *step) {
    const int values[] = {HW_COMPACT_FIELDS(FIELD_VALUE)};
    unsigned digits[(instruction_bits + 3) / 4] = {0};
    int at = 0;
    for (int i = 0; i < COUNT(fields); i++) {
        if (values[i] >> fields[i].bits) fail(step->line, "out of range:", fields[i].name);
        for (int bit = 0; bit < fields[i].bits; bit++, at++) {
            digits[at / 4] |= (unsigned)(values[i] >> bit & 1) << at % 4;
        }
    }
    printf("    %d'h", instruction_bits);
    for (int i = COUNT(digits); i-- > 0;) printf("%x", digits[i]);
}

static void print_microcode(program *code) {
    printf("\n  localparam logic [%d:0] Microcode[%d] = '{\n", instruction_bits - 1,
           code->instruction_count);
    for (int at = 0; at < code->instruction_count; at++) {
        instruction *step = &code->instructions[at];
        complete_fields(step);
        print_instruction(step);
        printf("%c  // %d: line %d, delay %d\n", at + 1 < code->instruction_count ? ',' : ' ', at,
               step->line, step->fields.delay);
    }
    printf("  };\n");
}

static void print_constants(const program *code) {
    int count = 0;
    for (int k = 0; k < code->symbol_count; k++) {
        if (code->symbols[k].kind == symbol_constant) count += code->symbols[k].components;
    }
    printf("\n  // Each is a register's address above its value.\n"
           "  localparam logic [%d:0] Constants[%d] = '{\n",
           HW_REGISTER_BITS + 31, count);
    for (int k = 0; k < code->symbol_count; k++) {
        const symbol *name = &code->symbols[k];
        for (int i = 0; name->kind == symbol_constant && i < name->components; i++) {
            printf("    {%d'd%d, 32'h%08x}%s\n", HW_REGISTER_BITS, name->address + i,
                   (unsigned)name->values[i], --count ? "," : "");
        }
    }
    printf("  };\n");
}

int main(void) {
    static program code;
    parse_program(stdin, &code);
    allocate_registers(&code);
    schedule_program(&code);
    printf("// Generated from rtl/compact/microcode.txt and driver/compact/machine.h by "
           "`make generate`.\n"
           "// verilator lint_off UNUSEDPARAM\n"
           "package halfway_microcode_pkg;\n");
    print_machine(&code);
    print_microcode(&code);
    print_constants(&code);
    printf("endpackage\n// verilator lint_on UNUSEDPARAM\n");
    return fflush(stdout) != 0;
}
