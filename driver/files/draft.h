/* The message that drafts and their writers share. */
#ifndef HALFWAY_FILES_DRAFT_H
#define HALFWAY_FILES_DRAFT_H

#include "halfway.h"

/* `cause` is an errno value. */
halfway_status hw_cannot_write(const char *path, int cause, halfway_error *error);

#endif
