// The two mipmaps for a pixel, and the weight of the odd one: log2 of the longer derivative on the
// screen. Each derivative's square is (floor + slope * distance^2) / q^4, for which the driver
// has found the constants. The outputs stand for four beats. Latency: DetailLatency.
`default_nettype none

module halfway_level_of_detail
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire beat_t beat_i,
    input wire signed [TexturePlaneBits-1:0] value_i,
    input wire texture_axis_t axis_i,
    input wire [3:0] last_level_i,
    output logic [1:0][3:0] levels_o,  // by parity
    output logic [LogFraction:0] odd_weight_o
);
  localparam int LogAt = 1 + Log2Latency;
  localparam int SquareAt = LogAt + 1 + LogAddLatency;

  logic signed [TexturePlaneBits-1:0] operand_q;
  // verilator lint_off UNUSEDSIGNAL
  logarithm_t operand;  // only magnitudes matter
  // verilator lint_on UNUSEDSIGNAL
  logic signed [AxisLogBits-1:0] log_floor, log_slope;
  log_t floor_q, growth_q, square, earlier_q, longer_q, log_q, detail_q;
  logic [3:0] last_level, level_q;
  logic [LogFraction-1:0] fraction_q;

  halfway_log2 #(
      .Width(TexturePlaneBits),
      .Fraction(TextureLogFraction)
  ) u_log (
      .clk_i,
      .value_i(operand_q),
      .log_o(operand)
  );
  halfway_delay #(
      .Width(2 * AxisLogBits),
      .Clocks(LogAt)
  ) u_axis (
      .clk_i,
      .data_i({axis_i.log_floor, axis_i.log_slope}),
      .data_o({log_floor, log_slope})
  );
  halfway_log_add u_square (
      .clk_i,
      .a_i(floor_q),
      .b_i(growth_q),
      .sum_o(square)
  );
  // From beat 0 to beat 2.
  halfway_delay #(
      .Width(LogBits),
      .Clocks(SquareAt + 1 - LogAt + 2)
  ) u_log_q (
      .clk_i,
      .data_i(coarse_log(operand.log)),
      .data_o(log_q)
  );
  halfway_delay #(
      .Width(4),
      .Clocks(SquareAt + 2)
  ) u_last_level (
      .clk_i,
      .data_i(last_level_i),
      .data_o(last_level)
  );

  always_ff @(posedge clk_i) begin
    operand_q <= beat_i == 0 ? value_i : TexturePlaneBits'(axis_i.centre);
    floor_q <= LogBits'(log_floor);
    growth_q <= LogBits'(log_slope) + (coarse_log(operand.log) << 1);
    earlier_q <= square;
    longer_q <= square > earlier_q ? square : earlier_q;
    detail_q <= (longer_q >>> 1) - (log_q << 1);
    {level_q, fraction_q} <= detail_q < 0 ? '0 :
        detail_q[LogBits-1:LogFraction] >= (LogBits - LogFraction)'(last_level) ?
        {last_level, LogFraction'(0)} : (4 + LogFraction)'(detail_q);
    if (beat_i == beat_at(SquareAt + 3, 2)) begin
      levels_o <= {level_q | 4'd1, level_q + 4'(level_q[0])};
      odd_weight_o <= level_q[0] ? {1'b1, LogFraction'(0)} - fraction_q : {1'b0, fraction_q};
    end
  end
endmodule

`default_nettype wire
