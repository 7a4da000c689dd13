// Scales a plane's value by the area's exponent, which leaves a share of depth with 32 fraction
// bits. Higher bits than `Kept` are dropped. Latency: ScalerLatency.
`default_nettype none

module halfway_scaler
  import halfway_format_pkg::*;
#(
    parameter int Width = 64,
    parameter int Kept = WeightBits
) (
    input wire clk_i,
    input wire signed [Width-1:0] value_i,
    input wire [5:0] area_shift_i,
    output logic [Kept-1:0] weight_o
);
  // How far up the planes of the smallest triangle must go.
  localparam int Up = SubpixelBits + WeightBits - DepthBits - 1;

  logic [Kept+6:0] s1_weight_q;
  logic [2:0] s1_shift_q;

  always_ff @(posedge clk_i) begin
    s1_weight_q <= (Kept + 7)'(area_shift_i[5:4] == 0 ? value_i <<< (area_shift_i[3] ? Up - 8 : Up)
                               : value_i >>> 16 - Up >>> {2'(area_shift_i[4:3] - 2'd2), 3'b0});
    s1_shift_q <= area_shift_i[2:0];
    weight_o <= Kept'(s1_weight_q >> s1_shift_q);
  end
endmodule

`default_nettype wire
