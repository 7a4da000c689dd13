// Tells the benchmark, in each clock, which stages of the fast core are at work. The lanes are
// alike, so it watches the first. The order is that of `bench_stage_names` in profile.c.
`default_nettype none

module halfway_profile (
    input wire clk_i,
    input wire [7:0] busy_i
);
  import "DPI-C" function void bench_count_clock(input byte unsigned busy);

  always @(posedge clk_i) bench_count_clock(busy_i);
endmodule

bind halfway_core halfway_profile u_profile (
    .clk_i,
    .busy_i({
      reply_valid_o,
      tile_read.valid,
      request_valid != 0,
      g_lane[0].u_lane.u_shader.u_sequencer.busy_q,
      g_lane[0].u_lane.covered,
      g_lane[0].u_lane.u_walker.s0_valid_q && g_lane[0].u_lane.u_walker.advance_q,
      new_corner_valid,
      word_valid && word_ready
    })
);

`default_nettype wire
