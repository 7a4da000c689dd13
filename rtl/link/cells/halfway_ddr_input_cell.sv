// An input pin sampled on both edges of the clock. A board replaces this with its IO cell.
`default_nettype none

module halfway_ddr_input_cell (
    input wire clk_i,
    input wire pin_i,
    output logic rising_o,
    output logic falling_o
);
  always_ff @(posedge clk_i) rising_o <= pin_i;
  always_ff @(negedge clk_i) falling_o <= pin_i;
endmodule

`default_nettype wire
