/* `sim`: the RTL core as a transport. Its clock runs only while the host is sending or waiting,
 * so the host's own work never shows up as cycles. */
#ifndef HALFWAY_SIM_SIMULATOR_H
#define HALFWAY_SIM_SIMULATOR_H

#include "device/device.h"

/* Fills in the transport, and the members of `backend` that belong to it. */
halfway_status hw_simulator_open(const halfway_device_desc *desc, halfway_transport *transport,
                                 hw_backend *backend, halfway_error *error);

#endif
