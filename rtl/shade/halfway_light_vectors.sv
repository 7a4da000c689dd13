// The normal and the rays to a light and to the eye, each shifted up until it fills its bits.
// Scaled by 1/w, the ray to a light is linear in the pixel and its depth, so it takes no division.
// Latency: RayLatency.
`default_nettype none

module halfway_light_vectors
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    // Each part of the shader keeps only the fields that it reads.
    // verilator lint_off UNUSEDSIGNAL
    input wire view_t view_i,
    input wire table_write_t write_i,
    // verilator lint_on UNUSEDSIGNAL
    input wire [LightBits-1:0] light_i,
    input wire [1:0][PixelBits-1:0] pixel_i,
    input wire [DepthBits-1:0] depth_i,
    input wire attribute_t normal_i,
    output vector_t n_o,
    output vector_t l_o,
    output logic [5:0] l_shift_o,
    output vector_t v_o
);
  localparam int AlongAt = 2 + MultiplierLatency;
  localparam int PixelAt = AlongAt - 2;

  logic [DepthBits-1:0] s1_pivot, s1_depth_q;
  logic signed [DepthBits:0] s2_from_pivot_q;
  vector_t s2_slope;
  logic [1:0][PixelBits-1:0] pixel;
  logic [5:0] pixel_shift, unused_v_shift, unused_n_shift;
  logic [2:0][RayBits-1:0] origin, along;
  attribute_t normal;

  halfway_field #(
      .Width(DepthBits),
      .Clocks(1)
  ) u_pivot (
      .clk_i,
      .write_i,
      .field_i(write_i.light.pivot),
      .slot_i(light_i),
      .field_o(s1_pivot)
  );
  halfway_field #(
      .Width($bits(vector_t)),
      .Clocks(2)
  ) u_slope (
      .clk_i,
      .write_i,
      .field_i(write_i.light.slope),
      .slot_i(light_i),
      .field_o(s2_slope)
  );
  halfway_field #(
      .Width(6),
      .Clocks(PixelAt)
  ) u_pixel_shift (
      .clk_i,
      .write_i,
      .field_i(write_i.light.pixel_shift),
      .slot_i(light_i),
      .field_o(pixel_shift)
  );
  halfway_field #(
      .Width(3 * RayBits),
      .Clocks(PixelAt + 1)
  ) u_origin (
      .clk_i,
      .write_i,
      .field_i(write_i.light.origin),
      .slot_i(light_i),
      .field_o(origin)
  );

  always_ff @(posedge clk_i) begin
    s1_depth_q <= depth_i;
    s2_from_pivot_q <= {1'b0, s1_depth_q} - {1'b0, s1_pivot};
  end

  for (genvar i = 0; i < 3; i++) begin : g_axis
    logic [RayBits+RaySlopeFraction-1:0] product;

    halfway_multiplier #(
        .WidthA(DepthBits + 1),
        .WidthB(VectorBits)
    ) u_along (
        .clk_i,
        .a_i(s2_from_pivot_q),
        .b_i(s2_slope[i]),
        .product_o(product)
    );
    assign along[i] = RayBits'(product >> RaySlopeFraction);
  end

  halfway_delay #(
      .Width(2 * PixelBits),
      .Clocks(PixelAt)
  ) u_pixel (
      .clk_i,
      .data_i(pixel_i),
      .data_o(pixel)
  );

  halfway_ray u_l (
      .clk_i,
      .pixel_i(pixel),
      .pixel_shift_i(pixel_shift),
      .origin_i(origin),
      .along_i(along),
      .ray_o(l_o),
      .shift_o(l_shift_o)
  );
  halfway_ray u_v (
      .clk_i,
      .pixel_i(pixel),
      .pixel_shift_i(view_i.pixel_shift),
      .origin_i(view_i.origin),
      .along_i('0),
      .ray_o(v_o),
      .shift_o(unused_v_shift)
  );

  halfway_delay #(
      .Width($bits(attribute_t)),
      .Clocks(RayLatency - NormalizerLatency)
  ) u_normal (
      .clk_i,
      .data_i(normal_i),
      .data_o(normal)
  );
  halfway_normalizer #(
      .Count(3),
      .Width(AttributeBits + 1),
      .Kept(VectorBits)
  ) u_n (
      .clk_i,
      .values_i(normal),
      .values_o(n_o),
      .shift_o(unused_n_shift)
  );
endmodule

`default_nettype wire
