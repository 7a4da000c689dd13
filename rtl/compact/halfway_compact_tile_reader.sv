// Reads a tile's window out of memory, a level a clock, and leaves it undrawn for the next tile.
// After each group of pixels it waits until the packer has room for another. The memory's port is
// its own while it is busy.
`default_nettype none

module halfway_compact_tile_reader
  import halfway_format_pkg::*;
  import halfway_microcode_pkg::*;
  import halfway_compact_pkg::*;
(
    input wire clk_i,
    input wire rst_i,
    // verilator lint_off UNUSEDSIGNAL
    input wire port_write_t port_i,  // which also serves other modules
    // verilator lint_on UNUSEDSIGNAL
    output logic busy_o,

    output access_t access_o,
    // verilator lint_off UNUSEDSIGNAL
    input wire [EntryBits-1:0] word_i,  // a colour, or a depth whose sign is all that matters
    // verilator lint_on UNUSEDSIGNAL

    output logic level_valid_o,
    output logic [7:0] level_o,
    output logic at_left_o,
    output logic at_top_o,
    input wire group_done_i
);
  // verilator lint_off UNUSEDSIGNAL
  tile_t window;  // without the tile's place in the picture
  // verilator lint_on UNUSEDSIGNAL
  logic [TileBits-GroupBits-1:0] first_group_q, last_group_q;
  coordinate_t x_q, y_q, last_row_q;
  logic [2:0] phase_q;  // reads the depth, reads the colour, clears the depth
  logic [23:0] background_q, color_q;
  logic [1:0] levels_left_q;
  logic undrawn_q, left_q, top_q, finished_q, ends_group_q, ends_row_q, ends_window_q;

  assign window = port_i.data;
  assign access_o = '{
          write: phase_q[2],
          address: pixel_address(phase_q[1] ? ColorsAt : DepthsAt, x_q, y_q),
          data: '1
      };
  assign level_o = color_q[23:16];

  always_ff @(posedge clk_i) begin
    phase_q <= {phase_q[1:0], (phase_q[2] && !ends_group_q) || (group_done_i && !finished_q)};
    ends_group_q <= &x_q[GroupBits-1:0];
    ends_row_q <= x_q == {last_group_q, {GroupBits{1'b1}}};
    ends_window_q <= y_q == last_row_q;
    undrawn_q <= word_i[DepthBits];
    color_q <= color_q << 8;
    {level_valid_o, levels_left_q} <= {levels_left_q, 1'b0};
    if (phase_q[2]) begin
      color_q <= undrawn_q ? background_q : word_i[23:0];
      {level_valid_o, levels_left_q} <= '1;
      {at_left_o, at_top_o} <= {left_q, top_q};
      left_q <= ends_row_q;
      x_q <= ends_row_q ? {first_group_q, GroupBits'(0)} : x_q + 1'b1;
      if (ends_row_q) {y_q, top_q, finished_q} <= {y_q + 1'b1, 1'b0, ends_window_q};
    end
    if (group_done_i && finished_q) busy_o <= 1'b0;

    if (port_i.to[PortBackground]) background_q <= port_i.data[23:0];
    if (port_i.to[PortSendTile]) begin
      {first_group_q, last_group_q, last_row_q} <= {
        window.first_group, window.last_group, window.last_row
      };
      {x_q, y_q} <= {window.first_group, GroupBits'(0), window.first_row};
      {busy_o, phase_q[0], left_q, top_q, finished_q} <= 5'b11110;
    end
    if (rst_i) {busy_o, phase_q, level_valid_o, levels_left_q} <= '0;
  end
endmodule

`default_nettype wire
