// An output pin's register. A board replaces this with the one in its IO cell.
`default_nettype none

module halfway_output_cell (
    input wire clk_i,
    input wire set_i,  // asynchronous
    input wire value_i,
    output logic pin_o
);
  always_ff @(posedge clk_i or posedge set_i) begin
    if (set_i) pin_o <= 1'b1;
    else pin_o <= value_i;
  end
endmodule

`default_nettype wire
