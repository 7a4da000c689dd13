#include "netlist.h"

#include <stdio.h>
#include <string.h>

#include "blocks.h"
#include "delays.h"

typedef struct {
    design d;
    json_t *cell_indices; /* by name */
    json_t *control_sets; /* numbers by description */
    bond *bonds;
    int bond_count;
} reader;

static const char *text_at(json_t *cell_json, const char *group, const char *key) {
    const char *text = json_string_value(json_object_get(json_object_get(cell_json, group), key));
    return text ? text : "";
}

int net_at(json_t *cell_json, const char *port) {
    json_t *bit =
        json_array_get(json_object_get(json_object_get(cell_json, "connections"), port), 0);
    return json_is_integer(bit) ? (int)json_integer_value(bit) : NONE;
}

static bool is(const char *a, const char *b) { return strcmp(a, b) == 0; }

static cell_kind kind_of(json_t *cell_json) {
    static const char *const types[] = {
        [LUT] = "TRELLIS_COMB", [FLIP_FLOP] = "TRELLIS_FF",  [RAM_PORT] = "TRELLIS_RAMW",
        [BLOCK_RAM] = "DP16KD", [MULTIPLIER] = "MULT18X18D",
    };
    const char *type = json_string_value(json_object_get(cell_json, "type"));
    cell_kind kind = LUT;
    while (kind != FIXED && !(type && is(type, types[kind]))) kind++;
    return kind;
}

/* Equal settings get equal numbers. */
static int control_set(reader *r, int clock, int control, const char *a, const char *b,
                       const char *c) {
    char key[128];
    (void)snprintf(key, sizeof key, "%d %d %s %s %s", clock, control, a, b, c);
    if (!json_object_get(r->control_sets, key)) {
        json_object_set_new(r->control_sets, key,
                            json_integer((json_int_t)json_object_size(r->control_sets)));
    }
    return (int)json_integer_value(json_object_get(r->control_sets, key));
}

static cell read_cell(reader *r, const char *name, json_t *json) {
    cell c = {.name = name,
              .kind = kind_of(json),
              .uses_bypass = net_at(json, "M") != NONE,
              .joins_multiplexers = net_at(json, "FXA") != NONE,
              .fills_slot = is(text_at(json, "parameters", "MODE"), "RAMW_BLOCK")};
    if (c.kind == FLIP_FLOP) {
        bool asynchronous = is(text_at(json, "parameters", "SRMODE"), "ASYNC");
        c.tile_controls = control_set(
            r, net_at(json, "CLK"), net_at(json, "LSR"), text_at(json, "parameters", "CLKMUX"),
            text_at(json, "parameters", "LSRMUX"), asynchronous ? "ASYNC" : "");
        c.slice_controls =
            control_set(r, NONE, net_at(json, "CE"), text_at(json, "parameters", "CEMUX"),
                        text_at(json, "parameters", "GSR"), "");
    }
    return c;
}

static bool is_output(json_t *cell_json, const char *port) {
    return is(text_at(cell_json, "port_directions", port), "output");
}

/* Clocks have wires of their own, and constants go everywhere at leisure. */
static bool drives_signals(const char *name, json_t *cell_json) {
    return net_at(cell_json, "CLKO") == NONE && !is(name, ZERO_DRIVER) && !is(name, ONE_DRIVER);
}

/* Sizes the nets, and notes who drives each. */
static void find_drivers(design *d, json_t *cells) {
    const char *name = NULL, *port = NULL;
    json_t *json = NULL, *bits = NULL;
    int ports = 0, index = 0;

    json_object_foreach(cells, name, json) {
        json_object_foreach(json_object_get(json, "connections"), port, bits) {
            ports++;
            if (net_at(json, port) >= d->net_count) d->net_count = net_at(json, port) + 1;
        }
    }
    d->pins = allocate((size_t)ports, sizeof *d->pins);
    d->nets = allocate((size_t)d->net_count, sizeof *d->nets);
    for (int i = 0; i < d->net_count; i++) d->nets[i].driver = NONE;

    json_object_foreach(cells, name, json) {
        json_object_foreach(json_object_get(json, "connections"), port, bits) {
            int n = net_at(json, port);
            if (n == NONE || !is_output(json, port)) continue;
            d->nets[n].driver = index;
            d->nets[n].is_signal = drives_signals(name, json);
        }
        index++;
    }
}

/* Says whether an input comes by a fixed wire, and if so holds its driver at that wire's end. */
static bool bond_input(reader *r, int index, const char *port, int driver) {
    /* A multiplexer of two five-input functions has them next to it; a wider one, a slice further.
     */
    int reach = r->d.cells[driver].joins_multiplexers ? 2 : 1;
    const struct {
        const char *port;
        int driver_ahead;
    } fixed[] = {{"DI", 0}, {"FCI", -1}, {"F1", 1}, {"FXA", reach}, {"FXB", -reach}};

    if (r->d.cells[index].kind > FLIP_FLOP) return false;
    for (size_t i = 0; i < sizeof fixed / sizeof *fixed; i++) {
        if (!is(port, fixed[i].port)) continue;
        r->bonds[r->bond_count++] = (bond){index, driver, fixed[i].driver_ahead};
        return true;
    }
    return r->d.cells[driver].kind == RAM_PORT;
}

/* The parts of a LUT RAM differ only in how their names end. */
static void bond_ram(reader *r, int port_index) {
    static const char *const parts[] = {"DPRAM_COMB0", "DPRAM_COMB1", "DPRAM_COMB2",
                                        "DPRAM_COMB3", "RAMW_BLOCK0", "RAMW_BLOCK1"};
    const char *name = r->d.cells[port_index].name;
    int stem = (int)(strlen(name) - strlen("RAMW_SLICE"));

    for (int slot = 0; slot < (int)(sizeof parts / sizeof *parts); slot++) {
        json_t *part_name = json_sprintf("%.*s%s", stem, name, parts[slot]);
        json_t *part = json_object_get(r->cell_indices, json_string_value(part_name));
        if (!part) fail("the LUT RAM %s has no %s", name, parts[slot]);
        r->bonds[r->bond_count++] = (bond){port_index, (int)json_integer_value(part), slot - 4};
        json_decref(part_name);
    }
}

static void connect_cell(reader *r, int index, json_t *json) {
    design *d = &r->d;
    cell *c = &d->cells[index];
    json_t *ports = json_object_get(json, "connections"), *bits = NULL;
    const char *port = NULL, **inputs = allocate(json_object_size(ports), sizeof *inputs);
    int first_pin = d->pin_count;

    json_object_foreach(ports, port, bits) {
        int n = net_at(json, port);
        if (n == NONE || is_output(json, port) || d->nets[n].driver == NONE) continue;
        pin p = {.cell = index, .net = n, .routed = !bond_input(r, index, port, d->nets[n].driver)};
        p.ends_path = setup_time(c->kind, port, &p.setup);
        if (!d->nets[n].is_signal) continue;
        c->routed_inputs += p.routed;
        d->nets[n].pin_count++;
        inputs[d->pin_count - first_pin] = port;
        d->pins[d->pin_count++] = p;
    }
    json_object_foreach(ports, port, bits) {
        if (net_at(json, port) == NONE || !is_output(json, port)) continue;
        net *output = &d->nets[net_at(json, port)];
        output->launch = launch_time(c->kind);
        if (c->kind != LUT) continue;
        output->arcs = allocate((size_t)(d->pin_count - first_pin), sizeof *output->arcs);
        for (int p = first_pin; p < d->pin_count; p++) {
            float delay = 0;
            if (lut_delay(inputs[p - first_pin], port, &delay))
                output->arcs[output->arc_count++] = (arc){p, delay};
        }
    }
    if (c->kind == RAM_PORT) bond_ram(r, index);
    free(inputs);
}

static void list_pins_of_nets(design *d) {
    int *lists = allocate((size_t)d->pin_count, sizeof *lists);
    for (net *n = d->nets; n < d->nets + d->net_count; n++) {
        n->pins = lists;
        lists += n->pin_count;
        n->pin_count = 0;
    }
    for (int p = 0; p < d->pin_count; p++) {
        net *n = &d->nets[d->pins[p].net];
        n->pins[n->pin_count++] = p;
    }
}

design read_design(json_t *cells) {
    reader r = {.cell_indices = json_object(), .control_sets = json_object()};
    design *d = &r.d;
    const char *name = NULL;
    json_t *json = NULL;

    d->cells = allocate(json_object_size(cells) + SPARE_CELLS, sizeof *d->cells);
    json_object_foreach(cells, name, json) {
        json_object_set_new(r.cell_indices, name, json_integer(d->cell_count));
        d->cells[d->cell_count++] = read_cell(&r, name, json);
    }
    find_drivers(d, cells);

    r.bonds = allocate(6 * (size_t)d->cell_count, sizeof *r.bonds);
    for (int i = 0; i < d->cell_count; i++)
        connect_cell(&r, i, json_object_get(cells, d->cells[i].name));
    list_pins_of_nets(d);
    form_blocks(d, r.bonds, r.bond_count);

    for (const cell *c = d->cells; c < d->cells + d->cell_count; c++) {
        if (c->kind != FIXED) continue;
        json = json_object_get(cells, c->name);
        const char *site = text_at(json, "attributes", "BEL");
        if (!*site) site = text_at(json, "attributes", "NEXTPNR_BEL");
        if (!*site) fail("%s has no site: is this nextpnr's output after --pack-only?", c->name);
        d->blocks[c->block].at = position_of_site(site);
    }
    free(r.bonds);
    json_decref(r.cell_indices);
    json_decref(r.control_sets);
    return r.d;
}

static site_name site_of(const design *d, int index) {
    static const char *const parts[][2] = {
        [LUT] = {"K0", "K1"}, [FLIP_FLOP] = {"FF0", "FF1"}, [RAM_PORT] = {"RAMW", "RAMW"}};
    const cell *c = &d->cells[index];
    const block *b = &d->blocks[c->block];
    int slot = (b->slot + c->slot) % TILE_SLOTS;

    if (c->kind == BLOCK_RAM) return ram_site(b->slot).name;
    if (c->kind == MULTIPLIER) return multiplier_site(b->slot).name;
    return logic_site_name(position_of(d, index), slot, parts[c->kind][slot % 2]);
}

/* nextpnr drops a port with no bits when it reads a netlist, and then does not tie it off in the
 * bitstream. It keeps one whose bit is unknown. */
static void keep_open_ports(json_t *cell_json) {
    const char *port = NULL;
    json_t *bits = NULL;
    json_object_foreach(json_object_get(cell_json, "connections"), port,
                        bits) if (json_array_size(bits) == 0)
        json_array_append_new(bits, json_string("x"));
}

void write_sites(const design *d, json_t *cells) {
    for (int i = 0; i < d->cell_count; i++) {
        json_t *json = json_object_get(cells, d->cells[i].name);
        keep_open_ports(json);
        if (d->cells[i].kind == FIXED) continue;
        site_name site = site_of(d, i);
        json_object_set_new(json_object_get(json, "attributes"), "BEL", json_string(site.text));
    }
}
