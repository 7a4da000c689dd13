// Lights fragments: one clock for each light, or one in all for a fence or a ready-made colour.
// Once a fragment is taken nothing stalls, because the tile buffer always has room for it.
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

    output logic valid_o,
    output site_t site_o,
    output pixel_t pixel_o
);
  localparam int FactorsAt = GeometryLatency + HighlightLatency;

  // ---- One pass for each light ----

  // Each later stage reads only some of these.
  // verilator lint_off UNUSEDSIGNAL
  typedef struct packed {
    logic [LightBits-1:0] light;
    logic [MaterialBits-1:0] material;
    logic [1:0] mode;
  } pass_t;
  pass_t pass_q, measured_pass, factors_pass;
  // verilator lint_on UNUSEDSIGNAL

  fragment_t fragment_q;
  logic busy_q;
  logic single_pass;

  assign single_pass = !valid_i || fragment_i.site.batch.fence ||
      int'(fragment_i.site.batch.mode) == ModeColor;

  always_ff @(posedge clk_i) begin
    if (ready_o) begin
      busy_q <= valid_i;
      fragment_q <= fragment_i;
      pass_q <= '{
          light: '0,
          material: fragment_i.site.batch.material,
          mode: fragment_i.site.batch.mode
      };
      ready_o <= single_pass || view_i.last_light == 0;
    end else begin
      pass_q.light <= pass_q.light + 1'b1;
      ready_o <= pass_q.light + 1'b1 == view_i.last_light;
    end
    if (rst_i) {busy_q, ready_o} <= 2'b01;
  end

  halfway_delay #(
      .Width($bits(pass_t)),
      .Clocks(GeometryLatency)
  ) u_measured_pass (
      .clk_i,
      .data_i(pass_q),
      .data_o(measured_pass)
  );
  halfway_delay #(
      .Width($bits(pass_t)),
      .Clocks(HighlightLatency)
  ) u_factors_pass (
      .clk_i,
      .data_i(measured_pass),
      .data_o(factors_pass)
  );

  halfway_pipe #(
      .Width($bits(site_t)),
      .Clocks(FactorsAt + ColorSumLatency + LevelLatency)
  ) u_site (
      .clk_i,
      .rst_i,
      .valid_i(busy_q && ready_o),
      .data_i(fragment_q.site),
      .valid_o,
      .data_o(site_o)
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
      .light_i(pass_q.light),
      .pixel_i({
        fragment_q.site.batch.tile_y,
        fragment_q.site.y,
        fragment_q.site.batch.tile_x,
        fragment_q.site.x
      }),
      .depth_i(fragment_q.depth),
      .normal_i(fragment_q.attribute),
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

  halfway_light_field #(
      .Width($bits(vector_t)),
      .Clocks(RayLatency)
  ) u_axis (
      .clk_i,
      .write_i,
      .field_i(write_i.light.axis),
      .light_i(pass_q.light),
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
      .data_i(fragment_q.depth),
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
      .log_ray_scale_i(view_i.perspective ? log_depth.log : '0),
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
      .phong_i((int'(measured_pass.mode) & ModePhong) != 0),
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
    assign clamped_attribute[i] = fragment_q.attribute[i][ColorBits+1] ? '0 :
        fragment_q.attribute[i][ColorBits] ? '1 : fragment_q.attribute[i][ColorBits-1:0];

    halfway_level_encoder u_level (
        .clk_i,
        .srgb_i(view_i.srgb),
        .color_i(color[i]),
        .level_o(pixel_o[i])
    );
  end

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
      .light_i(factors_pass.light),
      .material_i(factors_pass.material),
      .lit_i(int'(factors_pass.mode) != ModeColor),
      .unlit_color_i(unlit_color),
      .strength_i(strength),
      .log_lambert_i(log_lambert),
      .highlight_i(highlight),
      .color_o(color)
  );
endmodule

`default_nettype wire
