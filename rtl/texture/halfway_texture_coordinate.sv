// Divides u q and v q by q, on beats 1 and 2, and drops the whole repeats. Far outside a triangle,
// where the quotient has no meaning, it is 0. Latency: CoordinateLatency.
`default_nettype none

module halfway_texture_coordinate
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire beat_t beat_i,
    input wire [TexturePlaneBits-1:0] value_i,
    input wire [RepeatBits-1:0] repeat_bits_i,
    output logic [CoordinateBits-1:0] coordinate_o
);
  logic [TexturePlaneBits-1:0] q_q;
  logic [QuotientBits:0] dividend, divisor, quotient;
  logic [QuotientBits-1:0] dividend_q, divisor_q;
  logic [5:0] unused_shift;
  logic [RepeatBits-1:0] repeat_bits;

  halfway_normalizer #(
      .Count(2),
      .Width(TexturePlaneBits),
      .Kept(QuotientBits + 1)
  ) u_normalizer (
      .clk_i,
      .values_i({value_i, q_q}),
      .values_o({dividend, divisor}),
      .shift_o(unused_shift)
  );
  halfway_divider #(
      .Width(QuotientBits)
  ) u_divider (
      .clk_i,
      .dividend_i(dividend_q),
      .divisor_i(divisor_q),
      .quotient_o(quotient)
  );
  halfway_delay #(
      .Width(RepeatBits),
      .Clocks(CoordinateLatency - 1)
  ) u_repeat_bits (
      .clk_i,
      .data_i(repeat_bits_i),
      .data_o(repeat_bits)
  );

  always_ff @(posedge clk_i) begin
    if (beat_i == 0) q_q <= value_i;
    dividend_q <= divisor[QuotientBits-:2] == 2'b01 && !dividend[QuotientBits] ?
        QuotientBits'(dividend) : '0;
    divisor_q <= {1'b1, divisor[QuotientBits-2:0]};
    coordinate_o <= CoordinateBits'(quotient << repeat_bits >> QuotientBits - CoordinateBits);
  end
endmodule

`default_nettype wire
