/* The lighting equation, against values worked out by hand. */
#include "support/pictures.h"

#include <string.h>

enum { size = 33, middle = size / 2 };

/* A square in the plane z = 0 with linear encoding. The middle pixel shows the origin. */
typedef struct {
    soup storage;
    halfway_material material;
    halfway_object object;
    halfway_light lights[HALFWAY_MAX_LIGHTS];
    halfway_scene scene;
} stage;

static void set_stage(stage *s, vec3 eye, halfway_material material, halfway_light light) {
    vec3 corners[6];
    quad_corners((vec3){0, 0, 0}, (vec3){1, 0, 0}, (vec3){0, 1, 0}, corners);
    s->material = material;
    s->object = (halfway_object){.mesh = soup_of(&s->storage, corners, 6, (vec3){0, 0, 1}),
                                 .materials = &s->material,
                                 .material_count = 1};
    s->lights[0] = light;
    s->scene = standard_scene(size, &s->object, 1);
    s->scene.camera = (halfway_camera){.eye = {eye.x, eye.y, eye.z}, .fov_y = 40};
    s->scene.encoding = HALFWAY_ENCODING_LINEAR;
    s->scene.lights = s->lights;
    s->scene.light_count = 1;
}

static halfway_light sun_from(vec3 l) {
    return (halfway_light){.color = {1, 1, 1}, .direction = {-l.x, -l.y, -l.z}};
}

static halfway_material matte(double kd) { return (halfway_material){.diffuse = {kd, kd, kd}}; }

static halfway_material glossy(double shininess) {
    return (halfway_material){.specular = {1, 1, 1}, .shininess = shininess};
}

static void assert_middle(const stage *s, double red, double green, double blue) {
    const picture image = checked_picture(&s->scene);
    const double wanted[3] = {red, green, blue};
    for (int i = 0; i < 3; i++) {
        const int level = pixel_at(&image, middle, middle)[i];
        if (fabs(level - 255 * wanted[i]) > 0.75)
            fail_msg("%d is not %.2f", level, 255 * wanted[i]);
    }
}

static void assert_middle_grey(const stage *s, double grey) { assert_middle(s, grey, grey, grey); }

static const vec3 above = {0, 0, 2};

static void no_highlight_on_the_unlit_side(void **state) {
    (void)state;
    stage s;
    set_stage(&s, (vec3){-1.6, 0, 1.2}, glossy(8), sun_from((vec3){0.96, 0, -0.28}));
    for (int i = 0; i < 3; i++) s.material.ambient[i] = s.scene.ambient[i] = 0.4;
    assert_middle_grey(&s, 0.16);
}

static void highlight_stops_at_the_terminator(void **state) {
    (void)state;
    stage s;
    set_stage(&s, (vec3){-1.6, 0, 1.2}, glossy(8), sun_from((vec3){1, 0, 1e-4}));
    assert_middle_grey(&s, 0.6561);
    s.lights[0] = sun_from((vec3){1, 0, -1e-4});
    assert_middle_grey(&s, 0);
}

static void sharp_highlight_falls_smoothly(void **state) {
    (void)state;
    const double shininesses[] = {256, 1000};
    for (size_t i = 0; i < COUNT(shininesses); i++) {
        stage s;
        set_stage(&s, above, glossy(shininesses[i]),
                  (halfway_light){HALFWAY_LIGHT_POINT, {1, 1, 1}, {0, 0, 2}, .attenuation = {1}});
        s.scene.width = 401;
        s.scene.height = 1;
        const double step = 0.0005; /* in tan of the angle between n and h */
        s.scene.camera.fov_y = step / radians(1);
        const picture row = checked_picture(&s.scene);
        for (int x = 0; x <= 200; x++) {
            const double wanted = 255 * pow(cos(atan(x * step)), shininesses[i]);
            assert_true(fabs(pixel_at(&row, 200 + x, 0)[0] - wanted) < 0.75);
            if (x > 0) assert_true(pixel_at(&row, 200 + x, 0)[0] <= pixel_at(&row, 199 + x, 0)[0]);
        }
    }
}

static void blinn_and_phong_highlights_differ_as_their_angles_do(void **state) {
    (void)state;
    stage s;
    set_stage(&s, above, glossy(1000),
              sun_from((vec3){sin(2 * acos(0.999)), 0, cos(2 * acos(0.999))}));
    assert_middle_grey(&s, 0.3677);
    s.material.shininess = 2.5;
    s.lights[0] = sun_from((vec3){0.6, 0, 0.8});
    assert_middle_grey(&s, pow(0.9, 1.25));
    s.object.specular_model = HALFWAY_SPECULAR_PHONG;
    assert_middle_grey(&s, pow(0.8, 2.5));
}

static void shininess_zero_means_no_highlight(void **state) {
    (void)state;
    for (int ks = 0; ks <= 1; ks++) {
        stage s;
        set_stage(&s, above,
                  (halfway_material){.diffuse = {0.8, 0.1, 0.1}, .specular = {ks, ks, ks}},
                  sun_from((vec3){0.8, 0, 0.6}));
        assert_middle(&s, 0.48, 0.06, 0.06);
    }
}

static void colours_are_linear_and_the_picture_is_srgb(void **state) {
    (void)state;
    stage s;
    set_stage(&s, above, (halfway_material){.diffuse = {1, 0.25, 0}}, sun_from(above));
    s.scene.encoding = HALFWAY_ENCODING_SRGB;
    for (halfway_shading shading = 0; shading <= HALFWAY_SHADING_FLAT; shading++) {
        s.object.shading = shading;
        const picture image = checked_picture(&s.scene);
        assert_pixel_near(&image, middle, middle, (int[]){255, 137, 0}, 0);
    }
}

static void normals_go_through_the_inverse_transpose(void **state) {
    (void)state;
    stage s;
    set_stage(&s, (vec3){0, 2, 1}, matte(1), sun_from((vec3){0, 1, 0}));
    vec3 corners[6];
    quad_corners((vec3){0, 0, 0}, (vec3){1, 0, 0}, (vec3){0, 0.3, -0.3}, corners);
    s.object.mesh = soup_of(&s.storage, corners, 6, (vec3){0, 0.707, 0.707});
    memcpy(s.object.transform, (double[3][4]){{1}, {0, 1}, {0, 0, 3}}, sizeof s.object.transform);
    for (halfway_shading shading = 0; shading <= HALFWAY_SHADING_FLAT; shading++) {
        s.object.shading = shading;
        assert_middle_grey(&s, 0.9487);
    }
}

static void back_face_is_lit_with_its_normal_negated(void **state) {
    (void)state;
    stage s;
    set_stage(&s, (vec3){0, 0, -2}, matte(1), sun_from((vec3){0.6, 0, -0.8}));
    for (int i = 0; i < 6; i++) {
        s.object.shading = (halfway_shading)(i % 3);
        s.object.transform[0][0] = i < 3 ? 1 : -1;
        s.object.transform[1][1] = s.object.transform[2][2] = 1;
        assert_middle_grey(&s, 0.8);
    }
}

static void normal_is_renormalised_at_each_pixel(void **state) {
    (void)state;
    stage s;
    set_stage(&s, above, matte(0.5), sun_from(above));
    /* Halfway between, the normals sum to a fiftieth of their length. */
    for (size_t i = 0; i < 6; i++) s.storage.normals[3 * i] = 50 * s.storage.positions[3 * i];
    assert_middle_grey(&s, 0.5);
}

static void point_light_fades_with_each_term_at_any_scale(void **state) {
    (void)state;
    const double terms[][3] = {{2, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 0.2, 0.6}};
    const double scales[] = {1e-6, 1, 1e6};
    for (size_t i = 0; i < 2 * COUNT(terms) * COUNT(scales); i++) {
        const double *c = terms[i % COUNT(terms)];
        const double k = scales[i / COUNT(terms) % COUNT(scales)];
        stage s;
        set_stage(&s, vec3_scale(above, k), matte(1),
                  (halfway_light){HALFWAY_LIGHT_POINT,
                                  {2, 2, 2},
                                  {0, 2.4 * k, 1.8 * k},
                                  .attenuation = {c[0], c[1] / k, c[2] / k / k}});
        for (int axis = 0; axis < 3; axis++) s.object.transform[axis][axis] = k;
        if (i >= COUNT(terms) * COUNT(scales)) s.scene.camera.ortho_height = 3 * k;
        assert_middle_grey(&s, 2 * 0.6 / (c[0] + 3 * c[1] + 9 * c[2]));
    }
}

static void spot_fades_between_its_cones(void **state) {
    (void)state;
    const double cones[][3] = {{40, 50, 1}, {10, 20, 0},      {20, 40, 0.3315},    {29, 29, 0},
                               {31, 31, 1}, {0, 120, 0.8293}, {29.9, 30.1, 0.2508}};
    for (size_t i = 0; i < COUNT(cones); i++) {
        stage s;
        set_stage(&s, above, matte(1),
                  (halfway_light){HALFWAY_LIGHT_SPOT,
                                  {1, 1, 1},
                                  {0, 0, 1},
                                  {1, 0, -sqrt(3)},
                                  {1},
                                  cones[i][0],
                                  cones[i][1]});
        assert_middle_grey(&s, cones[i][2]);
    }
}

static void eight_coloured_lights_add_up_and_clamp(void **state) {
    (void)state;
    stage s;
    set_stage(&s, above, matte(1), sun_from(above));
    s.material.emissive[0] = 0.1;
    s.scene.light_count = HALFWAY_MAX_LIGHTS;
    for (int i = 0; i < HALFWAY_MAX_LIGHTS; i++) {
        s.lights[i] = (halfway_light){(halfway_light_type)(i % 3),
                                      {0.01 * i, 0.1, 1e6},
                                      {0, 0, 1},
                                      {0, 0, -1},
                                      {0, 0, 1},
                                      60,
                                      70};
    }
    assert_middle(&s, 0.38, 0.8, 1);
}

static void gouraud_lights_corners_and_flat_lights_centroids(void **state) {
    (void)state;
    stage s;
    set_stage(&s, above, matte(1),
              (halfway_light){HALFWAY_LIGHT_POINT, {1, 1, 1}, {0, 0, 1}, .attenuation = {1}});
    assert_middle_grey(&s, 1);
    s.object.shading = HALFWAY_SHADING_GOURAUD;
    assert_middle_grey(&s, 1 / sqrt(3));
    s.object.shading = HALFWAY_SHADING_FLAT;
    assert_middle_grey(&s, 3 / sqrt(11));
}

static void flat_side_under_a_sun_is_one_even_colour(void **state) {
    (void)state;
    stage s;
    set_stage(&s, (vec3){1, -2, 0.7}, matte(1), sun_from((vec3){0.3, 0.2, 0.6}));
    /* These straddle the border between two levels. */
    for (int i = 0; i < 12; i++) {
        s.material = matte((128.44 + 0.01 * i) / 255 * 7 / 6);
        const picture image = picture_of("sim", &s.scene);
        for (int at = 0; at < size * size; at++) {
            if (!is_drawn(&image, at % size, at / size)) continue;
            assert_memory_equal(pixel_at(&image, at % size, at / size),
                                pixel_at(&image, middle, middle), 3);
        }
    }
}

static void deep_floor_is_accurate_under_a_light_just_above_it(void **state) {
    (void)state;
    const double distances[] = {1.5, 10, 100, 900};
    for (size_t i = 0; i < COUNT(distances); i++) {
        const double d = distances[i];
        stage s;
        set_stage(&s, above,
                  (halfway_material){
                      .diffuse = {0.7, 0.6, 0.5}, .specular = {0.5, 0.5, 0.5}, .shininess = 200},
                  (halfway_light){HALFWAY_LIGHT_POINT,
                                  {d * d / 2, d * d / 2, d * d / 2},
                                  {0.01 * d, -0.5 + 0.005 * d, -d},
                                  .attenuation = {0, 0, 1}});
        vec3 corners[6];
        quad_corners((vec3){0, -0.5, 0}, (vec3){3000, 0, 0}, (vec3){0, 0, -3000}, corners);
        s.object.mesh = soup_of(&s.storage, corners, 6, (vec3){0, 1, 0});
        /* Tall and narrow, so that rows are seen from 1 away to over 1000. */
        s.scene.width = 48;
        s.scene.height = 1500;
        s.scene.encoding = HALFWAY_ENCODING_SRGB;
        s.scene.camera = (halfway_camera){.target = {0, -0.25, -1}, .fov_y = 30};
        const picture floor = checked_picture(&s.scene);
        assert_true(drawn_count(&floor) > 48 * 1400UL);
    }
}

static void assert_materials_are_all_drawn(int count) {
    enum { most = 200 };
    static soup storage[most];
    halfway_material materials[most];
    halfway_object objects[most];
    for (int i = 0; i < count; i++) {
        /* Each strip crosses into the second tile, where its material must be stored again. */
        vec3 corners[6];
        quad_corners((vec3){64, i % 64 + 0.5, -i}, (vec3){9, 0, 0}, (vec3){0, 0.5, 0}, corners);
        materials[i] = (halfway_material){.emissive = {i / 255.0, 1, 0}};
        objects[i] = (halfway_object){.mesh = soup_of(&storage[i], corners, 6, above),
                                      .materials = &materials[i],
                                      .material_count = 1};
    }
    halfway_scene scene = screen_scene(128, objects, (size_t)count);
    scene.encoding = HALFWAY_ENCODING_LINEAR;
    const picture image = checked_picture(&scene);
    for (int i = count > 64 ? count - 64 : 0; i < count; i++) {
        assert_pixel_near(&image, 60, i % 64, (int[]){i, 255, 0}, 0);
        assert_pixel_near(&image, 70, i % 64, (int[]){i, 255, 0}, 0);
    }
}

static void more_materials_than_the_chip_holds_are_all_drawn(void **state) {
    (void)state;
    for (int count = 31; count <= 35; count++) assert_materials_are_all_drawn(count);
    assert_materials_are_all_drawn(200);
}

/* Each sheet takes so long that the commands are many sheets ahead of the pixels. */
static void material_is_not_replaced_while_its_pixels_are_waiting(void **state) {
    (void)state;
    enum { count = 40 };
    static soup storage[count];
    halfway_material materials[count];
    halfway_object objects[count];
    for (int i = 0; i < count; i++) {
        vec3 corners[6];
        quad_corners((vec3){i + 10, 16, -i}, (vec3){10, 0, 0}, (vec3){0, 16, 0}, corners);
        materials[i] = (halfway_material){.emissive = {i / 255.0, 1, 0}};
        objects[i] = (halfway_object){.mesh = soup_of(&storage[i], corners, 6, above),
                                      .materials = &materials[i],
                                      .material_count = 1};
    }
    halfway_scene scene = screen_scene(64, objects, count);
    scene.encoding = HALFWAY_ENCODING_LINEAR;
    const picture image = checked_picture(&scene);
    for (int i = 0; i < count; i++) assert_pixel_near(&image, i, 16, (int[]){i, 255, 0}, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PICTURE_TEST(no_highlight_on_the_unlit_side),
        PICTURE_TEST(highlight_stops_at_the_terminator),
        PICTURE_TEST(sharp_highlight_falls_smoothly),
        PICTURE_TEST(blinn_and_phong_highlights_differ_as_their_angles_do),
        PICTURE_TEST(shininess_zero_means_no_highlight),
        PICTURE_TEST(colours_are_linear_and_the_picture_is_srgb),
        PICTURE_TEST(normals_go_through_the_inverse_transpose),
        PICTURE_TEST(back_face_is_lit_with_its_normal_negated),
        PICTURE_TEST(normal_is_renormalised_at_each_pixel),
        PICTURE_TEST(point_light_fades_with_each_term_at_any_scale),
        PICTURE_TEST(spot_fades_between_its_cones),
        PICTURE_TEST(eight_coloured_lights_add_up_and_clamp),
        PICTURE_TEST(gouraud_lights_corners_and_flat_lights_centroids),
        PICTURE_TEST(flat_side_under_a_sun_is_one_even_colour),
        PICTURE_TEST(deep_floor_is_accurate_under_a_light_just_above_it),
        PICTURE_TEST(material_is_not_replaced_while_its_pixels_are_waiting),
        PICTURE_TEST(more_materials_than_the_chip_holds_are_all_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
