// A pixel's attribute, perspective-correct, from its weights. Starting from the first corner keeps
// an attribute that is the same at all corners exactly even. Latency: InterpolatorLatency.
//
// Shares are s2.16. With four samples the centre may lie outside, and they are s6.12.
`default_nettype none

module halfway_interpolator
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire perspective_i,
    input wire multisample_i,

    // Corners are stored as the walker takes them, under their triangle's serial number.
    input wire [2:0] store_corner_i,
    input wire [SerialBits-1:0] store_serial_i,
    input wire attribute_t store_attribute_i,
    input wire [RatioBits-1:0] store_inverse_depth_i,

    input wire [SerialBits-1:0] serial_i,
    input wire [WeightBits-1:0] sum_i,
    input wire [2:1][WideWeightBits-1:0] weights_i,
    output shares_t shares_o,  // after SharesLatency
    output attribute_t attribute_o
);
  localparam int InverseAt = 1 + NormalizerLatency + CurveLatency;
  localparam int Fraction = RatioBits - 1;

  logic multisample, perspective;
  halfway_extra_flag u_multisample (
      .clk_i,
      .data_i(multisample_i),
      .data_o(multisample)
  );
  halfway_repeater u_perspective (
      .clk_i,
      .data_i(perspective_i),
      .data_o(perspective)
  );

  // verilator lint_off UNUSEDSIGNAL
  logic [2:0][RatioBits:0] scaled;  // the sum's sign is always 0
  logic [5:0] unused_shift;
  // verilator lint_on UNUSEDSIGNAL
  logic [RatioBits-1:0] inverse_sum;
  logic signed [2*DspBits-1:0] changes[1:2][3];
  attribute_t first;

  logic [2:0][WeightBits:0] operands_q;

  always_ff @(posedge clk_i) begin
    // Orthographic weights must not be shifted, even if the centre's depth is below 1/2.
    operands_q[0] <= {1'b0, sum_i[WeightBits-1] || !perspective, sum_i[WeightBits-2:0]};
    for (int i = 1; i <= 2; i++)
    operands_q[i] <= (WeightBits + 1)'(weights_i[i] >> (multisample ? OutsideBits : 0));
  end

  halfway_normalizer #(
      .Count(3),
      .Width(WeightBits + 1),
      .Kept(RatioBits + 1)
  ) u_normalizer (
      .clk_i,
      .values_i(operands_q),
      .values_o(scaled),
      .shift_o(unused_shift)
  );

  // A sum too small beside the weights counts as 1/2, which shrinks both shares alike.
  halfway_reciprocal u_inverse_sum (
      .clk_i,
      .mantissa_i(scaled[0][Fraction] ? scaled[0][Fraction-1:0] : '0),
      .reciprocal_o(inverse_sum)
  );

  for (genvar i = 1; i <= 2; i++) begin : g_corner
    logic [RatioBits:0] weight;
    logic [RatioBits-1:0] inverse_depth, inverse_q;
    logic signed [2*DspBits-1:0] product;
    attribute_t difference;

    halfway_delay #(
        .Width(RatioBits + 1),
        .Clocks(CurveLatency + 1)
    ) u_weight (
        .clk_i,
        .data_i(scaled[i]),
        .data_o(weight)
    );

    halfway_lookup #(
        .Width(RatioBits),
        .SlotBits(SerialBits),
        .Clocks(InverseAt)
    ) u_inverse_depth (
        .clk_i,
        .write_i(store_corner_i[i]),
        .write_slot_i(store_serial_i),
        .write_data_i(store_inverse_depth_i),
        .slot_i(serial_i),
        .data_o(inverse_depth)
    );

    halfway_dsp u_share (
        .clk_i,
        .a_i(weight),
        .b_i({1'b0, inverse_q}),
        .product_o(product)
    );

    always_ff @(posedge clk_i) begin
      // Dividing by the corner's own depth leaves its plain screen weight.
      inverse_q <= perspective ? inverse_sum : inverse_depth;
      shares_o[i] <= DspBits'(product >> RatioBits) + DspBits'(product[RatioBits-1]);
    end

    halfway_lookup #(
        .Width($bits(attribute_t)),
        .SlotBits(SerialBits),
        .Clocks(SharesLatency)
    ) u_difference (
        .clk_i,
        .write_i(store_corner_i[i]),
        .write_slot_i(store_serial_i),
        .write_data_i(store_attribute_i),
        .slot_i(serial_i),
        .data_o(difference)
    );

    for (genvar k = 0; k < 3; k++) begin : g_component
      halfway_dsp u_change (
          .clk_i,
          .a_i(shares_o[i]),
          .b_i(difference[k]),
          .product_o(changes[i][k])
      );
    end
  end

  halfway_lookup #(
      .Width($bits(attribute_t)),
      .SlotBits(SerialBits),
      .Clocks(SharesLatency + DspLatency + 1)
  ) u_first (
      .clk_i,
      .write_i(store_corner_i[0]),
      .write_slot_i(store_serial_i),
      .write_data_i(store_attribute_i),
      .slot_i(serial_i),
      .data_o(first)
  );

  for (genvar k = 0; k < 3; k++) begin : g_sum
    localparam int Bits = 2 * DspBits + 1 - Fraction + OutsideBits;
    logic signed [Bits:0] change_q;  // with one more fraction bit, for rounding
    logic signed [Bits-1:0] value_q;

    always_ff @(posedge clk_i) begin
      change_q <= (Bits + 1)'(((2 * DspBits + 1)'(changes[1][k]) +
                               (2 * DspBits + 1)'(changes[2][k])) >>> Fraction - OutsideBits - 1);
      value_q <= Bits'(((Bits + 1)'($signed(
          {first[k], 1'b1}
      )) + (multisample ? change_q : change_q >>> OutsideBits)) >> 1);
      attribute_o[k] <= value_q[Bits-1:AttributeBits] == '0 || value_q[Bits-1:AttributeBits] == '1 ?
          value_q[AttributeBits:0] : {value_q[Bits-1], {AttributeBits{!value_q[Bits-1]}}};
    end
  end
endmodule

`default_nettype wire
