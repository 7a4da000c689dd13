/* The scene reader and the repair step. An input is a line that names a format, then the file, and
 * after a line of %% a second file that it may refer to as side.obj, side.mtl or side.bin. The
 * files are written in the current folder. glTF stops short of assimp, which gets it unchanged. */
#include <stdlib.h>
#include <string.h>

#include "files/repair/repair.h"

static void write_file(const char *name, hw_span contents) {
    (void)remove(name); /* some file systems flush a file that is overwritten */
    FILE *file = fopen(name, "wb");
    if (!file || fwrite(contents.at, 1, hw_length(contents), file) != hw_length(contents)) abort();
    if (fclose(file) != 0) abort();
}

static void split_off_side_file(hw_span *text) {
    hw_span side = *text;
    while (hw_length(side)) {
        const hw_span line = hw_take_line(&side);
        if (!hw_is_word(line, "%%")) continue;
        text->end = line.at;
        break;
    }
    static const char *const names[] = {"side.obj", "side.mtl", "side.bin"};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) write_file(names[i], side);
}

static void ignore_warning(void *context, const char *message) { (void)context, (void)message; }

static halfway_status only_repair(const halfway_load_desc *desc, halfway_error *error) {
    hw_file_list files_read = {0};
    const hw_loader loader = {desc, error, json_object(), &files_read, NULL, 0};
    hw_repaired repaired = {0};
    const halfway_status status = hw_repair_mesh(&loader, desc->path, &repaired);
    hw_free_repaired(&repaired);
    json_decref(loader.warnings_given);
    free(files_read.items);
    return status;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    static bool prepared;
    if (!prepared)
        prepared = halfway_write_png("grid.png", (uint8_t[12]){9}, 2, 2, NULL) == HALFWAY_OK;

    hw_span text = {(const char *)bytes, (const char *)bytes + count};
    const hw_span format = hw_take_line(&text);
    if (!hw_is_among(format, "json obj ply stl gltf glb")) return 0;
    char path[16];
    (void)snprintf(path, sizeof path, "input.%.*s", HW_QUOTE(format));
    split_off_side_file(&text);
    write_file(path, text);

    const halfway_load_desc desc = {.path = path, .warn = ignore_warning};
    halfway_scene *scene = NULL;
    halfway_error error = {""};
    const halfway_status status = hw_is_among(format, "gltf glb")
                                      ? only_repair(&desc, &error)
                                      : halfway_load_scene(&desc, &scene, &error);
    halfway_free_scene(scene);
    if (status != HALFWAY_OK && (status != HALFWAY_BAD_INPUT || !*error.message)) abort();
    return 0;
}
