// The nearest 8-bit level to a u0.16 colour, in sRGB or linearly. No entry of the table spans two
// changes of level, so one carry rounds exactly. Latency: LevelLatency.
`default_nettype none

module halfway_level_encoder
  import halfway_format_pkg::*;
  import halfway_tables_pkg::*;
(
    input wire clk_i,
    input wire srgb_i,  // steady while colours pass
    input wire [ColorBits-1:0] color_i,
    output logic [7:0] level_o
);
  localparam int HalfBits = SrgbDarkBits - SrgbDarkStepBits;

  typedef struct packed {
    logic [7:0] level;
    logic [SrgbBrightStepBits-1:0] carries;  // when added to an offset past the change of level
  } entry_t;

  logic [$bits(entry_t)-1:0] entries[2**(HalfBits+1)];
  entry_t s1_entry_q, s2_entry_q;
  logic dark;
  logic [HalfBits:0] index;
  logic [SrgbBrightStepBits-1:0] s1_offset_q, s2_offset_q;
  logic [ColorBits-1:0] s1_color_q;
  logic [7:0] s2_linear_q;

  initial
    for (int i = 0; i < 2 ** (HalfBits + 1); i++)
      entries[i] = SrgbTable[i] ^ $bits(entry_t)'(2 ** SrgbBrightStepBits - 1);

  assign dark = color_i >> SrgbDarkBits == 0;
  assign index = {!dark, HalfBits'(color_i >> (dark ? SrgbDarkStepBits : SrgbBrightStepBits))};

  always_ff @(posedge clk_i) begin
    s1_entry_q <= entries[index];
    s1_offset_q <= dark ? SrgbBrightStepBits'(color_i[SrgbDarkStepBits-1:0]) :
        color_i[SrgbBrightStepBits-1:0];
    s1_color_q <= color_i;
    {s2_entry_q, s2_offset_q} <= {s1_entry_q, s1_offset_q};
    // 255 c + 1/2 is 256 c - (c - 1/2), and flipping the top bit subtracts the half.
    s2_linear_q <= 8'(({s1_color_q, 8'b0} -
                       {{9{!s1_color_q[ColorBits-1]}}, s1_color_q[ColorBits-2:0]}) >> ColorBits);
    level_o <= srgb_i ? 8'((s2_entry_q + $bits(
        entry_t
    )'(s2_offset_q)) >> SrgbBrightStepBits) : s2_linear_q;
  end
endmodule

`default_nettype wire
