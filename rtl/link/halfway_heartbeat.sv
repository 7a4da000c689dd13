// The shell's slow time: a beat every 2^18 clocks, a blink about once a second, and an error light
// that stays on for half a blink or more.
`default_nettype none

module halfway_heartbeat #(
    parameter int ClockMhz = 100
) (
    input wire clk_i,
    input wire rst_i,
    input wire error_i,
    output logic beat_o,
    output logic blink_o,
    output logic error_o
);
  localparam int BeatBit = 17;
  localparam int BlinkBit = $clog2(ClockMhz) + 19;

  logic [BlinkBit:0] time_q;
  logic beat_bit_q, fresh_error_q;

  assign beat_o = beat_bit_q && !time_q[BeatBit];

  always_ff @(posedge clk_i) begin
    time_q <= time_q + 1'b1;
    {beat_bit_q, blink_o} <= {time_q[BeatBit], time_q[BlinkBit]};
    if (blink_o != time_q[BlinkBit]) {error_o, fresh_error_q} <= {fresh_error_q, 1'b0};
    if (error_i) {error_o, fresh_error_q} <= '1;
    if (rst_i) {time_q, error_o, fresh_error_q} <= '0;
  end
endmodule

`default_nettype wire
