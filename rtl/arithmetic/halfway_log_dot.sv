// The sign and logarithm of a dot product, which is exact to 2^-29. Latency: LogDotLatency.
`default_nettype none

module halfway_log_dot
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int Nibbles = DotBits / 4  // 1 serves the square of a normalized vector
) (
    input wire clk_i,
    input wire vector_t a_i,
    input wire vector_t b_i,
    output logarithm_t log_o
);
  localparam int SumBits = 2 * VectorBits + 1;

  logic signed [2*DspBits-1:0] products[3];
  logic signed [DotBits-1:0] dot_q;

  for (genvar i = 0; i < 3; i++) begin : g_axis
    halfway_dsp u_dsp (
        .clk_i,
        .a_i(a_i[i]),
        .b_i(b_i[i]),
        .product_o(products[i])
    );
  end

  always_ff @(posedge clk_i) begin
    dot_q <= DotBits'((SumBits'(products[0]) + SumBits'(products[1]) + SumBits'(products[2])) >>>
                      SumBits - DotBits);
  end

  halfway_log2 #(
      .Nibbles(Nibbles)
  ) u_log (
      .clk_i,
      .value_i(dot_q),
      .log_o
  );
endmodule

`default_nettype wire
