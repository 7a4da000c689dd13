/* The two cores under Verilator, at their pins. */
#ifndef HALFWAY_SIM_CORE_SHIM_H
#define HALFWAY_SIM_CORE_SHIM_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hw_core hw_core;
typedef enum { HW_CORE_halfway_core, HW_CORE_halfway_compact_core } hw_core_kind;

typedef struct {
    bool reset;
    bool command_valid;
    bool reply_ready;
    uint8_t command_data[HW_STREAM_BYTES];
} hw_core_inputs;

typedef struct {
    bool command_ready;
    bool reply_valid;
    bool reply_last;
    uint8_t reply_data[HW_STREAM_BYTES];
} hw_core_outputs;

/* `seed` fills every register and memory at random. `trace_path` may be NULL. Returns NULL when
 * memory runs out. */
hw_core *hw_core_create(hw_core_kind kind, uint64_t clock_hz, uint32_t seed,
                        const char *trace_path);
void hw_core_destroy(hw_core *core);

/* One rising edge. The outputs are registers, so they hold until the next call. */
void hw_core_clock(hw_core *core, const hw_core_inputs *inputs, hw_core_outputs *outputs);

#ifdef __cplusplus
}
#endif

#endif
