/* The words, names and constant expressions of microcode. */
#ifndef HALFWAY_COMPACT_SCANNER_H
#define HALFWAY_COMPACT_SCANNER_H

#include "compact/program.h"

typedef struct {
    program *code;
    const char *rest; /* of the line, after `token` */
    char token[max_name];
    int line;
} scanner;

/* A field of one of the protocol's records. */
typedef struct {
    int first_bit, bits, components;
    bool is_signed;
} record_field;

void define_built_ins(program *code);

void start_line(scanner *in, const char *text);
void advance(scanner *in);
bool accept(scanner *in, const char *token);
void expect(scanner *in, const char *token);

/* Takes the token if it is one of `names` and returns its place there, or else -1. */
int accept_one_of(scanner *in, const char *const *names, int count);

symbol *find_symbol(program *code, const char *name);

/* Takes the token as the name of a new symbol. */
symbol *declare(scanner *in, symbol_kind kind, int components);

int32_t parse_expression(scanner *in);
record_field parse_record_field(scanner *in);
operand parse_operand(scanner *in);
operand constant_operand(scanner *in, const int32_t *values, int components);

#endif
