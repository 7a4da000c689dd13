// A pixel's tint from its shares of corners 1 and 2: red, green and blue on beats 0, 1 and 2.
// Beyond its triangle a tint may grow to twice its brightest corner. Latency: TintLatency.
`default_nettype none

module halfway_tint
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire multisample_i,
    input wire upload_t upload_i,
    input wire beat_t beat_i,
    input wire [DetailBits-1:0] slot_i,
    input wire shares_t shares_i,
    output logic [ColorBits:0] tint_o,  // u1.16
    output logic [5:0] exponent_o
);
  logic multisample;
  halfway_extra_flag u_multisample (
      .clk_i,
      .data_i(multisample_i),
      .data_o(multisample)
  );

  // verilator lint_off UNUSEDSIGNAL
  logic [32*TintWords-1:0] row;  // the record does not fill its last word
  // verilator lint_on UNUSEDSIGNAL
  tint_t tint;
  shares_t shares;
  logic signed [2*DspBits-1:0] to_second, to_third, change_q;
  logic [ColorBits-1:0] first;
  logic signed [2*DspBits-RatioBits+OutsideBits:0] value_q;

  halfway_detail_table #(
      .Words(TintWords)
  ) u_tints (
      .clk_i,
      .write_i(upload_i.to_tint),
      .upload_i,
      .slot_i,
      .row_i(beat_i),
      .words_o(row)
  );
  halfway_delay #(
      .Width($bits(shares_t)),
      .Clocks(RomLatency)
  ) u_shares (
      .clk_i,
      .data_i(shares_i),
      .data_o(shares)
  );

  assign tint = $bits(tint)'(row);

  halfway_dsp u_to_second (
      .clk_i,
      .a_i(shares[1]),
      .b_i(DspBits'(tint.to_second)),
      .product_o(to_second)
  );
  halfway_dsp u_to_third (
      .clk_i,
      .a_i(shares[2]),
      .b_i(DspBits'(tint.to_third)),
      .product_o(to_third)
  );
  halfway_delay #(
      .Width(ColorBits),
      .Clocks(DspLatency + 1)
  ) u_first (
      .clk_i,
      .data_i(tint.first),
      .data_o(first)
  );
  halfway_delay #(
      .Width(6),
      .Clocks(TintLatency - RomLatency)
  ) u_exponent (
      .clk_i,
      .data_i(tint.exponent),
      .data_o(exponent_o)
  );

  always_ff @(posedge clk_i) begin
    change_q <= to_second + to_third;
    value_q <= $bits(
        value_q
    )'(multisample ? change_q >>> RatioBits - 1 - OutsideBits : change_q >>> RatioBits - 1) + $bits(
        value_q
    )'(first);
    tint_o <= value_q < 0 ? '0 : value_q >> ColorBits + 1 != 0 ? '1 : value_q[ColorBits:0];
  end
endmodule

`default_nettype wire
