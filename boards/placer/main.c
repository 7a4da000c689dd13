/* Places a packed netlist on an LFE5U-85F, for nextpnr to route. docs/placer.md says why. */
#include <stdarg.h>
#include <stdio.h>

#include "anneal.h"
#include "constants.h"
#include "netlist.h"
#include "spread.h"

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)fputs("placer: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    exit(2);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) fail("out of memory");
    return memory;
}

int main(int argc, char **argv) {
    if (argc != 5) fail("give PACKED.json PLACED.json MHZ SEED");
    float mhz = strtof(argv[3], NULL);
    if (!(mhz > 0)) fail("%s is not a clock rate", argv[3]);

    json_error_t error;
    json_t *netlist = json_load_file(argv[1], 0, &error);
    if (!netlist) fail("%s: %s", argv[1], error.text);
    json_t *cells =
        json_object_get(json_object_get(json_object_get(netlist, "modules"), "top"), "cells");
    if (!cells) fail("%s is not a netlist that nextpnr wrote", argv[1]);

    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    design d = read_design(cells);
    d.random_state = strtoull(argv[4], NULL, 10);
    timing *t = start_timing(&d, 1e6F / mhz);
    spread(&d, t);
    tiles *settled = settle(&d);
    anneal(&d, settled, t);
    printf("estimated clock: %.1f MHz\n", 1e6F / update_timing(t, 0));
    report_timing(t);

    add_local_constants(&d, settled, cells);
    write_sites(&d, cells);
    if (json_dump_file(netlist, argv[2], JSON_COMPACT) != 0) fail("cannot write %s", argv[2]);
    return 0;
}
