// Adds up a fragment's colour, a light a clock. A product of factors is a sum of logarithms, so
// this takes no multiplier and nothing overflows before the end. Latency: ColorSumLatency.
`default_nettype none

module halfway_color_sum
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire table_write_t write_i,
    input wire [LightBits-1:0] light_i,  // 0 starts a new fragment
    input wire [MaterialBits-1:0] material_i,
    input wire lit_i,
    input wire [2:0][ColorBits-1:0] unlit_color_i,
    input wire factor_t strength_i,  // of the light where it lands
    input wire log_t log_lambert_i,
    input wire factor_t highlight_i,
    output logic [2:0][ColorBits-1:0] color_o
);
  localparam int TermsAt = 2 + BrightnessLatency + 1;
  localparam int Guard = TermBits - ColorBits;
  localparam int SumBits = TermBits + LightBits + 2;

  logic [2:0][LogBits-1:0] s1_light_color, s1_diffuse_color, s1_specular_color;
  factor_t s1_diffuse_q, s1_specular_q;
  logic [2:0][ColorBits-1:0] base, unlit_color;
  logic lit, first;

  halfway_light_field #(
      .Width(3 * LogBits),
      .Clocks(1)
  ) u_light_color (
      .clk_i,
      .write_i,
      .field_i(write_i.light.log_color),
      .light_i,
      .field_o(s1_light_color)
  );

  halfway_lookup #(
      .Width(6 * LogBits),
      .SlotBits(MaterialBits),
      .Clocks(1)
  ) u_reflectance (
      .clk_i,
      .write_i(write_i.to_material),
      .write_slot_i(write_i.slot),
      .write_data_i({write_i.material.log_diffuse, write_i.material.log_specular}),
      .slot_i(material_i),
      .data_o({s1_diffuse_color, s1_specular_color})
  );

  halfway_lookup #(
      .Width(3 * ColorBits),
      .SlotBits(MaterialBits),
      .Clocks(TermsAt)
  ) u_base (
      .clk_i,
      .write_i(write_i.to_material),
      .write_slot_i(write_i.slot),
      .write_data_i(write_i.material.base),
      .slot_i(material_i),
      .data_o(base)
  );

  halfway_delay #(
      .Width(3 * ColorBits + 2),
      .Clocks(TermsAt)
  ) u_start (
      .clk_i,
      .data_i({unlit_color_i, lit_i, light_i == 0}),
      .data_o({unlit_color, lit, first})
  );

  always_ff @(posedge clk_i) begin
    s1_diffuse_q <= '{log: strength_i.log + log_lambert_i, shines: lit_i && strength_i.shines};
    s1_specular_q <= '{
        log: strength_i.log + highlight_i.log,
        shines: lit_i && strength_i.shines && highlight_i.shines
    };
  end

  for (genvar i = 0; i < 3; i++) begin : g_channel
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
      s2_diffuse_q <= {
        s1_diffuse_q.log + s1_light_color[i] + s1_diffuse_color[i], s1_diffuse_q.shines
      };
      s2_specular_q <= {
        s1_specular_q.log + s1_light_color[i] + s1_specular_color[i], s1_specular_q.shines
      };
      terms_q <= {1'b0, diffuse} + {1'b0, specular};
      sum_q <= SumBits'(terms_q) +
          (first ? SumBits'({lit ? base[i] : unlit_color[i], Guard'(0)}) : sum_q);
      color_o[i] <= sum_q >> TermBits != 0 ? '1 : sum_q[TermBits-1:Guard];
    end
  end
endmodule

`default_nettype wire
