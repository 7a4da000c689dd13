// log2(c0 + c1 r + c2 r^2) for the distance r to a light. The driver has divided the coefficients
// by the light's intensity. Latency: AttenuationLatency.
`default_nettype none

module halfway_attenuation
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire table_write_t write_i,
    input wire [LightBits-1:0] light_i,
    input wire fine_log_t log_ray_square_i,
    input wire [5:0] ray_shift_i,
    input wire fine_log_t log_ray_scale_i,  // depth in perspective, else 1
    output log_t log_o
);
  logic [2:0][LogBits-1:0] s1_coefficients;
  log_t s1_distance_q, s2_constant_q, s2_linear_q, s2_quadratic_q, near_terms, quadratic;

  halfway_field #(
      .Width(3 * LogBits),
      .Clocks(1)
  ) u_coefficients (
      .clk_i,
      .write_i,
      .field_i(write_i.light.log_attenuation),
      .slot_i(light_i),
      .field_o(s1_coefficients)
  );

  always_ff @(posedge clk_i) begin
    s1_distance_q <= coarse_log(
        (log_ray_square_i >>> 1) - log_ray_scale_i
    ) - (LogBits'(ray_shift_i) << LogFraction);
    s2_constant_q <= s1_coefficients[0];
    s2_linear_q <= s1_coefficients[1] + s1_distance_q;
    s2_quadratic_q <= s1_coefficients[2] + (s1_distance_q << 1);
  end

  halfway_log_add u_near_terms (
      .clk_i,
      .a_i(s2_constant_q),
      .b_i(s2_linear_q),
      .sum_o(near_terms)
  );
  halfway_delay #(
      .Width(LogBits),
      .Clocks(LogAddLatency)
  ) u_quadratic (
      .clk_i,
      .data_i(s2_quadratic_q),
      .data_o(quadratic)
  );
  halfway_log_add u_all_terms (
      .clk_i,
      .a_i(near_terms),
      .b_i(quadratic),
      .sum_o(log_o)
  );
endmodule

`default_nettype wire
