// One 16 x 16 multiplier with registers on both sides. Latency: 2 clocks. Every product in
// the compact core comes from this cell, which a board may replace with its own primitive.
`default_nettype none

module halfway_compact_dsp #(
    parameter bit Signed = 1'b1
) (
    input wire clk_i,
    input wire [15:0] a_i,
    input wire [15:0] b_i,
    output logic [31:0] product_o
);
  logic [15:0] a_q, b_q;

  always_ff @(posedge clk_i) begin
    {a_q, b_q} <= {a_i, b_i};
    product_o <= 32'(signed'({Signed && a_q[15], a_q}) * signed'({Signed && b_q[15], b_q}));
  end
endmodule

`default_nettype wire
