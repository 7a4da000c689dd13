/* Prints what the RTL and the docs share with the C code: `generate format|tables|records`. */
#include "protocol/tables.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct {
    const char *name, *meaning;
    int value;
} constant;

typedef struct {
    const char *name, *meaning;
    char sign;
    int bits, count;
} field;

typedef struct {
    const char *name;
    field fields[16]; /* up to the first without a name */
} record;

#define CONSTANT(name, value, meaning) {#name, meaning, HW_##name},
#define ONE(name, sign, bits, meaning) {#name, meaning, #sign[0], bits, 1},
#define THREE(name, sign, bits, meaning) {#name, meaning, #sign[0], bits, 3},
#define RECORD(name) {#name, {HW_FIELDS_##name(ONE, THREE)}},

static void print_camel_case(const char *name) {
    for (const char *c = name; *c; c++) {
        if (*c != '_') putchar(c == name || c[-1] == '_' ? toupper(*c) : tolower(*c));
    }
}

static bool is_pattern(const constant *c) { return c->value != (int16_t)c->value; }

static int field_count(const record *layout) {
    int count = 0;
    while (layout->fields[count].name) count++;
    return count;
}

static int word_count(const record *layout) {
    int bits = 0;
    for (const field *f = layout->fields; f->name; f++) bits += f->bits * f->count;
    return (bits + 31) / 32;
}

static void print_struct(const record *layout) {
    printf("\n  localparam int ");
    print_camel_case(layout->name);
    printf("Words = %d;\n  typedef struct packed {\n", word_count(layout));
    for (int i = field_count(layout) - 1; i >= 0; i--) {
        const field *f = &layout->fields[i];
        printf("    logic %s", f->count > 1 ? "[2:0]" : f->sign == 'S' ? "signed " : "");
        if (f->bits > 1) printf("[%d:0]", f->bits - 1);
        printf("%s%s;  // %s\n", f->bits > 1 || f->count > 1 ? " " : "", f->name, f->meaning);
    }
    printf("  } %s_t;\n", layout->name);
}

static void print_format(const constant *constants, size_t constant_count, const record *records,
                         size_t record_count) {
    printf("// Generated from driver/protocol/format.h by `make generate`.\n"
           "// verilator lint_off UNUSEDPARAM\n"
           "package halfway_format_pkg;\n");
    for (const constant *c = constants; c < constants + constant_count; c++) {
        printf("  localparam int ");
        print_camel_case(c->name);
        printf(is_pattern(c) ? " = 'h%X;  // %s\n" : " = %d;  // %s\n", c->value, c->meaning);
    }
    printf("  localparam int ResidualWidths[WidthCodes] = '{");
    for (int i = 0; i < HW_WIDTH_CODES; i++) printf("%s%d", i ? ", " : "", HW_RESIDUAL_WIDTH(i));
    printf("};\n");
    for (size_t i = 0; i < record_count; i++) print_struct(&records[i]);
    printf("endpackage\n// verilator lint_on UNUSEDPARAM\n");
}

static void print_records(const constant *constants, size_t constant_count, const record *records,
                          size_t record_count) {
    printf("<!-- Generated from driver/protocol/format.h by `make generate`. -->\n"
           "# Records and constants\n\n"
           "The fields of the words that [the protocol](protocol.md) uses. A record's bit 0 is the "
           "lowest\nbit of its first word; bits after its last field are zero.\n");
    for (const record *layout = records; layout < records + record_count; layout++) {
        const int words = word_count(layout);
        printf(
            "\n## `%s`: %d word%s\n\n| First bit | Bits | Field | Meaning |\n|---|---|---|---|\n",
            layout->name, words, words > 1 ? "s" : "");
        int at = 0;
        for (const field *f = layout->fields; f->name; at += f->bits * f->count, f++) {
            printf("| %d | %s%d%s | `%s` | %s |\n", at, f->count > 1 ? "3 × " : "", f->bits,
                   f->sign == 'S' ? ", signed" : "", f->name, f->meaning);
        }
    }
    printf("\n## Constants\n\n| Name | Value | Meaning |\n|---|---|---|\n");
    for (const constant *c = constants; c < constants + constant_count; c++) {
        printf(is_pattern(c) ? "| `%s` | 0x%X | %s |\n" : "| `%s` | %d | %s |\n", c->name, c->value,
               c->meaning);
    }
}

static void print_table(const char *name, const uint64_t *entries, int count, int bits) {
    const int digits = (bits + 3) / 4;
    const int per_line = 96 / (digits + 6);
    printf("\n  localparam logic [%d:0] %sTable[%d] = '{", bits - 1, name, count);
    for (int i = 0; i < count; i++) {
        printf("%s%d'h%0*" PRIx64 "%s", i % per_line ? " " : "\n    ", bits, digits, entries[i],
               i + 1 < count ? "," : "\n  };\n");
    }
}

static void print_tables(void) {
    static hw_tables tables;
    hw_tables_init(&tables);
    const int curve_bits = HW_FINE_FRACTION + HW_CURVE_SLOPE_BITS;
    printf("// Generated from driver/protocol/tables.c by `make generate`.\n"
           "package halfway_tables_pkg;");
    print_table("Log2", tables.log2, HW_CURVE_SEGMENTS, curve_bits);
    print_table("Exp2", tables.exp2, HW_CURVE_SEGMENTS, curve_bits);
    print_table("Reciprocal", tables.reciprocal, HW_CURVE_SEGMENTS, curve_bits);
    print_table("Softplus", tables.softplus, HW_CURVE_SEGMENTS, curve_bits);
    print_table("Power", tables.power, HW_POWER_ENTRIES, HW_COLOR_BITS);
    print_table("Srgb", tables.srgb, HW_SRGB_ENTRIES, 8 + HW_SRGB_BRIGHT_STEP_BITS);
    print_table("Linear", tables.linear, 256, HW_COLOR_BITS);
    printf("endpackage\n");
}

int main(int argc, char **argv) {
    const constant constants[] = {HW_CONSTANTS(CONSTANT)};
    const record records[] = {HW_RECORDS(RECORD)};
    const char *what = argc == 2 ? argv[1] : "";
    if (strcmp(what, "format") == 0) {
        print_format(constants, COUNT(constants), records, COUNT(records));
    } else if (strcmp(what, "records") == 0) {
        print_records(constants, COUNT(constants), records, COUNT(records));
    } else if (strcmp(what, "tables") == 0) {
        print_tables();
    } else {
        (void)fputs("usage: generate format|tables|records\n", stderr);
        return 2;
    }
    return fflush(stdout) != 0;
}
