#include "protocol/boot.h"

halfway_status hw_boot(hw_link *link, halfway_error *error) {
    (void)error;
    return link->status;
}
