#include "link/rig.h"

#include "support/random_scene.h"

#include <stdlib.h>
#include <string.h>

static void carry(wire *line, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++, line->passed++) {
        const harm kind = line->passed == line->at ? line->kind : HARM_NONE;
        if (kind != HARM_NONE) {
            line->harmed++;
            line->at += kind == HARM_CUT ? 1 : line->every;
        }
        if (kind == HARM_LOSE || kind == HARM_CUT) continue;
        line->bytes[line->count++] = kind == HARM_FLIP ? bytes[i] ^ line->flips : bytes[i];
        if (kind == HARM_REPEAT) line->bytes[line->count++] = bytes[i];
    }
}

static void consume(wire *line, size_t count) {
    line->count -= count;
    memmove(line->bytes, line->bytes + count, line->count);
}

static void push_down(rig *bench) {
    wire *down = &bench->down;
    if (down->count == 0) return;
    consume(down, (size_t)bench->sound.send(&bench->host, down->bytes, down->count));
}

static ptrdiff_t harmful_send(void *context, const uint8_t *bytes, size_t count) {
    rig *bench = context;
    push_down(bench);
    if (bench->down.count > 0) return 0;
    const size_t length = count < HW_BOARD_HOST_BYTES ? count : HW_BOARD_HOST_BYTES;
    carry(&bench->down, bytes, length);
    push_down(bench);
    return (ptrdiff_t)length;
}

static ptrdiff_t harmful_receive(void *context, uint8_t *bytes, size_t capacity, bool wait) {
    rig *bench = context;
    wire *up = &bench->up;
    while (up->count == 0) {
        push_down(bench);
        uint8_t sound[HW_BOARD_HOST_BYTES];
        const ptrdiff_t count = bench->sound.receive(&bench->host, sound, sizeof sound, wait);
        if (count <= 0) return count;
        carry(up, sound, (size_t)count);
    }
    const size_t length = up->count < capacity ? up->count : capacity;
    memcpy(bytes, up->bytes, length);
    consume(up, length);
    return (ptrdiff_t)length;
}

rig *rig_create(hw_board_desc desc) {
    rig *bench = calloc(1, sizeof *bench);
    assert_non_null(bench);
    if (hw_board_create(&desc, &bench->board, &bench->error) != HALFWAY_OK) {
        fail_msg("%s", bench->error.message);
    }
    return bench;
}

void rig_destroy(rig *bench) {
    const char *violation = bench->board->fifo.violation;
    halfway_close(bench->device);
    hw_board_destroy(bench->board);
    free(bench);
    if (violation) fail_msg("%s", violation);
}

halfway_status rig_connect(rig *bench, uint64_t timeout) {
    halfway_close(bench->device);
    bench->device = NULL;
    bench->down.count = bench->up.count = 0;
    bench->sound = hw_board_connect(&bench->host, bench->board, timeout);
    return halfway_connect(
        &(halfway_transport){
            .send = harmful_send, .receive = harmful_receive, .context = bench, .to_board = true},
        &bench->device, &bench->error);
}

halfway_status rig_draw(rig *bench, const halfway_scene *scene, halfway_stats *stats) {
    const picture expected = picture_of("model", scene);
    picture actual = expected;
    actual.rgb = malloc(3 * (size_t)scene->width * (size_t)scene->height);
    const halfway_status status =
        halfway_render(bench->device, scene, actual.rgb, stats, &bench->error);
    const bool right = status != HALFWAY_OK || pictures_equal(&actual, &expected);
    free(actual.rgb);
    pictures_release(NULL);
    assert_true(right);
    return status;
}

const halfway_scene *scattered_scene(int tiles) {
    enum { in_tile = 2, most = in_tile * 5 * 5 };
    static const halfway_material shiny = {
        .diffuse = {0.8, 0.5, 0.2}, .specular = {0.6, 0.6, 0.6}, .shininess = 20};
    static const halfway_light lamp = {.type = HALFWAY_LIGHT_POINT,
                                       .color = {1, 1, 1},
                                       .position = {40, 30, -60},
                                       .attenuation = {1, 0, 0}};
    static soup storage;
    static halfway_object object;
    static halfway_scene scene;

    random_source source = {1};
    vec3 corners[3 * most];
    const int count = 3 * in_tile * tiles * tiles;
    assert_true(count <= 3 * most);
    for (int i = 0; i < count; i++) {
        const int column = i / (3 * in_tile) % tiles;
        const int row = i / (3 * in_tile) / tiles;
        corners[i].x = HW_TILE_SIZE * column + random_between(&source, 20, 34);
        corners[i].y = HW_TILE_SIZE * row + random_between(&source, 20, 30);
        corners[i].z = random_between(&source, 2, 8);
    }
    object = (halfway_object){.mesh = soup_of(&storage, corners, (size_t)count, (vec3){0, 0, -1}),
                              .materials = &shiny,
                              .material_count = 1};
    scene = screen_scene(HW_TILE_SIZE * tiles, &object, 1);
    scene.ambient[0] = 0.1;
    scene.lights = &lamp;
    scene.light_count = 1;
    return &scene;
}
