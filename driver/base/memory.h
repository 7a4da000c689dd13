/* Blocks and growing arrays in the caller's allocator. */
#ifndef HALFWAY_BASE_MEMORY_H
#define HALFWAY_BASE_MEMORY_H

#include "halfway.h"

/* Uninitialised room for `count` items, of which there may be none. NULL on failure. */
void *hw_allocate(const halfway_allocator *allocator, size_t count, size_t item_size);
void hw_free(const halfway_allocator *allocator, void *block);

/* An array keeps its memory when emptied, so that a steady frame allocates nothing. */
#define HW_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type name */                         \
        size_t count, capacity;                                                                    \
    }

/* Makes room for `needed` items in all. Evaluates to false, changing nothing, on failure. */
#define HW_RESERVE(allocator, array, needed)                                                       \
    ((needed) <= (array).capacity ||                                                               \
     ((array).items =                                                                              \
          hw_grow((allocator), (array).items, &(array).capacity, (needed), sizeof *(array).items), \
      (needed) <= (array).capacity))

void *hw_grow(const halfway_allocator *allocator, void *items, size_t *capacity, size_t needed,
              size_t item_size);

#endif
