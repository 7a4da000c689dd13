/* A frame's command stream in a file: a header of words, then the bytes as they are sent. */
#include "base/error.h"
#include "device/device.h"
#include "device/features.h"
#include "device/picture.h"
#include "model/model.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    at_magic,
    at_version,
    at_width,
    at_height,
    at_background,
    at_features,
    at_replies,
    header_words
};
static const uint32_t magic = 0x43595748; /* HWYC */

/* The model, with what it takes copied to a file once there is one. */
typedef struct {
    halfway_transport model;
    FILE *file;
} tee;

static ptrdiff_t tee_send(void *context, const uint8_t *bytes, size_t count) {
    const tee *t = context;
    const ptrdiff_t sent = t->model.send(t->model.context, bytes, count);
    if (t->file) (void)fwrite(bytes, 1, (size_t)sent, t->file);
    return sent;
}

static ptrdiff_t tee_receive(void *context, uint8_t *bytes, size_t capacity, bool wait) {
    const tee *t = context;
    return t->model.receive(t->model.context, bytes, capacity, wait);
}

static void count_tile(void *context, const halfway_tile *tile) {
    (void)tile;
    ++*(uint32_t *)context;
}

static halfway_status write_stream(halfway_device *device, const halfway_scene *scene, FILE *file,
                                   halfway_error *error) {
    uint8_t bytes[4 * header_words] = {0};
    (void)fwrite(bytes, sizeof bytes, 1, file);
    uint32_t replies = 1;
    HW_TRY(halfway_render_tiles(device, scene, count_tile, &replies, NULL, error));
    const uint8_t *rgb = device->frame.background;
    const uint32_t header[header_words] = {magic,
                                           HW_PROTOCOL_VERSION,
                                           (uint32_t)scene->width,
                                           (uint32_t)scene->height,
                                           hw_load_word((uint8_t[4]){rgb[0], rgb[1], rgb[2]}),
                                           hw_features_needed(&device->frame),
                                           replies};
    for (size_t i = 0; i < header_words; i++) hw_store_word(bytes + 4 * i, header[i]);
    const bool written = fseek(file, 0, SEEK_SET) == 0 &&
                         fwrite(bytes, sizeof bytes, 1, file) == 1 && fflush(file) == 0 &&
                         !ferror(file);
    return written ? HALFWAY_OK : HALFWAY_IO_FAULT;
}

halfway_status halfway_record(const halfway_scene *scene, const char *path, halfway_error *error) {
    tee t = {0};
    if (!hw_model_open(&t.model)) return HW_OUT_OF_MEMORY(error);
    halfway_device *device = NULL;
    halfway_draft *draft = NULL;
    halfway_status status = halfway_connect(
        &(halfway_transport){.send = tee_send, .receive = tee_receive, .context = &t}, &device,
        error);
    if (status == HALFWAY_OK) status = halfway_open_draft(path, &draft, error);
    if (status == HALFWAY_OK) {
        t.file = fopen(halfway_draft_path(draft), "wb");
        status = t.file ? write_stream(device, scene, t.file, error) : HALFWAY_IO_FAULT;
        if (status == HALFWAY_IO_FAULT)
            hw_describe(error, "cannot write %s: %s", path, strerror(errno));
        if (t.file) (void)fclose(t.file);
    }
    if (status == HALFWAY_OK) status = halfway_publish_draft(draft, error);
    halfway_close_draft(draft);
    halfway_close(device);
    hw_model_close(t.model.context);
    return status;
}

static bool read_word(FILE *file, uint32_t *word) {
    uint8_t bytes[4] = {0};
    const bool read = fread(bytes, sizeof bytes, 1, file) == 1;
    *word = hw_load_word(bytes);
    return read;
}

static halfway_status read_header(FILE *file, const char *path, uint32_t header[header_words],
                                  halfway_error *error) {
    bool whole = true;
    for (int i = 0; i < header_words; i++) whole &= read_word(file, &header[i]);
    if (!whole || header[at_magic] != magic || header[at_width] - 1 >= HALFWAY_MAX_SIZE ||
        header[at_height] - 1 >= HALFWAY_MAX_SIZE) {
        return HW_BAD_INPUT(error, "%s is not a command stream saved by Halfway", path);
    }
    if (header[at_version] == HW_PROTOCOL_VERSION) return HALFWAY_OK;
    return HW_BAD_INPUT(
        error, "%s has protocol %u and this version %d: replay it with the version that saved it",
        path, header[at_version], HW_PROTOCOL_VERSION);
}

static halfway_status play(halfway_device *device, FILE *file, const char *path,
                           halfway_picture *picture, halfway_error *error) {
    uint32_t header[header_words];
    HW_TRY(read_header(file, path, header, error));
    HW_TRY(hw_check_features(header[at_features], device, error));
    *picture = (halfway_picture){(int)header[at_width], (int)header[at_height],
                                 malloc(3 * (size_t)header[at_width] * header[at_height])};
    if (!picture->rgb) return HW_OUT_OF_MEMORY(error);
    uint8_t background[4];
    hw_store_word(background, header[at_background]);
    hw_clear_picture(picture, background);

    hw_link *link = &device->link;
    hw_link_expect(link, (hw_box){0, 0, picture->width - 1, picture->height - 1}, hw_copy_tile,
                   picture);
    link->replies_due += header[at_replies];
    /* The stream brings its own checksums. */
    for (uint32_t word = 0; read_word(file, &word);) hw_link_put_unchecked(link, word);
    return hw_link_finish(link, error);
}

halfway_status halfway_replay(halfway_device *device, const char *path, halfway_picture *picture,
                              halfway_error *error) {
    if (device->backend.draw)
        return HW_BAD_INPUT(error, "`ref` takes no commands: use sim or model");
    FILE *file = fopen(path, "rb");
    if (!file) return HW_BAD_INPUT(error, "cannot read %s: %s", path, strerror(errno));
    halfway_picture drawn = {0};
    const halfway_status status = play(device, file, path, &drawn, error);
    (void)fclose(file);
    if (status == HALFWAY_OK) {
        *picture = drawn;
    } else {
        free(drawn.rgb);
    }
    return status;
}
