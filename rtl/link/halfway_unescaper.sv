// Sorts the host's bytes into command bytes and restarts. Any number of escapes count as one, so
// a restart is seen whatever came before it. Latency: 1 clock.
`default_nettype none

module halfway_unescaper
  import halfway_format_pkg::*;
  import halfway_link_pkg::*;
(
    input wire clk_i,
    input wire rst_i,
    input wire valid_i,
    input wire [7:0] byte_i,
    output logic command_o,
    output logic restart_o,  // its tag is in the low bits of byte_o
    output logic [7:0] byte_o
);
  logic escaped_q, literal;

  assign literal = escaped_q && byte_i == 8'(CodeLiteral);

  always_ff @(posedge clk_i) begin
    if (valid_i) escaped_q <= byte_i == Escape;
    command_o <= valid_i && (literal || (!escaped_q && byte_i != Escape));
    restart_o <= valid_i && escaped_q && byte_i >> TagBits == 8'(CodeRestart >> TagBits);
    byte_o <= literal ? Escape : byte_i;
    if (rst_i) {escaped_q, command_o, restart_o} <= '0;
  end
endmodule

`default_nettype wire
