// A shell and the core named by the macro CORE: what a board's top has besides its clock and pins.
// Each of the two is elaborated on its own, with the parameters of its board.mk.
`default_nettype none

module halfway_system (
    input wire clk_i,
    input wire async_rst_i,

    input wire uart_rx_i,
    output logic uart_tx_o,

    input wire fifo_clk_i,
    input wire fifo_rxf_n_i,
    input wire fifo_txe_n_i,
    input wire [7:0] fifo_data_i,
    output logic fifo_rd_n_o,
    output logic fifo_wr_n_o,
    output logic fifo_oe_n_o,
    output logic [7:0] fifo_data_o,
    output logic fifo_drive_o,

    output logic alive_o,
    output logic busy_o,
    output logic error_o
);
  logic core_rst, command_valid, command_ready, reply_valid, reply_ready, reply_last;
  logic [31:0] command_data, reply_data;

  halfway_shell u_shell (
      .*,
      .core_rst_o(core_rst),
      .command_valid_o(command_valid),
      .command_ready_i(command_ready),
      .command_data_o(command_data),
      .reply_valid_i(reply_valid),
      .reply_ready_o(reply_ready),
      .reply_data_i(reply_data),
      .reply_last_i(reply_last)
  );

  `CORE u_core (
      .clk_i,
      .rst_i(core_rst),
      .command_valid_i(command_valid),
      .command_ready_o(command_ready),
      .command_data_i(command_data),
      .reply_valid_o(reply_valid),
      .reply_ready_i(reply_ready),
      .reply_data_o(reply_data),
      .reply_last_o(reply_last)
  );
endmodule

`default_nettype wire
