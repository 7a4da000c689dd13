// Scales a pixel's planes by the area's exponent, which leaves each corner's share of the pixel's
// depth as u0.32, and adds them up. Latency: WeightsLatency.
`default_nettype none

module halfway_weights
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire [2:0][PlaneBits-1:0] planes_i,
    input wire [5:0] area_shift_i,
    output logic [WeightBits-1:0] sum_o,
    output logic [2:1][WeightBits-1:0] weights_o
);
  // How far up the planes of the smallest triangle must go.
  localparam int Up = SubpixelBits + WeightBits - DepthBits - 1;

  logic [2:0][WeightBits+6:0] s1_weights_q;
  logic [2:0] s1_shift_q;
  logic [2:0][WeightBits-1:0] s2_weights_q;

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < 3; i++) begin
      s1_weights_q[i] <= (WeightBits + 7)
          '(area_shift_i[5:4] == 0 ? planes_i[i] << (area_shift_i[3] ? Up - 8 : Up) :
            planes_i[i] >> 16 - Up >> {2'(area_shift_i[4:3] - 2'd2), 3'b0});
      s2_weights_q[i] <= WeightBits'(s1_weights_q[i] >> s1_shift_q);
    end
    s1_shift_q <= area_shift_i[2:0];
    sum_o <= s2_weights_q[0] + s2_weights_q[1] + s2_weights_q[2];
    weights_o <= s2_weights_q[2:1];
  end
endmodule

`default_nettype wire
