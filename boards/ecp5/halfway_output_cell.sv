// An output register in an ECP5 IO cell.
`default_nettype none

module halfway_output_cell (
    input wire clk_i,
    input wire set_i,
    input wire value_i,
    output logic pin_o
);
  OFS1P3BX u_register (
      .SCLK(clk_i),
      .SP(1'b1),
      .PD(set_i),
      .D(value_i),
      .Q(pin_o)
  );
endmodule

`default_nettype wire
