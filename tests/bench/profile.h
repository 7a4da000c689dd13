/* Where the fast core's clocks go, from halfway_profile.sv. */
#ifndef HALFWAY_TESTS_BENCH_PROFILE_H
#define HALFWAY_TESTS_BENCH_PROFILE_H

#include <stdint.h>

enum { BENCH_STAGES = 8 };

extern const char *const bench_stage_names[BENCH_STAGES];

/* The clocks in which each stage has been at work. */
extern uint64_t bench_stage_clocks[BENCH_STAGES];

/* Called by the RTL. */
void bench_count_clock(unsigned char busy);

#endif
