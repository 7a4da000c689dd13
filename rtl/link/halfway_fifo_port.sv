// An FT232H in synchronous FIFO mode as two byte streams on the core's clock. The chip's own clock
// runs only once a host has chosen that mode; until then its side stays in reset.
`default_nettype none

module halfway_fifo_port (
    input wire clk_i,
    input wire async_rst_i,

    input wire fifo_clk_i,
    input wire fifo_rxf_n_i,
    input wire fifo_txe_n_i,
    input wire [7:0] fifo_data_i,
    output logic fifo_rd_n_o,
    output logic fifo_wr_n_o,
    output logic fifo_oe_n_o,
    output logic [7:0] fifo_data_o,
    output logic fifo_drive_o,

    output logic down_valid_o,
    input wire down_ready_i,
    output logic [7:0] down_byte_o,

    input wire up_valid_i,
    output logic up_ready_o,
    input wire [7:0] up_byte_i
);
  logic rst, fifo_rst, down_room, down_push, up_valid, up_ready;
  logic [7:0] down_byte, up_byte;

  halfway_reset_synchronizer u_resets[1:0] (
      .clk_i({clk_i, fifo_clk_i}),
      .async_rst_i,
      .rst_o({rst, fifo_rst})
  );

  halfway_fifo_bus u_bus (
      .clk_i(fifo_clk_i),
      .rst_i(fifo_rst),
      .rxf_n_i(fifo_rxf_n_i),
      .txe_n_i(fifo_txe_n_i),
      .data_i(fifo_data_i),
      .rd_n_o(fifo_rd_n_o),
      .wr_n_o(fifo_wr_n_o),
      .oe_n_o(fifo_oe_n_o),
      .data_o(fifo_data_o),
      .drive_o(fifo_drive_o),
      .down_room_i(down_room),
      .down_push_o(down_push),
      .down_byte_o(down_byte),
      .up_valid_i(up_valid),
      .up_ready_o(up_ready),
      .up_byte_i(up_byte)
  );

  halfway_crossing #(
      .Reserve(3)
  ) u_down (
      .write_clk_i(fifo_clk_i),
      .write_rst_i(fifo_rst),
      .push_i(down_push),
      .byte_i(down_byte),
      .room_o(down_room),
      .read_clk_i(clk_i),
      .read_rst_i(rst),
      .valid_o(down_valid_o),
      .ready_i(down_ready_i),
      .byte_o(down_byte_o)
  );

  halfway_crossing u_up (
      .write_clk_i(clk_i),
      .write_rst_i(rst),
      .push_i(up_valid_i && up_ready_o),
      .byte_i(up_byte_i),
      .room_o(up_ready_o),
      .read_clk_i(fifo_clk_i),
      .read_rst_i(fifo_rst),
      .valid_o(up_valid),
      .ready_i(up_ready),
      .byte_o(up_byte)
  );
endmodule

`default_nettype wire
