// 2^log as u2.22, for a logarithm below 2; above that, zero. Latency: Exp2Latency.
`default_nettype none

module halfway_exp2
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire fine_log_t log_i,
    output logic [FineFraction+1:0] value_o
);
  localparam int WholeBits = FineLogBits - FineFraction;

  logic [FineFraction:0] fraction;
  logic [WholeBits-1:0] shift;

  halfway_curve #(
      .Curve(CurveExp2)
  ) u_curve (
      .clk_i,
      .position_i(log_i[FineFraction-1:0]),
      .value_o(fraction)
  );

  halfway_delay #(
      .Width(WholeBits),
      .Clocks(CurveLatency)
  ) u_shift (
      .clk_i,
      .data_i(WholeBits'(1) - log_i[FineLogBits-1:FineFraction]),
      .data_o(shift)
  );

  // This curve stays below 1, so the leading one needs no adder.
  always_ff @(posedge clk_i) value_o <= {fraction | {1'b1, FineFraction'(0)}, 1'b0} >> shift;
endmodule

`default_nettype wire
