/* The readers of replies and of a board's messages. An input is what the device sends: after a
 * first byte that says whether it is a board, any bytes, with three that stand for something else
 * so that the fuzzer can get past the checksums. */
#include "protocol/records.h"

#include <stdlib.h>
#include <zlib.h>

enum { put_checksum = 0xC5, restart_checksum = 0xC6, end_of_piece = 0xC7 };

typedef struct {
    const uint8_t *next, *end;
    uLong crc;
} script;

static ptrdiff_t swallow(void *context, const uint8_t *bytes, size_t count) {
    (void)context, (void)bytes;
    return (ptrdiff_t)count;
}

static ptrdiff_t play(void *context, uint8_t *bytes, size_t capacity, bool wait) {
    script *s = context;
    size_t count = 0;
    while (wait && s->next < s->end && count + 4 <= capacity) {
        const uint8_t byte = *s->next++;
        if (byte == end_of_piece) break;
        if (byte == put_checksum) {
            hw_store_word(bytes + count, ~(uint32_t)s->crc);
            count += 4;
        } else if (byte != restart_checksum) {
            bytes[count++] = byte;
        }
        s->crc = byte == put_checksum || byte == restart_checksum ? 0 : crc32(s->crc, &byte, 1);
    }
    return (ptrdiff_t)count;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    /* A triangle over all four tiles of a picture that ends inside the last. */
    static const float positions[] = {-9, -9, -1, 9, -9, -1, 0, 9, -1};
    static const uint32_t indices[] = {0, 1, 2};
    static uint8_t rgb[3 * 70 * 67];
    const halfway_object object = {.mesh = {.positions = positions,
                                            .vertex_count = 3,
                                            .indices = indices,
                                            .triangle_count = 1},
                                   .materials = &(halfway_material){0},
                                   .material_count = 1,
                                   .shading = HALFWAY_SHADING_FLAT};
    const halfway_scene scene = {.width = 70,
                                 .height = 67,
                                 .camera.target = {0, 0, -1},
                                 .objects = &object,
                                 .object_count = 1};
    if (count == 0) return 0;

    script s = {bytes + 1, bytes + count, 0};
    const halfway_transport transport = {
        .send = swallow, .receive = play, .context = &s, .to_board = bytes[0] & 1};
    halfway_device *device = NULL;
    halfway_error error = {""};
    halfway_status status = halfway_connect(&transport, &device, &error);
    if (status == HALFWAY_OK) status = halfway_render(device, &scene, rgb, NULL, &error);
    halfway_close(device);
    if (status != HALFWAY_OK && (status != HALFWAY_DEVICE_FAULT || !*error.message)) abort();
    return 0;
}
