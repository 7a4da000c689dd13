// Adds up a fragment's colour, a pass a clock. A product of factors is a sum of logarithms, so
// this takes no multiplier and nothing overflows before the end. Latency: ColorSumLatency.
`default_nettype none

module halfway_color_sum
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire table_write_t write_i,

    // These two come ColorLead clocks before the rest.
    input wire pass_t early_pass_i,
    input wire albedo_t early_albedo_i,

    input wire [2:0][ColorBits-1:0] unlit_color_i,
    input wire factor_t strength_i,  // of the light where it lands
    input wire log_t log_lambert_i,
    input wire factor_t highlight_i,
    output logic [2:0][ColorBits-1:0] color_o
);
  localparam int TermsAt = 2 + BrightnessLatency + 1;
  localparam int Guard = TermBits - ColorBits;
  localparam int SumBits = TermBits + LightBits + 2;

  // ---- The colours of light and surface. The ambient pass has the next material's diffuse. ----

  logic [2:0][LogBits-1:0] light_color, diffuse_color, specular_color;
  logic [2:0][ColorBits-1:0] base, unlit_color;
  albedo_t albedo_q;
  logic ambient_q, lit_q, s0_ambient_q, s0_lit_q, lit, first;

  halfway_field #(
      .Width(3 * LogBits),
      .Clocks(1)
  ) u_light_color (
      .clk_i,
      .write_i,
      .field_i(write_i.light.log_color),
      .slot_i(early_pass_i.light),
      .field_o(light_color)
  );

  halfway_field #(
      .OfMaterial(1),
      .Width(6 * LogBits),

      .Clocks(1)
  ) u_reflectance (
      .clk_i,
      .write_i,

      .field_i({write_i.material.log_diffuse, write_i.material.log_specular}),
      .slot_i(early_pass_i.material + MaterialBits'(early_pass_i.ambient)),
      .field_o({diffuse_color, specular_color})
  );

  halfway_field #(
      .OfMaterial(1),
      .Width(3 * ColorBits),

      .Clocks(ColorLead + TermsAt)
  ) u_base (
      .clk_i,
      .write_i,

      .field_i(write_i.material.base),
      .slot_i(early_pass_i.material),
      .field_o(base)
  );

  halfway_delay #(
      .Width(2),
      .Clocks(ColorLead + TermsAt)
  ) u_start (
      .clk_i,
      .data_i({int'(early_pass_i.lighting) != ModeColor, early_pass_i.first}),
      .data_o({lit, first})
  );
  halfway_delay #(
      .Width(3 * ColorBits),
      .Clocks(TermsAt)
  ) u_unlit_color (
      .clk_i,
      .data_i(unlit_color_i),
      .data_o(unlit_color)
  );

  // ---- The terms ----

  factor_t s1_diffuse_q, s1_specular_q;
  logic shines;

  assign shines = s0_lit_q && !s0_ambient_q && strength_i.shines;

  always_ff @(posedge clk_i) begin
    albedo_q <= HasExtras && early_pass_i.has_albedo ? early_albedo_i : '0;
    {ambient_q, lit_q} <= {early_pass_i.ambient, int'(early_pass_i.lighting) != ModeColor};
    {s0_ambient_q, s0_lit_q} <= {ambient_q, lit_q};
    s1_diffuse_q <= '{
        log: s0_ambient_q ? '0 : strength_i.log + log_lambert_i,
        shines: shines || s0_ambient_q
    };
    s1_specular_q <= '{
        log: strength_i.log + highlight_i.log,
        shines: shines && highlight_i.shines
    };
  end

  for (genvar i = 0; i < 3; i++) begin : g_channel
    log_t s0_light_q, s0_matte_q, s0_gloss_q, s1_matte_q, s1_gloss_q;
    factor_t s2_diffuse_q, s2_specular_q;
    logic [TermBits-1:0] diffuse, specular;
    logic [TermBits:0] terms_q;
    logic [SumBits-1:0] sum_q;

    halfway_brightness u_diffuse (
        .clk_i,
        .factor_i(s2_diffuse_q),
        .value_o(diffuse)
    );
    halfway_brightness u_specular (
        .clk_i,
        .factor_i(s2_specular_q),
        .value_o(specular)
    );

    always_ff @(posedge clk_i) begin
      s0_light_q <= ambient_q ? '0 : light_color[i];
      s0_matte_q <= albedo_q[i] + (lit_q ? diffuse_color[i] : '0);
      s0_gloss_q <= specular_color[i];
      s1_matte_q <= s0_light_q + s0_matte_q;
      s1_gloss_q <= s0_light_q + s0_gloss_q;
      s2_diffuse_q <= {s1_diffuse_q.log + s1_matte_q, s1_diffuse_q.shines};
      s2_specular_q <= {s1_specular_q.log + s1_gloss_q, s1_specular_q.shines};
      terms_q <= {1'b0, diffuse} + {1'b0, specular};
      sum_q <= SumBits'(terms_q) +
          (first ? SumBits'({lit ? base[i] : unlit_color[i], Guard'(0)}) : sum_q);
      color_o[i] <= sum_q >> TermBits != 0 ? '1 : sum_q[TermBits-1:Guard];
    end
  end
endmodule

`default_nettype wire
