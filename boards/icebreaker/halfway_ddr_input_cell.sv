// An iCE40 IO cell that samples its pin on both edges of the clock.
`default_nettype none

module halfway_ddr_input_cell (
    input wire clk_i,
    input wire pin_i,
    output logic rising_o,
    output logic falling_o
);
  SB_IO #(
      .PIN_TYPE(6'b0000_00),
      .PULLUP(1'b1)
  ) u_pin (
      .PACKAGE_PIN(pin_i),
      .INPUT_CLK(clk_i),
      .CLOCK_ENABLE(1'b1),
      .D_IN_0(rising_o),
      .D_IN_1(falling_o)
  );
endmodule

`default_nettype wire
