// 1/x as u1.16, for x in [1/2, 1), given the 16 bits after its leading one. Latency: CurveLatency.
`default_nettype none

module halfway_reciprocal
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire [RatioBits-2:0] mantissa_i,
    output logic [RatioBits-1:0] reciprocal_o
);
  logic [FineFraction:0] fraction;

  halfway_curve #(
      .Curve(CurveReciprocal),
      .Bits(RatioBits - 1)
  ) u_curve (
      .clk_i,
      .position_i(~mantissa_i),
      .value_o(fraction)
  );

  assign reciprocal_o = {1'b1, (RatioBits - 1)'(fraction >> FineFraction - RatioBits + 1)};
endmodule

`default_nettype wire
