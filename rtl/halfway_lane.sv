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
    input wire sampling_t sampling_i,
    output logic room_o,

    output logic request_valid_o,
    input wire request_ready_i,
    output albedo_request_t request_o,
    input wire albedo_push_i,
    input wire albedo_t albedo_i,

    output logic shaded_o,  // a fragment passed the depth test
    output logic fence_o,  // all fragments before a fence are in the tile buffer

    input wire tile_read_t read_i,
    output stored_group_t group_o,
    output logic [GroupSize-1:0] drawn_o
);
  // ---- Coverage ----

  corner_t corner;
  logic corner_valid, corner_ready, covered;
  logic [1:0] fragment_room_q;  // the queue is far from the walker
  logic [2:0] corner_on_offer;
  logic [SerialBits-1:0] filtered_serial, loading_serial, early_serial, serial;
  logic [2:0] filtered_corner;
  sampling_t sampling;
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
      .sampling_i,
      .room_o,
      .store_corner_o(filtered_corner),
      .store_serial_o(filtered_serial),
      .store_o(sampling),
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
      .room_i(fragment_room_q[1]),
      .valid_o(covered),
      .site_o(covered_site),
      .early_serial_o(early_serial),
      .area_shift_o(area_shift),
      .planes_o(planes)
  );

  // ---- Depth and attributes, side by side ----

  logic sampled, interpolated;
  samples_t samples, nearest, visible;
  logic [MaxSamples-1:0][DepthBits-1:0] depths;
  logic [WeightBits-1:0] sum;
  logic [2:1][WideWeightBits-1:0] weights;
  site_t late_site;
  logic [DepthBits-1:0] late_depth;
  shares_t early_shares, shares;
  attribute_t attribute;

  halfway_sampler u_sampler (
      .clk_i,
      .multisample_i(view_i.multisample),
      .store_corner_i(filtered_corner),
      .store_serial_i(filtered_serial),
      .store_i(sampling),
      .early_serial_i(early_serial),
      .planes_i(planes),
      .area_shift_i(area_shift),
      .column_i(covered_site.x[1:0]),
      .covered_o(samples),
      .depths_o(depths),
      .sum_o(sum),
      .weights_o(weights)
  );

  halfway_pipe #(
      .Width($bits(site_t)),
      .Clocks(SamplerLatency)
  ) u_sampled (
      .clk_i,
      .rst_i,
      .valid_i(covered),
      .data_i(covered_site),
      .valid_o(sampled),
      .data_o(site)
  );
  halfway_delay #(
      .Width(SerialBits),
      .Clocks(1 + SamplerLatency)
  ) u_serial (
      .clk_i,
      .data_i(early_serial),
      .data_o(serial)
  );

  halfway_interpolator u_interpolator (
      .clk_i,
      .perspective_i(view_i.perspective),
      .multisample_i(view_i.multisample),
      .store_corner_i(corner_on_offer),
      .store_serial_i(loading_serial),
      .store_attribute_i(corner.attribute),
      .store_inverse_depth_i(corner.inverse_depth),
      .serial_i(serial),
      .sum_i(sum),
      .weights_i(weights),
      .shares_o(early_shares),
      .attribute_o(attribute)
  );

  halfway_pipe #(
      .Width($bits(site_t) + DepthBits),
      .Clocks(InterpolatorLatency - 1)
  ) u_interpolated (
      .clk_i,
      .rst_i,
      .valid_i(sampled),
      .data_i({site, sum[WeightBits-1-:DepthBits]}),
      .valid_o(interpolated),
      .data_o({late_site, late_depth})
  );

  halfway_delay #(
      .Width(MaxSamples),
      .Clocks(InterpolatorLatency - 1 - DepthTestLatency)
  ) u_visible (
      .clk_i,
      .data_i(nearest),
      .data_o(visible)
  );
  halfway_delay #(
      .Width($bits(shares_t)),
      .Clocks(InterpolatorLatency - SharesLatency)
  ) u_shares (
      .clk_i,
      .data_i(early_shares),
      .data_o(shares)
  );

  // ---- Lighting. The queue lets the walker cross gaps and hidden pixels meanwhile. ----

  // Beyond what is on its way here, this leaves room for the albedos of fragments in the shader.
  localparam int Reserve = 2 ** (FragmentQueueBits - 2);

  fragment_t fragment;
  site_t site_q;
  samples_t visible_q;
  logic [DepthBits-1:0] depth_q;
  logic queues_q, requests_q, fragment_room, fragment_valid, fragment_ready, unused_room, lit;
  site_t lit_site;
  samples_t lit_samples;
  stored_t color;

  always_ff @(posedge clk_i) begin
    {site_q, visible_q, depth_q} <= {late_site, visible, late_depth};
    queues_q <= interpolated && (visible != 0 || late_site.batch.fence);
    requests_q <= interpolated && visible != 0 && wants_albedo(late_site.batch);
    fragment_room_q <= {fragment_room_q[0], fragment_room};
    if (rst_i) {queues_q, requests_q} <= '0;
  end

  halfway_fifo #(
      .Width($bits(fragment_t)),
      .AddressBits(FragmentQueueBits),
      .Reserve(Reserve)
  ) u_fragments (
      .clk_i,
      .rst_i,
      .push_i(queues_q),
      .data_i({site_q, visible_q, depth_q, attribute}),
      .room_o(fragment_room),
      .valid_o(fragment_valid),
      .ready_i(fragment_ready),
      .data_o(fragment)
  );

  halfway_fifo #(
      .Width($bits(albedo_request_t)),
      .AddressBits(FragmentQueueBits)
  ) u_requests (
      .clk_i,
      .rst_i,
      .push_i(requests_q),
      .data_i({
        site_q.batch.tinted, site_q.batch.textured, site_q.batch.detail, site_q.x, site_q.y, shares
      }),
      .room_o(unused_room),
      .valid_o(request_valid_o),
      .ready_i(request_ready_i),
      .data_o(request_o)
  );

  halfway_shader u_shader (
      .clk_i,
      .rst_i,
      .view_i,
      .write_i,
      .valid_i(fragment_valid),
      .ready_o(fragment_ready),
      .fragment_i(fragment),
      .albedo_push_i,
      .albedo_i,
      .valid_o(lit),
      .site_o(lit_site),
      .samples_o(lit_samples),
      .color_o(color)
  );

  always_ff @(posedge clk_i)
    {shaded_o, fence_o} <= rst_i ? '0 : {nearest != 0, lit && lit_site.batch.fence};

  halfway_tile_buffer #(
      .Lanes(Lanes),
      .Lane(Lane)
  ) u_tile (
      .clk_i,
      .rst_i,
      .multisample_i(view_i.multisample),
      .test_i(sampled && !site.batch.fence ? samples : '0),
      .test_site_i(site),
      .test_depths_i(depths),
      .nearest_o(nearest),
      .write_i(lit ? lit_samples : '0),
      .write_site_i(lit_site),
      .write_color_i(color),
      .read_i,
      .group_o,
      .drawn_o
  );
endmodule

`default_nettype wire
