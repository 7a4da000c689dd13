// The rasterizer for small FPGAs: halfway_core's protocol and pixels from one microcoded pipeline.
// docs/compact-core.md describes it. The host loads its tables after each handshake.
//
// Both streams move a word when valid and ready are high, and every output is a register. Reset is
// synchronous; hold it for two clocks.
`default_nettype none

module halfway_compact_core
  import halfway_microcode_pkg::*;
  import halfway_compact_pkg::*;
(
    input wire clk_i,
    input wire rst_i,

    input wire command_valid_i,
    output logic command_ready_o,
    input wire [31:0] command_data_i,

    output logic reply_valid_o,
    input wire reply_ready_i,
    output logic [31:0] reply_data_o,
    output logic reply_last_o
);
  // ---- Commands and drawing ----

  logic field_wanted, field_is_header, field_ready, field_claimed, field_used, intact;
  logic batch_ready, walking, reading, writing, replying_q;
  logic [4:0] field_shortfall;
  logic [31:0] field, fragment;
  logic [LaneBits+1:0] fragment_address;
  logic [EntryBits-1:0] word;
  access_t engine_access, reader_access;
  port_write_t port;

  halfway_compact_field_reader u_field_reader (
      .clk_i,
      .rst_i,
      .word_valid_i(command_valid_i),
      .word_ready_o(command_ready_o),
      .word_i(command_data_i),
      .wanted_i(field_wanted),
      .is_header_i(field_is_header),
      .shortfall_i(field_shortfall),
      .ready_o(field_ready),
      .claimed_i(field_claimed),
      .field_o(field),
      .used_i(field_used),
      .restart_checksum_i(reply_valid_o && reply_last_o),
      .intact_o(intact)
  );

  halfway_compact_engine u_engine (
      .clk_i,
      .rst_i,
      .field_wanted_o(field_wanted),
      .field_is_header_o(field_is_header),
      .field_shortfall_o(field_shortfall),
      .field_ready_i(field_ready),
      .field_claimed_o(field_claimed),
      .field_i(field),
      .field_used_o(field_used),
      .fragment_address_o(fragment_address),
      .fragment_i(fragment),
      .access_o(engine_access),
      .word_i(word),
      .devices_i({replying_q, walking, batch_ready}),
      .port_o(port)
  );

  halfway_compact_walker u_walker (
      .clk_i,
      .rst_i,
      .port_i(port),
      .batch_ready_o(batch_ready),
      .walking_o(walking),
      .fragment_address_i(fragment_address),
      .fragment_o(fragment)
  );

  halfway_compact_memory u_memory (
      .clk_i,
      .access_i(reading ? reader_access : engine_access),
      .word_o(word)
  );

  // ---- Replies ----

  logic level_valid, at_left, at_top, residual_valid, group_done, byte_valid, byte_ready;
  logic [7:0] level, residual, packed_byte;

  always_ff @(posedge clk_i) replying_q <= reading || writing;

  halfway_compact_tile_reader u_tile_reader (
      .clk_i,
      .rst_i,
      .port_i(port),
      .busy_o(reading),
      .access_o(reader_access),
      .word_i(word),
      .level_valid_o(level_valid),
      .level_o(level),
      .at_left_o(at_left),
      .at_top_o(at_top),
      .group_done_i(group_done)
  );

  halfway_compact_predictor u_predictor (
      .clk_i,
      .rst_i,
      .valid_i(level_valid),
      .level_i(level),
      .at_left_i(at_left),
      .at_top_i(at_top),
      .valid_o(residual_valid),
      .residual_o(residual)
  );

  halfway_compact_packer u_packer (
      .clk_i,
      .rst_i,
      .residual_valid_i(residual_valid),
      .residual_i(residual),
      .group_done_o(group_done),
      .byte_valid_o(byte_valid),
      .byte_ready_i(byte_ready),
      .byte_o(packed_byte)
  );

  halfway_compact_reply_writer u_reply_writer (
      .clk_i,
      .rst_i,
      .port_i(port),
      .intact_i(intact),
      .busy_o(writing),
      .byte_valid_i(byte_valid),
      .byte_ready_o(byte_ready),
      .byte_i(packed_byte),
      .reply_valid_o,
      .reply_ready_i,
      .reply_data_o,
      .reply_last_o
  );
endmodule

`default_nettype wire
