// Lights fragments, a pass a clock. Once a fragment is taken nothing stalls, because the tile buffer always has room for it.
//
// No vector is brought to unit length. Each is shifted until it fills its bits, and a cosine is
// the logarithm of a dot product less those of the two lengths.
`default_nettype none

module halfway_shader
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire rst_i,
    input wire view_t view_i,
    input wire table_write_t write_i,

    input wire valid_i,
    output logic ready_o,
    input wire fragment_t fragment_i,

    input wire albedo_push_i,  // one for each fragment that wants it, in order
    input wire albedo_t albedo_i,

    output logic valid_o,
    output site_t site_o,
    output samples_t samples_o,
    output stored_t color_o
);
  localparam int FactorsAt = GeometryLatency + HighlightLatency;

  logic perspective, srgb, multisample;
  logic [LightBits-1:0] last_light;

  halfway_repeater #(
      .Width(3 + LightBits)
  ) u_view (
      .clk_i,
      .data_i({view_i.perspective, view_i.srgb, view_i.multisample, view_i.last_light}),
      .data_o({perspective, srgb, multisample, last_light})
  );

  // ---- One pass for each light ----

  // verilator lint_off UNUSEDSIGNAL
  pass_t pass, measured_pass, color_pass;  // each stage reads only some fields
  // verilator lint_on UNUSEDSIGNAL
  fragment_t fragment;
  logic done, color_done;

  halfway_sequencer u_sequencer (
      .clk_i,
      .rst_i,
      .last_light_i(last_light),
      .albedo_queued_i(albedo_push_i),
      .valid_i,
      .ready_o,
      .fragment_i,
      .done_o(done),
      .pass_o(pass),
      .fragment_o(fragment)
  );

  halfway_delay #(
      .Width($bits(pass_t)),
      .Clocks(GeometryLatency)
  ) u_measured_pass (
      .clk_i,
      .data_i(pass),
      .data_o(measured_pass)
  );
  halfway_delay #(
      .Width($bits(pass_t)),
      .Clocks(HighlightLatency - ColorLead)
  ) u_color_pass (
      .clk_i,
      .data_i(measured_pass),
      .data_o(color_pass)
  );

  logic albedo_used;

  halfway_pipe #(
      .Width(1),
      .Clocks(FactorsAt - ColorLead)
  ) u_albedo_used (
      .clk_i,
      .rst_i,
      .valid_i(done),
      .data_i(pass.has_albedo),
      .valid_o(color_done),
      .data_o(albedo_used)
  );

  halfway_pipe #(
      .Width($bits({site_o, samples_o})),
      .Clocks(FactorsAt + ColorSumLatency + LevelLatency)
  ) u_site (
      .clk_i,
      .rst_i,
      .valid_i(done),
      .data_i({fragment.site, fragment.samples}),
      .valid_o,
      .data_o({site_o, samples_o})
  );

  // ---- Vectors, their lengths and their dot products ----

  vector_t early_n, early_l, early_v, axis;
  measured_t n, l, v;
  logic [5:0] early_l_shift, l_shift;
  logic [DepthBits-1:0] depth;
  // verilator lint_off UNUSEDSIGNAL
  logarithm_t n_dot_l, axis_dot_l, log_depth;  // each needs one of its sign flags at most
  // verilator lint_on UNUSEDSIGNAL

  halfway_light_vectors u_vectors (
      .clk_i,
      .view_i,
      .write_i,
      .light_i(pass.light),
      .pixel_i({
        fragment.site.batch.tile_y, fragment.site.y, fragment.site.batch.tile_x, fragment.site.x
      }),
      .depth_i(fragment.depth),
      .normal_i(fragment.attribute),
      .n_o(early_n),
      .l_o(early_l),
      .l_shift_o(early_l_shift),
      .v_o(early_v)
  );

  halfway_measure u_n (
      .clk_i,
      .vector_i(early_n),
      .measured_o(n)
  );
  halfway_measure u_l (
      .clk_i,
      .vector_i(early_l),
      .measured_o(l)
  );
  halfway_measure u_v (
      .clk_i,
      .vector_i(early_v),
      .measured_o(v)
  );
  halfway_log_dot u_n_dot_l (
      .clk_i,
      .a_i(early_n),
      .b_i(early_l),
      .log_o(n_dot_l)
  );

  halfway_field #(
      .Width($bits(vector_t)),
      .Clocks(RayLatency)
  ) u_axis (
      .clk_i,
      .write_i,
      .field_i(write_i.light.axis),
      .slot_i(pass.light),
      .field_o(axis)
  );
  halfway_log_dot u_axis_dot_l (
      .clk_i,
      .a_i(axis),
      .b_i(early_l),
      .log_o(axis_dot_l)
  );

  halfway_delay #(
      .Width(6),
      .Clocks(LogDotLatency)
  ) u_l_shift (
      .clk_i,
      .data_i(early_l_shift),
      .data_o(l_shift)
  );
  halfway_delay #(
      .Width(DepthBits),
      .Clocks(GeometryLatency - Log2Latency)
  ) u_depth (
      .clk_i,
      .data_i(fragment.depth),
      .data_o(depth)
  );
  halfway_log2 #(
      .Width(DepthBits + 1),
      .Fraction(DepthBits)
  ) u_log_depth (
      .clk_i,
      .value_i({1'b0, depth}),
      .log_o(log_depth)
  );

  // ---- The factors of the lighting equation ----

  log_t early_attenuation, attenuation, log_lambert;
  factor_t cone, highlight, early_strength_q, strength;
  logic faces_light;

  halfway_attenuation u_attenuation (
      .clk_i,
      .write_i,
      .light_i(measured_pass.light),
      .log_ray_square_i(l.log_square),
      .ray_shift_i(l_shift),
      .log_ray_scale_i(perspective ? log_depth.log : '0),
      .log_o(early_attenuation)
  );

  halfway_cone u_cone (
      .clk_i,
      .write_i,
      .light_i(measured_pass.light),
      .log_axis_dot_ray_i(axis_dot_l.log),
      .behind_i(axis_dot_l.negative),
      .log_ray_square_i(l.log_square),
      .factor_o(cone)
  );

  halfway_highlight u_highlight (
      .clk_i,
      .write_i,
      .material_i(measured_pass.material),
      .phong_i((int'(measured_pass.lighting) & ModePhong) != 0),
      .n_i(n),
      .l_i(l),
      .v_i(v),
      .log_n_dot_l_i(n_dot_l.log),
      .factor_o(highlight)
  );

  log_t early_lambert_q;

  always_ff @(posedge clk_i) begin
    early_lambert_q <= coarse_log(n_dot_l.log - mean_log(n.log_square, l.log_square));
    early_strength_q <= '{log: cone.log - attenuation, shines: cone.shines && faces_light};
  end

  halfway_delay #(
      .Width(LogBits),
      .Clocks(ConeLatency - AttenuationLatency)
  ) u_late_attenuation (
      .clk_i,
      .data_i(early_attenuation),
      .data_o(attenuation)
  );
  halfway_delay #(
      .Width(1),
      .Clocks(ConeLatency)
  ) u_faces_light (
      .clk_i,
      .data_i(n_dot_l.positive),
      .data_o(faces_light)
  );
  halfway_delay #(
      .Width($bits(factor_t)),
      .Clocks(HighlightLatency - ConeLatency - 1)
  ) u_strength (
      .clk_i,
      .data_i(early_strength_q),
      .data_o(strength)
  );
  halfway_delay #(
      .Width(LogBits),
      .Clocks(HighlightLatency - 1)
  ) u_lambert (
      .clk_i,
      .data_i(early_lambert_q),
      .data_o(log_lambert)
  );

  // ---- Colour ----

  logic [2:0][ColorBits-1:0] clamped_attribute, unlit_color, color;

  for (genvar i = 0; i < 3; i++) begin : g_channel
    assign clamped_attribute[i] = fragment.attribute[i][ColorBits+1] ? '0 :
        fragment.attribute[i][ColorBits] ? '1 : fragment.attribute[i][ColorBits-1:0];

    logic [7:0] level;
    logic [StoredBits-1:0] shrunk;

    halfway_level_encoder u_level (
        .clk_i,
        .srgb_i(srgb),
        .color_i(color[i]),
        .level_o(level)
    );
    halfway_delay #(
        .Width(StoredBits),
        .Clocks(LevelLatency)
    ) u_shrunk (
        .clk_i,
        .data_i(shrink_color(color[i])),
        .data_o(shrunk)
    );

    assign color_o[i] = HasExtras && multisample ? shrunk : {level, StoredLowBits'(0)};
  end

  // An albedo waits here until its fragment has come this far. The lane's queue of fragments keeps
  // this one from overflowing.
  albedo_t albedo;
  logic unused_room, unused_valid;

  halfway_fifo #(
      .Width($bits(albedo_t)),
      .AddressBits(FragmentQueueBits)
  ) u_albedos (
      .clk_i,
      .rst_i,
      .push_i(albedo_push_i),
      .data_i(albedo_i),
      .room_o(unused_room),
      .valid_o(unused_valid),
      .ready_i(color_done && albedo_used),
      .data_o(albedo)
  );

  halfway_delay #(
      .Width(3 * ColorBits),
      .Clocks(FactorsAt)
  ) u_unlit_color (
      .clk_i,
      .data_i(clamped_attribute),
      .data_o(unlit_color)
  );

  halfway_color_sum u_color (
      .clk_i,
      .write_i,
      .early_pass_i(color_pass),
      .early_albedo_i(albedo),
      .unlit_color_i(unlit_color),
      .strength_i(strength),
      .log_lambert_i(log_lambert),
      .highlight_i(highlight),
      .color_o(color)
  );
endmodule

`default_nettype wire
