// Everything between a board's pins and a core's two streams; docs/link.md has the bytes.
//
// A restart from the host empties the queue and resets the core, which is the whole of recovery on
// this side. With both ports, the one that sent the latest restart has the core.
`default_nettype none

module halfway_shell
  import halfway_format_pkg::*;
  import halfway_link_pkg::*;
#(
    parameter int ClockMhz = 100,
    parameter int Mbaud = 3,
    parameter int QueueBits = 12,  // the queue holds 2^this command bytes
    parameter int HasFifo = 1
) (
    input wire clk_i,
    input wire async_rst_i,

    input wire uart_rx_i,
    output logic uart_tx_o,

    // verilator lint_off UNUSEDSIGNAL
    input wire fifo_clk_i,  // these four only with HasFifo
    input wire fifo_rxf_n_i,
    input wire fifo_txe_n_i,
    input wire [7:0] fifo_data_i,
    // verilator lint_on UNUSEDSIGNAL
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
  typedef struct packed {
    logic command;
    logic restart;
    logic [7:0] value;
  } arrival_t;

  logic rst, session_rst;

  halfway_reset_synchronizer u_reset (
      .clk_i,
      .async_rst_i,
      .rst_o(rst)
  );

  // ---- Ports ----

  arrival_t from_uart, arrival;
  logic uart_valid, uart_ready, framing_error, on_fifo, up_valid, up_ready;
  logic [7:0] uart_byte, up_byte;
  // verilator lint_off UNUSEDSIGNAL
  logic queue_room;  // a UART cannot wait for it
  // verilator lint_on UNUSEDSIGNAL

  halfway_uart_receiver #(
      .ClockMhz(ClockMhz),
      .Mbaud(Mbaud)
  ) u_receiver (
      .clk_i,
      .rst_i(rst),
      .line_i(uart_rx_i),
      .valid_o(uart_valid),
      .byte_o(uart_byte),
      .framing_error_o(framing_error)
  );

  halfway_unescaper u_uart_unescaper (
      .clk_i,
      .rst_i(rst),
      .valid_i(uart_valid),
      .byte_i(uart_byte),
      .command_o(from_uart.command),
      .restart_o(from_uart.restart),
      .byte_o(from_uart.value)
  );

  halfway_uart_transmitter #(
      .ClockMhz(ClockMhz),
      .Mbaud(Mbaud)
  ) u_transmitter (
      .clk_i,
      .rst_i(rst),
      .valid_i(up_valid && !on_fifo),
      .ready_o(uart_ready),
      .byte_i(up_byte),
      .line_o(uart_tx_o)
  );

  if (HasFifo != 0) begin : g_fifo
    arrival_t from_fifo;
    logic down_valid, down_ready_q, fifo_ready, picks_fifo;
    logic [7:0] down_byte;

    halfway_fifo_port u_port (
        .clk_i,
        .async_rst_i,
        .fifo_clk_i,
        .fifo_rxf_n_i,
        .fifo_txe_n_i,
        .fifo_data_i,
        .fifo_rd_n_o,
        .fifo_wr_n_o,
        .fifo_oe_n_o,
        .fifo_data_o,
        .fifo_drive_o,
        .down_valid_o(down_valid),
        .down_ready_i(down_ready_q),
        .down_byte_o(down_byte),
        .up_valid_i(up_valid && on_fifo),
        .up_ready_o(fifo_ready),
        .up_byte_i(up_byte)
    );

    halfway_unescaper u_unescaper (
        .clk_i,
        .rst_i(rst),
        .valid_i(down_valid && down_ready_q),
        .byte_i(down_byte),
        .command_o(from_fifo.command),
        .restart_o(from_fifo.restart),
        .byte_o(from_fifo.value)
    );

    assign picks_fifo = from_fifo.restart || (on_fifo && !from_uart.restart);
    assign up_ready = on_fifo ? fifo_ready : uart_ready;

    always_ff @(posedge clk_i) begin
      arrival <= picks_fifo ? from_fifo : from_uart;
      on_fifo <= picks_fifo;
      down_ready_q <= queue_room || !on_fifo;
      if (rst) {on_fifo, arrival.restart} <= '0;
    end
  end else begin : g_uart_only
    assign {arrival, on_fifo, up_ready} = {from_uart, 1'b0, uart_ready};
    assign {fifo_rd_n_o, fifo_wr_n_o, fifo_oe_n_o, fifo_drive_o, fifo_data_o} = {3'b111, 9'b0};
  end

  // ---- The session ----

  logic overrun, damaged, beat, hold_counts, credit_bit_q, progress_q;
  logic [CreditBits-1:0] credit;
  counts_t counts;

  halfway_command_queue #(
      .AddressBits(QueueBits)
  ) u_queue (
      .clk_i,
      .rst_i(session_rst),
      .push_i(arrival.command),
      .byte_i(arrival.value),
      .room_o(queue_room),
      .overrun_o(overrun),
      .credit_o(credit),
      .valid_o(command_valid_o),
      .ready_i(command_ready_i),
      .word_o(command_data_o)
  );

  // A credit also goes out on each beat that follows progress, so a slow frame is never silent.
  always_ff @(posedge clk_i) begin
    core_rst_o <= session_rst;
    credit_bit_q <= credit[0];
    progress_q <= !session_rst && ((progress_q && !beat) || (command_valid_o && command_ready_i));
  end

  halfway_framer #(
      .ClockMhz(ClockMhz),
      .QueueBits(QueueBits)
  ) u_framer (
      .clk_i,
      .rst_i(rst),
      .restart_i(arrival.restart),
      .tag_i(arrival.value[TagBits-1:0]),
      .on_fifo_i(on_fifo),
      .session_rst_o(session_rst),
      .credit_due_i((credit[0] != credit_bit_q && !on_fifo) || (beat && progress_q)),
      .credit_i(credit),
      .counts_i(counts),
      .hold_counts_o(hold_counts),
      .reply_valid_i,
      .reply_ready_o,
      .reply_data_i,
      .reply_last_i,
      .damaged_o(damaged),
      .valid_o(up_valid),
      .ready_i(up_ready),
      .byte_o(up_byte)
  );

  halfway_counters u_counters (
      .clk_i,
      .rst_i(session_rst),
      .start_i(arrival.command && arrival.value != 0),
      .hold_i(hold_counts),
      .command_stall_i(command_ready_i && !command_valid_o),
      .reply_stall_i(reply_valid_i && !reply_ready_o),
      .running_o(busy_o),
      .counts_o(counts)
  );

  halfway_heartbeat #(
      .ClockMhz(ClockMhz)
  ) u_heartbeat (
      .clk_i,
      .rst_i(rst),
      .error_i(framing_error || overrun || damaged),
      .beat_o(beat),
      .blink_o(alive_o),
      .error_o
  );
endmodule

`default_nettype wire
