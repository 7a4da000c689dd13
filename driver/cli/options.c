/* The command line. The library judges the values that a scene file could give too. */
#include <math.h>
#include <popt.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

enum { OPTION_HELP = OPTION_COUNT, OPTION_VERSION };

#define VALUE(name, number, placeholder, help)                                                     \
    { name, '\0', POPT_ARG_STRING, NULL, number, help, placeholder }

static const struct poptOption table[] = {
    {"output", 'o', POPT_ARG_STRING, NULL, OPTION_OUTPUT, "the picture (default: a new file here)",
     "OUT.png"},
    VALUE("device", OPTION_DEVICE, "DEVICE", "sim (the default), model or ref"),
    VALUE("against", OPTION_AGAINST, "DEVICE", "compare with model or ref only"),
    VALUE("stats", OPTION_STATS, "FILE.json", "write cycles, bytes and other counts"),
    VALUE("trace", OPTION_TRACE, "FILE.fst", "write a waveform of the simulation"),
    VALUE("size", OPTION_SIZE, "WxH", "the picture's size in pixels"),
    VALUE("shading", OPTION_SHADING, "MODE", "flat, gouraud or phong"),
    VALUE("specular-model", OPTION_SPECULAR_MODEL, "NAME", "blinn or phong"),
    VALUE("samples", OPTION_SAMPLES, "N", "samples in each pixel: 1, or 4 for smooth edges"),
    VALUE("crease-angle", OPTION_CREASE_ANGLE, "DEG", "smooth the edges up to this angle"),
    VALUE("normal-weighting", OPTION_NORMAL_WEIGHTING, "NAME", "angle, area or mean"),
    {"help", 'h', POPT_ARG_NONE, NULL, OPTION_HELP, "show this help", NULL},
    {"version", '\0', POPT_ARG_NONE, NULL, OPTION_VERSION, "show the version", NULL},
    POPT_TABLEEND};

static const char overview[] =
    "COMMAND [INPUT] [OPTION...]\n\n"
    "Commands:\n"
    "  render    draw INPUT to a PNG file\n"
    "  compare   check a device's picture of INPUT against model and ref\n\n"
    "INPUT is a mesh (.obj, .ply, .stl, .gltf, .glb) or a scene file (.json).\n"
    "Without it, the built-in scene is drawn.\n\n"
    "Options:";

/* Reads a positive whole number, and returns what follows it; NULL if there is none. */
static const char *read_count(const char *text, int *count) {
    const size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > 9) return NULL;
    *count = (int)strtol(text, NULL, 10);
    return *count > 0 ? text + digits : NULL;
}

static bool is_count(const char *text, int *count) {
    const char *rest = read_count(text, count);
    return rest && !*rest;
}

static bool is_size(const char *text, int *width, int *height) {
    const char *rest = read_count(text, width);
    return rest && (*rest == 'x' || *rest == 'X') && is_count(rest + 1, height);
}

static bool is_finite(const char *text, double *number) {
    char *end = NULL;
    *number = strtod(text, &end);
    return end != text && !*end && isfinite(*number);
}

static halfway_status refuse(const cli_options *options, int option, const char *wanted,
                             halfway_error *error) {
    const struct poptOption *entry = table;
    while (entry->val != option) entry++;
    return cli_fail(error, HALFWAY_BAD_INPUT, "--%s needs %s, not \"%s\"", entry->longName, wanted,
                    options->text[option]);
}

static halfway_status read_values(cli_options *options, halfway_error *error) {
    char *const *text = options->text;
    halfway_load_desc *load = &options->load;
    *load = (halfway_load_desc){.path = options->input,
                                .shading = text[OPTION_SHADING],
                                .specular_model = text[OPTION_SPECULAR_MODEL],
                                .normal_weighting = text[OPTION_NORMAL_WEIGHTING],
                                .crease_angle =
                                    text[OPTION_CREASE_ANGLE] ? &options->crease_angle : NULL};
    for (int option = OPTION_OUTPUT; option < OPTION_COUNT; option++) {
        if (text[option] && !*text[option]) return refuse(options, option, "a value", error);
    }
    if (text[OPTION_SIZE] && !is_size(text[OPTION_SIZE], &load->width, &load->height)) {
        return refuse(options, OPTION_SIZE, "a size such as 640x480", error);
    }
    if (text[OPTION_SAMPLES] && !is_count(text[OPTION_SAMPLES], &load->samples)) {
        return refuse(options, OPTION_SAMPLES, "a positive whole number", error);
    }
    if (load->crease_angle && !is_finite(text[OPTION_CREASE_ANGLE], &options->crease_angle)) {
        return refuse(options, OPTION_CREASE_ANGLE, "a finite number", error);
    }
    const char *against = text[OPTION_AGAINST];
    if (against && options->command != COMMAND_COMPARE) {
        return cli_fail(error, HALFWAY_BAD_INPUT, "--against belongs to the compare command");
    }
    if (against && strcmp(against, "model") != 0 && strcmp(against, "ref") != 0) {
        return refuse(options, OPTION_AGAINST, "model or ref", error);
    }
    return HALFWAY_OK;
}

static halfway_status read_arguments(poptContext parser, cli_options *options,
                                     halfway_error *error) {
    const char *command = poptGetArg(parser);
    if (!command) return cli_fail(error, HALFWAY_BAD_INPUT, "no command; try halfway --help");
    if (strcmp(command, "render") == 0) options->command = COMMAND_RENDER;
    if (strcmp(command, "compare") == 0) options->command = COMMAND_COMPARE;
    if (options->command == COMMAND_NONE) {
        return cli_fail(error, HALFWAY_BAD_INPUT, "unknown command \"%s\"; try halfway --help",
                        command);
    }
    const char *input = poptGetArg(parser);
    if (poptPeekArg(parser)) {
        return cli_fail(error, HALFWAY_BAD_INPUT,
                        "a second input, \"%s\"; the picture's name goes after -o",
                        poptPeekArg(parser));
    }
    options->input = input ? strdup(input) : NULL;
    if (input && !options->input) return cli_fail(error, HALFWAY_OUT_OF_MEMORY, "out of memory");
    return read_values(options, error);
}

static halfway_status parse(poptContext parser, cli_options *options, halfway_error *error) {
    int option = poptGetNextOpt(parser);
    for (; option > 0 && option < OPTION_COUNT; option = poptGetNextOpt(parser)) {
        free(options->text[option]);
        options->text[option] = poptGetOptArg(parser);
    }
    switch (option) {
    case -1: return read_arguments(parser, options, error);
    case OPTION_HELP: poptPrintHelp(parser, stdout, 0); return HALFWAY_OK;
    case OPTION_VERSION: (void)puts("halfway " HALFWAY_VERSION); return HALFWAY_OK;
    default:
        return cli_fail(error, HALFWAY_BAD_INPUT, "%s: %s; try halfway --help",
                        poptBadOption(parser, 0), poptStrerror(option));
    }
}

halfway_status cli_read_options(int argc, const char **argv, cli_options *options,
                                halfway_error *error) {
    poptContext parser = poptGetContext("halfway", argc, argv, table, POPT_CONTEXT_NO_EXEC);
    if (!parser) return cli_fail(error, HALFWAY_OUT_OF_MEMORY, "out of memory");
    poptSetOtherOptionHelp(parser, overview);
    const halfway_status status = parse(parser, options, error);
    poptFreeContext(parser);
    return status;
}

void cli_free_options(cli_options *options) {
    free(options->input);
    for (int option = OPTION_OUTPUT; option < OPTION_COUNT; option++) free(options->text[option]);
}
