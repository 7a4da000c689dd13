/* Gives a core what its bitstream cannot hold. */
#ifndef HALFWAY_PROTOCOL_BOOT_H
#define HALFWAY_PROTOCOL_BOOT_H

#include "protocol/link.h"

/* Call after each handshake, with the core's report in `link`. */
halfway_status hw_boot(hw_link *link, halfway_error *error);

#endif
