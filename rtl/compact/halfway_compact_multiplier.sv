// A signed 31 x 31 product from four signed 16 x 16 ones, the iCE40's size. Latency: 4 clocks.
`default_nettype none

module halfway_compact_multiplier
  import halfway_compact_pkg::*;
(
    input wire clk_i,
    input wire [FactorBits-1:0] a_i,
    input wire [FactorBits-1:0] b_i,
    output logic [2*FactorBits-1:0] product_o
);
  localparam int Low = FactorBits - 16;

  logic [1:0][15:0] a, b;
  // verilator lint_off UNUSEDSIGNAL
  logic [1:0][1:0][31:0] s2_parts;  // that of the low halves has two bits to spare
  // verilator lint_on UNUSEDSIGNAL
  logic signed [31:0] s3_middle_q;
  logic [2*FactorBits-1:0] s3_outer_q;

  assign a = {a_i[Low+:16], 1'b0, a_i[Low-1:0]};
  assign b = {b_i[Low+:16], 1'b0, b_i[Low-1:0]};

  for (genvar i = 0; i < 4; i++) begin : g_part
    halfway_compact_dsp u_dsp (
        .clk_i,
        .a_i(a[i/2]),
        .b_i(b[i%2]),
        .product_o(s2_parts[i/2][i%2])
    );
  end

  always_ff @(posedge clk_i) begin
    s3_middle_q <= s2_parts[1][0] + s2_parts[0][1];
    s3_outer_q <= {s2_parts[1][1], s2_parts[0][0][2*Low-1:0]};

    product_o <= {
      s3_outer_q[2*FactorBits-1:Low] + (2 * FactorBits - Low)'(s3_middle_q), s3_outer_q[Low-1:0]
    };
  end
endmodule

`default_nettype wire
