#include "protocol/crc.h"

#include "protocol/records.h"

void hw_crc_table_init(hw_crc_table *table) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (int following = 0; following < HW_CRC_STEP_BYTES; following++) {
            for (int bit = 0; bit < 8; bit++)
                crc = crc >> 1 ^ (crc & 1 ? (uint32_t)HW_CRC_POLYNOMIAL : 0);
            table->of_byte[following][byte] = crc;
        }
    }
}

uint32_t hw_crc_add(const hw_crc_table *table, uint32_t crc, const uint8_t *bytes, size_t count) {
    for (; count >= HW_CRC_STEP_BYTES; count -= HW_CRC_STEP_BYTES, bytes += HW_CRC_STEP_BYTES) {
        const uint32_t first = crc ^ hw_load_word(bytes);
        crc = 0;
#pragma GCC unroll 16
        for (int i = HW_CRC_STEP_BYTES - 1; i >= 0; i--)
            crc ^=
                table->of_byte[HW_CRC_STEP_BYTES - 1 - i][i < 4 ? first >> 8 * i & 255 : bytes[i]];
    }
    for (size_t i = 0; i < count; i++) crc = crc >> 8 ^ table->of_byte[0][(crc ^ bytes[i]) & 255];
    return crc;
}
