/* Output files that appear whole or not at all: written beside their place, then renamed. */
#include "files/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/loader.h"

struct halfway_draft {
    char *target;
    char *temporary; /* NULL if the target is written directly, and once published */
};

halfway_status hw_cannot_write(const char *path, int cause, halfway_error *error) {
    return HW_FAIL(error, HALFWAY_IO_FAULT, "cannot write %s: %s", path, strerror(cause));
}

/* Not mkstemp, whose files ignore the umask. Returns an errno value. */
static int create_temporary(halfway_draft *draft, const struct stat *replaced) {
    for (unsigned attempt = 0;; attempt++) {
        char name[64];
        (void)snprintf(name, sizeof name, ".halfway-%ld-%u.tmp", (long)getpid(), attempt);
        char *path = hw_path_beside(draft->target, hw_span_of(name));
        if (!path) return ENOMEM;
        const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0) {
            if (replaced) (void)fchmod(file, replaced->st_mode & 0777);
            (void)close(file);
            draft->temporary = path;
            return 0;
        }
        const int cause = errno;
        free(path);
        if (cause != EEXIST) return cause;
    }
}

/* /dev/stdout may lead to an ordinary file, which the shell has open and others write to. */
static bool is_standard_stream(const struct stat *facts) {
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        struct stat own;
        if (fstat(stream, &own) != 0) continue;
        if (own.st_dev == facts->st_dev && own.st_ino == facts->st_ino) return true;
    }
    return false;
}

static int prepare(halfway_draft *draft, const char *path) {
    struct stat facts;
    const bool exists = stat(path, &facts) == 0;
    if (!exists && (errno != ENOENT || !*path)) return errno;
    if (exists && S_ISDIR(facts.st_mode)) return EISDIR;
    if (exists && access(path, W_OK) != 0) return errno;
    const bool replacing = exists && S_ISREG(facts.st_mode) && !is_standard_stream(&facts);
    draft->target = replacing ? realpath(path, NULL) : strdup(path); /* a link stays a link */
    if (!draft->target) return errno;
    return exists && !replacing ? 0 : create_temporary(draft, replacing ? &facts : NULL);
}

halfway_status halfway_open_draft(const char *path, halfway_draft **draft, halfway_error *error) {
    if (!path || !draft) return HW_BAD_INPUT(error, "an argument is NULL");
    halfway_draft *opened = calloc(1, sizeof *opened);
    if (!opened) return HW_OUT_OF_MEMORY(error);
    const int cause = prepare(opened, path);
    if (cause) {
        halfway_close_draft(opened);
        return hw_cannot_write(path, cause, error);
    }
    *draft = opened;
    return HALFWAY_OK;
}

const char *halfway_draft_path(const halfway_draft *draft) {
    return draft->temporary ? draft->temporary : draft->target;
}

halfway_status halfway_publish_draft(halfway_draft *draft, halfway_error *error) {
    if (!draft->temporary) return HALFWAY_OK;
    if (rename(draft->temporary, draft->target) != 0) {
        return hw_cannot_write(draft->target, errno, error);
    }
    free(draft->temporary);
    draft->temporary = NULL;
    return HALFWAY_OK;
}

void halfway_close_draft(halfway_draft *draft) {
    if (!draft) return;
    if (draft->temporary) (void)unlink(draft->temporary);
    free(draft->temporary);
    free(draft->target);
    free(draft);
}
