// halfway_compact_dsp as an SB_MAC16 with its own input and product registers. Yosys 0.69 can
// infer one, but it loses the product when a second register follows the first.
`default_nettype none

// read_slang passes parameters only to a primitive that it has seen declared.
(* blackbox *)
module SB_MAC16 #(
    parameter bit A_REG,
    B_REG,
    A_SIGNED,
    B_SIGNED,
    PIPELINE_16x16_MULT_REG2,
    parameter bit [1:0] TOPOUTPUT_SELECT,
    BOTOUTPUT_SELECT
) (
    input wire CLK,
    CE,
    AHOLD,
    BHOLD,
    IRSTTOP,
    IRSTBOT,
    input wire [15:0] A,
    B,
    output wire [31:0] O
);
endmodule

module halfway_compact_dsp #(
    parameter bit Signed = 1'b1
) (
    input wire clk_i,
    input wire [15:0] a_i,
    input wire [15:0] b_i,
    output logic [31:0] product_o
);
  SB_MAC16 #(
      .A_REG(1'b1),
      .B_REG(1'b1),
      .A_SIGNED(Signed),
      .B_SIGNED(Signed),
      .PIPELINE_16x16_MULT_REG2(1'b1),
      .TOPOUTPUT_SELECT(2'b11),
      .BOTOUTPUT_SELECT(2'b11)
  ) u_mac (
      .CLK(clk_i),
      .CE(1'b1),
      .A(a_i),
      .B(b_i),
      .AHOLD(1'b0),
      .BHOLD(1'b0),
      .IRSTTOP(1'b0),
      .IRSTBOT(1'b0),
      .O(product_o)
  );
endmodule

`default_nettype wire
