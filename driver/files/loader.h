/* What every stage of loading shares: messages, and the files read so far. */
#ifndef HALFWAY_FILES_LOADER_H
#define HALFWAY_FILES_LOADER_H

#include <jansson.h>
#include <stdio.h>
#include <sys/types.h>

#include "base/error.h"
#include "base/memory.h"
#include "files/text.h"

#define HW_HEAP (&(const halfway_allocator){0})

/* For one mesh, and for all the objects of a scene. */
enum { HW_MAX_TRIANGLES = 50000000, HW_MAX_VERTICES = 3 * HW_MAX_TRIANGLES };

typedef struct {
    dev_t device;
    ino_t inode;
} hw_file_id;

typedef HW_ARRAY(hw_file_id) hw_file_list;
typedef HW_ARRAY(struct hw_named_texture) hw_texture_list;

typedef struct {
    const halfway_load_desc *desc;
    halfway_error *error;   /* never NULL */
    json_t *warnings_given; /* used as a set */
    hw_file_list *files_read;
    hw_texture_list *textures;
    unsigned missing_features; /* for the mesh that is being read */
} hw_loader;

typedef struct {
    char *bytes; /* from malloc */
    size_t size;
} hw_buffer;

static inline hw_span hw_contents(hw_buffer buffer) {
    return (hw_span){buffer.bytes, buffer.bytes + buffer.size};
}

/* Passes on "PATH: message", unless the same was said before. */
__attribute__((format(printf, 3, 4))) void hw_warn(const hw_loader *loader, const char *path,
                                                   const char *format, ...);

/* If `status` is a failure, puts "PLACE: " in front of its message. Returns `status`. */
halfway_status hw_blame(halfway_error *error, halfway_status status, const char *place);

/* The messages of these two leave the path to the caller. */
halfway_status hw_open_input(const hw_loader *loader, const char *path, FILE **file, size_t *size);
halfway_status hw_read_input(const hw_loader *loader, const char *path, hw_buffer *buffer);

halfway_status hw_check_triangle_count(size_t count, halfway_error *error);
halfway_status hw_expect_text(hw_span contents, halfway_error *error);
halfway_status hw_parse_json(hw_span text, size_t flags, json_t **json, halfway_error *error);

bool hw_is_listed(const hw_file_list *list, const char *path);

/* The path, from malloc, of a file that the file at `referrer` calls `name`. */
char *hw_path_beside(const char *referrer, hw_span name);

/* The same for a file to be read, whose name may be in the wrong case, as Windows allows. */
char *hw_find_beside(const char *referrer, hw_span name);

/* The same for a name with escapes such as %20. */
char *hw_find_uri(const char *referrer, const char *uri);

#endif
