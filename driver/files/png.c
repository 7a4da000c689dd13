/* Pictures as PNG files. */
#include <errno.h>
#include <spng.h>
#include <stdio.h>

#include "base/error.h"
#include "files/draft.h"

/* Returns an errno value. With valid arguments, only memory or the file can fail. */
static int encode(FILE *file, const uint8_t *rgb, uint32_t width, uint32_t height) {
    struct spng_ihdr header = {
        .width = width, .height = height, .bit_depth = 8, .color_type = SPNG_COLOR_TYPE_TRUECOLOR};
    spng_ctx *png = spng_ctx_new(SPNG_CTX_ENCODER);
    if (!png) return ENOMEM;
    /* The default settings would take longer than drawing the picture. */
    const bool failed =
        spng_set_png_file(png, file) || spng_set_ihdr(png, &header) ||
        spng_set_option(png, SPNG_IMG_COMPRESSION_LEVEL, 2) ||
        spng_set_option(png, SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP) ||
        spng_encode_image(png, rgb, (size_t)width * height * 3, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    const int cause = ferror(file) ? errno : ENOMEM;
    spng_ctx_free(png);
    return failed ? cause : 0;
}

halfway_status halfway_write_png(const char *path, const uint8_t *rgb, int width, int height,
                                 halfway_error *error) {
    if (!rgb || width < 1 || height < 1) return HW_BAD_INPUT(error, "the picture is empty");
    halfway_draft *draft = NULL;
    HW_TRY(halfway_open_draft(path, &draft, error));
    FILE *file = fopen(halfway_draft_path(draft), "ab");
    int cause = file ? encode(file, rgb, (uint32_t)width, (uint32_t)height) : errno;
    if (file && fclose(file) != 0 && !cause) cause = errno;
    const halfway_status status =
        cause ? hw_cannot_write(path, cause, error) : halfway_publish_draft(draft, error);
    halfway_close_draft(draft);
    return status;
}
