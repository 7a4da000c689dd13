// Adds 32 bits of a product to c, or subtracts them. A dot product keeps five more bits below,
// and its later components add to the sum so far. Latency: 2 clocks.
`default_nettype none

module halfway_compact_adder
  import halfway_microcode_pkg::*;
  import halfway_compact_pkg::*;
(
    input wire clk_i,
    // verilator lint_off UNUSEDSIGNAL
    input wire slot_t slot_i,  // of which each module needs a part
    // verilator lint_on UNUSEDSIGNAL
    input wire [2*FactorBits-1:0] product_i,
    input wire [31:0] c_i,
    output logic [31:0] sum_o
);
  localparam int Guard = 5;

  logic [31+Guard:0] term, s1_term_q, s2_sum_q;
  logic [31:0] s1_c_q;
  logic s1_negate_q, s1_continues_q;

  always_comb begin
    unique case (slot_i.does.product)
      ProductDot: term = product_i[31+Guard:0];
      ProductMul15: term = {product_i[15+:32], Guard'(0)};
      ProductMulhi: term = {32'(signed'(product_i[2*FactorBits-1:32])), Guard'(0)};
      default: term = {product_i[31:0], Guard'(0)};
    endcase
  end

  always_ff @(posedge clk_i) begin
    s1_term_q <= slot_i.does.negate ? ~term : term;
    s1_negate_q <= slot_i.does.negate;
    s1_continues_q <= slot_i.does.product == ProductDot && !slot_i.first;
    s1_c_q <= c_i;

    s2_sum_q <= (s1_continues_q ? s2_sum_q : {s1_c_q, Guard'(0)}) + s1_term_q +
        (32 + Guard)'(s1_negate_q);
  end

  assign sum_o = s2_sum_q[Guard+:32];
endmodule

`default_nettype wire
