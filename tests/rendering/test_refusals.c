/* A scene that cannot be drawn is refused with its cause, and the picture is left alone. */
#include "support/pictures.h"

#include <string.h>

typedef struct {
    soup storage;
    float colors[9];
    uint32_t material_index;
    halfway_material material;
    halfway_object object;
    halfway_light light;
    halfway_scene scene;
} specimen;

static void make_good(specimen *s) {
    *s = (specimen){.light = {HALFWAY_LIGHT_SPOT, {1, 1, 1}, {0}, {0, 0, -1}, {1}, 10, 20}};
    s->object =
        (halfway_object){.mesh = soup_of(&s->storage, (vec3[]){{0, 0, -1}, {1, 0, -1}, {0, 1, -1}},
                                         3, (vec3){0, 0, 1}),
                         .materials = &s->material,
                         .material_count = 1};
    s->object.mesh.colors = s->colors;
    s->object.mesh.material_indices = &s->material_index;
    s->scene = standard_scene(4, &s->object, 1);
    s->scene.lights = &s->light;
    s->scene.light_count = 1;
}

static void assert_refused(const specimen *s, const char *cause) {
    halfway_device *device = NULL;
    assert_int_equal(halfway_open(&(halfway_device_desc){.name = "ref"}, &device, NULL),
                     HALFWAY_OK);
    uint8_t rgb[4 * 4 * 3] = {7};
    halfway_error error;
    const halfway_status status = halfway_render(device, &s->scene, rgb, NULL, &error);
    halfway_close(device);
    assert_int_equal(status, HALFWAY_BAD_INPUT);
    if (!strstr(error.message, cause)) fail_msg("\"%s\" does not say \"%s\"", error.message, cause);
    assert_int_equal(rgb[0], 7);
}

#define REFUSED(change, cause) (make_good(&s), (change), assert_refused(&s, (cause)))

static void each_fault_in_a_scene_is_named(void **state) {
    (void)state;
    specimen s;
    make_good(&s);
    assert_int_equal(halfway_check_scene(&s.scene, NULL), HALFWAY_OK);
    REFUSED(s.scene.width = 0, "size 0x4");
    REFUSED(s.scene.height = 4097, "size 4x4097");
    REFUSED(s.scene.samples = 2, "samples is 2");
    REFUSED(s.scene.background[1] = NAN, "background is not a finite number");
    REFUSED(s.scene.ambient[2] = -1, "ambient is -1");
    REFUSED(s.scene.camera.eye[2] = -1, "eye and target");
    REFUSED(s.scene.camera.up[2] = 1, "up lies along");
    REFUSED(s.scene.camera.fov_y = 180, "fov_y is 180");
    REFUSED(s.scene.camera.near_plane = -1, "near is -1");
    REFUSED(s.scene.camera.near_plane = 100, "near (100) is not less than far");
    REFUSED(s.scene.light_count = 9, "too many lights");
    REFUSED(s.light.direction[2] = 0, "lights[0]: direction is zero");
    REFUSED(s.light.attenuation[0] = 0, "attenuation is zero");
    REFUSED(s.light.position[0] = INFINITY, "position is not a finite number");
    REFUSED(s.light.inner_angle = 21, "inner_angle (21) is greater");
    REFUSED(s.material.shininess = 1025, "shininess is 1025");
    REFUSED(s.object.transform[2][3] = NAN, "the transform is not");
    REFUSED(s.object.material_count = 0, "no material");
    REFUSED(s.object.mesh.normals = NULL, "needs normals");
    REFUSED(s.storage.positions[8] = NAN, "position of vertex 2 is not a finite number");
    REFUSED(s.storage.normals[0] = -INFINITY, "normal of vertex 0");
    REFUSED(s.colors[3] = -1, "colour of vertex 1 is negative");
    REFUSED(s.storage.indices[2] = 3, "names vertex 3 of 3");
    REFUSED(s.material_index = 1, "names material 1 of 1");
}

static void texture_needs_coordinates_and_a_size_within_the_limit(void **state) {
    (void)state;
    halfway_texture *texture = NULL;
    halfway_texture_desc desc = {.rgb = (uint8_t[3]){0}, .width = 4097, .height = 1};
    assert_int_equal(halfway_create_texture(&desc, &texture, NULL), HALFWAY_BAD_INPUT);
    desc.width = 1;
    assert_int_equal(halfway_create_texture(&desc, &texture, NULL), HALFWAY_OK);
    specimen s;
    REFUSED(s.material.texture = texture, "texture coordinates");
    halfway_free_texture(texture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_in_a_scene_is_named),
        cmocka_unit_test(texture_needs_coordinates_and_a_size_within_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
