// Counts a frame's clocks, and those in which the core waited for the link. A frame runs from a
// command byte other than padding until `hold_i`; the counts are then steady within two clocks,
// and return to zero when it ends.
`default_nettype none

module halfway_counters
  import halfway_link_pkg::*;
(
    input wire clk_i,
    input wire rst_i,
    input wire start_i,
    input wire hold_i,
    input wire command_stall_i,
    input wire reply_stall_i,
    output logic running_o,
    output counts_t counts_o
);
  logic command_stall_q, reply_stall_q, held_q, clear_q;

  always_ff @(posedge clk_i) begin
    running_o <= (running_o || start_i) && !hold_i && !rst_i;
    command_stall_q <= running_o && command_stall_i;
    reply_stall_q <= running_o && reply_stall_i;
    held_q <= hold_i;
    clear_q <= rst_i || (held_q && !hold_i);

    if (running_o) counts_o.cycles <= counts_o.cycles + 1'b1;
    if (command_stall_q) counts_o.command_stalls <= counts_o.command_stalls + 1'b1;
    if (reply_stall_q) counts_o.reply_stalls <= counts_o.reply_stalls + 1'b1;
    if (clear_q) counts_o <= '0;
  end
endmodule

`default_nettype wire
