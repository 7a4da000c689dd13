// One pixel a clock, from a triangle's planes to the tile buffer, in every `Lanes`-th row. Lanes
// share no memory and do not keep step, so more of them need no crossbar.
`default_nettype none

module halfway_lane
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int Lanes = 2,
    parameter int Lane = 0
) (
    input wire clk_i,
    input wire rst_i,
    input wire view_t view_i,
    input wire table_write_t write_i,

    input wire push_i,
    input wire corner_t corner_i,
    output logic room_o,

    output logic shaded_o,  // a fragment passed the depth test
    output logic fence_o,  // all fragments before a fence are in the tile buffer

    input wire tile_read_t read_i,
    output group_t group_o,
    output logic [GroupSize-1:0] drawn_o
);
  // ---- Coverage ----

  corner_t corner;
  logic corner_valid, corner_ready, fragment_room, covered;
  logic [2:0] corner_on_offer;
  logic [SerialBits-1:0] loading_serial, covered_serial, serial;
  site_t covered_site, site;
  logic [5:0] area_shift;
  logic [2:0][PlaneBits-1:0] planes;

  halfway_row_filter #(
      .Lanes(Lanes),
      .Lane(Lane)
  ) u_row_filter (
      .clk_i,
      .rst_i,
      .push_i,
      .corner_i,
      .room_o,
      .valid_o(corner_valid),
      .ready_i(corner_ready),
      .corner_o(corner)
  );

  halfway_walker #(
      .Lanes(Lanes)
  ) u_walker (
      .clk_i,
      .rst_i,
      .corner_valid_i(corner_valid),
      .corner_ready_o(corner_ready),
      .corner_i(corner),
      .corner_o(corner_on_offer),
      .loading_serial_o(loading_serial),
      .room_i(fragment_room),
      .valid_o(covered),
      .site_o(covered_site),
      .serial_o(covered_serial),
      .area_shift_o(area_shift),
      .planes_o(planes)
  );

  // ---- Depth and attributes, side by side ----

  logic weighed, interpolated, visible;
  logic [WeightBits-1:0] sum;
  logic [2:1][WeightBits-1:0] weights;
  logic [DepthBits-1:0] depth;
  site_t late_site;
  logic [DepthBits-1:0] late_depth;
  attribute_t attribute;

  halfway_weights u_weights (
      .clk_i,
      .planes_i(planes),
      .area_shift_i(area_shift),
      .sum_o(sum),
      .weights_o(weights)
  );
  assign depth = sum[WeightBits-1-:DepthBits];

  halfway_pipe #(
      .Width($bits(site_t) + SerialBits),
      .Clocks(WeightsLatency)
  ) u_weighed (
      .clk_i,
      .rst_i,
      .valid_i(covered),
      .data_i({covered_site, covered_serial}),
      .valid_o(weighed),
      .data_o({site, serial})
  );

  halfway_interpolator u_interpolator (
      .clk_i,
      .perspective_i(view_i.perspective),
      .store_corner_i(corner_on_offer),
      .store_serial_i(loading_serial),
      .store_attribute_i(corner.attribute),
      .store_inverse_depth_i(corner.inverse_depth),
      .serial_i(serial),
      .sum_i(sum),
      .weights_i(weights),
      .attribute_o(attribute)
  );

  halfway_pipe #(
      .Width($bits(site_t) + DepthBits),
      .Clocks(InterpolatorLatency)
  ) u_interpolated (
      .clk_i,
      .rst_i,
      .valid_i(weighed),
      .data_i({site, depth}),
      .valid_o(interpolated),
      .data_o({late_site, late_depth})
  );

  halfway_delay #(
      .Width(1),
      .Clocks(InterpolatorLatency - DepthTestLatency)
  ) u_visible (
      .clk_i,
      .data_i(shaded_o),
      .data_o(visible)
  );

  // ---- Lighting. The queue lets the walker cross gaps and hidden pixels meanwhile. ----

  fragment_t fragment;
  logic fragment_valid, fragment_ready, lit;
  site_t lit_site;
  pixel_t pixel;

  halfway_fifo #(
      .Width($bits(fragment_t)),
      .AddressBits(9),
      .Reserve(7 + WeightsLatency + InterpolatorLatency)
  ) u_fragments (
      .clk_i,
      .rst_i,
      .push_i(interpolated && (visible || late_site.batch.fence)),
      .data_i({late_site, late_depth, attribute}),
      .room_o(fragment_room),
      .valid_o(fragment_valid),
      .ready_i(fragment_ready),
      .data_o(fragment)
  );

  halfway_shader u_shader (
      .clk_i,
      .rst_i,
      .view_i,
      .write_i,
      .valid_i(fragment_valid),
      .ready_o(fragment_ready),
      .fragment_i(fragment),
      .valid_o(lit),
      .site_o(lit_site),
      .pixel_o(pixel)
  );

  always_ff @(posedge clk_i) fence_o <= lit && lit_site.batch.fence && !rst_i;

  halfway_tile_buffer #(
      .Lanes(Lanes),
      .Lane(Lane)
  ) u_tile (
      .clk_i,
      .rst_i,
      .test_i(weighed && !site.batch.fence),
      .test_site_i(site),
      .test_depth_i(depth),
      .nearest_o(shaded_o),
      .write_i(lit && !lit_site.batch.fence),
      .write_site_i(lit_site),
      .write_pixel_i(pixel),
      .read_i,
      .group_o,
      .drawn_o
  );
endmodule

`default_nettype wire
