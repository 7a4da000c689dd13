#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void hw_describe(halfway_error *error, const char *format, ...) {
    if (!error) return;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

const char *halfway_status_text(halfway_status status) {
    switch (status) {
    case HALFWAY_OK: return "done";
    case HALFWAY_BAD_INPUT: return "bad input";
    case HALFWAY_OUT_OF_MEMORY: return "out of memory";
    case HALFWAY_DEVICE_FAULT: return "device fault";
    case HALFWAY_IO_FAULT: return "input/output fault";
    }
    return "unknown status";
}
