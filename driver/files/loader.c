#include "files/loader.h"

#include <ctype.h>
#include <errno.h>
#include <glob.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FILE_BYTES = INT32_MAX }; /* assimp counts some sizes in 32 bits */

void hw_warn(const hw_loader *loader, const char *path, const char *format, ...) {
    if (!loader->desc->warn) return;
    halfway_error warning;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(warning.message, sizeof warning.message, format, arguments);
    va_end(arguments);
    hw_blame(&warning, HALFWAY_BAD_INPUT, path);
    if (json_object_get(loader->warnings_given, warning.message)) return;
    json_object_set_new_nocheck(loader->warnings_given, warning.message, json_null());
    loader->desc->warn(loader->desc->context, warning.message);
}

halfway_status hw_blame(halfway_error *error, halfway_status status, const char *place) {
    if (status == HALFWAY_OK || !error) return status;
    const halfway_error cause = *error;
    return HW_FAIL(error, status, "%s: %s", place, cause.message);
}

halfway_status hw_open_input(const hw_loader *loader, const char *path, FILE **file, size_t *size) {
    struct stat facts;
    if (stat(path, &facts) != 0) return HW_BAD_INPUT(loader->error, "%s", strerror(errno));
    if (!S_ISREG(facts.st_mode)) return HW_BAD_INPUT(loader->error, "not an ordinary file");
    if (facts.st_size > MAX_FILE_BYTES) {
        return HW_BAD_INPUT(loader->error, "the file is larger than the limit of 2 GiB");
    }
    hw_file_list *list = loader->files_read;
    if (!HW_RESERVE(HW_HEAP, *list, list->count + 1)) return HW_OUT_OF_MEMORY(loader->error);
    list->items[list->count++] = (hw_file_id){facts.st_dev, facts.st_ino};

    *size = (size_t)facts.st_size;
    *file = fopen(path, "rb");
    return *file ? HALFWAY_OK : HW_BAD_INPUT(loader->error, "%s", strerror(errno));
}

halfway_status hw_read_input(const hw_loader *loader, const char *path, hw_buffer *buffer) {
    FILE *file = NULL;
    size_t size = 0;
    HW_TRY(hw_open_input(loader, path, &file, &size));
    char *bytes = hw_allocate(HW_HEAP, size, 1);
    const bool whole = bytes && fread(bytes, 1, size, file) == size;
    (void)fclose(file);
    if (!bytes) return HW_OUT_OF_MEMORY(loader->error);
    if (!whole) {
        free(bytes);
        return HW_BAD_INPUT(loader->error, "the file could not be read to its end");
    }
    *buffer = (hw_buffer){bytes, size};
    return HALFWAY_OK;
}

halfway_status hw_check_triangle_count(size_t count, halfway_error *error) {
    if (count <= HW_MAX_TRIANGLES) return HALFWAY_OK;
    return HW_BAD_INPUT(error, "more than the limit of %d triangles", HW_MAX_TRIANGLES);
}

halfway_status hw_expect_text(hw_span contents, halfway_error *error) {
    if (!memchr(contents.at, '\0', hw_length(contents))) return HALFWAY_OK;
    return HW_BAD_INPUT(error, "not plain text; if it is UTF-16, save it as UTF-8");
}

halfway_status hw_parse_json(hw_span text, size_t flags, json_t **json, halfway_error *error) {
    HW_TRY(hw_expect_text(text, error));
    json_error_t fault;
    *json = json_loadb(text.at, hw_length(text), flags | JSON_DECODE_INT_AS_REAL, &fault);
    return *json ? HALFWAY_OK : HW_BAD_INPUT(error, "line %d: %s", fault.line, fault.text);
}

bool hw_is_listed(const hw_file_list *list, const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0) return false;
    for (size_t i = 0; i < list->count; i++) {
        const hw_file_id *id = &list->items[i];
        if (id->device == facts.st_dev && id->inode == facts.st_ino) return true;
    }
    return false;
}

char *hw_path_beside(const char *referrer, hw_span name) {
    const char *slash = strrchr(referrer, '/');
    const bool absolute = hw_length(name) && (name.at[0] == '/' || name.at[0] == '\\');
    size_t length = slash && !absolute ? (size_t)(slash - referrer) + 1 : 0;
    char *path = calloc(length + hw_length(name) + 1, 1);
    if (!path) return NULL;
    memcpy(path, referrer, length);
    for (const char *c = name.at; c < name.end; c++) path[length++] = (char)(*c == '\\' ? '/' : *c);
    return path;
}

/* A pattern that matches only `path`, with its last `count` characters in either case. */
static char *either_case_pattern(const char *path, size_t count) {
    const size_t length = strlen(path);
    char *pattern = malloc(4 * length + 1);
    char *out = pattern;
    for (size_t i = 0; pattern && i < length; i++) {
        const int c = (unsigned char)path[i];
        out += isalpha(c) && i + count >= length
                   ? sprintf(out, "[%c%c]", tolower(c), toupper(c))
                   : sprintf(out, "%s%c", strchr("*?[\\", c) ? "\\" : "", c);
    }
    return pattern;
}

char *hw_find_beside(const char *referrer, hw_span name) {
    char *path = hw_path_beside(referrer, name);
    if (!path || !*path || access(path, F_OK) == 0 || errno != ENOENT) return path;
    char *pattern = either_case_pattern(path, hw_length(name));
    glob_t matches = {0};
    if (pattern && glob(pattern, 0, NULL, &matches) == 0 && matches.gl_pathc == 1) {
        free(path);
        path = strdup(matches.gl_pathv[0]);
    }
    globfree(&matches);
    free(pattern);
    return path;
}

static void decode_percent_escapes(char *uri) {
    char *out = uri;
    for (const char *in = uri; *in; in++) {
        *out++ = *in;
        if (*in == '%' && isxdigit((unsigned char)in[1]) && isxdigit((unsigned char)in[2])) {
            out[-1] = (char)strtol((const char[]){in[1], in[2], '\0'}, NULL, 16);
            in += 2;
        }
    }
    *out = '\0';
}

char *hw_find_uri(const char *referrer, const char *uri) {
    char *name = strdup(uri);
    if (!name) return NULL;
    decode_percent_escapes(name);
    char *path = hw_find_beside(referrer, hw_span_of(name));
    free(name);
    return path;
}
