#include "emulator/usb_device.h"

#include "emulator/descriptors.h"

#include <errno.h>
#include <linux/usb/ch9.h>
#include <linux/usbdevice_fs.h>
#include <string.h>
#include <sys/ioctl.h>

/* How long one call may simulate. The caller cannot submit or time out meanwhile. */
enum { most_run_microseconds = 2000 };
static const uint64_t pause_time = 20000000000;

/* Copies of the caller's memory, which go back when the transfer is reaped. */
typedef struct {
    UMockdevIoctlData *header, *buffer;
    struct usbdevfs_urb *urb;
} transfer;

static void free_transfer(gpointer pointer) {
    transfer *old = pointer;
    g_clear_object(&old->buffer);
    g_clear_object(&old->header);
    g_free(old);
}

static void end_transfer(hw_usb_device *device, transfer *done, int status) {
    done->urb->status = status;
    g_queue_push_tail(&device->ended, done);
}

static bool is_unplugged(const hw_usb_device *device) {
    return device->unplug_after && (uint64_t)device->bytes_read >= device->unplug_after;
}

/* Returns the length of the answer, or -1 for a stall. */
static int control(hw_usb_device *device, const struct usb_ctrlrequest *setup, uint8_t *data) {
    hw_bridge *chip = device->board->port;
    if (setup->bRequestType == USB_DIR_IN && setup->bRequest == USB_REQ_GET_DESCRIPTOR &&
        setup->wValue >> 8 == USB_DT_STRING) {
        return hw_string_descriptor(setup->wValue & 0xFF, device->product, device->serial, data,
                                    setup->wLength);
    }
    g_atomic_int_inc(&device->commands);
    if (setup->bRequestType == USB_TYPE_VENDOR) {
        return hw_bridge_request(chip, setup->bRequest, setup->wValue, setup->wIndex) ? 0 : -1;
    }
    if (setup->bRequestType != (USB_TYPE_VENDOR | USB_DIR_IN) || setup->wLength != 2) return -1;
    /* The other request of this shape asks for the modem's status. */
    const uint16_t word =
        setup->bRequest == 0x90 ? chip->eeprom[setup->wIndex % HW_BRIDGE_EEPROM_WORDS] : 0x6032;
    memcpy(data, &word, sizeof word);
    return sizeof word;
}

static int submit(hw_usb_device *device, UMockdevIoctlData *argument) {
    if (is_unplugged(device)) return ENODEV;
    transfer *fresh = g_new0(transfer, 1);
    fresh->header = umockdev_ioctl_data_resolve(argument, 0, sizeof *fresh->urb, NULL);
    struct usbdevfs_urb *urb = fresh->urb = fresh->header ? (void *)fresh->header->data : NULL;
    if (urb) {
        fresh->buffer = umockdev_ioctl_data_resolve(
            fresh->header, offsetof(struct usbdevfs_urb, buffer), (gsize)urb->buffer_length, NULL);
    }
    if (!fresh->buffer) { /* the caller has been killed */
        free_transfer(fresh);
        return EFAULT;
    }
    urb->actual_length = 0;
    const hw_bridge_facts *chip = device->board->port->facts;
    if (urb->type == USBDEVFS_URB_TYPE_CONTROL) {
        struct usb_ctrlrequest setup;
        memcpy(&setup, fresh->buffer->data, sizeof setup);
        const int length = control(device, &setup, fresh->buffer->data + sizeof setup);
        urb->actual_length = MAX(length, 0);
        end_transfer(device, fresh, length < 0 ? -EPIPE : 0);
    } else if (device->claimed && urb->endpoint == hw_in_endpoint(chip)) {
        g_queue_push_tail(&device->reads, fresh);
    } else if (device->claimed && urb->endpoint == hw_out_endpoint(chip)) {
        g_atomic_int_inc(&device->commands);
        g_queue_push_tail(&device->writes, fresh);
    } else {
        free_transfer(fresh);
        return ENOENT;
    }
    return 0;
}

static bool write_packet(void *context) {
    hw_usb_device *device = context;
    const transfer *first = g_queue_peek_head(&device->writes);
    if (!first) return false;
    struct usbdevfs_urb *urb = first->urb;
    const size_t length =
        hw_bridge_out(device->board->port, first->buffer->data + urb->actual_length,
                      (size_t)(urb->buffer_length - urb->actual_length));
    urb->actual_length += (int)length;
    if (urb->actual_length == urb->buffer_length) {
        end_transfer(device, g_queue_pop_head(&device->writes), 0);
    }
    return length > 0;
}

/* A read ends when it is full, or with a short packet. */
static bool read_packet(void *context) {
    hw_usb_device *device = context;
    hw_board *board = device->board;
    if (device->pause_after && (uint64_t)device->bytes_read >= device->pause_after) {
        device->pause_after = 0;
        device->pause_end = board->now + pause_time;
    }
    const transfer *first = g_queue_peek_head(&device->reads);
    uint8_t packet[HW_BRIDGE_MOST_PACKET];
    const int length = first && board->now >= device->pause_end
                           ? (int)hw_bridge_in(board->port, board->now, packet)
                           : 0;
    if (length == 0) return false;
    struct usbdevfs_urb *urb = first->urb;
    if (length > urb->buffer_length - urb->actual_length) {
        end_transfer(device, g_queue_pop_head(&device->reads), -EOVERFLOW);
        return true;
    }
    memcpy(first->buffer->data + urb->actual_length, packet, (size_t)length);
    urb->actual_length += length;
    g_atomic_int_add(&device->bytes_read, length - 2);
    if (urb->actual_length == urb->buffer_length ||
        length < (int)board->port->facts->packet_bytes) {
        end_transfer(device, g_queue_pop_head(&device->reads), 0);
    }
    return true;
}

static int reap(hw_usb_device *device, UMockdevIoctlData *argument) {
    const gint64 deadline = g_get_monotonic_time() + most_run_microseconds;
    GQueue *waiting = device->reads.length ? &device->reads : &device->writes;
    while (!device->ended.length && waiting->length && g_get_monotonic_time() < deadline) {
        if (is_unplugged(device)) {
            end_transfer(device, g_queue_pop_head(waiting), -ESHUTDOWN);
        } else {
            hw_board_share_bus(device->board, read_packet, write_packet, device);
        }
    }
    transfer *done = g_queue_pop_head(&device->ended);
    if (!done) return EAGAIN;
    g_autoptr(UMockdevIoctlData) pointer =
        umockdev_ioctl_data_resolve(argument, 0, sizeof(void *), NULL);
    if (pointer) umockdev_ioctl_data_set_ptr(pointer, 0, done->header);
    free_transfer(done);
    return 0;
}

static int discard(hw_usb_device *device, const UMockdevIoctlData *argument) {
    gulong address = 0;
    memcpy(&address, argument->data, sizeof address);
    GQueue *queues[] = {&device->reads, &device->writes};
    for (size_t i = 0; i < G_N_ELEMENTS(queues); i++) {
        for (GList *item = queues[i]->head; item; item = item->next) {
            transfer *queued = item->data;
            if (queued->header->client_addr != address) continue;
            g_queue_delete_link(queues[i], item);
            end_transfer(device, queued, -ENOENT);
            return 0;
        }
    }
    return EINVAL;
}

static int claim(hw_usb_device *device) {
    g_atomic_int_inc(&device->commands);
    device->claimed = device->driver_detached && !device->in_use;
    return device->claimed ? 0 : EBUSY;
}

/* The requests whose argument points to a structure of the size that their number gives. */
static int serve_structure(hw_usb_device *device, gulong request, UMockdevIoctlData *argument) {
    g_autoptr(UMockdevIoctlData) operand =
        umockdev_ioctl_data_resolve(argument, 0, _IOC_SIZE(request), NULL);
    if (!operand) return EFAULT;
    void *data = operand->data;
    if (request == USBDEVFS_GET_CAPABILITIES) {
        *(uint32_t *)data = USBDEVFS_CAP_BULK_SCATTER_GATHER;
    } else if (request == USBDEVFS_IOCTL) {
        device->driver_detached =
            ((struct usbdevfs_ioctl *)data)->ioctl_code == USBDEVFS_DISCONNECT;
    } else {
        g_strlcpy(((struct usbdevfs_getdriver *)data)->driver, "ftdi_sio", USBDEVFS_MAXDRIVERNAME);
        if (device->driver_detached) return ENODATA;
    }
    return 0;
}

/* Returns an errno, or 0. */
static int serve(hw_usb_device *device, gulong request, UMockdevIoctlData *argument) {
    switch (request) {
    case USBDEVFS_SUBMITURB: return submit(device, argument);
    case USBDEVFS_REAPURBNDELAY: return reap(device, argument);
    case USBDEVFS_DISCARDURB: return discard(device, argument);
    case USBDEVFS_CLAIMINTERFACE: return claim(device);
    case USBDEVFS_RELEASEINTERFACE: device->claimed = false; return 0;
    case USBDEVFS_DISCONNECT_CLAIM: device->driver_detached = true; return claim(device);
    case USBDEVFS_GET_CAPABILITIES:
    case USBDEVFS_GETDRIVER:
    case USBDEVFS_IOCTL: return serve_structure(device, request, argument);
    default: return ENOTTY;
    }
}

/* One program at a time: a new one finds the last one's transfers gone, and the board as it was. */
static gboolean handle_ioctl(UMockdevIoctlBase *handler, UMockdevIoctlClient *client,
                             hw_usb_device *device) {
    (void)handler;
    if (g_set_object(&device->client, client)) {
        g_queue_clear_full(&device->reads, free_transfer);
        g_queue_clear_full(&device->writes, free_transfer);
        g_queue_clear_full(&device->ended, free_transfer);
        device->claimed = false;
    }
    const int fault = serve(device, umockdev_ioctl_client_get_request(client),
                            umockdev_ioctl_client_get_arg(client));
    umockdev_ioctl_client_complete(client, fault ? -1 : 0, fault);
    return true;
}

UMockdevTestbed *hw_emulator_start(void) {
    g_setenv("LD_PRELOAD", "libumockdev-preload.so.0", true);
    g_setenv("ASAN_OPTIONS", "verify_asan_link_order=0", false);
    return umockdev_testbed_new();
}

bool hw_emulator_plug(UMockdevTestbed *testbed, hw_usb_device *device, int port, GError **error) {
    const hw_board *board = device->board;
    if (!device->product) {
        device->product = board->port == &board->fifo ? "Halfway FT232H" : board->facts->product;
    }
    g_autofree char *node = g_strdup_printf("bus/usb/001/%03d", port + 1);
    g_autofree char *path = g_strconcat("/dev/", node, NULL);
    g_autofree char *record = hw_sysfs_record(board->port->facts, port, node);
    g_autoptr(UMockdevIoctlBase) handler = umockdev_ioctl_base_new();
    g_signal_connect(handler, "handle-ioctl", G_CALLBACK(handle_ioctl), device);
    return umockdev_testbed_attach_ioctl(testbed, path, handler, error) &&
           umockdev_testbed_add_from_string(testbed, record, error);
}
