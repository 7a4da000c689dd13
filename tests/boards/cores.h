// For sim/core_shim.cpp: the netlists under the names of the cores.
#include "Vcompact_netlist/Vcompact_netlist.h"
#include "Vfast_netlist/Vfast_netlist.h"

// Keeping every wire for a waveform would make them many times slower to compile.
template <class Netlist> struct untraced : Netlist {
    using Netlist::Netlist;
    void trace(void *, int) {}
};

using Vhalfway_core = untraced<Vfast_netlist>;
using Vhalfway_compact_core = untraced<Vcompact_netlist>;

#define HW_CORES(X) X(halfway_core) X(halfway_compact_core)
