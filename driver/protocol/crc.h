/* CRC-32, least significant bit first, without the final inversion. */
#ifndef HALFWAY_PROTOCOL_CRC_H
#define HALFWAY_PROTOCOL_CRC_H

#include "protocol/format.h"

#define HW_CRC_START UINT32_MAX

/* Each step waits for the last, so a long one is faster. */
enum { HW_CRC_STEP_BYTES = 16 };

/* The remainder of each byte value, by how many bytes follow it. */
typedef struct {
    uint32_t of_byte[HW_CRC_STEP_BYTES][256];
} hw_crc_table;

void hw_crc_table_init(hw_crc_table *table);

uint32_t hw_crc_add(const hw_crc_table *table, uint32_t crc, const uint8_t *bytes, size_t count);

#endif
