#include "emulator/descriptors.h"

#include <string.h>

static uint8_t in_endpoint(int port) { return (uint8_t)(0x81 + 2 * port); }
static uint8_t out_endpoint(int port) { return (uint8_t)(0x02 + 2 * port); }

uint8_t hw_in_endpoint(const hw_bridge_facts *chip) { return in_endpoint(chip->ports - 1); }
uint8_t hw_out_endpoint(const hw_bridge_facts *chip) { return out_endpoint(chip->ports - 1); }

static unsigned swapped(size_t word) { return GUINT16_SWAP_LE_BE((uint16_t)word); }

char *hw_sysfs_record(const hw_bridge_facts *chip, int port, const char *node) {
    g_autoptr(GString) hex = g_string_new(NULL);
    /* The device, its configuration, and for each port an interface with two bulk endpoints. */
    g_string_append_printf(hex, "12010002000000%02X0304%04X%04X01020301",
                           (unsigned)MIN(chip->packet_bytes, 64), swapped(chip->product_id),
                           swapped(chip->release));
    g_string_append_printf(hex, "0902%02X00%02X0100802D", 9 + 23 * chip->ports, chip->ports);
    for (int i = 0; i < chip->ports; i++) {
        g_string_append_printf(hex, "0904%02X0002FFFFFF020705%02X02%04X000705%02X02%04X00", i,
                               in_endpoint(i), swapped(chip->packet_bytes), out_endpoint(i),
                               swapped(chip->packet_bytes));
    }
    return g_strdup_printf("P: /devices/usb1/1-%d\nN: %s=%s\nE: SUBSYSTEM=usb\n"
                           "E: DEVTYPE=usb_device\nE: DEVNAME=/dev/%s\nA: busnum=1\\n\n"
                           "A: devnum=%d\\n\nA: speed=%d\\n\nA: bConfigurationValue=1\\n\n"
                           "H: descriptors=%s\n",
                           port, node, hex->str, node, port + 1,
                           chip->packet_bytes == 64 ? 12 : 480, hex->str);
}

int hw_string_descriptor(int index, const char *product, const char *serial, uint8_t *bytes,
                         size_t capacity) {
    const char *texts[] = {"", "FTDI", product, serial};
    if (index >= (int)G_N_ELEMENTS(texts) || !texts[index]) return -1;
    uint8_t whole[256] = {4, 3, 0x09, 0x04}; /* string 0 lists the languages: US English */
    if (index > 0) memset(whole + 2, 0, 2);
    for (size_t i = 0; texts[index][i] && 2 * i + 4 < sizeof whole; i++) {
        whole[2 * i + 2] = (uint8_t)texts[index][i];
        whole[0] = (uint8_t)(2 * i + 4);
    }
    const size_t length = MIN(whole[0], capacity);
    memcpy(bytes, whole, length);
    return (int)length;
}

char *hw_load_eeprom(hw_bridge *bridge) {
    enum { mode_word = 0, mode_fifo = 1, product_word = 8, last_word = HW_BRIDGE_EEPROM_WORDS - 1 };
    const uint16_t *words = bridge->eeprom;
    uint16_t checksum = 0xAAAA;
    for (int i = 0; i < last_word; i++) {
        checksum = (uint16_t)((checksum ^ words[i]) * 0x10001U >> 15);
    }
    const bool valid = checksum == words[last_word];
    bridge->is_fifo = valid && (words[mode_word] & 0x0F) == mode_fifo;
    if (!valid) return g_strdup("Single RS232-HS");
    const int start = (words[product_word] & 0xFF) / 2 + 1;
    const int length = MIN((words[product_word] >> 8) / 2 - 1, last_word - start);
    return g_utf16_to_utf8(words + start, MAX(length, 0), NULL, NULL, NULL);
}
