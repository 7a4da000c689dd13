// Stands in for a core when the ECP5 flow is tested. It is small, and has one of each thing that
// the placer moves: block RAM, ROM, LUT RAM, a multiplier, carry chains and wide multiplexers.

`default_nettype none

module halfway_sample_core (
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
  import halfway_pkg::*;

  logarithm_t logarithm;
  logic valid;
  logic [31:0] word;

  halfway_log2 u_log (
      .clk_i,
      .value_i(command_data_i),
      .log_o(logarithm)
  );
  halfway_pipe #(
      .Width(32),
      .Clocks(Log2Latency)
  ) u_word (
      .clk_i,
      .rst_i,
      .valid_i(command_valid_i && command_ready_o),
      .data_i(command_data_i),
      .valid_o(valid),
      .data_o(word)
  );
  halfway_fifo #(
      .Width(33),
      .AddressBits(9),
      .Reserve(Log2Latency + 1)
  ) u_replies (
      .clk_i,
      .rst_i,
      .push_i(valid),
      .data_i({word[word[4:0]], word + 32'(logarithm)}),
      .room_o(command_ready_o),
      .valid_o(reply_valid_o),
      .ready_i(reply_ready_i),
      .data_o({reply_last_o, reply_data_o})
  );
endmodule

`default_nettype wire
