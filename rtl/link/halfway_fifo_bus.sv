// Masters an FT232H's synchronous FIFO bus, on the chip's 60 MHz clock. It reads and writes in
// turn, each for as long as it can, a byte a clock.
//
// Every pin but the data bus's direction has its register in the IO cell, so a strobe's outcome is
// known two clocks after it is decided. Reads allow for that with room for three more bytes.
// Writes keep each byte until the chip is seen to have taken it, and start again from the first
// that it did not.
`default_nettype none

module halfway_fifo_bus (
    input wire clk_i,
    input wire rst_i,  // asynchronous

    input wire rxf_n_i,
    input wire txe_n_i,
    input wire [7:0] data_i,
    output logic rd_n_o,
    output logic wr_n_o,
    output logic oe_n_o,
    output logic [7:0] data_o,
    output logic drive_o,

    input wire down_room_i,
    output logic down_push_o,
    output logic [7:0] down_byte_o,

    input wire up_valid_i,
    output logic up_ready_o,
    input wire [7:0] up_byte_i
);
  // The pins follow the state a clock later. Between directions neither side drives for a clock.
  typedef enum logic [1:0] {
    BeforeRead,
    Read,
    BeforeWrite,
    Write
  } state_e;

  state_e state_q;
  logic rxf_n, txe_n, can_read, can_write, output_enable, read, write;
  logic [1:0] read_q, write_q;  // bit 0 is on the pin, and bit 1 was as the inputs were sampled
  logic enabled_q;

  logic [7:0] kept_q[8];
  logic [3:0] stored_q, offered_q, taken_q;

  assign can_read = !rxf_n && down_room_i;
  assign can_write = !txe_n && offered_q != stored_q;
  assign output_enable = state_q == Read && can_read;
  assign read = output_enable && enabled_q;
  assign write = state_q == Write && can_write;

  assign down_push_o = read_q[1] && !rxf_n;
  assign up_ready_o = (stored_q ^ taken_q) != 4'b1000;

  always_ff @(posedge clk_i) if (up_valid_i && up_ready_o) kept_q[stored_q[2:0]] <= up_byte_i;

  always_ff @(posedge clk_i or posedge rst_i) begin
    if (rst_i) begin
      state_q <= BeforeRead;
      {read_q, write_q, enabled_q, drive_o, stored_q, offered_q, taken_q} <= '0;
    end else begin
      unique case (state_q)
        BeforeRead: state_q <= can_read ? Read : BeforeWrite;
        Read: if (!can_read) state_q <= BeforeWrite;
        BeforeWrite: state_q <= can_write ? Write : BeforeRead;
        default: if (!can_write) state_q <= BeforeRead;
      endcase
      {read_q, write_q, enabled_q} <= {read_q[0], read, write_q[0], write, output_enable};
      // A clock ahead of the first strobe, because this register is not in the IO cells.
      drive_o <= (state_q == BeforeWrite || state_q == Write) && can_write;

      if (up_valid_i && up_ready_o) stored_q <= stored_q + 1'b1;
      if (write_q[1] && !txe_n) taken_q <= taken_q + 1'b1;
      if (write) offered_q <= offered_q + 1'b1;
      else if (write_q[1] && txe_n) offered_q <= taken_q;
    end
  end

  halfway_input_cell u_inputs[9:0] (
      .clk_i,
      .pin_i({rxf_n_i, txe_n_i, data_i}),
      .value_o({rxf_n, txe_n, down_byte_o})
  );

  halfway_output_cell u_strobes[2:0] (
      .clk_i,
      .set_i(rst_i),
      .value_i(~{read, write, output_enable}),
      .pin_o({rd_n_o, wr_n_o, oe_n_o})
  );

  halfway_output_cell u_data[7:0] (
      .clk_i,
      .set_i(1'b0),
      .value_i(kept_q[offered_q[2:0]]),
      .pin_o(data_o)
  );
endmodule

`default_nettype wire
