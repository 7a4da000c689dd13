/* As little firmware as calls the core library. It is linked for a microcontroller, never run. */
#include <halfway.h>

static volatile uint8_t port;

static ptrdiff_t send_byte(void *context, const uint8_t *bytes, size_t count) {
    (void)context, (void)count;
    port = *bytes;
    return 1;
}

static ptrdiff_t receive_byte(void *context, uint8_t *bytes, size_t capacity, bool wait) {
    (void)context, (void)capacity, (void)wait;
    *bytes = port;
    return 1;
}

static void show(void *context, const halfway_tile *tile) {
    (void)context;
    port = *tile->rgb;
}

int main(void) {
    const halfway_transport transport = {.send = send_byte, .receive = receive_byte};
    const halfway_scene scene = {.width = 320, .height = 240, .camera = {.eye = {0, 0, 1}}};
    halfway_device *device = NULL;
    halfway_status status = halfway_connect(&transport, &device, NULL);
    if (status == HALFWAY_OK) status = halfway_render_tiles(device, &scene, show, NULL, NULL, NULL);
    halfway_close(device);
    return (int)status;
}
