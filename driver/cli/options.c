/* The command line: its commands, its options, and which go together. */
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
    VALUE("device", OPTION_DEVICE, "DEVICE", "sim (the default), sim:BOARD, usb, model or ref"),
    VALUE("against", OPTION_AGAINST, "DEVICE", "compare with model or ref only"),
    VALUE("restore", OPTION_RESTORE, "FILE", "have setup-ft232h put a saved EEPROM back"),
    VALUE("stats", OPTION_STATS, "FILE.json", "write cycles, bytes and other counts"),
    VALUE("trace", OPTION_TRACE, "FILE.fst", "write a waveform of the simulation"),
    VALUE("turntable", OPTION_TURNTABLE, "N", "write N numbered frames of one full turn"),
    VALUE("probe", OPTION_PROBE, "X,Y", "print how that pixel is lit"),
    VALUE("size", OPTION_SIZE, "WxH", "the picture's size in pixels"),
    VALUE("shading", OPTION_SHADING, "MODE", "flat, gouraud or phong"),
    VALUE("specular-model", OPTION_SPECULAR_MODEL, "NAME", "blinn or phong"),
    VALUE("samples", OPTION_SAMPLES, "N", "samples in each pixel: 1, or 4 for smooth edges"),
    VALUE("crease-angle", OPTION_CREASE_ANGLE, "DEG", "smooth the edges up to this angle"),
    VALUE("normal-weighting", OPTION_NORMAL_WEIGHTING, "NAME", "angle, area or mean"),
    VALUE("view", OPTION_VIEW, "TURN,RISE", "look from these angles; 0,0 is the front"),
    VALUE("up", OPTION_UP, "AXIS", "y (the default), z, -z and so on"),
    VALUE("eye", OPTION_EYE, "X,Y,Z", "where the camera is"),
    VALUE("target", OPTION_TARGET, "X,Y,Z", "what it looks at"),
    VALUE("fov", OPTION_FOV, "DEG", "its vertical angle of view"),
    VALUE("zoom", OPTION_ZOOM, "FACTOR", "come this many times closer"),
    VALUE("light", OPTION_LIGHT, "TURN,RISE", "one white light; 0,0 is behind the camera"),
    VALUE("ambient", OPTION_AMBIENT, "R,G,B", "the light that reaches everything"),
    VALUE("background", OPTION_BACKGROUND, "R,G,B", "the colour behind the objects"),
    VALUE("color", OPTION_COLOR, "R,G,B", "their diffuse colour"),
    VALUE("specular", OPTION_SPECULAR, "R,G,B", "the colour of their highlights"),
    VALUE("shininess", OPTION_SHININESS, "N", "from 0 (matte) to 1024"),
    VALUE("texture", OPTION_TEXTURE, "FILE", "a PNG or JPEG picture to cover them"),
    {"help", 'h', POPT_ARG_NONE, NULL, OPTION_HELP, "show this help", NULL},
    {"version", '\0', POPT_ARG_NONE, NULL, OPTION_VERSION, "show the version", NULL},
    POPT_TABLEEND};

static const char overview[] =
    "COMMAND [INPUT] [OPTION...]\n\n"
    "Commands:\n"
    "  render    draw INPUT to a PNG file\n"
    "  compare   check a device's picture of INPUT against model and ref\n"
    "  view      show INPUT in a window, and turn it with the mouse\n"
    "  replay    draw the commands that a failed compare saved in INPUT\n"
    "  devices   list the boards on USB, and the other devices\n"
    "  selftest  measure a device's link and check its pictures\n"
    "  setup-ft232h DEVICE\n"
    "            save an FT232H's EEPROM to a file, then set it up for Halfway\n\n"
    "INPUT is a mesh (.obj, .ply, .stl, .gltf, .glb) or a scene file (.json).\n"
    "Without it, the built-in scene is drawn.\n\n"
    "Options:";

static const char *const command_names[COMMAND_COUNT] = {[COMMAND_RENDER] = "render",
                                                         [COMMAND_COMPARE] = "compare",
                                                         [COMMAND_VIEW] = "view",
                                                         [COMMAND_DEVICES] = "devices",
                                                         [COMMAND_REPLAY] = "replay",
                                                         [COMMAND_SELFTEST] = "selftest",
                                                         [COMMAND_SETUP_FT232H] = "setup-ft232h"};

const char *cli_option_name(int option) {
    const struct poptOption *entry = table;
    while (entry->val != option) entry++;
    return entry->longName;
}

static bool takes(cli_command command, int option) {
    switch (command) {
    case COMMAND_DEVICES: return false;
    case COMMAND_REPLAY:
        return option == OPTION_OUTPUT || option == OPTION_DEVICE || option == OPTION_TRACE;
    case COMMAND_SELFTEST: return option == OPTION_DEVICE || option == OPTION_SIZE;
    case COMMAND_SETUP_FT232H: return option == OPTION_OUTPUT || option == OPTION_RESTORE;
    default: break;
    }
    switch (option) {
    case OPTION_RESTORE: return false;
    case OPTION_AGAINST: return command == COMMAND_COMPARE;
    case OPTION_PROBE:
    case OPTION_TURNTABLE: return command == COMMAND_RENDER;
    case OPTION_STATS:
    case OPTION_TRACE: return command != COMMAND_VIEW;
    default: return true;
    }
}

static halfway_status check_combinations(const cli_options *options, halfway_error *error) {
    static const int rivals[][2] = {{OPTION_TURNTABLE, OPTION_STATS},
                                    {OPTION_TURNTABLE, OPTION_TRACE},
                                    {OPTION_TURNTABLE, OPTION_PROBE},
                                    {OPTION_VIEW, OPTION_EYE},
                                    {OPTION_RESTORE, OPTION_OUTPUT}};
    const char *name = command_names[options->command];
    if (options->input &&
        (options->command == COMMAND_DEVICES || options->command == COMMAND_SELFTEST)) {
        return cli_fail(error, HALFWAY_BAD_INPUT, "%s takes no input", name);
    }
    if (!options->input && options->command == COMMAND_REPLAY) {
        return cli_fail(error, HALFWAY_BAD_INPUT, "replay needs a file of commands (.hwy)");
    }
    for (int option = OPTION_OUTPUT; option < OPTION_COUNT; option++) {
        if (!options->text[option] || takes(options->command, option)) continue;
        return cli_fail(error, HALFWAY_BAD_INPUT, "%s does not take --%s", name,
                        cli_option_name(option));
    }
    for (size_t i = 0; i < sizeof rivals / sizeof rivals[0]; i++) {
        if (!options->text[rivals[i][0]] || !options->text[rivals[i][1]]) continue;
        return cli_fail(error, HALFWAY_BAD_INPUT, "give --%s or --%s, not both",
                        cli_option_name(rivals[i][0]), cli_option_name(rivals[i][1]));
    }
    return HALFWAY_OK;
}

static halfway_status read_arguments(poptContext parser, cli_options *options,
                                     halfway_error *error) {
    const char *command = poptGetArg(parser);
    if (!command) return cli_fail(error, HALFWAY_BAD_INPUT, "no command; try halfway --help");
    for (cli_command known = COMMAND_RENDER; known < COMMAND_COUNT; known++) {
        if (strcmp(command, command_names[known]) == 0) options->command = known;
    }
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
    const halfway_status status = check_combinations(options, error);
    return status == HALFWAY_OK ? cli_read_values(options, error) : status;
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
