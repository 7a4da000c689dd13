#include "usb/transport.h"

#include "base/error.h"
#include "usb/find.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A UART cannot wait, and even an idle chip ends a read every 2 ms. These cover a pause of
     * 100 ms in the host; a longer one may cost a retry. */
    read_count = 64,
    write_count = 8,
    write_bytes = 16384,
    /* A board that is working says so every few milliseconds, or after each command. */
    usual_timeout_ms = 500,
    request_timeout_ms = 5000,
};

typedef struct {
    struct libusb_transfer *transfer;
    bool in_flight;
} slot;

/* Transfers on one endpoint end in the order they began, so each direction is a ring. */
typedef struct {
    hw_usb_choice choice;
    libusb_device_handle *handle;
    double (*milliseconds)(void);
    double timeout_ms;
    slot slots[read_count + write_count];
    size_t next_read, next_write;
    size_t read_start, read_end; /* what is left of the next read, once it has been stripped */
    bool claimed, lost_bytes, heard;
    int failure; /* the first libusb error */
} usb;

static void note(usb *port, int result) {
    if (result < 0 && result != LIBUSB_ERROR_INTERRUPTED && !port->failure) port->failure = result;
}

static void LIBUSB_CALL end_transfer(struct libusb_transfer *transfer) {
    ((slot *)transfer->user_data)->in_flight = false;
}

static void submit(usb *port, slot *free_slot) {
    const int result = libusb_submit_transfer(free_slot->transfer);
    free_slot->in_flight = result == 0;
    note(port, result);
}

static bool has_ended_well(usb *port, const slot *queued) {
    if (queued->in_flight) return false;
    const enum libusb_transfer_status status = queued->transfer->status;
    if (status != LIBUSB_TRANSFER_COMPLETED) {
        note(port, status == LIBUSB_TRANSFER_NO_DEVICE ? LIBUSB_ERROR_NO_DEVICE : LIBUSB_ERROR_IO);
    }
    return !port->failure;
}

static void read_again(usb *port) {
    submit(port, &port->slots[port->next_read]);
    port->next_read = (port->next_read + 1) % read_count;
}

/* Passes over the reads that brought only status. */
static bool has_news(usb *port) {
    while (port->read_start == port->read_end && !port->lost_bytes &&
           has_ended_well(port, &port->slots[port->next_read])) {
        struct libusb_transfer *read = port->slots[port->next_read].transfer;
        const ptrdiff_t length =
            hw_ftdi_strip_status(port->choice.chip, read->buffer, (size_t)read->actual_length);
        port->lost_bytes = length < 0;
        port->read_start = 0;
        port->read_end = length > 0 ? (size_t)length : 0;
        if (length <= 0) read_again(port);
    }
    return port->read_start < port->read_end || port->lost_bytes || port->failure;
}

static slot *write_slot(usb *port) { return &port->slots[read_count + port->next_write]; }

static bool can_write_or_has_news(usb *port) {
    return has_ended_well(port, write_slot(port)) || has_news(port);
}

static bool is_idle(usb *port) {
    for (size_t i = 0; i < read_count + write_count; i++) {
        if (port->slots[i].in_flight) return false;
    }
    return true;
}

/* Looks once more after the time is up, in case this process was not running during it. */
static void wait_until(usb *port, bool (*done)(usb *), double ms) {
    const double deadline = port->milliseconds() + ms;
    for (double left = ms; !done(port) && left >= 0;) {
        left = deadline - port->milliseconds();
        const long microseconds = left > 0 ? (long)(1000 * left) : 0;
        struct timeval span = {microseconds / 1000000, microseconds % 1000000};
        note(port, libusb_handle_events_timeout(port->choice.context, &span));
    }
}

static ptrdiff_t usb_send(void *context, const uint8_t *bytes, size_t count) {
    usb *port = context;
    wait_until(port, can_write_or_has_news, port->timeout_ms);
    if (port->failure) return HALFWAY_TRANSPORT_FAILED;
    slot *next = write_slot(port);
    if (next->in_flight) return 0;
    const size_t length = count < write_bytes ? count : write_bytes;
    memcpy(next->transfer->buffer, bytes, length);
    next->transfer->length = (int)length;
    submit(port, next);
    port->next_write = (port->next_write + 1) % write_count;
    return (ptrdiff_t)length;
}

static ptrdiff_t usb_receive(void *context, uint8_t *bytes, size_t capacity, bool wait) {
    usb *port = context;
    wait_until(port, has_news, wait ? port->timeout_ms : 0);
    size_t count = 0;
    while (count < capacity && has_news(port) && port->read_start < port->read_end) {
        const size_t ready = port->read_end - port->read_start;
        const size_t length = ready < capacity - count ? ready : capacity - count;
        memcpy(bytes + count, port->slots[port->next_read].transfer->buffer + port->read_start,
               length);
        count += length;
        port->read_start += length;
        port->heard = true;
        if (port->read_start == port->read_end) read_again(port);
    }
    if (count > 0) return (ptrdiff_t)count;
    if (port->failure) return HALFWAY_TRANSPORT_FAILED;
    const bool lost_bytes = port->lost_bytes;
    port->lost_bytes = false;
    return lost_bytes ? HALFWAY_TRANSPORT_LOST_BYTES : 0;
}

static void usb_explain(void *context, halfway_error *error) {
    const usb *port = context;
    const halfway_error before = *error;
    const halfway_usb_device *about = &port->choice.about;
    const char *cause = before.message;
    const char *advice = "";
    if (port->failure == LIBUSB_ERROR_BUSY) {
        cause = "another program is using it";
    } else if (port->failure == LIBUSB_ERROR_NO_DEVICE) {
        cause = "it was unplugged";
    } else if (port->failure) {
        cause = libusb_strerror(port->failure);
        advice = "; it was unplugged, or its cable is faulty";
    } else if (port->choice.chip->is_fifo && !port->heard) {
        advice = "; an FT232H also needs `halfway setup-ft232h` and the wires of docs/boards.md";
    }
    hw_describe(error, "%s (%s): %s%s", about->name, about->product, cause, advice);
}

static void usb_close(void *context) {
    usb *port = context;
    /* Last first, so that the controller does not start each as the one before it goes. */
    for (size_t i = read_count + write_count; i-- > 0;) {
        if (port->slots[i].in_flight) libusb_cancel_transfer(port->slots[i].transfer);
    }
    wait_until(port, is_idle, request_timeout_ms);
    if (!is_idle(port)) return; /* the kernel may yet write to them, so nothing can be freed */
    for (size_t i = 0; i < read_count + write_count; i++) {
        libusb_free_transfer(port->slots[i].transfer);
    }
    if (port->claimed) libusb_release_interface(port->handle, port->choice.chip->interface);
    libusb_close(port->handle);
    hw_usb_release(&port->choice);
    free(port);
}

static void set_up_chip(usb *port) {
    const hw_ftdi_chip *chip = port->choice.chip;
    note(port, libusb_open(port->choice.device, &port->handle));
    if (port->failure) return;
    /* Where there is no kernel driver to detach, this fails and the claim succeeds. */
    libusb_set_auto_detach_kernel_driver(port->handle, true);
    note(port, libusb_claim_interface(port->handle, chip->interface));
    port->claimed = !port->failure;
    hw_ftdi_request requests[HW_FTDI_MOST_REQUESTS];
    const size_t count = hw_ftdi_setup(chip, requests);
    for (const hw_ftdi_request *next = requests; next < requests + count && !port->failure;
         next++) {
        note(port, libusb_control_transfer(port->handle, LIBUSB_REQUEST_TYPE_VENDOR, next->request,
                                           next->value, next->index, NULL, 0, request_timeout_ms));
    }
}

static halfway_status start_transfers(usb *port, halfway_error *error) {
    const hw_ftdi_chip *chip = port->choice.chip;
    for (size_t i = 0; i < read_count + write_count && !port->failure; i++) {
        const bool reads = i < read_count;
        const size_t size = reads ? HW_FTDI_PACKETS_IN_READ * chip->packet_bytes : write_bytes;
        struct libusb_transfer *transfer = port->slots[i].transfer = libusb_alloc_transfer(0);
        if (!transfer) return HW_OUT_OF_MEMORY(error);
        libusb_fill_bulk_transfer(transfer, port->handle,
                                  reads ? chip->in_endpoint : chip->out_endpoint, malloc(size),
                                  (int)size, end_transfer, &port->slots[i], 0);
        transfer->flags = LIBUSB_TRANSFER_FREE_BUFFER;
        if (!transfer->buffer) return HW_OUT_OF_MEMORY(error);
        if (reads) submit(port, &port->slots[i]);
    }
    if (!port->failure) return HALFWAY_OK;
    if (error) usb_explain(port, error);
    return HALFWAY_DEVICE_FAULT;
}

/* An emulated board is much slower than a real one. */
static double timeout_ms(void) {
    const char *text = getenv("HALFWAY_USB_TIMEOUT_MS");
    const long given = text ? strtol(text, NULL, 10) : 0;
    return given > 0 && given <= INT32_MAX / 1000 ? (double)given : usual_timeout_ms;
}

halfway_status hw_usb_open(const char *name, halfway_transport *transport, hw_backend *backend,
                           halfway_error *error) {
    usb *port = calloc(1, sizeof *port);
    if (!port) return HW_OUT_OF_MEMORY(error);
    port->milliseconds = backend->milliseconds;
    port->timeout_ms = timeout_ms();
    halfway_status status = hw_usb_find(name, &port->choice, error);
    if (status == HALFWAY_OK) {
        set_up_chip(port);
        status = start_transfers(port, error);
    }
    if (status != HALFWAY_OK) {
        usb_close(port);
        return status;
    }
    *transport = (halfway_transport){
        .send = usb_send, .receive = usb_receive, .context = port, .to_board = true};
    backend->close = usb_close;
    backend->explain = usb_explain;
    backend->real_time = port->timeout_ms <= usual_timeout_ms;
    return HALFWAY_OK;
}
