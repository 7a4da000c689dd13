/* Rendering in tests: devices that stay open, small scenes, and checks on the pictures. */
#ifndef HALFWAY_TESTS_SUPPORT_PICTURES_H
#define HALFWAY_TESTS_SUPPORT_PICTURES_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/vector.h"
#include "halfway.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct {
    int width, height;
    uint8_t background[3];
    halfway_stats stats;
    uint8_t *rgb;
} picture;

/* These fail the test on any error. A picture lasts until pictures_release, the teardown of
 * PICTURE_TEST. `device` is "sim", "model" or "ref"; each is opened once. */
#define PICTURE_TEST(name) cmocka_unit_test_teardown(name, pictures_release)
int pictures_release(void **state);
picture picture_on(halfway_device *device, const halfway_scene *scene);
picture picture_of(const char *device, const halfway_scene *scene);

/* The picture from `sim`, having checked that `model` equals it, and that `ref` covers the same
 * pixels and is within one level on 99.9% of them. */
picture checked_picture(const halfway_scene *scene);

const uint8_t *pixel_at(const picture *image, int x, int y);
bool is_drawn(const picture *image, int x, int y);
size_t drawn_count(const picture *image);

/* Prints the first pixel that differs. */
bool pictures_equal(const picture *a, const picture *b);

void assert_pixel_near(const picture *image, int x, int y, const int rgb[3], int levels);

/* Exactly the pixels of this rectangle are drawn. */
void assert_drawn_rectangle(const picture *image, int left, int top, int right, int bottom);

/* Up to 64 triangles with corners of their own, all with the one `normal`. */
typedef struct {
    float positions[64 * 9], normals[64 * 9];
    uint32_t indices[64 * 3];
} soup;

halfway_mesh soup_of(soup *storage, const vec3 *corners, size_t corner_count, vec3 normal);

/* The corners of two triangles that make a parallelogram around `centre`. */
void quad_corners(vec3 centre, vec3 half_across, vec3 half_up, vec3 corners[6]);

/* Glows white, whatever the lights. */
extern const halfway_material glowing;

/* Its background is a blue that no test draws. The camera is at the origin and looks along -z
 * with a field of view of 90 degrees, from 0.1 to 100. */
halfway_scene standard_scene(int size, const halfway_object *objects, size_t object_count);

/* The same, but orthographic, with x and y in pixels from the top left, and smaller z nearer. */
halfway_scene screen_scene(int size, const halfway_object *objects, size_t object_count);

/* A count from the environment variable HALFWAY_SEEDS, or else `usual`. */
uint32_t seed_count(uint32_t usual);

#endif
