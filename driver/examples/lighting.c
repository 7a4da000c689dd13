/* Draws the pictures of docs/lighting.md into the current folder: a ball on a floor, with one thing
 * changed from each panel to the next.
 *
 *   cc lighting.c $(pkg-config --cflags --libs halfway) -o lighting
 *   ./lighting [DEVICE]
 */
#include <halfway.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 200, HEIGHT = 150, GAP = 4, MAX_PANELS = 4, COARSE = 7, FINE = 32 };

typedef struct {
    int rings; /* of the ball */
    halfway_material ball, floor;
    halfway_shading shading;
    halfway_specular_model specular_model;
    halfway_light light;
} panel;

static const panel usual = {FINE,
                            .ball = {.ambient = {0.6, 0.1, 0.05},
                                     .diffuse = {0.6, 0.1, 0.05},
                                     .specular = {0.7, 0.7, 0.7},
                                     .shininess = 60},
                            .floor = {.ambient = {0.3, 0.3, 0.3}, .diffuse = {0.3, 0.3, 0.3}},
                            .light = {.color = {1, 1, 1}, .direction = {0.6, -0.8, -0.6}}};

static void one_term(panel *p, int index) {
    halfway_material *materials[] = {&p->ball, &p->floor};
    for (int i = 0; i < 2 && index < 3; i++) {
        double *terms[] = {materials[i]->ambient, materials[i]->diffuse, materials[i]->specular};
        for (int term = 0; term < 3; term++) {
            if (term != index) memset(terms[term], 0, sizeof materials[i]->ambient);
        }
    }
}

static void one_shading(panel *p, int index) {
    static const halfway_shading modes[] = {HALFWAY_SHADING_FLAT, HALFWAY_SHADING_GOURAUD,
                                            HALFWAY_SHADING_PHONG};
    p->rings = COARSE;
    p->shading = modes[index];
}

/* The two differ most on a shiny floor, under a low light that faces the camera. */
static void one_highlight(panel *p, int index) {
    p->specular_model = index == 0 ? HALFWAY_SPECULAR_PHONG : HALFWAY_SPECULAR_BLINN;
    p->floor = (halfway_material){.ambient = {0.2, 0.2, 0.2},
                                  .diffuse = {0.1, 0.1, 0.1},
                                  .specular = {0.8, 0.8, 0.8},
                                  .shininess = index == 2 ? 400 : 100};
    p->light = (halfway_light){.color = {1, 1, 1}, .direction = {-0.29, -0.4, 0.9}};
}

static void one_light(panel *p, int index) {
    static const halfway_light lights[] = {
        {HALFWAY_LIGHT_POINT, {3, 3, 3}, {-1.5, 0.6, 1.3}, .attenuation = {0, 0, 1}},
        {HALFWAY_LIGHT_SPOT, {36, 36, 36}, {-2.4, 4, 2.4}, {2.4, -4.6, -2.4}, {0, 0, 1}, 15, 21}};
    if (index > 0) p->light = lights[index - 1];
}

/* A unit sphere's positions are also its normals. */
static halfway_mesh make_ball(int rings) {
    static float points[FINE + 1][2 * FINE + 1][3];
    static uint32_t indices[FINE * 2 * FINE * 6];
    const double step = acos(-1) / rings;
    size_t count = 0;
    for (int y = 0; y <= rings; y++) {
        for (int x = 0; x <= 2 * rings; x++) {
            points[y][x][0] = (float)(sin(y * step) * sin(x * step));
            points[y][x][1] = (float)-cos(y * step);
            points[y][x][2] = (float)(sin(y * step) * cos(x * step));
            if (y == rings || x == 2 * rings) continue;
            const uint32_t low = (uint32_t)(y * (2 * FINE + 1) + x);
            const uint32_t high = low + 2 * FINE + 1;
            const uint32_t cell[] = {low, low + 1, high + 1, low, high + 1, high};
            for (int i = 0; i < 6; i++) indices[count++] = cell[i];
        }
    }
    return (halfway_mesh){.positions = points[0][0],
                          .normals = points[0][0],
                          .vertex_count = sizeof points / sizeof points[0][0],
                          .indices = indices,
                          .triangle_count = count / 3};
}

static halfway_status draw(halfway_device *device, const panel *p, uint8_t *rgb,
                           halfway_error *error) {
    static const float corners[] = {-30, -1, 9, 30, -1, 9, 30, -1, -30, -30, -1, -30};
    static const float upwards[] = {0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0};
    static const uint32_t halves[] = {0, 1, 2, 0, 2, 3};
    const halfway_object objects[] = {
        {make_ball(p->rings), .materials = &p->ball, 1, p->shading, p->specular_model, true},
        {{corners, upwards, .vertex_count = 4, halves, .triangle_count = 2},
         .materials = &p->floor,
         1,
         p->shading,
         p->specular_model,
         true}};
    const halfway_scene scene = {
        .width = WIDTH,
        .height = HEIGHT,
        .samples = halfway_features(device) & HALFWAY_FEATURE_SAMPLES ? 4 : 1,
        .ambient = {0.06, 0.06, 0.06},
        .camera = {.eye = {0, 2, 4.6}, .target = {0, -0.15, 0}, .fov_y = 38},
        .lights = &p->light,
        .light_count = 1,
        .objects = objects,
        .object_count = 2};
    return halfway_render(device, &scene, rgb, NULL, error);
}

typedef struct {
    const char *path;
    void (*vary)(panel *p, int index);
    int panel_count;
} strip;

static halfway_status write_strip(halfway_device *device, const strip *s, halfway_error *error) {
    static uint8_t sheet[HEIGHT * MAX_PANELS * (WIDTH + GAP)][3];
    static uint8_t rgb[HEIGHT][WIDTH][3];
    const int width = s->panel_count * (WIDTH + GAP) - GAP;
    memset(sheet, 255, sizeof sheet);
    for (int i = 0; i < s->panel_count; i++) {
        panel p = usual;
        s->vary(&p, i);
        const halfway_status status = draw(device, &p, (uint8_t *)rgb, error);
        if (status != HALFWAY_OK) return status;
        for (int y = 0; y < HEIGHT; y++) {
            memcpy(&sheet[y * width + i * (WIDTH + GAP)], rgb[y], sizeof rgb[y]);
        }
    }
    return halfway_write_png(s->path, (uint8_t *)sheet, width, HEIGHT, error);
}

int main(int argc, char **argv) {
    static const strip strips[] = {{"terms.png", one_term, 4},
                                   {"shading.png", one_shading, 3},
                                   {"highlights.png", one_highlight, 3},
                                   {"lights.png", one_light, 3}};
    const halfway_device_desc desc = {.name = argc > 1 ? argv[1] : "sim"};
    halfway_device *device = NULL;
    halfway_error error;
    halfway_status status = halfway_open(&desc, &device, &error);
    for (size_t i = 0; i < sizeof strips / sizeof strips[0] && status == HALFWAY_OK; i++) {
        status = write_strip(device, &strips[i], &error);
    }
    halfway_close(device);
    if (status != HALFWAY_OK) (void)fprintf(stderr, "%s\n", error.message);
    return status != HALFWAY_OK;
}
