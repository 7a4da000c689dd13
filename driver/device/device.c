#include "device/device.h"

#include "base/error.h"
#include "device/features.h"
#include "device/picture.h"
#include "protocol/boot.h"

#include <string.h>

/* Attempts in a row that may end without a new tile. */
enum { most_attempts = 5 };

static double now(const halfway_device *device) {
    return device->backend.milliseconds ? device->backend.milliseconds() : 0;
}

static uint64_t take_cycles(const halfway_device *device) {
    return device->backend.take_cycles ? device->backend.take_cycles(device->transport.context) : 0;
}

static ptrdiff_t timed_send(void *context, const uint8_t *bytes, size_t count) {
    halfway_device *device = context;
    const double start = now(device);
    const ptrdiff_t sent = device->transport.send(device->transport.context, bytes, count);
    device->transport_ms += now(device) - start;
    return sent;
}

static ptrdiff_t timed_receive(void *context, uint8_t *bytes, size_t capacity, bool wait) {
    halfway_device *device = context;
    const double start = now(device);
    const ptrdiff_t count =
        device->transport.receive(device->transport.context, bytes, capacity, wait);
    device->transport_ms += now(device) - start;
    return count;
}

halfway_status hw_device_explain(const halfway_device *device, halfway_status status,
                                 halfway_error *error) {
    if (status == HALFWAY_DEVICE_FAULT && error && device->backend.explain) {
        device->backend.explain(device->transport.context, error);
    }
    return status;
}

static halfway_status shake_hands(halfway_device *device, halfway_error *error) {
    hw_link *link = &device->link;
    if (link->transport.to_board) {
        const hw_backend *backend = &device->backend;
        HW_TRY(hw_link_restart(link, backend->real_time ? backend->milliseconds : NULL, error));
    }
    HW_TRY(hw_link_finish(link, error));
    return hw_boot(link, error);
}

/* Sends the tiles that have not come back, on a board after a new handshake if the link is faulty.
 */
static halfway_status attempt_frame(halfway_device *device, halfway_error *error) {
    hw_link *link = &device->link;
    if (link->status != HALFWAY_OK && link->transport.to_board) HW_TRY(shake_hands(device, error));
    const bool encoded = hw_encode_frame(&device->encoder, &device->frame, link);
    HW_TRY(hw_link_finish(link, error));
    return encoded ? HALFWAY_OK : HW_OUT_OF_MEMORY(error);
}

static halfway_status persist(halfway_device *device,
                              halfway_status (*attempt)(halfway_device *, halfway_error *),
                              uint64_t *retries, halfway_error *error) {
    const hw_link *link = &device->link;
    for (int fruitless = 0;; ++*retries) {
        const size_t delivered = link->delivered_count;
        const halfway_status status = attempt(device, error);
        fruitless = link->delivered_count == delivered ? fruitless + 1 : 0;
        if (status != HALFWAY_DEVICE_FAULT || !link->transport.to_board || link->transport_failed ||
            fruitless == most_attempts) {
            return hw_device_explain(device, status, error);
        }
    }
}

halfway_status hw_device_open(const halfway_transport *transport, const hw_backend *backend,
                              halfway_device **device, halfway_error *error) {
    halfway_device *opened = hw_allocate(&transport->allocator, 1, sizeof *opened);
    if (!opened) {
        if (backend->close) backend->close(transport->context);
        return HW_OUT_OF_MEMORY(error);
    }
    memset(opened, 0, sizeof *opened);
    opened->backend = *backend;
    opened->transport = *transport;
    opened->frame.allocator = transport->allocator;
    hw_link_init(&opened->link, &(halfway_transport){.send = timed_send,
                                                     .receive = timed_receive,
                                                     .context = opened,
                                                     .to_board = transport->to_board});
    const halfway_status status =
        backend->draw ? HALFWAY_OK : persist(opened, shake_hands, &(uint64_t){0}, error);
    if (status == HALFWAY_OK) {
        *device = opened;
    } else {
        halfway_close(opened);
    }
    return status;
}

halfway_status halfway_connect(const halfway_transport *transport, halfway_device **device,
                               halfway_error *error) {
    if (!transport->send || !transport->receive) {
        return HW_BAD_INPUT(error, "a transport needs both send and receive");
    }
    return hw_device_open(transport, &(hw_backend){0}, device, error);
}

void halfway_close(halfway_device *device) {
    if (!device) return;
    const halfway_allocator allocator = device->transport.allocator;
    if (device->backend.close) device->backend.close(device->transport.context);
    hw_encoder_release(&device->encoder, &allocator);
    hw_frame_release(&device->frame);
    hw_free(&allocator, device);
}

static halfway_status draw_on_core(halfway_device *device, halfway_tile_callback *callback,
                                   void *context, halfway_stats *stats, halfway_error *error) {
    hw_link *link = &device->link;
    hw_link_expect(link, hw_picture_box(&device->frame), callback, context);
    take_cycles(device);
    HW_TRY(persist(device, attempt_frame, &stats->retries, error));
    stats->cycles = take_cycles(device);
    if (link->transport.to_board) {
        stats->clock_hz = link->line.clock_hz;
        stats->cycles = hw_line_count(&link->line, HW_COUNT_CYCLES);
        stats->command_stalls = hw_line_count(&link->line, HW_COUNT_COMMAND_STALLS);
        stats->reply_stalls = hw_line_count(&link->line, HW_COUNT_REPLY_STALLS);
    }
    stats->pixels_shaded = (uint32_t)link->report.pixels_shaded;
    stats->bytes_to_device = link->bytes_sent;
    stats->bytes_from_device = link->bytes_received;
    return HALFWAY_OK;
}

typedef struct {
    const halfway_device *device;
    halfway_tile_callback *callback;
    void *context;
} watched_frame;

/* Tiles come back in reading order. */
static void pass_tile(void *context, const halfway_tile *tile) {
    const watched_frame *watched = context;
    watched->callback(watched->context, tile);
    const hw_backend *backend = &watched->device->backend;
    if (!backend->progress) return;
    const hw_box box = hw_picture_box(&watched->device->frame);
    const int across = box.right / HW_TILE_SIZE + 1;
    const int all = across * (box.bottom / HW_TILE_SIZE + 1);
    const int done = tile->y / HW_TILE_SIZE * across + tile->x / HW_TILE_SIZE + 1;
    backend->progress(backend->progress_context, (double)done / all);
}

static halfway_status render(halfway_device *device, const halfway_scene *scene,
                             const halfway_picture *to_clear, watched_frame watched,
                             halfway_stats *stats, halfway_error *error) {
    const double start = now(device);
    HW_TRY(hw_frame_build(&device->frame, scene, error));
    HW_TRY(hw_check_features(hw_features_needed(&device->frame), device, error));
    /* Only now is the scene known to be good, and the caller's picture safe to overwrite. */
    if (to_clear) hw_clear_picture(to_clear, device->frame.background);

    halfway_stats measured = {.clock_hz = device->backend.clock_hz,
                              .triangles_drawn = device->frame.triangles.count};
    for (size_t i = 0; i < scene->object_count; i++) {
        measured.triangles += scene->objects[i].mesh.triangle_count;
    }
    device->transport_ms = 0;
    if (device->backend.draw) {
        const double drawing = now(device);
        HW_TRY(device->backend.draw(&device->frame, pass_tile, &watched, &measured, error));
        device->transport_ms = now(device) - drawing;
    } else {
        HW_TRY(draw_on_core(device, pass_tile, &watched, &measured, error));
    }
    measured.host_ms = now(device) - start - device->transport_ms;
    if (stats) *stats = measured;
    return HALFWAY_OK;
}

halfway_status halfway_render_tiles(halfway_device *device, const halfway_scene *scene,
                                    halfway_tile_callback *callback, void *context,
                                    halfway_stats *stats, halfway_error *error) {
    return render(device, scene, NULL, (watched_frame){device, callback, context}, stats, error);
}

// NOLINTNEXTLINE(readability-non-const-parameter): written through `target`
halfway_status halfway_render(halfway_device *device, const halfway_scene *scene, uint8_t *rgb,
                              halfway_stats *stats, halfway_error *error) {
    halfway_picture target = {scene->width, scene->height, rgb};
    return render(device, scene, &target, (watched_frame){device, hw_copy_tile, &target}, stats,
                  error);
}
