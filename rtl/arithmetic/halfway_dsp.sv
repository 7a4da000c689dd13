// One signed 18 x 18 multiplier with registers on both sides. Latency: DspLatency. Every wide
// product in the core comes from this cell, which a board may replace with its own primitive.
`default_nettype none

module halfway_dsp
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire signed [DspBits-1:0] a_i,
    input wire signed [DspBits-1:0] b_i,
    output logic signed [2*DspBits-1:0] product_o
);
  logic signed [DspBits-1:0] a_q, b_q;

  always_ff @(posedge clk_i) begin
    a_q <= a_i;
    b_q <= b_i;
    product_o <= a_q * b_q;
  end
endmodule

`default_nettype wire
