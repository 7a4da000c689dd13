// The sign of a number and the base-2 logarithm of its magnitude, within 2^-19.
// Latency: Log2Latency.
`default_nettype none

module halfway_log2
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int Width = DotBits,
    parameter int Fraction = Width - 3,
    parameter int Nibbles = (Width + 2) / 4  // as for halfway_normalizer
) (
    input wire clk_i,
    input wire signed [Width-1:0] value_i,
    output logarithm_t log_o
);
  localparam int WholeBits = FineLogBits - FineFraction;

  logic negative, leading, late_negative, late_positive;
  logic [FineFraction-1:0] mantissa;
  logic [5:0] shift;
  logic [WholeBits-1:0] late_whole;
  logic [FineFraction:0] late_fraction;

  halfway_normalizer #(
      .Width(Width),
      .Kept(FineFraction + 2),
      .Nibbles(Nibbles)
  ) u_normalizer (
      .clk_i,
      .values_i(value_i),
      .values_o({negative, leading, mantissa}),
      .shift_o(shift)
  );

  halfway_curve #(
      .Curve(CurveLog2)
  ) u_curve (
      .clk_i,
      .position_i(mantissa ^ {FineFraction{negative}}),
      .value_o(late_fraction)
  );

  halfway_delay #(
      .Width(WholeBits + 2),
      .Clocks(CurveLatency)
  ) u_whole (
      .clk_i,
      .data_i({
        WholeBits'(Width - 2 - Fraction) - WholeBits'(shift), leading && !negative, negative
      }),
      .data_o({late_whole, late_positive, late_negative})
  );

  always_ff @(posedge clk_i) begin
    log_o.log <= {late_whole, FineFraction'(0)} + FineLogBits'(late_fraction);
    log_o.positive <= late_positive;
    log_o.negative <= late_negative;
  end
endmodule

`default_nettype wire
