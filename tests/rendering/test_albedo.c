/* Textures and vertex colours. */
#include "support/pictures.h"
#include "support/random_scene.h"

#include <stdlib.h>
#include <string.h>

/* A white parallelogram under ambient light alone, with u across it and v up. */
typedef struct {
    soup storage;
    float uvs[12], colors[18];
    halfway_material material;
    halfway_object object;
    halfway_scene scene;
} panel;

static halfway_texture *textures[4];
static size_t texture_count;

static int release(void **state) {
    while (texture_count > 0) halfway_free_texture(textures[--texture_count]);
    return pictures_release(state);
}

static const halfway_texture *texture_of(const uint8_t *rgb, int width, int height) {
    const halfway_texture_desc desc = {.rgb = rgb, .width = width, .height = height};
    assert_int_equal(halfway_create_texture(&desc, &textures[texture_count], NULL), HALFWAY_OK);
    return textures[texture_count++];
}

static const halfway_texture *checker(int width, int height, int square) {
    static uint8_t rgb[3 * 64 * 64];
    for (int i = 0; i < 3 * width * height; i++) {
        rgb[i] = (i / 3 % width / square + i / 3 / width / square) % 2 ? 255 : 0;
    }
    return texture_of(rgb, width, height);
}

static const halfway_texture *noise(int width, int height) {
    const size_t bytes = 3 * (size_t)width * (size_t)height;
    uint8_t *rgb = malloc(bytes);
    assert_non_null(rgb);
    random_source source = {texture_count};
    for (size_t i = 0; i < bytes; i++) rgb[i] = (uint8_t)(random_bits(&source) % 200 + i / 3 % 50);
    const halfway_texture *texture = texture_of(rgb, width, height);
    free(rgb);
    return texture;
}

static void set_panel(panel *p, vec3 centre, vec3 across, vec3 up, float repeats,
                      const halfway_texture *texture) {
    vec3 corners[6];
    quad_corners((vec3){0.5, 0.5, 0}, (vec3){0.5, 0, 0}, (vec3){0, 0.5, 0}, corners);
    for (size_t i = 0; i < 6; i++) {
        p->uvs[2 * i] = repeats * (float)corners[i].x;
        p->uvs[2 * i + 1] = repeats * (float)corners[i].y;
    }
    quad_corners(centre, across, up, corners);
    p->material =
        (halfway_material){.ambient = {1, 1, 1}, .diffuse = {1, 1, 1}, .texture = texture};
    p->object = (halfway_object){.mesh = soup_of(&p->storage, corners, 6, vec3_cross(across, up)),
                                 .materials = &p->material,
                                 .material_count = 1};
    p->object.mesh.uvs = p->uvs;
    p->scene = standard_scene(64, &p->object, 1);
    p->scene.ambient[0] = p->scene.ambient[1] = p->scene.ambient[2] = 1;
}

static void set_full_view(panel *p, float repeats, const halfway_texture *texture) {
    set_panel(p, (vec3){0, 0, -1}, (vec3){1, 0, 0}, (vec3){0, 1, 0}, repeats, texture);
}

static void texture_of_the_pictures_size_comes_back_unchanged(void **state) {
    (void)state;
    uint8_t rgb[3 * 61 * 61];
    for (size_t i = 0; i < sizeof rgb; i++) rgb[i] = (uint8_t)(i * 7 + i / 183);
    panel p;
    set_full_view(&p, 1, texture_of(rgb, 61, 61));
    p.scene.width = p.scene.height = 61;
    for (halfway_shading shading = 0; shading <= HALFWAY_SHADING_FLAT; shading++) {
        p.object.shading = shading;
        const picture image = checked_picture(&p.scene);
        for (size_t i = 0; i < sizeof rgb; i++) assert_true(abs(image.rgb[i] - rgb[i]) <= 1);
    }
}

static void texel_of_128_comes_back_as_128_under_a_full_light(void **state) {
    (void)state;
    panel p;
    set_full_view(&p, 1, texture_of((uint8_t[]){128, 128, 128}, 1, 1));
    memset(p.scene.ambient, 0, sizeof p.scene.ambient);
    p.scene.lights = &(halfway_light){.color = {1, 1, 1}, .direction = {0, 0, -1}};
    p.scene.light_count = 1;
    const picture image = checked_picture(&p.scene);
    assert_pixel_near(&image, 20, 40, (int[]){128, 128, 128}, 0);
}

static void filtering_is_in_linear_light_and_repeats(void **state) {
    (void)state;
    panel p;
    set_full_view(&p, 1, texture_of((uint8_t[]){0, 0, 0, 255, 255, 255}, 2, 1));
    /* Columns 0 and 32 now lie midway between two texels, the first across the seam. */
    for (size_t i = 0; i < 6; i++) p.uvs[2 * i] -= 3 + 1.0F / 128;
    const picture magnified = checked_picture(&p.scene);
    assert_pixel_near(&magnified, 0, 9, (int[]){188, 188, 188}, 1);
    assert_pixel_near(&magnified, 16, 9, (int[]){0, 0, 0}, 1);
    assert_pixel_near(&magnified, 32, 9, (int[]){188, 188, 188}, 1);

    /* A third of this one is white, which an odd size must not lose. */
    set_full_view(&p, 100, texture_of((uint8_t[]){0, 0, 0, 0, 0, 0, 255, 255, 255}, 3, 1));
    const picture reduced = checked_picture(&p.scene);
    assert_pixel_near(&reduced, 30, 30, (int[]){156, 156, 156}, 0);
}

static void detail_between_two_levels_blends_them(void **state) {
    (void)state;
    panel p;
    /* At 2^0.5 texels a pixel, a black texel's centre is half black and half the mean. */
    set_full_view(&p, (float)(32 * sqrt(2)), checker(2, 2, 1));
    for (size_t i = 0; i < 12; i++) p.uvs[i] += (float)(0.25 - 0.25 * sqrt(2));
    p.scene.encoding = HALFWAY_ENCODING_LINEAR;
    const picture image = checked_picture(&p.scene);
    assert_pixel_near(&image, 0, 63, (int[]){192, 192, 192}, 1);
}

static void checkered_floor_fades_to_grey_and_holds_still(void **state) {
    (void)state;
    panel p;
    set_panel(&p, (vec3){0, -1, 0}, (vec3){4096, 0, 0}, (vec3){0, 0, -4096}, 2048,
              checker(64, 64, 32));
    p.scene.width = p.scene.height = 200;
    p.scene.camera.far_plane = 0;
    const picture here = checked_picture(&p.scene);
    for (int x = 0; x < 200; x++) assert_pixel_near(&here, x, 101, (int[]){188, 188, 188}, 1);
    /* A hundred repeats further on, everything but the triangles is as it was. */
    p.scene.camera.eye[2] -= 400;
    p.scene.camera.target[2] -= 400;
    const picture further = checked_picture(&p.scene);
    assert_true(halfway_compare(&p.scene, here.rgb, further.rgb).within_one_level > 0.999);
}

static void more_texture_than_the_chip_holds_is_drawn_right(void **state) {
    (void)state;
    panel panels[3];
    halfway_object objects[3];
    const halfway_texture *pictures[3] = {noise(4096, 4096), noise(1000, 750), noise(257, 129)};
    for (int i = 0; i < 3; i++) {
        /* Turned and tilted, and reduced just short of a level, where a tile needs the most. */
        const double size = i == 0 ? 8 : 1.3;
        set_panel(&panels[i], (vec3){0.7 * i - 0.7, 0, -2 + 0.1 * i},
                  vec3_scale((vec3){0.8, 0.6, 0.05 * i}, size),
                  vec3_scale((vec3){-0.6, 0.8, -0.1}, size), i == 0 ? 0.37F : (float)i,
                  pictures[i]);
        objects[i] = panels[i].object;
    }
    halfway_scene scene = panels[0].scene;
    scene.objects = objects;
    scene.object_count = 3;
    scene.width = scene.height = 200;
    for (scene.samples = 1; scene.samples <= 4; scene.samples += 3) {
        const picture image = checked_picture(&scene);
        assert_true(image.stats.bytes_to_device > 10 * 49152UL); /* the size of the cache */
    }
}

static void albedo_scales_ambient_and_diffuse_but_not_the_highlight(void **state) {
    (void)state;
    panel p;
    set_full_view(&p, 1, texture_of((uint8_t[]){255, 188, 0}, 1, 1));
    for (size_t i = 0; i < 18; i++) p.colors[i] = 0.5F;
    p.object.mesh.colors = p.colors;
    p.material = (halfway_material){.emissive = {0.1, 0.1, 0.1},
                                    .ambient = {0.2, 0.2, 0.2},
                                    .diffuse = {1, 1, 1},
                                    .specular = {0.2, 0.2, 0.2},
                                    .shininess = 1,
                                    .texture = p.material.texture};
    p.scene.camera.ortho_height = 2;
    p.scene.encoding = HALFWAY_ENCODING_LINEAR;
    p.scene.lights = &(halfway_light){.color = {1, 1, 1}, .direction = {0, 0, -1}};
    p.scene.light_count = 1;
    for (halfway_shading shading = 0; shading <= HALFWAY_SHADING_FLAT; shading++) {
        p.object.shading = shading;
        const picture image = checked_picture(&p.scene);
        assert_pixel_near(&image, 9, 9, (int[]){230, 153, 77}, 1);
    }
}

static void dark_texel_under_a_bright_light_is_not_clamped_early(void **state) {
    (void)state;
    panel p;
    set_full_view(&p, 1, texture_of((uint8_t[]){1, 2, 0}, 1, 1));
    p.scene.ambient[0] = p.scene.ambient[1] = p.scene.ambient[2] = 1000;
    p.scene.encoding = HALFWAY_ENCODING_LINEAR;
    for (halfway_shading shading = 0; shading <= HALFWAY_SHADING_FLAT; shading++) {
        p.object.shading = shading;
        const picture image = checked_picture(&p.scene);
        assert_pixel_near(&image, 9, 9, (int[]){77, 155, 0}, 1);
    }
}

static void vertex_colours_are_perspective_correct(void **state) {
    (void)state;
    panel p;
    /* A wall from 1 to 3 away, black to white; its middle is seen a quarter across the picture. */
    set_panel(&p, (vec3){-1, 0, -2}, (vec3){0, 0, -1}, (vec3){0, 1, 0}, 1, NULL);
    for (size_t i = 0; i < 18; i++) p.colors[i] = p.uvs[i / 3 * 2];
    p.object.mesh.colors = p.colors;
    p.scene.width = p.scene.height = 66;
    p.scene.encoding = HALFWAY_ENCODING_LINEAR;
    const picture image = checked_picture(&p.scene);
    assert_pixel_near(&image, 16, 33, (int[]){128, 128, 128}, 1);
}

#define ALBEDO_TEST(name) cmocka_unit_test_teardown(name, release)

int main(void) {
    const struct CMUnitTest tests[] = {
        ALBEDO_TEST(texture_of_the_pictures_size_comes_back_unchanged),
        ALBEDO_TEST(texel_of_128_comes_back_as_128_under_a_full_light),
        ALBEDO_TEST(filtering_is_in_linear_light_and_repeats),
        ALBEDO_TEST(detail_between_two_levels_blends_them),
        ALBEDO_TEST(checkered_floor_fades_to_grey_and_holds_still),
        ALBEDO_TEST(more_texture_than_the_chip_holds_is_drawn_right),
        ALBEDO_TEST(albedo_scales_ambient_and_diffuse_but_not_the_highlight),
        ALBEDO_TEST(dark_texel_under_a_bright_light_is_not_clamped_early),
        ALBEDO_TEST(vertex_colours_are_perspective_correct),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
