#include "compact/scanner.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_name_part(char c) { return isalnum((unsigned char)c) || c == '_' || c == '.'; }

void advance(scanner *in) {
    const char *start = in->rest + strspn(in->rest, " \t\r\n");
    const char *end = start;
    if (is_name_part(*start)) {
        while (is_name_part(*end)) end++;
    } else if (*start && *start != '#') {
        const bool repeats = strchr("<>=", *start);
        for (end++; repeats && *end == *start;) end++;
    }
    if (end - start >= max_name) fail(in->line, "too long a name", "");
    memcpy(in->token, start, (size_t)(end - start));
    in->token[end - start] = 0;
    in->rest = end;
}

void start_line(scanner *in, const char *text) {
    in->line++;
    in->rest = text;
    advance(in);
}

bool accept(scanner *in, const char *token) {
    if (strcmp(in->token, token) != 0) return false;
    advance(in);
    return true;
}

void expect(scanner *in, const char *token) {
    if (!accept(in, token)) fail(in->line, "expected", *token ? token : "the end of the line");
}

int accept_one_of(scanner *in, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        if (accept(in, names[i])) return i;
    }
    return -1;
}

symbol *find_symbol(program *code, const char *name) {
    for (int i = 0; i < code->symbol_count; i++) {
        if (strcmp(code->symbols[i].name, name) == 0) return &code->symbols[i];
    }
    return NULL;
}

static symbol *add_symbol(program *code, int line, const symbol *given) {
    if (find_symbol(code, given->name)) fail(line, "declared twice:", given->name);
    if (code->symbol_count == max_symbols) fail(line, "too many names", "");
    code->symbols[code->symbol_count] = *given;
    return &code->symbols[code->symbol_count++];
}

symbol *declare(scanner *in, symbol_kind kind, int components) {
    symbol declared = {.kind = kind, .components = components, .address = -1};
    if (!isalpha((unsigned char)*in->token)) fail(in->line, "expected a name, not", in->token);
    memcpy(declared.name, in->token, max_name);
    advance(in);
    return add_symbol(in->code, in->line, &declared);
}

/* Sources and ports take addresses among the shared registers, so that no lane is added. */
#define NUMBER_SYMBOL(name, value, meaning) {#name, symbol_number, 1, false, {HW_##name}, 0},
#define PORT_SYMBOL(name, number, components)                                                      \
    {"port." #name, symbol_port, components, false, {0}, shared_registers + (number)},
#define FLAG_SYMBOL(name)                                                                          \
    {#name, symbol_flag, 1, flag_##name >= flag_live && flag_##name <= flag_shines,                \
     {0},   flag_##name},

void define_built_ins(program *code) {
    static const symbol built_ins[] = {
        {"fragment.weights", symbol_source, 3, true, {source_fragment}, shared_registers},
        {"fragment.place", symbol_source, 1, true, {source_fragment}, shared_registers + 3},
        {"kept", symbol_source, 1, false, {source_kept}, shared_registers},
        {"moved", symbol_source, 1, true, {source_moved}, shared_registers},
        {"next_header", symbol_source, 1, false, {source_header}, shared_registers},
        {"next bits", symbol_source, 1, false, {source_field}, shared_registers},
        HW_CONSTANTS(NUMBER_SYMBOL) HW_COMPACT_CONSTANTS(NUMBER_SYMBOL)
            HW_COMPACT_PORTS(PORT_SYMBOL) HW_COMPACT_FLAGS(FLAG_SYMBOL)};
    for (int i = 0; i < COUNT(built_ins); i++) add_symbol(code, 0, &built_ins[i]);
    code->flag_count = built_in_flags;
}

static int64_t parse_factor(scanner *in) {
    if (accept(in, "-")) return -parse_factor(in);
    if (accept(in, "(")) {
        const int32_t inner = parse_expression(in);
        expect(in, ")");
        return inner;
    }
    char *end = NULL;
    int64_t value = strtoll(in->token, &end, 0);
    if (end == in->token || *end) {
        const symbol *named = find_symbol(in->code, in->token);
        if (!named || named->kind != symbol_number) fail(in->line, "not a number:", in->token);
        value = named->values[0];
    }
    advance(in);
    return value;
}

static int64_t parse_term(scanner *in) {
    int64_t value = parse_factor(in);
    for (;;) {
        if (accept(in, "*")) {
            value *= parse_factor(in);
        } else if (accept(in, "<<")) {
            value *= INT64_C(1) << (parse_factor(in) & 31);
        } else {
            return value;
        }
    }
}

int32_t parse_expression(scanner *in) {
    int64_t value = parse_term(in);
    while (strcmp(in->token, "+") == 0 || strcmp(in->token, "-") == 0) {
        accept(in, "+"); /* a minus belongs to the next factor */
        value += parse_term(in);
    }
    if (value != (int32_t)value) fail(in->line, "a number needs more than 32 bits", "");
    return (int32_t)value;
}

#define ONE(name, sign, bits, meaning) {#name, {0, bits, 1, #sign[0] == 'S'}},
#define THREE(name, sign, bits, meaning) {#name, {0, bits, 3, #sign[0] == 'S'}},
#define RECORD(name) {#name, {0}}, HW_FIELDS_##name(ONE, THREE)

record_field parse_record_field(scanner *in) {
    /* An entry without bits names the record whose fields follow. */
    static const struct {
        const char *name;
        record_field field;
    } entries[] = {HW_RECORDS(RECORD)};
    const char *record = "";
    int first_bit = 0;
    for (int i = 0; i < COUNT(entries); i++) {
        record_field field = entries[i].field;
        if (field.bits == 0) {
            record = entries[i].name;
            first_bit = 0;
        }
        char name[2 * max_name];
        (void)snprintf(name, sizeof name, "%s.%s", record, entries[i].name);
        field.first_bit = first_bit;
        if (field.bits > 0 && accept(in, name)) return field;
        first_bit += field.bits * field.components;
    }
    fail(in->line, "not a field of a record:", in->token);
}

operand constant_operand(scanner *in, const int32_t *values, int components) {
    symbol constant = {.kind = symbol_constant, .components = components, .address = -1};
    for (int i = 0; i < components; i++) {
        const size_t length = strlen(constant.name);
        (void)snprintf(constant.name + length, max_name - length, " %d", (int)values[i]);
        constant.values[i] = values[i];
    }
    symbol *known = find_symbol(in->code, constant.name);
    return (operand){known ? known : add_symbol(in->code, in->line, &constant), 0, components};
}

/* A whole symbol, or the part that .x, .y, .z or .xy picks. */
static operand parse_name(scanner *in) {
    static const struct {
        const char *suffix;
        int first, components;
    } parts[] = {{".x", 0, 1}, {".y", 1, 1}, {".z", 2, 1}, {".xy", 0, 2}};
    operand named = {0};
    char *dot = strrchr(in->token, '.');
    for (int i = 0; dot && i < COUNT(parts); i++) {
        if (strcmp(dot, parts[i].suffix) != 0) continue;
        named = (operand){NULL, parts[i].first, parts[i].components};
        *dot = 0;
    }
    named.symbol = find_symbol(in->code, in->token);
    if (!named.symbol || named.symbol->kind >= symbol_flag) {
        fail(in->line, "not a value:", in->token);
    }
    if (named.components == 0) named.components = named.symbol->components;
    if (named.first + named.components > named.symbol->components) {
        fail(in->line, "no such component of", in->token);
    }
    advance(in);
    return named;
}

operand parse_operand(scanner *in) {
    int32_t values[3];
    if (accept(in, "[")) {
        int count = 0;
        do {
            values[count++] = parse_expression(in);
        } while (count < 3 && accept(in, ","));
        expect(in, "]");
        return constant_operand(in, values, count);
    }
    if (isdigit((unsigned char)*in->token)) {
        values[0] = (int32_t)parse_factor(in);
        return constant_operand(in, values, 1);
    }
    const operand named = parse_name(in);
    if (named.symbol->kind != symbol_number) return named;
    return constant_operand(in, named.symbol->values + named.first, named.components);
}
