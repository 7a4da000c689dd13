/* Runs the `halfway` command in the folder of a test from support/files.h. */
#ifndef HALFWAY_TESTS_SUPPORT_CLI_H
#define HALFWAY_TESTS_SUPPORT_CLI_H

#include <sys/types.h>

#include "support/files.h"

/* The set-up of a group of such tests. */
int cli_locate(void **state);

typedef struct {
    pid_t id;
    int output; /* reads both standard output and standard error */
} cli_process;

typedef struct {
    int status; /* as a shell gives it: 128 and more for a signal */
    char output[8192];
} cli_result;

/* `arguments` are separated by blanks. No shell sees them. */
cli_process cli_start(const char *arguments);
cli_result cli_finish(cli_process process);

/* Runs the command, checks its status, and returns what it printed, until the next call. */
const char *cli_expect(int status, const char *arguments);

#endif
