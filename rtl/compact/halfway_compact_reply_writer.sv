// Makes reply words of the microcode's words and the packer's bytes, and ends a reply with
// padding, the trailer and the checksum. Everything passes through a byte at a time.
`default_nettype none

module halfway_compact_reply_writer
  import halfway_microcode_pkg::*;
  import halfway_compact_pkg::*;
(
    input wire clk_i,
    input wire rst_i,
    // verilator lint_off UNUSEDSIGNAL
    input wire port_write_t port_i,  // only while not busy
    // verilator lint_on UNUSEDSIGNAL
    input wire intact_i,
    output logic busy_o,

    input wire byte_valid_i,
    output logic byte_ready_o,
    input wire [7:0] byte_i,

    output logic reply_valid_o,
    input wire reply_ready_i,
    output logic [31:0] reply_data_o,
    output logic reply_last_o
);
  typedef enum logic [2:0] {
    Bytes,
    Word,  // which circles through `reply_data_o` once
    Padding,
    Trailer,
    Checksum
  } state_e;

  state_e state_q;
  logic [31:0] crc_q, crc_d;
  logic [1:0] count_q;
  logic [7:0] next;
  logic moves, sums_q;

  always_comb begin
    unique case (state_q)
      Bytes: next = byte_i;
      Word: next = reply_data_o[7:0];
      Trailer: next = 8'(intact_i && count_q == 0);
      Checksum: next = crc_q[8*count_q+:8];
      default: next = '0;
    endcase
    crc_d = crc_q;
    for (int i = 0; i < 8; i++) crc_d = crc_add_bit(crc_d, reply_data_o[24+i]);
  end

  assign byte_ready_o = !reply_valid_o;
  assign moves = !reply_valid_o && (state_q != Bytes || byte_valid_i);
  assign busy_o = state_q != Bytes || reply_valid_o || byte_valid_i;

  always_ff @(posedge clk_i) begin
    if (reply_ready_i) reply_valid_o <= 1'b0;
    // The checksum takes each byte a clock late, and has caught up by the time a word has left.
    sums_q <= moves && state_q != Checksum && !rst_i;
    if (sums_q) crc_q <= crc_d;
    if (reply_valid_o && reply_last_o) crc_q <= '1;
    if (moves) begin
      reply_data_o <= {next, reply_data_o[31:8]};
      count_q <= count_q + 1'b1;
      reply_last_o <= state_q == Checksum;
      if (&count_q) begin
        reply_valid_o <= 1'b1;
        state_q <= state_q == Padding ? Trailer : state_q == Trailer ? Checksum : Bytes;
      end
    end
    if (port_i.to[PortSendWord]) {state_q, reply_data_o} <= {Word, port_i.data};
    if (port_i.to[PortEndReply]) state_q <= count_q == 0 ? Trailer : Padding;
    if (rst_i) {state_q, crc_q, count_q, reply_valid_o} <= {Bytes, {32{1'b1}}, 3'b0};
  end
endmodule

`default_nettype wire
