#include "files/mesh/import.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const hw_loader *loader;
    const char *path;
    const hw_repaired *repaired;
    char name[16]; /* what assimp knows the repaired mesh by */
} import_job;

typedef struct {
    struct aiFile calls; /* first, so that assimp's pointer leads back here */
    FILE *stream;
    size_t size;
} open_file;

static FILE *stream_of(struct aiFile *file) { return ((open_file *)file)->stream; }
static size_t size_of(struct aiFile *file) { return ((open_file *)file)->size; }
static size_t tell(struct aiFile *file) { return (size_t)ftell(stream_of(file)); }

static size_t read_items(struct aiFile *file, char *bytes, size_t size, size_t count) {
    return fread(bytes, size, count, stream_of(file));
}

static enum aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    static const int whence[] = {
        [aiOrigin_SET] = SEEK_SET, [aiOrigin_CUR] = SEEK_CUR, [aiOrigin_END] = SEEK_END};
    return fseek(stream_of(file), (long)offset, whence[origin]) ? aiReturn_FAILURE
                                                                : aiReturn_SUCCESS;
}

static void open_gltf_buffer(const import_job *job, const char *uri, open_file *file) {
    char *path = hw_find_uri(job->path, uri);
    if (path) (void)hw_open_input(job->loader, path, &file->stream, &file->size);
    free(path);
}

static struct aiFile *open_by_name(struct aiFileIO *io, const char *name, const char *mode) {
    (void)mode;
    const import_job *job = (const import_job *)io->UserData;
    open_file *file = malloc(sizeof *file);
    if (!file) return NULL;
    *file = (open_file){
        .calls = {
            .ReadProc = read_items, .TellProc = tell, .FileSizeProc = size_of, .SeekProc = seek}};
    const bool is_mesh = strcmp(name, job->name) == 0;
    if (is_mesh || strcmp(name, HW_LIBRARY_NAME) == 0) {
        const hw_buffer *buffer = is_mesh ? &job->repaired->mesh : &job->repaired->library;
        file->stream = fmemopen(buffer->bytes, buffer->size, "rb");
        file->size = buffer->size;
    } else {
        open_gltf_buffer(job, name, file);
    }
    if (file->stream) return &file->calls;
    free(file);
    return NULL;
}

static void close_file(struct aiFileIO *io, struct aiFile *file) {
    (void)io;
    (void)fclose(stream_of(file));
    free(file);
}

/* Only the log tells of faces that assimp has dropped. Its lines read "Warn,  T0: text\n". */
static void
pass_on_losses(const char *line,
               char *user) { /* NOLINT(readability-non-const-parameter): assimp's type */
    static const char *const signs[] = {"dropped", "Failed to triangulate"};
    const import_job *job = (const import_job *)user;
    const char *colon = strchr(line, ':');
    for (size_t i = 0; colon && i < sizeof signs / sizeof signs[0]; i++) {
        if (!strstr(colon, signs[i])) continue;
        hw_span rest = hw_span_of(colon + 1);
        const hw_span text = hw_trimmed(hw_take_line(&rest));
        hw_warn(job->loader, job->path, "%.*s", HW_QUOTE(text));
    }
}

halfway_status hw_import(const hw_loader *loader, const char *path, const hw_repaired *repaired,
                         const struct aiScene **scene) {
    import_job job = {.loader = loader, .path = path, .repaired = repaired};
    (void)snprintf(job.name, sizeof job.name, "repaired%s", repaired->extension);
    struct aiFileIO io = {open_by_name, close_file, (aiUserData)&job};
    const struct aiLogStream log = {pass_on_losses, (char *)&job};
    aiAttachLogStream(&log);
    *scene = aiImportFileEx(job.name, aiProcess_ValidateDataStructure | aiProcess_Triangulate, &io);
    aiDetachLogStream(&log);
    if (*scene) return HALFWAY_OK;

    const char *cause = aiGetErrorString();
    if (strstr(cause, "bad_alloc")) return HW_OUT_OF_MEMORY(loader->error);
    if (strstr(cause, "No suitable reader")) {
        cause = "not the format that its name says, or its header is damaged";
    }
    return HW_BAD_INPUT(loader->error, "%s", cause);
}
