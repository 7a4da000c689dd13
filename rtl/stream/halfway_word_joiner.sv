// Gathers 32-bit words into beats of `Words`, lowest first, and queues them. A packet's last word
// ends its beat, whose other words are zero. `room_o` promises `Reserve` more pushes.
`default_nettype none

module halfway_word_joiner #(
    parameter int Words = 1,
    parameter int Reserve = 1
) (
    input wire clk_i,
    input wire rst_i,
    input wire push_i,
    input wire [31:0] word_i,
    input wire last_i,
    output logic room_o,
    output logic beat_valid_o,
    input wire beat_ready_i,
    output logic [32*Words-1:0] beat_o,
    output logic beat_last_o
);
  logic [Words-1:0][31:0] beat_q;
  logic [$clog2(Words+1)-1:0] index_q;
  logic ends_beat, whole_q, last_q;

  assign ends_beat = last_i || int'(index_q) == Words - 1;

  always_ff @(posedge clk_i) begin
    if (push_i) begin
      for (int i = 0; i < Words; i++) begin
        if (int'(index_q) <= i) beat_q[i] <= int'(index_q) == i ? word_i : '0;
      end
      index_q <= ends_beat ? '0 : index_q + 1'b1;
    end
    whole_q <= push_i && ends_beat;
    last_q <= last_i;
    if (rst_i) {index_q, whole_q} <= '0;
  end

  halfway_fifo #(
      .Width(32 * Words + 1),
      .AddressBits(4),
      .Reserve(Reserve + 1)
  ) u_beats (
      .clk_i,
      .rst_i,
      .push_i(whole_q),
      .data_i({last_q, beat_q}),
      .room_o,
      .valid_o(beat_valid_o),
      .ready_i(beat_ready_i),
      .data_o({beat_last_o, beat_o})
  );
endmodule

`default_nettype wire
