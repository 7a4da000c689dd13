// A whole board as Yosys leaves it, with the ports of halfway_shell so that it can take a shell's
// place in `sim:BOARD`. It has its own core, and holds the one outside in reset. The models of the
// PLLs take the clock and the reset from here, and those of the data pins set `fifo_drive_o`.
`default_nettype none

module halfway_board_netlist (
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
    output logic error_o,

    output logic core_rst_o,
    output logic command_valid_o,
    input wire command_ready_i,
    output logic [31:0] command_data_o,
    input wire reply_valid_i,
    output logic reply_ready_o,
    input wire [31:0] reply_data_i,
    input wire reply_last_i
);
  assign {core_rst_o, command_valid_o, reply_ready_o} = 3'b100;

`ifdef HAS_FIFO
  wire [7:0] bus = fifo_drive_o ? 8'bz : fifo_data_i;
  assign fifo_data_o = bus;
`endif

  netlist u_board (
`ifdef HAS_FIFO
      .fifo_clk_i,
      .fifo_rxf_n_i,
      .fifo_txe_n_i,
      .fifo_rd_n_o,
      .fifo_wr_n_o,
      .fifo_oe_n_o,
      .fifo_data_io(bus),
`endif
      .uart_rx_i,
      .uart_tx_o
  );
endmodule

`default_nettype wire
