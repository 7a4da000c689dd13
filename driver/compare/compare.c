/* How two pictures of one scene differ, in figures and as a picture. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "halfway.h"
#include "protocol/format.h"

static int pixel_error(const uint8_t a[3], const uint8_t b[3]) {
    int worst = 0;
    for (int i = 0; i < 3; i++) {
        const int error = abs(a[i] - b[i]);
        if (error > worst) worst = error;
    }
    return worst;
}

halfway_difference halfway_compare(const halfway_scene *scene, const uint8_t *a, const uint8_t *b) {
    uint8_t background[3];
    halfway_background(scene, background);
    halfway_difference result = {
        .within_one_level = 1, .psnr = HUGE_VAL, .first_x = -1, .first_y = -1};
    size_t close_pixels = 0;
    uint64_t squared_error = 0;
    for (int y = 0; y < scene->height; y++) {
        for (int x = 0; x < scene->width; x++, a += 3, b += 3) {
            const int error = pixel_error(a, b);
            if (error == 0 && pixel_error(a, background) == 0) continue;
            result.drawn_pixels++;
            close_pixels += error <= 1;
            if (error == 0) continue;
            if (result.differing_pixels++ == 0) {
                result.first_x = x;
                result.first_y = y;
                result.tile_column = x / HW_TILE_SIZE;
                result.tile_row = y / HW_TILE_SIZE;
            }
            if (error > result.worst_error) result.worst_error = error;
            for (int i = 0; i < 3; i++) squared_error += (uint64_t)((a[i] - b[i]) * (a[i] - b[i]));
        }
    }
    if (result.differing_pixels) {
        const double drawn = (double)result.drawn_pixels;
        result.within_one_level = (double)close_pixels / drawn;
        result.psnr = 10 * log10(255.0 * 255 * 3 * drawn / (double)squared_error);
    }
    return result;
}

/* Each doubling of the error has a colour of its own, so that a single level shows. */
static const uint8_t *heat(int error) {
    static const uint8_t colours[][3] = {{0, 0, 0},     {30, 60, 170}, {0, 190, 120},
                                         {250, 220, 0}, {255, 60, 20}, {255, 255, 255}};
    size_t step = 0;
    for (; error > 0 && step + 1 < sizeof colours / sizeof colours[0]; error /= 2) step++;
    return colours[step];
}

void halfway_draw_comparison(const halfway_scene *scene, const uint8_t *a, const uint8_t *b,
                             uint8_t *rgb) {
    const size_t row = 3 * (size_t)scene->width;
    for (int y = 0; y < scene->height; y++) {
        memcpy(rgb, a, row);
        memcpy(rgb + row, b, row);
        rgb += 2 * row;
        for (int x = 0; x < scene->width; x++, a += 3, b += 3, rgb += 3) {
            memcpy(rgb, heat(pixel_error(a, b)), 3);
        }
    }
}
