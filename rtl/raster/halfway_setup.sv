// Triangle setup, a corner a clock. It never stalls. Latency: SetupLatency.
//
// Each corner gets one plane: the opposite edge's function times depth / area. Its sign gives
// coverage, the sum of the three gives depth, and their ratios give perspective-correct weights.
// Only the quotient is rounded, so no pixel depends on the tile or on the order of the walk.
`default_nettype none

module halfway_setup
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire rst_i,
    input wire multisample_i,
    input wire [2:0] corner_i,  // one-hot, or zero between triangles
    input wire vertex_t vertex_i,
    input wire batch_t batch_i,
    input wire box_t scissor_i,
    output logic valid_o,
    output corner_t corner_o,
    output sampling_t sampling_o
);
  localparam int DivideAt = EdgesLatency + AreaLatency;
  localparam int MultiplyAt = DivideAt + GainLatency;

  logic multisample;
  halfway_extra_flag u_multisample (
      .clk_i,
      .data_i(multisample_i),
      .data_o(multisample)
  );

  // ---- Edges ----

  box_t box;
  logic signed [PositionBits-1:0] per_x, per_y;
  logic signed [EdgeBits-1:0] value;

  halfway_edges u_edges (
      .clk_i,
      .corner_i(corner_i[1:0]),
      .x_i(vertex_i.x),
      .y_i(vertex_i.y),
      .multisample_i,
      .scissor_i,
      .box_o(box),
      .per_x_o(per_x),
      .per_y_o(per_y),
      .value_o(value)
  );

  // ---- Area: at any point the three edge functions add up to twice it ----

  logic [PlaneLatency-1:0] first_corner_q;
  logic signed [EdgeBits-1:0] sum_q, area_q;
  logic area_negative;
  logic [DepthBits-1:0] area_mantissa;
  logic [5:0] area_zeros;

  always_ff @(posedge clk_i) begin
    first_corner_q <= {first_corner_q[PlaneLatency-2:0], corner_i[0]};
    sum_q <= value + (first_corner_q[EdgesLatency-1] ? '0 : sum_q);
    if (first_corner_q[EdgesLatency+2]) area_q <= sum_q;
  end

  halfway_normalizer #(
      .Width(EdgeBits),
      .Kept(DepthBits + 1)
  ) u_area (
      .clk_i,
      .values_i(area_q),
      .values_o({area_negative, area_mantissa}),
      .shift_o(area_zeros)
  );

  // ---- Gain: depth / area ----

  logic [DepthBits-1:0] depth;
  logic [GainBits-1:0] quotient, gain_q;
  logic [RatioBits-1:0] inverse_depth;

  halfway_delay #(
      .Width(DepthBits),
      .Clocks(DivideAt)
  ) u_depth (
      .clk_i,
      .data_i(vertex_i.depth),
      .data_o(depth)
  );
  halfway_divider #(
      .Width(DepthBits)
  ) u_gain (
      .clk_i,
      .dividend_i(depth),
      .divisor_i(area_mantissa),
      .quotient_o(quotient)
  );
  halfway_reciprocal u_inverse_depth (
      .clk_i,
      .mantissa_i(depth[DepthBits-2-:RatioBits-1]),
      .reciprocal_o(inverse_depth)
  );

  // Samples lie at eighths of a pixel, where this keeps the plane exact.
  always_ff @(posedge clk_i)
    gain_q <= quotient & ~(multisample ? GainBits'(2 ** SampleGridBits - 1) : '0);

  // ---- Plane ----

  logic signed [PositionBits-1:0] late_per_x, late_per_y;
  logic signed [EdgeBits-1:0] late_value;
  logic signed [EdgeBits+GainBits-1:0] scaled_value;
  logic signed [StepBits-1:0] scaled_per_x, scaled_per_y;
  logic owns;

  halfway_delay #(
      .Width(2 * PositionBits + EdgeBits),
      .Clocks(MultiplyAt - EdgesLatency)
  ) u_edge (
      .clk_i,
      .data_i({per_x, per_y, value}),
      .data_o({late_per_x, late_per_y, late_value})
  );

  halfway_multiplier #(
      .WidthA(EdgeBits),
      .WidthB(GainBits + 1),
      .Width(EdgeBits + GainBits)
  ) u_value (
      .clk_i,
      .a_i(late_value),
      .b_i({1'b0, gain_q}),
      .product_o(scaled_value)
  );
  halfway_multiplier #(
      .WidthA(PositionBits),
      .WidthB(GainBits + 1),
      .Width(StepBits)
  ) u_per_x (
      .clk_i,
      .a_i(late_per_x),
      .b_i({1'b0, gain_q}),
      .product_o(scaled_per_x)
  );
  halfway_multiplier #(
      .WidthA(PositionBits),
      .WidthB(GainBits + 1),
      .Width(StepBits)
  ) u_per_y (
      .clk_i,
      .a_i(late_per_y),
      .b_i({1'b0, gain_q}),
      .product_o(scaled_per_y)
  );

  // An edge that the triangle does not own gives up the points on it, by one step.
  halfway_delay #(
      .Width(1),
      .Clocks(MultiplierLatency)
  ) u_owns (
      .clk_i,
      .data_i(owns_edge(late_per_x, late_per_y)),
      .data_o(owns)
  );

  plane_t plane_q;

  always_ff @(posedge clk_i) begin
    plane_q.value <= PlaneBits'((scaled_value - (EdgeBits + GainBits)'(!owns)) >> SubpixelBits);
    plane_q.per_x <= scaled_per_x;
    plane_q.per_y <= scaled_per_y;
  end

  // ---- What rides along ----

  logic [2:0][AttributeBits-1:0] first_attribute_q;
  attribute_t attribute;
  box_t late_box;
  logic early_no_area, no_area;
  logic [5:0] area_shift;

  always_ff @(posedge clk_i) if (corner_i[0]) first_attribute_q <= vertex_i.attribute;

  for (genvar i = 0; i < 3; i++) begin : g_attribute
    assign attribute[i] = (AttributeBits + 1)'($signed(
        vertex_i.attribute[i]
    )) - (AttributeBits + 1)'($signed(
        corner_i[0] ? '0 : first_attribute_q[i]
    ));
  end

  halfway_pipe #(
      .Width($bits(attribute_t) + $bits(batch_t)),
      .Clocks(SetupLatency)
  ) u_attribute (
      .clk_i,
      .rst_i,
      .valid_i(corner_i != 0),
      .data_i({attribute, batch_i}),
      .valid_o,
      .data_o({corner_o.attribute, corner_o.batch})
  );

  halfway_delay #(
      .Width($bits(box_t)),
      .Clocks(SetupLatency - EdgesLatency)
  ) u_box (
      .clk_i,
      .data_i(box),
      .data_o(late_box)
  );

  halfway_delay #(
      .Width(7),
      .Clocks(PlaneLatency - DivideAt)
  ) u_area_shift (
      .clk_i,
      .data_i({area_negative || !area_mantissa[DepthBits-1], 6'(EdgeBits - 2) - area_zeros}),
      .data_o({early_no_area, area_shift})
  );

  halfway_delay #(
      .Width(7),
      .Clocks(SampleSetupLatency)
  ) u_late_area (
      .clk_i,
      .data_i({early_no_area, area_shift}),
      .data_o({no_area, corner_o.area_shift})
  );

  halfway_sample_setup u_samples (
      .clk_i,
      .multisample_i(multisample),
      .first_corner_i(first_corner_q[PlaneLatency-1]),
      .plane_i(plane_q),
      .area_shift_i(area_shift),
      .plane_o(corner_o.plane),
      .sampling_o
  );

  halfway_delay #(
      .Width(RatioBits),
      .Clocks(SetupLatency - DivideAt - CurveLatency)
  ) u_inverse (
      .clk_i,
      .data_i(inverse_depth),
      .data_o(corner_o.inverse_depth)
  );

  assign corner_o.box = late_box | {no_area, ($bits(box_t) - 1)'(0)};
endmodule

`default_nettype wire
