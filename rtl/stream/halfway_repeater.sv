// A register that synthesis may not merge with its twins. A signal that goes all over the chip gets
// one near each of its users, so that the long wire has a clock to itself.
`default_nettype none

module halfway_repeater #(
    parameter int Width = 1
) (
    input wire clk_i,
    input wire [Width-1:0] data_i,
    output logic [Width-1:0] data_o
);
  (* keep *) always_ff @(posedge clk_i) data_o <= data_i;
endmodule

`default_nettype wire
