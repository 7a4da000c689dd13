// An exact signed product of any width, from as few DSP cells as cover it. Each operand is cut
// into unsigned 17-bit digits under one signed digit. Latency: MultiplierLatency.
`default_nettype none

module halfway_multiplier
  import halfway_pkg::*;
#(
    parameter int WidthA = 22,
    parameter int WidthB = 22,
    parameter int Width = WidthA + WidthB  // higher bits of the product are dropped
) (
    input wire clk_i,
    input wire signed [WidthA-1:0] a_i,
    input wire signed [WidthB-1:0] b_i,
    output logic signed [Width-1:0] product_o
);
  localparam int DigitBits = DspBits - 1;
  localparam int DigitsA = (WidthA - 2) / DigitBits + 1;
  localparam int DigitsB = (WidthB - 2) / DigitBits + 1;
  localparam int RowBits = WidthB + DspBits;

  logic signed [RowBits-1:0] rows_q[DigitsA];

  for (genvar i = 0; i < DigitsA; i++) begin : g_row
    logic signed [2*DspBits-1:0] products[DigitsB];
    logic signed [RowBits-1:0] row;

    for (genvar j = 0; j < DigitsB; j++) begin : g_digit
      localparam int BitsA = i == DigitsA - 1 ? WidthA - DigitBits * i : DspBits;
      localparam int BitsB = j == DigitsB - 1 ? WidthB - DigitBits * j : DspBits;
      // verilator lint_off UNUSEDSIGNAL
      logic [DspBits-1:0] a, b;  // a narrow digit's high bits repeat its sign
      // verilator lint_on UNUSEDSIGNAL

      assign a = {i == DigitsA - 1 && a_i[WidthA-1], DigitBits'(a_i >>> DigitBits * i)};
      assign b = {j == DigitsB - 1 && b_i[WidthB-1], DigitBits'(RowBits'(b_i) >>> DigitBits * j)};

      if (BitsA <= NarrowBits) begin : g_narrow_a
        halfway_narrow_multiplier #(
            .Bits(BitsA),
            .Signed(1)
        ) u_adders (
            .clk_i,
            .wide_i(b),
            .narrow_i(a[BitsA-1:0]),
            .product_o(products[j])
        );
      end else if (BitsB <= NarrowBits) begin : g_narrow_b
        halfway_narrow_multiplier #(
            .Bits(BitsB),
            .Signed(1)
        ) u_adders (
            .clk_i,
            .wide_i(a),
            .narrow_i(b[BitsB-1:0]),
            .product_o(products[j])
        );
      end else begin : g_wide
        halfway_dsp u_dsp (
            .clk_i,
            .a_i(a),
            .b_i(b),
            .product_o(products[j])
        );
      end
    end

    always_comb begin
      row = '0;
      for (int j = 0; j < DigitsB; j++) row += RowBits'(products[j]) << DigitBits * j;
    end
    always_ff @(posedge clk_i) rows_q[i] <= row;
  end

  logic signed [Width-1:0] sum;

  always_comb begin
    sum = '0;
    for (int i = 0; i < DigitsA; i++) sum += Width'(rows_q[i]) << DigitBits * i;
  end
  always_ff @(posedge clk_i) product_o <= sum;
endmodule

`default_nettype wire
