// What four samples add to a triangle's setup: each plane's change from a pixel's centre to two of
// them, which the other two mirror, and the same for depth. The plane is also raised by a margin,
// so that the walker finds every pixel with a sample inside. With one sample all of it is zero.
// Latency: SampleSetupLatency.
`default_nettype none

module halfway_sample_setup
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire multisample_i,
    input wire first_corner_i,
    input wire plane_t plane_i,
    input wire [5:0] area_shift_i,
    output plane_t plane_o,
    output sampling_t sampling_o
);
  logic multisample;
  halfway_extra_flag u_multisample (
      .clk_i,
      .data_i(multisample_i),
      .data_o(multisample)
  );

  typedef logic signed [OffsetBits-1:0] offset_t;

  offset_t x, y;  // the change over an eighth of a pixel
  logic [1:0][OffsetBits-1:0] s1_offsets_q;
  logic [OffsetBits-1:0] s2_margin_q, s3_margin_q;
  logic [5:0] s1_area_shift_q;
  logic [3:1] first_corner_q;
  plane_t s3_plane;

  assign x = OffsetBits'(plane_i.per_x >>> SampleGridBits);
  assign y = OffsetBits'(plane_i.per_y >>> SampleGridBits);

  function automatic logic [OffsetBits-1:0] magnitude_less_one(offset_t offset);
    return offset ^ {OffsetBits{offset[OffsetBits-1]}};
  endfunction

  always_ff @(posedge clk_i) begin
    s1_offsets_q <= multisample ? {x + y + (y << 1), x + (x << 1) - y} : '0;
    s1_area_shift_q <= area_shift_i;
    first_corner_q <= {first_corner_q[2:1], first_corner_i};
    // With the one that is added below, this is at least the larger magnitude.
    s2_margin_q <= magnitude_less_one(s1_offsets_q[0]) | magnitude_less_one(s1_offsets_q[1]);
    s3_margin_q <= s2_margin_q;
    sampling_o.margin <= s3_margin_q;
    plane_o <= s3_plane;
    plane_o.value <= s3_plane.value + PlaneBits'(s3_margin_q) + PlaneBits'(multisample);
  end

  halfway_delay #(
      .Width($bits(plane_t)),
      .Clocks(SampleSetupLatency - 1)
  ) u_plane (
      .clk_i,
      .data_i(plane_i),
      .data_o(s3_plane)
  );

  logic [1:0][OffsetBits-1:0] s3_offsets;

  halfway_delay #(
      .Width(2 * OffsetBits),
      .Clocks(ScalerLatency)
  ) u_offsets (
      .clk_i,
      .data_i(s1_offsets_q),
      .data_o(s3_offsets)
  );

  for (genvar i = 0; i < 2; i++) begin : g_sample
    logic [WeightBits-1:0] s3_weight;

    halfway_scaler #(
        .Width(OffsetBits)
    ) u_scaler (
        .clk_i,
        .value_i(s1_offsets_q[i]),
        .area_shift_i(s1_area_shift_q),
        .weight_o(s3_weight)
    );

    always_ff @(posedge clk_i) begin
      sampling_o.offsets[i] <= s3_offsets[i];
      sampling_o.depth_offsets[i] <= s3_weight +
          (first_corner_q[3] ? '0 : sampling_o.depth_offsets[i]);
    end
  end
endmodule

`default_nettype wire
