// An input register in an ECP5 IO cell, behind the delay that removes its hold time.
`default_nettype none

module halfway_input_cell (
    input wire clk_i,
    input wire pin_i,
    output logic value_o
);
  logic delayed;

  DELAYG #(
      .DEL_MODE("SCLK_ZEROHOLD")
  ) u_delay (
      .A(pin_i),
      .Z(delayed)
  );

  IFS1P3BX u_register (
      .SCLK(clk_i),
      .SP(1'b1),
      .PD(1'b0),
      .D(delayed),
      .Q(value_o)
  );
endmodule

`default_nettype wire
