/* The values of options. The library judges those that a scene file could give too. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

enum { MAX_FRAMES = 100000 };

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

/* Exactly `count` finite numbers between commas. */
static bool is_list(const char *text, int count, double *numbers) {
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtod(text, &end);
        if (end == text || *end != (i + 1 < count ? ',' : '\0') || !isfinite(numbers[i])) {
            return false;
        }
        text = end + 1;
    }
    return true;
}

static bool is_number(const char *text, double *number) { return is_list(text, 1, number); }
static bool is_point(const char *text, double *xyz) { return is_list(text, 3, xyz); }

static bool is_positive(const char *text, double *number) {
    return is_number(text, number) && *number > 0;
}

static bool is_bearing(const char *text, double *degrees) {
    return is_list(text, 2, degrees) && fabs(degrees[1]) <= 90;
}

static bool is_color(const char *text, double *rgb) {
    if (is_number(text, rgb)) {
        rgb[1] = rgb[2] = rgb[0];
    } else if (!is_list(text, 3, rgb)) {
        return false;
    }
    return rgb[0] >= 0 && rgb[1] >= 0 && rgb[2] >= 0;
}

static bool is_axis(const char *text, double *xyz) {
    static const char axes[] = "xyzXYZ";
    const char *letter = text + (*text == '-' || *text == '+');
    const char *axis = strlen(letter) == 1 ? strchr(axes, *letter) : NULL;
    if (!axis) return is_point(text, xyz) && (xyz[0] != 0 || xyz[1] != 0 || xyz[2] != 0);
    xyz[(axis - axes) % 3] = *text == '-' ? -1 : 1;
    return true;
}

static halfway_status refuse(const cli_options *options, int option, const char *wanted,
                             halfway_error *error) {
    return cli_fail(error, HALFWAY_BAD_INPUT, "--%s needs %s, not \"%s\"", cli_option_name(option),
                    wanted, options->text[option]);
}

static bool is_pixel(const char *text, int pixel[2]) {
    for (int i = 0; i < 2; i++) {
        char *end = NULL;
        const long value = strtol(text, &end, 10);
        if (end == text || *end != (i ? '\0' : ',') || value < 0 || value > INT_MAX) return false;
        pixel[i] = (int)value;
        text = end + 1;
    }
    return true;
}

static halfway_status read_numbers(cli_options *options, halfway_error *error) {
    static const char color[] = "a colour such as 0.8,0.2,0.1, or one number for grey";
    static const char bearing[] = "two angles such as 30,20, the second from -90 to 90";
    halfway_load_desc *load = &options->load;
    const struct {
        int option;
        const double **target;
        bool (*read)(const char *text, double *numbers);
        const char *wanted;
    } kinds[] = {
        {OPTION_CREASE_ANGLE, &load->crease_angle, is_number, "a finite number"},
        {OPTION_VIEW, &load->view, is_bearing, bearing},
        {OPTION_UP, &load->up, is_axis, "an axis such as z or -y, or a direction such as 0,1,1"},
        {OPTION_EYE, &load->eye, is_point, "a point such as 1,2,3"},
        {OPTION_TARGET, &load->target, is_point, "a point such as 1,2,3"},
        {OPTION_FOV, &load->fov_y, is_positive, "an angle above 0"},
        {OPTION_ZOOM, &load->zoom, is_positive, "a number above 0"},
        {OPTION_LIGHT, &load->light, is_bearing, bearing},
        {OPTION_AMBIENT, &load->ambient, is_color, color},
        {OPTION_BACKGROUND, &load->background, is_color, color},
        {OPTION_COLOR, &load->diffuse, is_color, color},
        {OPTION_SPECULAR, &load->specular, is_color, color},
        {OPTION_SHININESS, &load->shininess, is_number, "a finite number"},
    };
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        const int option = kinds[i].option;
        if (!options->text[option]) continue;
        if (!kinds[i].read(options->text[option], options->numbers[option])) {
            return refuse(options, option, kinds[i].wanted, error);
        }
        *kinds[i].target = options->numbers[option];
    }
    return HALFWAY_OK;
}

halfway_status cli_read_values(cli_options *options, halfway_error *error) {
    char *const *text = options->text;
    halfway_load_desc *load = &options->load;
    *load = (halfway_load_desc){.path = options->input,
                                .shading = text[OPTION_SHADING],
                                .specular_model = text[OPTION_SPECULAR_MODEL],
                                .normal_weighting = text[OPTION_NORMAL_WEIGHTING],
                                .texture = text[OPTION_TEXTURE],
                                .all_round =
                                    text[OPTION_TURNTABLE] || options->command == COMMAND_VIEW};
    for (int option = OPTION_OUTPUT; option < OPTION_COUNT; option++) {
        if (text[option] && !*text[option]) return refuse(options, option, "a value", error);
    }
    if (text[OPTION_SIZE] && !is_size(text[OPTION_SIZE], &load->width, &load->height)) {
        return refuse(options, OPTION_SIZE, "a size such as 640x480", error);
    }
    if (text[OPTION_SAMPLES] && !is_count(text[OPTION_SAMPLES], &load->samples)) {
        return refuse(options, OPTION_SAMPLES, "a positive whole number", error);
    }
    if (text[OPTION_TURNTABLE] && (!is_count(text[OPTION_TURNTABLE], &options->frame_count) ||
                                   options->frame_count > MAX_FRAMES)) {
        return refuse(options, OPTION_TURNTABLE, "from 1 to 100000 frames", error);
    }
    if (text[OPTION_PROBE] && !is_pixel(text[OPTION_PROBE], options->probe)) {
        return refuse(options, OPTION_PROBE, "a pixel's column and row, such as 320,240", error);
    }
    const char *against = text[OPTION_AGAINST];
    if (against && strcmp(against, "model") != 0 && strcmp(against, "ref") != 0) {
        return refuse(options, OPTION_AGAINST, "model or ref", error);
    }
    return read_numbers(options, error);
}
