// Sends 8N1 bytes with no gap between them. The line is a register.
`default_nettype none

module halfway_uart_transmitter #(
    parameter int ClockMhz = 100,
    parameter int Mbaud = 3
) (
    input wire clk_i,
    input wire rst_i,
    input wire valid_i,
    output logic ready_o,
    input wire [7:0] byte_i,
    output logic line_o
);
  logic tick, idle_q;
  logic [8:0] bits_q;  // the stop bit is the highest one that is set

  halfway_baud_timer #(
      .ClockMhz(ClockMhz),
      .Mbaud(Mbaud)
  ) u_timer (
      .clk_i,
      .hold_i(rst_i),
      .tick_o(tick)
  );

  assign ready_o = tick && idle_q;

  always_ff @(posedge clk_i) begin
    if (ready_o) {bits_q, line_o, idle_q} <= {1'b1, byte_i, !valid_i, !valid_i};
    else if (tick) {bits_q, line_o, idle_q} <= {1'b0, bits_q, bits_q[8:1] == 0};
    if (rst_i) {line_o, idle_q} <= '1;
  end
endmodule

`default_nettype wire
