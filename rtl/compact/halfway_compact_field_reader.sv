// Cuts the command stream into fields of any width, a bit a clock, and keeps its checksum. A field
// arrives in the top bits of `field_o`, and stays there from its claim until its use.
`default_nettype none

module halfway_compact_field_reader
  import halfway_format_pkg::*;
  import halfway_compact_pkg::*;
(
    input wire clk_i,
    input wire rst_i,

    input wire word_valid_i,
    output logic word_ready_o,
    input wire [31:0] word_i,

    input wire wanted_i,
    input wire is_header_i,  // then NOPs are dropped first
    input wire [4:0] shortfall_i,  // 32 less the width
    output logic ready_o,
    input wire claimed_i,
    output logic [31:0] field_o,
    input wire used_i,

    input wire restart_checksum_i,
    output logic intact_o  // adding a checksum to itself leaves zero
);
  logic [31:0] word_q, crc_q;
  logic [4:0] word_bit_q, field_bit_q;
  logic busy_q, filling_q, skips_nops_q, is_nop_q, drops, shifts;
  // verilator lint_off UNUSEDSIGNAL
  control_t arriving;  // whose operands do not matter here
  // verilator lint_on UNUSEDSIGNAL

  assign arriving = word_i;
  assign drops = filling_q && !word_ready_o && skips_nops_q && is_nop_q;
  assign shifts = filling_q && !word_ready_o && !drops;

  always_ff @(posedge clk_i) begin
    if (word_ready_o) begin
      word_q <= word_i;
      is_nop_q <= arriving.kind == 2'(KindControl) && arriving.opcode == 6'(OpNop);
      word_ready_o <= !word_valid_i;
    end
    if (drops || (shifts && &word_bit_q)) word_ready_o <= 1'b1;

    if (!busy_q) begin
      {busy_q, filling_q} <= {2{wanted_i}};
      skips_nops_q <= is_header_i;
      field_bit_q <= shortfall_i;
    end
    if (shifts) begin
      {field_o, word_q} <= {word_q[0], field_o[31:1], 1'b0, word_q[31:1]};
      crc_q <= crc_add_bit(crc_q, word_q[0]);
      word_bit_q <= word_bit_q + 1'b1;
      field_bit_q <= field_bit_q + 1'b1;
      if (&field_bit_q) {filling_q, ready_o} <= 2'b01;
    end
    if (claimed_i) ready_o <= 1'b0;
    if (used_i) busy_q <= 1'b0;

    intact_o <= crc_q == 0;
    if (restart_checksum_i || rst_i) crc_q <= '1;
    if (rst_i) {word_ready_o, busy_q, filling_q, ready_o, word_bit_q} <= {1'b1, 8'b0};
  end
endmodule

`default_nettype wire
