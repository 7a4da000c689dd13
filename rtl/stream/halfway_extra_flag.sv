// A repeater for a flag that only a core with the extras can set. In a lean core it is a constant,
// so that synthesis removes all that depends on it.
`default_nettype none

module halfway_extra_flag
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire data_i,
    output logic data_o
);
  logic repeated;

  halfway_repeater u_repeater (
      .clk_i,
      .data_i,
      .data_o(repeated)
  );

  assign data_o = HasExtras && repeated;
endmodule

`default_nettype wire
