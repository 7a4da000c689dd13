/* For each record of format.h: a struct hw_NAME_record, its length hw_NAME_words, and
 * hw_pack_NAME and hw_unpack_NAME. All offsets fold to constants. */
#ifndef HALFWAY_PROTOCOL_RECORDS_H
#define HALFWAY_PROTOCOL_RECORDS_H

#include "protocol/format.h"

static inline uint32_t hw_load_word(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline void hw_store_word(uint8_t *bytes, uint32_t word) {
    bytes[0] = (uint8_t)word;
    bytes[1] = (uint8_t)(word >> 8);
    bytes[2] = (uint8_t)(word >> 16);
    bytes[3] = (uint8_t)(word >> 24);
}

/* The low `bits` of `value`, read as an unsigned or a two's complement number. */
static inline int64_t hw_wrap_U(int64_t value, int bits) {
    return value & ((INT64_C(1) << bits) - 1);
}
static inline int64_t hw_wrap_S(int64_t value, int bits) {
    const int64_t sign = INT64_C(1) << (bits - 1);
    return (hw_wrap_U(value, bits) ^ sign) - sign;
}

static inline void hw_put_bits(uint32_t *words, int *at, int bits, int64_t value) {
    const uint64_t placed = (uint64_t)hw_wrap_U(value, bits) << *at % 32;
    words[*at / 32] |= (uint32_t)placed;
    if (*at % 32 + bits > 32) words[*at / 32 + 1] |= (uint32_t)(placed >> 32);
    *at += bits;
}

static inline int64_t hw_take_bits(const uint32_t *words, int *at, int bits) {
    uint64_t pair = words[*at / 32];
    if (*at % 32 + bits > 32) pair |= (uint64_t)words[*at / 32 + 1] << 32;
    pair >>= *at % 32;
    *at += bits;
    return (int64_t)(pair & UINT32_MAX);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are member names and list items
#define HW_MEMBER_ONE(name, sign, bits, meaning) int32_t name;
#define HW_MEMBER_THREE(name, sign, bits, meaning) int32_t name[3];
#define HW_BITS_ONE(name, sign, bits, meaning) +(bits)
#define HW_BITS_THREE(name, sign, bits, meaning) +3 * (bits)
#define HW_PACK_ONE(name, sign, bits, meaning) hw_put_bits(words, &at, bits, record->name);
#define HW_UNPACK_ONE(name, sign, bits, meaning)                                                   \
    record.name = (int32_t)hw_wrap_##sign(hw_take_bits(words, &at, bits), bits);
#define HW_THRICE(ONE, name, sign, bits)                                                           \
    ONE(name[0], sign, bits, "") ONE(name[1], sign, bits, "") ONE(name[2], sign, bits, "")
#define HW_PACK_THREE(name, sign, bits, meaning) HW_THRICE(HW_PACK_ONE, name, sign, bits)
#define HW_UNPACK_THREE(name, sign, bits, meaning) HW_THRICE(HW_UNPACK_ONE, name, sign, bits)

#define HW_DEFINE_RECORD(name)                                                                     \
    typedef struct {                                                                               \
        HW_FIELDS_##name(HW_MEMBER_ONE, HW_MEMBER_THREE)                                           \
    } hw_##name##_record;                                                                          \
    enum { hw_##name##_words = (31 HW_FIELDS_##name(HW_BITS_ONE, HW_BITS_THREE)) / 32 };           \
    static inline void hw_pack_##name(const hw_##name##_record *record, uint32_t *words) {         \
        int at = 0;                                                                                \
        for (int i = 0; i < hw_##name##_words; i++) words[i] = 0;                                  \
        HW_FIELDS_##name(HW_PACK_ONE, HW_PACK_THREE)                                               \
    }                                                                                              \
    static inline hw_##name##_record hw_unpack_##name(const uint32_t *words) {                     \
        hw_##name##_record record;                                                                 \
        int at = 0;                                                                                \
        HW_FIELDS_##name(HW_UNPACK_ONE, HW_UNPACK_THREE) return record;                            \
    }
// NOLINTEND(bugprone-macro-parentheses)

HW_RECORDS(HW_DEFINE_RECORD)

enum {
    HW_SHORT_DEPTH_SHIFT = HW_DEPTH_BITS - HW_SHORT_DEPTH_BITS,
    HW_SHORT_ATTRIBUTE_SHIFT = HW_ATTRIBUTE_BITS - HW_SHORT_ATTRIBUTE_BITS,
    HW_MAX_COMMAND_WORDS = 1 + HW_PAGE_WORDS,
};

#endif
