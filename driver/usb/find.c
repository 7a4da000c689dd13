#include "usb/find.h"

#include "base/error.h"

#include <stdio.h>
#include <string.h>

static const char *const board_products[] = {"iCEBreaker", "ULX3S", "Halfway"};
enum { most_hub_levels = 7 };

static void name_by_port(libusb_device *device, char *name, size_t size) {
    uint8_t ports[most_hub_levels];
    const int levels = libusb_get_port_numbers(device, ports, most_hub_levels);
    int length = snprintf(name, size, "usb:%d", libusb_get_bus_number(device));
    for (int i = 0; i < levels; i++) {
        length += snprintf(name + length, size - (size_t)length, "%c%d", i ? '.' : '-', ports[i]);
    }
}

static void read_string(libusb_device_handle *handle, uint8_t index, char *text, int size) {
    if (libusb_get_string_descriptor_ascii(handle, index, (unsigned char *)text, size) < 0) {
        text[0] = '\0';
    }
    for (char *c = text; *c; c++) {
        if (*c < ' ') *c = '?';
    }
}

/* Returns false unless the device is one of the three chips. */
static bool describe(libusb_device *device, hw_usb_choice *found) {
    struct libusb_device_descriptor descriptor;
    if (libusb_get_device_descriptor(device, &descriptor) != 0) return false;
    const hw_ftdi_chip *chip = hw_ftdi_chip_of(descriptor.idProduct);
    if (descriptor.idVendor != HW_FTDI_VENDOR || !chip) return false;

    *found = (hw_usb_choice){.device = device, .chip = chip, .about.chip = chip->name};
    halfway_usb_device *about = &found->about;
    name_by_port(device, about->name, sizeof about->name);
    libusb_device_handle *handle = NULL;
    found->open_result = libusb_open(device, &handle);
    about->accessible = found->open_result == 0;
    if (!about->accessible) return found->open_result != LIBUSB_ERROR_NO_DEVICE;
    read_string(handle, descriptor.iProduct, about->product, sizeof about->product);
    read_string(handle, descriptor.iSerialNumber, about->serial, sizeof about->serial);
    libusb_close(handle);
    for (size_t i = 0; i < sizeof board_products / sizeof *board_products; i++) {
        about->is_board |=
            strncmp(about->product, board_products[i], strlen(board_products[i])) == 0;
    }
    return true;
}

/* A computer without USB has no devices, which is not a fault. */
static halfway_status visit_chips(libusb_context **context,
                                  void (*visit)(void *state, const hw_usb_choice *found),
                                  void *state, halfway_error *error) {
    if (libusb_init(context) != 0) {
        *context = NULL;
        return HALFWAY_OK;
    }
    libusb_device **devices = NULL;
    const ssize_t count = libusb_get_device_list(*context, &devices);
    if (count < 0) {
        return HW_FAIL(error, HALFWAY_DEVICE_FAULT, "cannot list USB devices: %s",
                       libusb_strerror((int)count));
    }
    for (ssize_t i = 0; i < count; i++) {
        hw_usb_choice found;
        if (describe(devices[i], &found)) visit(state, &found);
    }
    libusb_free_device_list(devices, true);
    return HALFWAY_OK;
}

typedef struct {
    void (*found)(void *context, const halfway_usb_device *device);
    void *context;
} listing;

static void list_chip(void *state, const hw_usb_choice *found) {
    const listing *caller = state;
    caller->found(caller->context, &found->about);
}

halfway_status halfway_list_usb(void (*found)(void *context, const halfway_usb_device *device),
                                void *context, halfway_error *error) {
    hw_usb_choice none = {0};
    const halfway_status status =
        visit_chips(&none.context, list_chip, &(listing){found, context}, error);
    hw_usb_release(&none);
    return status;
}

typedef struct {
    const char *name, *serial; /* `serial` is NULL for plain "usb" */
    hw_usb_choice *choice;
    int matches;
    char all[512];
    hw_usb_choice locked; /* one that might match, if it could be read */
} search;

static void consider_chip(void *state, const hw_usb_choice *found) {
    search *wanted = state;
    const halfway_usb_device *about = &found->about;
    const bool at_port = strcmp(wanted->name, about->name) == 0;
    if (!about->accessible) {
        if (at_port || !wanted->locked.chip) wanted->locked = *found;
        return;
    }
    const bool has_serial =
        wanted->serial && *about->serial && strcmp(wanted->serial, about->serial) == 0;
    if (wanted->serial ? !at_port && !has_serial : !about->is_board) return;
    const size_t used = strlen(wanted->all);
    if (snprintf(wanted->all + used, sizeof wanted->all - used, "%s%s (%s)", used ? ", " : "",
                 about->name, about->product) < 0 ||
        wanted->matches++ > 0) {
        return;
    }
    wanted->choice->device = libusb_ref_device(found->device);
    wanted->choice->chip = found->chip;
    wanted->choice->about = *about;
}

halfway_status hw_usb_find(const char *name, hw_usb_choice *choice, halfway_error *error) {
    *choice = (hw_usb_choice){0};
    const char *colon = strchr(name, ':');
    search wanted = {.name = name, .serial = colon ? colon + 1 : NULL, .choice = choice};
    HW_TRY(visit_chips(&choice->context, consider_chip, &wanted, error));
    if (wanted.matches == 1) return HALFWAY_OK;
    if (wanted.matches > 1) {
        return HW_BAD_INPUT(error, "'%s' could be any of these, so name one: %s", name, wanted.all);
    }
    const halfway_usb_device *locked = &wanted.locked.about;
    if (locked->chip && wanted.locked.open_result != LIBUSB_ERROR_ACCESS) {
        return HW_FAIL(error, HALFWAY_DEVICE_FAULT, "cannot open the %s at %s: %s", locked->chip,
                       locked->name, libusb_strerror(wanted.locked.open_result));
    }
    if (locked->chip) {
        return HW_FAIL(error, HALFWAY_DEVICE_FAULT,
                       "no permission to open the %s at %s: run `make udev` and plug it in again; "
                       "a new FT232H needs sudo for setup-ft232h",
                       locked->chip, locked->name);
    }
    return HW_FAIL(error, HALFWAY_DEVICE_FAULT,
                   "no board found for '%s': check the cable and see `halfway devices`, or use "
                   "--device sim",
                   name);
}

void hw_usb_release(hw_usb_choice *choice) {
    libusb_unref_device(choice->device);
    if (choice->context) libusb_exit(choice->context);
}
