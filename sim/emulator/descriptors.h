/* What an emulated FTDI chip says about itself. */
#ifndef HALFWAY_SIM_EMULATOR_DESCRIPTORS_H
#define HALFWAY_SIM_EMULATOR_DESCRIPTORS_H

#include "bridge.h"

#include <glib.h>

/* The endpoints of the port that is wired to the FPGA. */
uint8_t hw_in_endpoint(const hw_bridge_facts *chip);
uint8_t hw_out_endpoint(const hw_bridge_facts *chip);

/* The device at port `port` of bus 1 in umockdev's format, with `node` under /dev. Free it. */
char *hw_sysfs_record(const hw_bridge_facts *chip, int port, const char *node);

/* Returns the length written, or -1 if there is no such string. */
int hw_string_descriptor(int index, const char *product, const char *serial, uint8_t *bytes,
                         size_t capacity);

/* Does what an FT232H does at power-up: takes its mode from its EEPROM, and returns its product
 * string, to be freed. A wrong checksum gives the defaults. */
char *hw_load_eeprom(hw_bridge *bridge);

#endif
