// The ULX3S: clock, LEDs, shell and core, and on the 85F the pins of an FT232H breakout.
`default_nettype none

module halfway_ulx3s (
    input wire clk_25mhz_i,
`ifdef HAS_FIFO
    input wire fifo_clk_i,
    input wire fifo_rxf_n_i,
    input wire fifo_txe_n_i,
    output logic fifo_rd_n_o,
    output logic fifo_wr_n_o,
    output logic fifo_oe_n_o,
    inout wire [7:0] fifo_data_io,
`endif
    input wire uart_rx_i,
    output logic uart_tx_o,
    output logic [2:0] led_o
);
  // The oscillator runs at a multiple of 25 MHz between 400 and 800, and a second output feeds
  // 25 MHz back. That makes any multiple of 5 MHz exactly, with no input divider to add jitter.
  localparam int ClockMhz = `CLOCK_MHZ;
  localparam int Divider = 5 * ((ClockMhz + 79) / ClockMhz);
  localparam int FeedbackDivider = ClockMhz * Divider / 25;

  if (ClockMhz % 5 != 0) begin : g_bad_clock
    $error("the clock must be a multiple of 5 MHz");
  end

  logic clk, feedback, locked;

  (* ICP_CURRENT = "12", LPF_RESISTOR = "8", MFG_ENABLE_FILTEROPAMP = "1", MFG_GMCREF_SEL = "2" *)
  EHXPLLL #(
      .CLKI_DIV(1),
      .CLKFB_DIV(1),
      .FEEDBK_PATH("CLKOP"),
      .CLKOP_ENABLE("ENABLED"),
      .CLKOP_DIV(FeedbackDivider),
      .CLKOP_CPHASE(FeedbackDivider - 1),
      .CLKOS_ENABLE("ENABLED"),
      .CLKOS_DIV(Divider),
      .CLKOS_CPHASE(Divider - 1)
  ) u_pll (
      .CLKI(clk_25mhz_i),
      .CLKFB(feedback),
      .RST(1'b0),
      .STDBY(1'b0),
      .PLLWAKESYNC(1'b0),
      .CLKOP(feedback),
      .CLKOS(clk),
      .LOCK(locked)
  );

`ifdef HAS_FIFO
  logic [7:0] fifo_data_in, fifo_data_out;
  logic fifo_drive;

  for (genvar i = 0; i < 8; i++) begin : g_data
    BB u_pin (
        .B(fifo_data_io[i]),
        .I(fifo_data_out[i]),
        .T(!fifo_drive),
        .O(fifo_data_in[i])
    );
  end
`endif

  halfway_system u_system (
      .clk_i(clk),
      .async_rst_i(!locked),
`ifdef HAS_FIFO
      .fifo_clk_i,
      .fifo_rxf_n_i,
      .fifo_txe_n_i,
      .fifo_data_i(fifo_data_in),
      .fifo_rd_n_o,
      .fifo_wr_n_o,
      .fifo_oe_n_o,
      .fifo_data_o(fifo_data_out),
      .fifo_drive_o(fifo_drive),
`endif
      .uart_rx_i,
      .uart_tx_o,
      .alive_o(led_o[2]),
      .busy_o(led_o[1]),
      .error_o(led_o[0])
  );
endmodule

`default_nettype wire
