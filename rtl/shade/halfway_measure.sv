// A normalized vector with the logarithm of its squared length. Latency: LogDotLatency.
`default_nettype none

module halfway_measure
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire vector_t vector_i,
    output measured_t measured_o
);
  // verilator lint_off UNUSEDSIGNAL
  logarithm_t square;  // a square's sign is known
  // verilator lint_on UNUSEDSIGNAL
  vector_t vector;

  // The square is at least 1/4, unless the vector is zero, and then no light falls.
  halfway_log_dot #(
      .Nibbles(1)
  ) u_square (
      .clk_i,
      .a_i(vector_i),
      .b_i(vector_i),
      .log_o(square)
  );
  halfway_delay #(
      .Width($bits(vector_t)),
      .Clocks(LogDotLatency)
  ) u_vector (
      .clk_i,
      .data_i(vector_i),
      .data_o(vector)
  );

  assign measured_o = '{at: vector, log_square: square.log};
endmodule

`default_nettype wire
