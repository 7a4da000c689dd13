#include "support/pictures.h"

#include <stdlib.h>
#include <string.h>

const halfway_material glowing = {.emissive = {1, 1, 1}};

static uint8_t *buffers[1024];
static size_t buffer_count;

int pictures_release(void **state) {
    (void)state;
    while (buffer_count > 0) free(buffers[--buffer_count]);
    return 0;
}

picture picture_on(halfway_device *device, const halfway_scene *scene) {
    picture image = {.width = scene->width, .height = scene->height};
    assert_true(buffer_count < COUNT(buffers));
    image.rgb = buffers[buffer_count++] = malloc(3 * (size_t)scene->width * (size_t)scene->height);
    assert_non_null(image.rgb);
    halfway_background(scene, image.background);
    halfway_error error;
    if (halfway_render(device, scene, image.rgb, &image.stats, &error) != HALFWAY_OK) {
        fail_msg("%s", error.message);
    }
    return image;
}

enum { device_count = 3 };
static halfway_device *devices[device_count];

__attribute__((destructor)) static void close_devices(void) {
    for (size_t i = 0; i < device_count; i++) halfway_close(devices[i]);
}

picture picture_of(const char *device, const halfway_scene *scene) {
    halfway_device **opened = &devices[strcmp(device, "sim") == 0     ? 0
                                       : strcmp(device, "model") == 0 ? 1
                                                                      : 2];
    halfway_error error;
    if (!*opened &&
        halfway_open(&(halfway_device_desc){.name = device}, opened, &error) != HALFWAY_OK) {
        fail_msg("%s", error.message);
    }
    return picture_on(*opened, scene);
}

picture checked_picture(const halfway_scene *scene) {
    const picture sim = picture_of("sim", scene);
    const picture model = picture_of("model", scene);
    const picture ref = picture_of("ref", scene);
    assert_true(pictures_equal(&sim, &model));
    for (int y = 0; y < sim.height; y++) {
        for (int x = 0; x < sim.width; x++) {
            if (is_drawn(&sim, x, y) != is_drawn(&ref, x, y)) {
                fail_msg("only one of sim and ref covers (%d, %d)", x, y);
            }
        }
    }
    const halfway_difference difference = halfway_compare(scene, sim.rgb, ref.rgb);
    if (difference.within_one_level < 0.999) {
        fail_msg("only %.3f%% of pixels are within one level of ref; the worst is %d off",
                 100 * difference.within_one_level, difference.worst_error);
    }
    return sim;
}

const uint8_t *pixel_at(const picture *image, int x, int y) {
    return image->rgb + 3 * ((size_t)y * (size_t)image->width + (size_t)x);
}

bool is_drawn(const picture *image, int x, int y) {
    return memcmp(pixel_at(image, x, y), image->background, 3) != 0;
}

size_t drawn_count(const picture *image) {
    size_t count = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) count += is_drawn(image, x, y);
    }
    return count;
}

bool pictures_equal(const picture *a, const picture *b) {
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            const uint8_t *p = pixel_at(a, x, y);
            const uint8_t *q = pixel_at(b, x, y);
            if (memcmp(p, q, 3) == 0) continue;
            print_error("pixel (%d, %d) is %d %d %d, then %d %d %d\n", x, y, p[0], p[1], p[2], q[0],
                        q[1], q[2]);
            return false;
        }
    }
    return true;
}

void assert_pixel_near(const picture *image, int x, int y, const int rgb[3], int levels) {
    const uint8_t *p = pixel_at(image, x, y);
    for (int i = 0; i < 3; i++) {
        if (abs(p[i] - rgb[i]) <= levels) continue;
        fail_msg("pixel (%d, %d) is %d %d %d, not %d %d %d", x, y, p[0], p[1], p[2], rgb[0], rgb[1],
                 rgb[2]);
    }
}

void assert_drawn_rectangle(const picture *image, int left, int top, int right, int bottom) {
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const bool inside = x >= left && x <= right && y >= top && y <= bottom;
            if (is_drawn(image, x, y) == inside) continue;
            fail_msg("pixel (%d, %d) is %s", x, y, inside ? "missing" : "drawn");
        }
    }
}

static void store(float *place, vec3 v) {
    place[0] = (float)v.x;
    place[1] = (float)v.y;
    place[2] = (float)v.z;
}

halfway_mesh soup_of(soup *storage, const vec3 *corners, size_t corner_count, vec3 normal) {
    assert_true(corner_count <= COUNT(storage->indices));
    for (size_t i = 0; i < corner_count; i++) {
        store(&storage->positions[3 * i], corners[i]);
        store(&storage->normals[3 * i], normal);
        storage->indices[i] = (uint32_t)i;
    }
    return (halfway_mesh){.positions = storage->positions,
                          .normals = storage->normals,
                          .vertex_count = corner_count,
                          .indices = storage->indices,
                          .triangle_count = corner_count / 3};
}

void quad_corners(vec3 centre, vec3 half_across, vec3 half_up, vec3 corners[6]) {
    static const double signs[6][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};
    for (int i = 0; i < 6; i++) {
        corners[i] = vec3_add(centre, vec3_add(vec3_scale(half_across, signs[i][0]),
                                               vec3_scale(half_up, signs[i][1])));
    }
}

halfway_scene standard_scene(int size, const halfway_object *objects, size_t object_count) {
    return (halfway_scene){
        .width = size,
        .height = size,
        .background = {0.001, 0, 0.9},
        .camera = {.target = {0, 0, -1}, .fov_y = 90, .near_plane = 0.1, .far_plane = 100},
        .objects = objects,
        .object_count = object_count};
}

halfway_scene screen_scene(int size, const halfway_object *objects, size_t object_count) {
    halfway_scene scene = standard_scene(size, objects, object_count);
    /* Seen from behind and upside down, y runs down while x still runs right. */
    scene.camera = (halfway_camera){.eye = {size / 2.0, size / 2.0, -1000},
                                    .target = {size / 2.0, size / 2.0, 0},
                                    .up = {0, -1, 0},
                                    .ortho_height = size};
    return scene;
}

uint32_t seed_count(uint32_t usual) {
    const char *text = getenv("HALFWAY_SEEDS");
    return text ? (uint32_t)strtoul(text, NULL, 10) : usual;
}
