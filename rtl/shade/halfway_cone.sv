// A spot light's factor t^2, where t runs from 0 at the outer cone to 1 at the inner. Other lights
// have a cone that holds every direction. Latency: ConeLatency.
`default_nettype none

module halfway_cone
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire table_write_t write_i,
    input wire [LightBits-1:0] light_i,
    input wire fine_log_t log_axis_dot_ray_i,
    input wire behind_i,  // that dot product is negative
    input wire fine_log_t log_ray_square_i,
    output factor_t factor_o
);
  localparam int CosineAt = 1 + Exp2Latency;
  localparam int MarginAt = CosineAt + 1 + Log2Latency;

  fine_log_t log_cosine_q;
  logic [FineFraction+1:0] cosine;
  logic behind, inside_q;
  logic [CosineBits-1:0] cos_outer, margin_q;
  // verilator lint_off UNUSEDSIGNAL
  logarithm_t margin;  // zero and negative are alike here
  // verilator lint_on UNUSEDSIGNAL
  log_t log_penumbra, log_t_q;

  halfway_exp2 u_cosine (
      .clk_i,
      .log_i(log_cosine_q),
      .value_o(cosine)
  );
  halfway_delay #(
      .Width(1),
      .Clocks(CosineAt)
  ) u_behind (
      .clk_i,
      .data_i(behind_i),
      .data_o(behind)
  );
  halfway_field #(
      .Width(CosineBits),
      .Clocks(CosineAt)
  ) u_cos_outer (
      .clk_i,
      .write_i,
      .field_i(write_i.light.cos_outer),
      .slot_i(light_i),
      .field_o(cos_outer)
  );
  halfway_log2 #(
      .Width(CosineBits),
      .Fraction(FineFraction)
  ) u_margin (
      .clk_i,
      .value_i(margin_q),
      .log_o(margin)
  );
  halfway_field #(
      .Width(LogBits),
      .Clocks(MarginAt)
  ) u_penumbra (
      .clk_i,
      .write_i,
      .field_i(write_i.light.log_penumbra),
      .slot_i(light_i),
      .field_o(log_penumbra)
  );

  always_ff @(posedge clk_i) begin
    log_cosine_q <= log_axis_dot_ray_i - (log_ray_square_i >>> 1);
    margin_q <= (behind ? -CosineBits'(cosine) : CosineBits'(cosine)) - cos_outer;
    log_t_q <= coarse_log(margin.log) - log_penumbra;
    inside_q <= margin.positive;
    factor_o <= '{log: log_t_q < 0 ? log_t_q << 1 : '0, shines: inside_q};
  end
endmodule

`default_nettype wire
