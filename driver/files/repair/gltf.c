/* glTF needs no new spelling, only refusing where assimp would misread it or believe too much. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "files/repair/repair.h"

enum { MAX_DEPTH = 1000, COMPONENT_FLOAT = 5126, GLB_HEADER_BYTES = 12, CHUNK_HEADER_BYTES = 8 };

static double number_in(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static halfway_status check_accessors(const json_t *accessors, halfway_error *error) {
    for (size_t i = 0; i < json_array_size(accessors); i++) {
        const double count = number_in(json_array_get(accessors, i), "count");
        if (count <= HW_MAX_VERTICES) continue;
        return HW_BAD_INPUT(error, "accessor %zu claims %.0f values, over the limit of %d", i,
                            count, HW_MAX_VERTICES);
    }
    return HALFWAY_OK;
}

/* assimp would take the bytes of quantized values for floats. */
static halfway_status check_attributes(json_t *attributes, const json_t *accessors,
                                       halfway_error *error) {
    const char *name = NULL;
    json_t *index = NULL;
    json_object_foreach(attributes, name, index) {
        const size_t at = (size_t)clamp(json_number_value(index), 0, UINT32_MAX);
        const double type = number_in(json_array_get(accessors, at), "componentType");
        if (type == 0 || type == COMPONENT_FLOAT ||
            !hw_is_among(hw_span_of(name), "POSITION NORMAL TEXCOORD_0 TEXCOORD_1")) {
            continue;
        }
        return HW_BAD_INPUT(error, "%s is stored as integers; export it without quantization",
                            name);
    }
    return HALFWAY_OK;
}

static halfway_status check_meshes(const json_t *meshes, const json_t *accessors,
                                   halfway_error *error) {
    for (size_t mesh = 0; mesh < json_array_size(meshes); mesh++) {
        const json_t *parts = json_object_get(json_array_get(meshes, mesh), "primitives");
        for (size_t i = 0; i < json_array_size(parts); i++) {
            HW_TRY(check_attributes(json_object_get(json_array_get(parts, i), "attributes"),
                                    accessors, error));
        }
    }
    return HALFWAY_OK;
}

/* Those that change the shape, and that assimp would pass over without a word. */
static halfway_status check_extensions(const json_t *required, halfway_error *error) {
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        if (!name || !(strstr(name, "meshopt") || strstr(name, "instancing"))) continue;
        return HW_BAD_INPUT(error, "the extension %s is not supported; export without it", name);
    }
    return HALFWAY_OK;
}

/* The most that a buffer can hold. Of a missing file, assimp will tell. */
static double room_for(const hw_repair *repair, const char *uri) {
    if (!uri || strncmp(uri, "data:", 5) == 0) return (double)hw_length(repair->rest);
    char *path = hw_find_uri(repair->path, uri);
    struct stat facts;
    const bool found = path && stat(path, &facts) == 0;
    free(path);
    return found ? (double)facts.st_size : HUGE_VAL;
}

static halfway_status check_buffers(const hw_repair *repair, const json_t *buffers) {
    for (size_t i = 0; i < json_array_size(buffers); i++) {
        const json_t *buffer = json_array_get(buffers, i);
        const double claimed = number_in(buffer, "byteLength");
        if (claimed <= room_for(repair, json_string_value(json_object_get(buffer, "uri"))))
            continue;
        return HW_BAD_INPUT(repair->loader->error,
                            "buffer %zu claims %.0f bytes, more than its file holds", i, claimed);
    }
    return HALFWAY_OK;
}

/* `parents` starts as zero, and gets each node's parent plus 1. */
static halfway_status check_tree(const json_t *nodes, size_t *parents, halfway_error *error) {
    const size_t count = json_array_size(nodes);
    for (size_t node = 0; node < count; node++) {
        const json_t *children = json_object_get(json_array_get(nodes, node), "children");
        for (size_t i = 0; i < json_array_size(children); i++) {
            const double child = json_number_value(json_array_get(children, i));
            if (!(child >= 0 && child < (double)count)) continue;
            if (parents[(size_t)child]) {
                return HW_BAD_INPUT(error, "node %.0f has more than one parent", child);
            }
            parents[(size_t)child] = node + 1;
        }
    }
    for (size_t node = 0; node < count; node++) {
        int depth = 0;
        for (size_t above = parents[node]; above; above = parents[above - 1]) {
            if (++depth <= MAX_DEPTH) continue;
            return HW_BAD_INPUT(error, "node %zu is inside itself, or nested more than %d deep",
                                node, MAX_DEPTH);
        }
    }
    return HALFWAY_OK;
}

static halfway_status check_document(const hw_repair *repair, const json_t *document) {
    halfway_error *error = repair->loader->error;
    const json_t *accessors = json_object_get(document, "accessors");
    HW_TRY(check_extensions(json_object_get(document, "extensionsRequired"), error));
    HW_TRY(check_accessors(accessors, error));
    HW_TRY(check_meshes(json_object_get(document, "meshes"), accessors, error));
    HW_TRY(check_buffers(repair, json_object_get(document, "buffers")));
    const json_t *nodes = json_object_get(document, "nodes");
    size_t *parents = calloc(json_array_size(nodes) + 1, sizeof *parents);
    if (!parents) return HW_OUT_OF_MEMORY(error);
    const halfway_status status = check_tree(nodes, parents, error);
    free(parents);
    return status;
}

/* Of broken JSON, assimp says only that it has no reader for it. */
static halfway_status check_and_copy(hw_repair *repair, hw_span text) {
    json_t *document = NULL;
    HW_TRY(hw_parse_json(text, 0, &document, repair->loader->error));
    const halfway_status status = check_document(repair, document);
    json_decref(document);
    if (status == HALFWAY_OK)
        (void)fwrite(repair->rest.at, 1, hw_length(repair->rest), repair->out);
    return status;
}

halfway_status hw_repair_gltf(hw_repair *repair) { return check_and_copy(repair, repair->rest); }

halfway_status hw_repair_glb(hw_repair *repair) {
    halfway_error *error = repair->loader->error;
    const hw_span file = repair->rest;
    /* assimp would go by the contents, and so read another format unrepaired. */
    if (hw_length(file) < 4 || memcmp(file.at, "glTF", 4) != 0) {
        return HW_BAD_INPUT(error, "does not begin with \"glTF\", as a GLB file must");
    }
    /* Version 1 has the length of its JSON in the same place. */
    const size_t text_at = GLB_HEADER_BYTES + CHUNK_HEADER_BYTES;
    if (hw_length(file) < text_at ||
        hw_little_endian(file.at + GLB_HEADER_BYTES) > hw_length(file) - text_at) {
        return HW_BAD_INPUT(error, HW_CUT_SHORT);
    }
    hw_span text = {file.at + text_at,
                    file.at + text_at + hw_little_endian(file.at + GLB_HEADER_BYTES)};
    while (hw_length(text) && text.end[-1] == '\0') text.end--; /* padding should be blanks */
    return check_and_copy(repair, text);
}
