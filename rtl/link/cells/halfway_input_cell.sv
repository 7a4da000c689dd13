// An input pin's register. A board replaces this with the one in its IO cell.
`default_nettype none

module halfway_input_cell (
    input wire clk_i,
    input wire pin_i,
    output logic value_o
);
  always_ff @(posedge clk_i) value_o <= pin_i;
endmodule

`default_nettype wire
