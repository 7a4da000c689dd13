/* CRC-32 of whole words, least significant bit first, without the final inversion. */
#ifndef HALFWAY_PROTOCOL_CRC_H
#define HALFWAY_PROTOCOL_CRC_H

#include "protocol/format.h"

#define HW_CRC_START UINT32_MAX

/* The remainder of each byte value in each of a word's four places. */
typedef struct {
    uint32_t of_byte[4][256];
} hw_crc_table;

static inline void hw_crc_table_init(hw_crc_table *table) {
    for (int place = 0; place < 4; place++) {
        for (uint32_t byte = 0; byte < 256; byte++) {
            uint32_t crc = byte << 8 * place;
            for (int bit = 0; bit < 32; bit++) {
                crc = crc >> 1 ^ (crc & 1 ? (uint32_t)HW_CRC_POLYNOMIAL : 0);
            }
            table->of_byte[place][byte] = crc;
        }
    }
}

static inline uint32_t hw_crc_add(const hw_crc_table *table, uint32_t crc, uint32_t word) {
    crc ^= word;
    return table->of_byte[0][crc & 255] ^ table->of_byte[1][crc >> 8 & 255] ^
           table->of_byte[2][crc >> 16 & 255] ^ table->of_byte[3][crc >> 24];
}

#endif
