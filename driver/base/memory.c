#include "base/memory.h"

#include <stdlib.h>

static void *resize(const halfway_allocator *allocator, void *block, size_t count,
                    size_t item_size) {
    if (count > SIZE_MAX / item_size) return NULL;
    const size_t size = count ? count * item_size : 1;
    return allocator->resize ? allocator->resize(allocator->context, block, size)
                             : realloc(block, size);
}

void *hw_allocate(const halfway_allocator *allocator, size_t count, size_t item_size) {
    return resize(allocator, NULL, count, item_size);
}

void hw_free(const halfway_allocator *allocator, void *block) {
    if (!allocator->resize) {
        free(block);
    } else if (block) {
        allocator->resize(allocator->context, block, 0);
    }
}

void *hw_grow(const halfway_allocator *allocator, void *items, size_t *capacity, size_t needed,
              size_t item_size) {
    const size_t half_again = *capacity + *capacity / 2;
    const size_t count = needed > half_again ? needed : half_again;
    void *grown = resize(allocator, items, count, item_size);
    if (!grown) return items;
    *capacity = count;
    return grown;
}
