// log2(2^a + 2^b): the larger, plus a curve of the gap between them. Latency: LogAddLatency.
`default_nettype none

module halfway_log_add
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire log_t a_i,
    input wire log_t b_i,
    output log_t sum_o
);
  localparam int GapBits = SoftplusRangeBits + LogFraction;

  log_t s1_a_q, s1_b_q, larger;
  logic [LogBits:0] s1_a_ahead_q, s1_b_ahead_q, gap;
  logic [GapBits-1:0] s2_closeness_q;
  logic [FineFraction:0] extra;

  assign gap = s1_a_ahead_q[LogBits] ? s1_b_ahead_q : s1_a_ahead_q;

  always_ff @(posedge clk_i) begin
    s1_a_q <= a_i;
    s1_b_q <= b_i;
    s1_a_ahead_q <= (LogBits + 1)'(a_i) - (LogBits + 1)'(b_i);
    s1_b_ahead_q <= (LogBits + 1)'(b_i) - (LogBits + 1)'(a_i);
    s2_closeness_q <= gap >> GapBits != 0 ? '0 : ~gap[GapBits-1:0];
    sum_o <= larger + LogBits'(extra >> FineToLog - SoftplusScaleBits);
  end

  halfway_curve #(
      .Curve(CurveSoftplus),
      .Bits(GapBits)
  ) u_curve (
      .clk_i,
      .position_i(s2_closeness_q),
      .value_o(extra)
  );

  halfway_delay #(
      .Width(LogBits),
      .Clocks(1 + CurveLatency)
  ) u_larger (
      .clk_i,
      .data_i(s1_a_ahead_q[LogBits] ? s1_b_q : s1_a_q),
      .data_o(larger)
  );
endmodule

`default_nettype wire
