// Takes beats of `Words` 32-bit words and gives the words one at a time, lowest first. A short
// queue cuts every path between the two sides.
`default_nettype none

module halfway_word_splitter #(
    parameter int Words = 1
) (
    input wire clk_i,
    input wire rst_i,
    input wire beat_valid_i,
    output logic beat_ready_o,
    input wire [32*Words-1:0] beat_i,
    output logic word_valid_o,
    input wire word_ready_i,
    output logic [31:0] word_o
);
  logic [32*Words-1:0] beat;
  logic [$clog2(Words+1)-1:0] index_q;
  logic last_word;

  assign last_word = Words == 1 || int'(index_q) == Words - 1;
  assign word_o = beat[32*(Words==1?0 : int'(index_q))+:32];

  always_ff @(posedge clk_i) begin
    if (word_valid_o && word_ready_i) index_q <= last_word ? '0 : index_q + 1'b1;
    if (rst_i) index_q <= '0;
  end

  halfway_fifo #(
      .Width(32 * Words),
      .AddressBits(4)
  ) u_beats (
      .clk_i,
      .rst_i,
      .push_i(beat_valid_i && beat_ready_o),
      .data_i(beat_i),
      .room_o(beat_ready_o),
      .valid_o(word_valid_o),
      .ready_i(word_ready_i && last_word),
      .data_o(beat)
  );
endmodule

`default_nettype wire
