/* An FT232H's EEPROM. libftdi knows its layout and the sequence that unlocks it. */
#include "base/error.h"
#include "usb/find.h"

#include <ftdi.h>
#include <string.h>

enum { ft232h_product_id = 0x6014, eeprom_93c56 = 0x56 };

typedef struct {
    hw_usb_choice choice;
    struct ftdi_context *ftdi;
    uint8_t bytes[HALFWAY_EEPROM_BYTES];
    halfway_error *error;
} session;

static halfway_status check(const session *chip, int result) {
    if (result >= 0) return HALFWAY_OK;
    return HW_FAIL(chip->error, HALFWAY_DEVICE_FAULT, "%s: %s", chip->choice.about.name,
                   ftdi_get_error_string(chip->ftdi));
}

static halfway_status open_chip(session *chip, const char *name) {
    if (strncmp(name, "usb:", 4) != 0) {
        return HW_BAD_INPUT(chip->error, "name the FT232H as usb:SERIAL or usb:BUS-PORT, as "
                                         "`halfway devices` shows them");
    }
    HW_TRY(hw_usb_find(name, &chip->choice, chip->error));
    if (chip->choice.chip->product_id != ft232h_product_id) {
        return HW_BAD_INPUT(chip->error, "%s is an %s, not an FT232H", name,
                            chip->choice.chip->name);
    }
    chip->ftdi = ftdi_new();
    if (!chip->ftdi) return HW_OUT_OF_MEMORY(chip->error);
    return check(chip, ftdi_usb_open_dev(chip->ftdi, chip->choice.device));
}

static halfway_status read_bytes(session *chip) {
    HW_TRY(check(chip, ftdi_read_eeprom(chip->ftdi)));
    return check(chip, ftdi_get_eeprom_buf(chip->ftdi, chip->bytes, HALFWAY_EEPROM_BYTES));
}

/* libftdi writes nothing until it has settings for the connected chip. */
static halfway_status choose_settings(session *chip) {
    char *serial = chip->choice.about.serial;
    HW_TRY(check(chip, ftdi_eeprom_initdefaults(chip->ftdi, "Halfway", "Halfway FT232H",
                                                *serial ? serial : NULL)));
    const struct {
        enum ftdi_eeprom_value name;
        int value;
    } settings[] = {{CHIP_TYPE, eeprom_93c56},
                    {CHANNEL_A_TYPE, CHANNEL_IS_FIFO},
                    {USE_SERIAL, *serial != '\0'}};
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        HW_TRY(check(chip, ftdi_set_eeprom_value(chip->ftdi, settings[i].name, settings[i].value)));
    }
    return check(chip, ftdi_eeprom_build(chip->ftdi));
}

static halfway_status write_and_verify(session *chip) {
    uint8_t wanted[HALFWAY_EEPROM_BYTES];
    HW_TRY(check(chip, ftdi_get_eeprom_buf(chip->ftdi, wanted, sizeof wanted)));
    HW_TRY(check(chip, ftdi_write_eeprom(chip->ftdi)));
    HW_TRY(read_bytes(chip));
    if (memcmp(wanted, chip->bytes, sizeof wanted) == 0) return HALFWAY_OK;
    return HW_FAIL(chip->error, HALFWAY_DEVICE_FAULT,
                   "%s: the EEPROM did not keep what was written; the breakout needs a 93C56 or "
                   "93C66",
                   chip->choice.about.name);
}

static halfway_status set_up(session *chip) {
    HW_TRY(choose_settings(chip));
    return write_and_verify(chip);
}

static halfway_status restore(session *chip) {
    HW_TRY(choose_settings(chip));
    HW_TRY(check(chip, ftdi_set_eeprom_buf(chip->ftdi, chip->bytes, HALFWAY_EEPROM_BYTES)));
    return write_and_verify(chip);
}

static halfway_status with_chip(const char *name, halfway_status (*job)(session *), session *chip) {
    halfway_status status = open_chip(chip, name);
    if (status == HALFWAY_OK) status = job(chip);
    if (chip->ftdi) ftdi_free(chip->ftdi);
    hw_usb_release(&chip->choice);
    return status;
}

halfway_status halfway_read_ft232h(const char *name, uint8_t eeprom[HALFWAY_EEPROM_BYTES],
                                   halfway_error *error) {
    session chip = {.error = error};
    HW_TRY(with_chip(name, read_bytes, &chip));
    memcpy(eeprom, chip.bytes, sizeof chip.bytes);
    return HALFWAY_OK;
}

/* An image ends with a checksum of its other words, unless the EEPROM was blank. */
static bool is_image(const uint8_t *bytes) {
    uint16_t sum = 0xAAAA;
    bool blank = true;
    for (size_t at = 0; at < HALFWAY_EEPROM_BYTES; at += 2) {
        const uint16_t word = (uint16_t)(bytes[at] | bytes[at + 1] << 8);
        blank &= word == UINT16_MAX;
        sum ^= word;
        sum = (uint16_t)(sum << 1 | sum >> 15);
    }
    return blank || sum == 0;
}

halfway_status halfway_write_ft232h(const char *name, const uint8_t eeprom[HALFWAY_EEPROM_BYTES],
                                    halfway_error *error) {
    if (!is_image(eeprom)) {
        return HW_BAD_INPUT(error, "that is not an FT232H's EEPROM: its checksum is wrong");
    }
    session chip = {.error = error};
    memcpy(chip.bytes, eeprom, sizeof chip.bytes);
    return with_chip(name, restore, &chip);
}

halfway_status halfway_set_up_ft232h(const char *name, halfway_error *error) {
    return with_chip(name, set_up, &(session){.error = error});
}
