/* Drives a core through a transport of its own and with no framebuffer, as firmware would. The
 * core's two streams are standard input and output, and the picture is text on standard error.
 *
 *   cc own_transport.c $(pkg-config --cflags --libs halfway-core) -o own_transport
 *   ./own_transport <>/dev/your-core >&0
 */
#include <errno.h>
#include <fcntl.h>
#include <halfway.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

enum { WIDTH = 40, HEIGHT = 20, PATIENCE_MS = 5000 };

/* The core stops taking commands while its replies go unread. So this waits for either, and returns
 * 0 to have the replies fetched. */
static ptrdiff_t send_bytes(void *context, const uint8_t *bytes, size_t count) {
    (void)context;
    struct pollfd ends[] = {{STDOUT_FILENO, POLLOUT, 0}, {STDIN_FILENO, POLLIN, 0}};
    if (poll(ends, 2, PATIENCE_MS) <= 0) return -1;
    const ptrdiff_t sent = write(STDOUT_FILENO, bytes, count);
    return sent < 0 && errno == EAGAIN ? 0 : sent;
}

static ptrdiff_t receive_bytes(void *context, uint8_t *bytes, size_t capacity, bool wait) {
    (void)context;
    const int ready = poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, wait ? PATIENCE_MS : 0);
    return ready > 0 ? read(STDIN_FILENO, bytes, capacity) : ready;
}

/* Firmware would hand each tile to its display's controller. */
static void print_tile(void *context, const halfway_tile *tile) {
    (void)context;
    for (int y = 0; y < tile->height; y++) {
        const uint8_t *pixel = tile->rgb + (size_t)y * tile->row_bytes;
        (void)fprintf(stderr, "%*s", tile->x, "");
        for (int x = 0; x < tile->width; x++, pixel += 3) {
            (void)fputc(" .:-=+*#"[pixel[1] / 32], stderr);
        }
        (void)fputc('\n', stderr);
    }
}

int main(void) {
    static const float positions[] = {0, 1, 0, -2, -1, 0, 0, -1, 1, 2, -1, 0};
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    const halfway_material white = {.diffuse = {1, 1, 1}};
    const halfway_object pyramid = {.mesh = {.positions = positions,
                                             .vertex_count = 4,
                                             .indices = indices,
                                             .triangle_count = 2},
                                    .materials = &white,
                                    .material_count = 1,
                                    .shading = HALFWAY_SHADING_FLAT};
    const halfway_light sun = {.direction = {2, -0.5, -1}, .color = {1.2, 1.2, 1.2}};
    const halfway_scene scene = {.width = WIDTH,
                                 .height = HEIGHT,
                                 .camera = {.eye = {0, 0, 4}},
                                 .lights = &sun,
                                 .light_count = 1,
                                 .objects = &pyramid,
                                 .object_count = 1};

    (void)fcntl(STDOUT_FILENO, F_SETFL, fcntl(STDOUT_FILENO, F_GETFL) | O_NONBLOCK);
    const halfway_transport transport = {.send = send_bytes, .receive = receive_bytes};
    halfway_device *device = NULL;
    halfway_error error;
    halfway_status status = halfway_connect(&transport, &device, &error);
    if (status == HALFWAY_OK) {
        status = halfway_render_tiles(device, &scene, print_tile, NULL, NULL, &error);
    }
    halfway_close(device);
    if (status != HALFWAY_OK) (void)fprintf(stderr, "%s\n", error.message);
    return status != HALFWAY_OK;
}
