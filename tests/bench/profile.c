#include "bench/profile.h"

const char *const bench_stage_names[BENCH_STAGES] = {"decode", "setup",  "walk", "depth",
                                                     "light",  "albedo", "read", "reply"};
uint64_t bench_stage_clocks[BENCH_STAGES];

void bench_count_clock(unsigned char busy) {
    for (int i = 0; i < BENCH_STAGES; i++) bench_stage_clocks[i] += busy >> i & 1;
}
