/* Times a board's link with commands that cost the core next to nothing. */
#include "base/error.h"
#include "device/device.h"

/* Each trial is four times the last, until one takes long enough or is the largest. */
enum {
    long_enough_ms = 100,
    largest_trial = 1024,
    largest_untimed_trial = 16,
    tiles_across = HALFWAY_MAX_SIZE / HW_TILE_SIZE
};

static void put_nothing(hw_link *link, int size) { (void)link, (void)size; }

static void put_idle_commands(hw_link *link, int size) {
    for (int i = 0; i < 512 * size; i++) hw_link_put_control(link, HW_OP_USE, 0, 0);
}

static void put_empty_tiles(hw_link *link, int size) {
    for (int i = 0; i < 4 * size; i++) {
        uint32_t word = 0;
        hw_pack_tile(&(hw_tile_record){.x = i % tiles_across,
                                       .y = i / tiles_across,
                                       .last_group = HW_TILE_SIZE / HW_GROUP_SIZE - 1,
                                       .last_row = HW_TILE_SIZE - 1,
                                       .kind = HW_KIND_TILE},
                     &word);
        hw_link_put(link, &word, 1);
        hw_link_put_flush(link);
    }
}

static void drop_tile(void *context, const halfway_tile *tile) { (void)context, (void)tile; }

/* Without a clock, `ms` is 0. */
static halfway_status run_trial(halfway_device *device, void (*put)(hw_link *, int), int size,
                                double *ms, halfway_error *error) {
    double (*milliseconds)(void) = device->backend.milliseconds;
    hw_link *link = &device->link;
    hw_link_expect(link, (hw_box){.right = HALFWAY_MAX_SIZE - 1, .bottom = HALFWAY_MAX_SIZE - 1},
                   drop_tile, NULL);
    const double start = milliseconds ? milliseconds() : 0;
    put(link, size);
    const halfway_status status = hw_link_finish(link, error);
    *ms = milliseconds ? milliseconds() - start : 0;
    return hw_device_explain(device, status, error);
}

/* The rate is that of what the last trial adds to the first, so that bytes which only fill buffers
 * or pad a transfer do not count. */
static halfway_status measure_rate(halfway_device *device, void (*put)(hw_link *, int),
                                   const uint64_t *bytes, double *rate, halfway_error *error) {
    const int largest = device->backend.milliseconds ? largest_trial : largest_untimed_trial;
    const hw_line *line = &device->link.line;
    double ms = 0;
    HW_TRY(run_trial(device, put, 1, &ms, error));
    const double first_bytes = (double)*bytes;
    const double first_cycles = (double)hw_line_count(line, HW_COUNT_CYCLES);
    for (int size = 4; size == 4 || (size <= largest && ms < long_enough_ms); size *= 4) {
        HW_TRY(run_trial(device, put, size, &ms, error));
    }
    /* A host that was held up in the first trial can make it the longer. */
    const double cycles = (double)hw_line_count(line, HW_COUNT_CYCLES);
    const double share = cycles > 2 * first_cycles;
    *rate = ((double)*bytes - share * first_bytes) * (double)line->clock_hz /
            (cycles - share * first_cycles);
    return HALFWAY_OK;
}

halfway_status halfway_measure_link(halfway_device *device, halfway_link_figures *figures,
                                    halfway_error *error) {
    const hw_link *link = &device->link;
    halfway_link_figures found = {0};
    if (link->transport.to_board) {
        HW_TRY(run_trial(device, put_nothing, 0, &found.round_trip_ms, error));
        HW_TRY(measure_rate(device, put_idle_commands, &link->bytes_sent, &found.to_device, error));
        HW_TRY(measure_rate(device, put_empty_tiles, &link->bytes_received, &found.from_device,
                            error));
        found.lanes = link->report.lanes;
        found.clock_hz = link->line.clock_hz;
    }
    *figures = found;
    return HALFWAY_OK;
}
