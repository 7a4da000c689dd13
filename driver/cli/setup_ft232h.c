/* `halfway setup-ft232h`. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"

static halfway_status restore(const char *device, const char *path, halfway_error *error) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return cli_fail(error, HALFWAY_BAD_INPUT, "cannot read %s: %s", path, strerror(errno));
    uint8_t eeprom[HALFWAY_EEPROM_BYTES + 1];
    const size_t length = fread(eeprom, 1, sizeof eeprom, file);
    (void)fclose(file);
    if (length != HALFWAY_EEPROM_BYTES) {
        return cli_fail(error, HALFWAY_BAD_INPUT, "%s is not a saved EEPROM of %d bytes", path,
                        HALFWAY_EEPROM_BYTES);
    }
    return halfway_write_ft232h(device, eeprom, error);
}

/* An older file may be the only copy of the factory's settings, so it is never replaced. */
static halfway_status save(const uint8_t *eeprom, const char *path, halfway_error *error) {
    FILE *file = fopen(path, "wbx");
    if (!file && errno == EEXIST) {
        return cli_fail(error, HALFWAY_BAD_INPUT, "%s exists; name a new file with -o", path);
    }
    bool saved = file && fwrite(eeprom, HALFWAY_EEPROM_BYTES, 1, file) == 1 && fflush(file) == 0 &&
                 fsync(fileno(file)) == 0;
    if (file && fclose(file) != 0) saved = false;
    if (saved) return HALFWAY_OK;
    cli_fail(error, HALFWAY_IO_FAULT, "cannot write %s: %s", path, strerror(errno));
    if (file) (void)remove(path);
    return HALFWAY_IO_FAULT;
}

static halfway_status set_up(const char *device, const char *path, halfway_error *error) {
    uint8_t eeprom[HALFWAY_EEPROM_BYTES];
    halfway_status status = halfway_read_ft232h(device, eeprom, error);
    if (status == HALFWAY_OK) status = save(eeprom, path, error);
    if (status != HALFWAY_OK) return status;
    (void)printf("saved the old EEPROM; to put it back, add --restore %s\n", path);
    return halfway_set_up_ft232h(device, error);
}

halfway_status cli_setup_ft232h(const cli_options *options, halfway_error *error) {
    const char *device = options->input ? options->input : "";
    const char *saved = options->text[OPTION_RESTORE];
    const char *backup = options->text[OPTION_OUTPUT];
    const halfway_status status =
        saved ? restore(device, saved, error)
              : set_up(device, backup ? backup : "ft232h-eeprom.bin", error);
    if (status == HALFWAY_OK) (void)puts("written; unplug the FT232H and plug it in again");
    return status;
}
