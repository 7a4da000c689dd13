// A factor as a u0.18 number, saturating. A plain table is within 0.04%, a twentieth of a level
// at most. Latency: BrightnessLatency.
`default_nettype none

module halfway_brightness
  import halfway_format_pkg::*;
  import halfway_pkg::*;
  import halfway_tables_pkg::*;
(
    input wire clk_i,
    input wire factor_t factor_i,
    output logic [TermBits-1:0] value_o
);
  logic [ColorBits-1:0] powers[2**PowerIndexBits];
  logic [ColorBits-1:0] s1_mantissa_q, s2_mantissa_q;
  logic [LogBits-LogFraction-2:0] shift;
  logic [4:0] s1_shift_q, s2_shift_q;
  logic s1_full_q, s2_full_q;

  initial for (int i = 0; i < 2 ** PowerIndexBits; i++) powers[i] = PowerTable[i];

  assign shift = ~factor_i.log[LogBits-2:LogFraction];

  always_ff @(posedge clk_i) begin
    s1_mantissa_q <= powers[PowerIndexBits'(factor_i.log>>LogFraction-PowerIndexBits)];
    s1_shift_q <= factor_i.shines && shift >> 5 == 0 ? shift[4:0] : '1;
    s1_full_q <= factor_i.shines && !factor_i.log[LogBits-1];
    {s2_mantissa_q, s2_shift_q, s2_full_q} <= {s1_mantissa_q, s1_shift_q, s1_full_q};
    value_o <= s2_full_q ? '1 : {s2_mantissa_q, (TermBits - ColorBits)'(0)} >> s2_shift_q;
  end
endmodule

`default_nettype wire
