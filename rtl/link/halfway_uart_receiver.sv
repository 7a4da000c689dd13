// Receives 8N1 bytes. It needs four samples a bit; where the clock gives fewer, as at 12 Mbaud and
// 36 MHz, it samples on both edges and each start bit picks the edge that is nearer mid-bit.
`default_nettype none

module halfway_uart_receiver #(
    parameter int ClockMhz = 100,
    parameter int Mbaud = 3
) (
    input wire clk_i,
    input wire rst_i,
    input wire line_i,
    output logic valid_o,
    output logic [7:0] byte_o,
    output logic framing_error_o
);
  if (ClockMhz < 2 * Mbaud) begin : g_bad_clock
    $error("the clock must be at least twice the baud rate");
  end

  logic early, late, early_q, late_q;

  if (ClockMhz < 4 * Mbaud) begin : g_both_edges
    halfway_ddr_input_cell u_pin (
        .clk_i,
        .pin_i(line_i),
        .rising_o(early),
        .falling_o(late)
    );
  end else begin : g_one_edge
    always_ff @(posedge clk_i) late <= line_i;
    assign early = late;
  end

  logic busy_q, use_late_q, last_late_q, tick, sample, stops, listens;
  logic [3:0] bit_q;  // 0 is the start bit and 9 the stop bit

  halfway_baud_timer #(
      .ClockMhz(ClockMhz),
      .Mbaud(Mbaud),
      .MidBit(1'b1)
  ) u_timer (
      .clk_i,
      .hold_i(listens),
      .tick_o(tick)
  );

  // Either way, the same number of samples after the first low one.
  assign sample = use_late_q ? last_late_q : early_q;

  // A sender that is a little fast can start a byte in the clock that ends the one before.
  assign stops = busy_q && tick && bit_q == 9;
  assign listens = !busy_q || stops;

  always_ff @(posedge clk_i) begin
    {early_q, late_q, last_late_q} <= {early, late, late_q};
    {valid_o, framing_error_o} <= {stops && sample, stops && !sample};
    if (listens) begin
      {busy_q, use_late_q, bit_q} <= {!late_q, !early_q, 4'd0};
    end else if (tick) begin
      bit_q <= bit_q + 1'b1;
      byte_o <= {sample, byte_o[7:1]};
      if (bit_q == 0 && sample) busy_q <= 1'b0;  // a glitch
    end
    if (rst_i) {busy_q, valid_o, framing_error_o} <= '0;
  end
endmodule

`default_nettype wire
