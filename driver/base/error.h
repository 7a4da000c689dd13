/* Failing with a message. */
#ifndef HALFWAY_BASE_ERROR_H
#define HALFWAY_BASE_ERROR_H

#include "halfway.h"

__attribute__((format(printf, 2, 3))) void hw_describe(halfway_error *error, const char *format,
                                                       ...);

/* Describes the cause in `error`, if there is one, and evaluates to `status`. */
#define HW_FAIL(error, status, ...) (hw_describe((error), __VA_ARGS__), (status))
#define HW_BAD_INPUT(error, ...) HW_FAIL(error, HALFWAY_BAD_INPUT, __VA_ARGS__)
#define HW_OUT_OF_MEMORY(error) HW_FAIL(error, HALFWAY_OUT_OF_MEMORY, "out of memory")

/* Returns from the calling function unless `call` succeeds. */
#define HW_TRY(call)                                                                               \
    do {                                                                                           \
        const halfway_status tried = (call);                                                       \
        if (tried != HALFWAY_OK) return tried;                                                     \
    } while (0)

#endif
