/* Errors, warnings and the exit status. */
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"

halfway_status cli_fail(halfway_error *error, halfway_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return status;
}

/* Messages quote files, whose control characters must not reach the terminal. */
static void tell_user(const char *label, const char *message) {
    (void)fprintf(stderr, "halfway: %s", label);
    for (const char *c = message; *c; c++) {
        (void)fputc((unsigned char)*c < ' ' ? '?' : *c, stderr);
    }
    (void)fputc('\n', stderr);
}

void cli_warn(void *context, const char *message) {
    (void)context;
    tell_user("warning: ", message);
}

int cli_conclude(halfway_status status, bool passed, halfway_error *error) {
    if (status == HALFWAY_OK && fflush(stdout) != 0) {
        status = cli_fail(error, HALFWAY_IO_FAULT, "cannot print: %s", strerror(errno));
    }
    if (status == HALFWAY_OK) return passed ? EXIT_DONE : EXIT_DIFFERENT;
    tell_user("", error->message);
    return status == HALFWAY_BAD_INPUT ? EXIT_BAD_INPUT : EXIT_FAULT;
}
