/* Draws one triangle from plain arrays to triangle.png.
 *
 *   cc triangle.c $(pkg-config --cflags --libs halfway) -o triangle
 *   ./triangle [DEVICE]
 */
#include <halfway.h>
#include <stdio.h>

enum { SIZE = 200 };

static const float positions[] = {-1, -1, 0, 1, -1, 0, 0, 1, 0};
/* Normals that lean outwards make the flat triangle shine like a dome. */
static const float normals[] = {-1, -1, 1, 1, -1, 1, 0, 1, 1};
static const uint32_t indices[] = {0, 1, 2};

int main(int argc, char **argv) {
    const halfway_material red = {
        .diffuse = {0.6, 0.05, 0.05}, .specular = {1, 1, 1}, .shininess = 80};
    const halfway_object triangle = {.mesh = {.positions = positions,
                                              .normals = normals,
                                              .vertex_count = 3,
                                              .indices = indices,
                                              .triangle_count = 1},
                                     .materials = &red,
                                     .material_count = 1};
    const halfway_light sun = {.direction = {0, 0, -1}, .color = {1, 1, 1}};
    const halfway_scene scene = {.width = SIZE,
                                 .height = SIZE,
                                 .camera = {.eye = {0, 0, 3}},
                                 .lights = &sun,
                                 .light_count = 1,
                                 .objects = &triangle,
                                 .object_count = 1};

    static uint8_t rgb[SIZE * SIZE * 3];
    const halfway_device_desc desc = {.name = argc > 1 ? argv[1] : "sim"};
    halfway_device *device = NULL;
    halfway_error error;
    halfway_status status = halfway_open(&desc, &device, &error);
    if (status == HALFWAY_OK) status = halfway_render(device, &scene, rgb, NULL, &error);
    if (status == HALFWAY_OK) status = halfway_write_png("triangle.png", rgb, SIZE, SIZE, &error);
    halfway_close(device);
    if (status != HALFWAY_OK) (void)fprintf(stderr, "%s\n", error.message);
    return status != HALFWAY_OK;
}
