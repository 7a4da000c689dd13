// The specular factor x^shininess. For both models x is the cosine between ratio * a + b and c:
//
//   Blinn: the half vector (|v| / |l|) l + v, and n
//   Phong: the reflection 2 (n.l / |n|^2) n - l, and v
//
// Rounding that sum only turns it a little, because its length is measured afterwards. So x keeps
// 20 bits near 1, which a shininess of 1000 needs, from 18-bit vectors. Latency: HighlightLatency.
`default_nettype none

module halfway_highlight
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire table_write_t write_i,
    input wire [MaterialBits-1:0] material_i,
    input wire phong_i,
    input wire measured_t n_i,
    input wire measured_t l_i,
    input wire measured_t v_i,
    input wire fine_log_t log_n_dot_l_i,
    output factor_t factor_o
);
  localparam int RatioAt = 1 + Exp2Latency;
  localparam int ScaledAt = RatioAt + DspLatency;
  localparam int SumAt = ScaledAt + 1;
  localparam int DotAt = SumAt + LogDotLatency;
  localparam int RatioFraction = VectorBits - 3;  // u2.15
  localparam int WideBits = VectorBits + 2;

  // ---- The half vector or the reflection ----

  fine_log_t log_ratio_q;
  logic [FineFraction+1:0] ratio;
  logic phong;
  vector_t a, b, c, sum_q;  // a quarter of the sum, which fits

  always_ff @(posedge clk_i) begin
    log_ratio_q <= phong_i ?
        log_n_dot_l_i - n_i.log_square : (v_i.log_square - l_i.log_square) >>> 1;
  end

  halfway_exp2 u_ratio (
      .clk_i,
      .log_i(log_ratio_q),
      .value_o(ratio)
  );
  halfway_delay #(
      .Width($bits(vector_t)),
      .Clocks(RatioAt)
  ) u_a (
      .clk_i,
      .data_i(phong_i ? n_i.at : l_i.at),
      .data_o(a)
  );
  halfway_delay #(
      .Width($bits(vector_t) + 1),
      .Clocks(ScaledAt - 1)
  ) u_b (
      .clk_i,
      .data_i({phong_i, phong_i ? l_i.at : v_i.at}),
      .data_o({phong, b})
  );
  halfway_delay #(
      .Width($bits(vector_t)),
      .Clocks(SumAt)
  ) u_c (
      .clk_i,
      .data_i(phong_i ? v_i.at : n_i.at),
      .data_o(c)
  );

  logic doubles_q;
  always_ff @(posedge clk_i) doubles_q <= phong;

  for (genvar i = 0; i < 3; i++) begin : g_axis
    logic signed [2*DspBits-1:0] product;
    logic [WideBits-1:0] addend_q;  // with the half that rounds the sum

    halfway_dsp u_scaled (
        .clk_i,
        .a_i(DspBits'(ratio >> FineFraction - RatioFraction)),
        .b_i(a[i]),
        .product_o(product)
    );

    always_ff @(posedge clk_i) begin
      addend_q <= (WideBits'($signed(b[i])) ^ {WideBits{phong}}) + WideBits'({1'b1, phong});
      sum_q[i] <= VectorBits'((addend_q + WideBits'(doubles_q ? product >> RatioFraction - 1 :
                                                    product >> RatioFraction)) >> 2);
    end
  end

  // ---- Its cosine, to the power of the shininess ----

  // verilator lint_off UNUSEDSIGNAL
  logarithm_t dot, square;  // only the dot product's being positive matters
  // verilator lint_on UNUSEDSIGNAL
  fine_log_t log_c_square, fall_q;  // -log2 x
  logic [4:0] shininess_shift;
  logic [ShininessBits-1:0] shininess, scaled_fall_q;  // u1.16, u5.12
  logic [FineLogBits-2:0] scaled_fall;
  logic facing_q, shines;
  logic signed [2*DspBits-1:0] total_fall;

  halfway_log_dot u_dot (
      .clk_i,
      .a_i(sum_q),
      .b_i(c),
      .log_o(dot)
  );
  halfway_log_dot u_square (
      .clk_i,
      .a_i(sum_q),
      .b_i(sum_q),
      .log_o(square)
  );
  halfway_delay #(
      .Width(FineLogBits),
      .Clocks(DotAt)
  ) u_c_square (
      .clk_i,
      .data_i(phong_i ? v_i.log_square : n_i.log_square),
      .data_o(log_c_square)
  );

  logic [ShininessBits-1:0] early_shininess;

  halfway_field #(
      .OfMaterial(1),
      .Width(ShininessBits + 5),

      .Clocks(DotAt + 1)
  ) u_shininess (
      .clk_i,
      .write_i,

      .field_i({write_i.material.shininess, write_i.material.shininess_shift}),
      .slot_i(material_i),
      .field_o({early_shininess, shininess_shift})
  );

  // Rounding can put x just above 1.
  assign scaled_fall = fall_q < 0 ? '0 : fall_q[FineLogBits-2:0] >> shininess_shift;

  always_ff @(posedge clk_i) begin
    fall_q <= mean_log(square.log, log_c_square) - dot.log;
    facing_q <= dot.positive;
    scaled_fall_q <= ShininessBits'(scaled_fall);
    shininess <= early_shininess;
  end

  halfway_dsp u_power (
      .clk_i,
      .a_i({1'b0, scaled_fall_q}),
      .b_i({1'b0, shininess}),
      .product_o(total_fall)
  );
  halfway_delay #(
      .Width(1),
      .Clocks(1 + DspLatency)
  ) u_shines (
      .clk_i,
      .data_i(facing_q && scaled_fall >> ShininessBits == 0),
      .data_o(shines)
  );

  always_ff @(posedge clk_i)
    factor_o <= '{
        log: -LogBits'(total_fall >>> ShininessBits - 1),
        shines: shines
    };
endmodule

`default_nettype wire
