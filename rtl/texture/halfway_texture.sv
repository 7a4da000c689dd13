// A trilinear texel: red, green and blue on beats 0, 1 and 2. Of two neighbouring mipmaps one is
// even and one odd, so two banks filter them side by side. Latency: TextureLatency.
`default_nettype none

module halfway_texture
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire upload_t upload_i,
    input wire beat_t beat_i,
    input wire [DetailBits-1:0] slot_i,
    input wire tile_coordinate_t x_i,
    input wire tile_coordinate_t y_i,
    output logic [ColorBits-1:0] texel_o
);
  localparam int FilterAt = TexturePlanesLatency + CoordinateLatency;
  localparam int BlendAt = FilterAt + BilinearLatency;

  // Each stage counts beats for itself, which keeps this signal's wires short.
  beat_t planes_beat_q, filter_beat_q, blend_beat_q;

  always_ff @(posedge clk_i) begin
    planes_beat_q <= beat_i - beat_at(TexturePlanesLatency - 1, 0);
    filter_beat_q <= beat_i - beat_at(FilterAt - 1, 0);
    blend_beat_q <= beat_i - beat_at(BlendAt - 1, 0);
  end

  logic signed [TexturePlaneBits-1:0] value;
  texture_axis_t axis;
  texture_size_t size;
  logic [CoordinateBits-1:0] coordinate;
  logic [PixelBits:0] extent;
  logic [1:0][3:0] early_levels, levels;
  logic [LogFraction:0] early_odd_weight, odd_weight;
  logic [1:0][2:0][ColorBits-1:0] colors;

  halfway_texture_planes u_planes (
      .clk_i,
      .upload_i,
      .beat_i,
      .slot_i,
      .x_i,
      .y_i,
      .value_o(value),
      .axis_o(axis),
      .size_o(size)
  );
  halfway_texture_coordinate u_coordinate (
      .clk_i,
      .beat_i(planes_beat_q),
      .value_i(value),
      .repeat_bits_i(size.repeat_bits),
      .coordinate_o(coordinate)
  );
  halfway_level_of_detail u_detail (
      .clk_i,
      .beat_i(planes_beat_q),
      .value_i(value),
      .axis_i(axis),
      .last_level_i(size.last_level),
      .levels_o(early_levels),
      .odd_weight_o(early_odd_weight)
  );

  halfway_delay #(
      .Width(PixelBits + 1),
      .Clocks(CoordinateLatency)
  ) u_extent (
      .clk_i,
      .data_i(planes_beat_q == 1 ? size.width : size.height),
      .data_o(extent)
  );
  halfway_delay #(
      .Width(8),
      .Clocks(CoordinateLatency - DetailLatency)
  ) u_levels (
      .clk_i,
      .data_i(early_levels),
      .data_o(levels)
  );
  halfway_delay #(
      .Width(LogFraction + 1),
      .Clocks(BlendAt + 1 - TexturePlanesLatency - DetailLatency)
  ) u_odd_weight (
      .clk_i,
      .data_i(early_odd_weight),
      .data_o(odd_weight)
  );

  for (genvar i = 0; i < 2; i++) begin : g_bank
    halfway_bilinear #(
        .Bank(1'(i))
    ) u_filter (
        .clk_i,
        .upload_i,
        .beat_i(filter_beat_q),
        .coordinate_i(coordinate),
        .extent_i(extent),
        .level_i(levels[i]),
        .color_o(colors[i])
    );
  end

  logic [1:0] channel;
  logic [ColorBits-1:0] even;
  logic [DspBits-1:0] gap_q;
  logic signed [2*DspBits-1:0] change;

  assign channel = blend_beat_q == 3 ? 2 : blend_beat_q;

  halfway_dsp u_change (
      .clk_i,
      .a_i(gap_q),
      .b_i(DspBits'(odd_weight)),
      .product_o(change)
  );
  halfway_delay #(
      .Width(ColorBits),
      .Clocks(1 + DspLatency)
  ) u_even (
      .clk_i,
      .data_i(colors[0][channel]),
      .data_o(even)
  );

  always_ff @(posedge clk_i) begin
    gap_q <= DspBits'(colors[1][channel]) - DspBits'(colors[0][channel]);
    texel_o <= even + ColorBits'(change >> LogFraction);
  end
endmodule

`default_nettype wire
