// The iCEBreaker: clock, LEDs, shell and core. Green blinks when idle and is steady when busy.
`default_nettype none

module halfway_icebreaker (
    input wire clk_12mhz_i,
    input wire uart_rx_i,
    output logic uart_tx_o,
    output logic led_green_n_o,
    output logic led_red_n_o
);
  logic clk, locked, alive, busy, error;

  // 12 MHz * (DIVF + 1) / 16, which makes any multiple of 3 MHz from 36 to 66.
  SB_PLL40_PAD #(
      .FEEDBACK_PATH("SIMPLE"),
      .DIVR(4'd0),
      .DIVF(7'(`CLOCK_MHZ * 16 / 12 - 1)),
      .DIVQ(3'd4),
      .FILTER_RANGE(3'd1)
  ) u_pll (
      .PACKAGEPIN(clk_12mhz_i),
      .RESETB(1'b1),
      .BYPASS(1'b0),
      .PLLOUTGLOBAL(clk),
      .LOCK(locked)
  );

  halfway_system u_system (
      .clk_i(clk),
      .async_rst_i(!locked),
      .uart_rx_i,
      .uart_tx_o,
      .alive_o(alive),
      .busy_o(busy),
      .error_o(error)
  );

  assign led_green_n_o = !(alive || busy);
  assign led_red_n_o = !error;
endmodule

`default_nettype wire
