// Ticks `Mbaud` times in every `ClockMhz` clocks, so the rate is exact even where the two do not
// divide. The first tick comes a whole bit after `hold_i` falls, or half a bit with `MidBit`.
`default_nettype none

module halfway_baud_timer #(
    parameter int ClockMhz = 100,
    parameter int Mbaud = 3,
    parameter bit MidBit = 1'b0
) (
    input wire clk_i,
    input wire hold_i,
    output logic tick_o
);
  localparam int Step = ClockMhz % Mbaud == 0 ? 1 : Mbaud;
  localparam int Period = ClockMhz * Step / Mbaud;
  localparam int Bits = $clog2(Period) + 1;

  // Counts down, so that its sign is the tick.
  logic [Bits-1:0] left_q;

  always_ff @(posedge clk_i) begin
    left_q <= left_q + Bits'(tick_o ? Period - Step : -Step);
    if (hold_i) left_q <= Bits'((MidBit ? (Period + 1) / 2 : Period) - Step - 1);
  end

  assign tick_o = left_q[Bits-1];
endmodule

`default_nettype wire
