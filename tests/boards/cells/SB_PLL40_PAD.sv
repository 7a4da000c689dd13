// An iCE40's PLL. It checks its settings, and then passes on the simulation's clock and reset.
`default_nettype none

module SB_PLL40_PAD #(
    parameter string FEEDBACK_PATH = "",
    parameter int DIVR = 0,
    DIVF = 0,
    DIVQ = 0,
    FILTER_RANGE = 0
) (
    input wire PACKAGEPIN,
    RESETB,
    BYPASS,
    output wire PLLOUTGLOBAL,
    LOCK
);
  localparam int OscillatorMhz = 12 * (DIVF + 1) / (DIVR + 1);

  initial assert (OscillatorMhz >= 533 && OscillatorMhz <= 1066);
  initial assert (OscillatorMhz == `CLOCK_MHZ << DIVQ);

  assign PLLOUTGLOBAL = halfway_board_netlist.clk_i;
  assign LOCK = !halfway_board_netlist.async_rst_i && RESETB && !BYPASS;
endmodule

`default_nettype wire
