// The queue never loses, repeats or reorders a word, holds an offer still, and does not overflow
// for a writer that learns of `room_o` as late as its reserve allows. The words are numbered; the
// queue never looks at them, so that stands for any data.
`default_nettype none

module halfway_fifo_proof #(
    parameter int AddressBits = 2,
    parameter bit Pulled = 0
) (
    input wire clk_i,
    input wire rst_i,
    input wire wants_push_i,
    input wire ready_i
);
  localparam int Depth = 2 ** AddressBits;
  localparam bit Deep = Depth > 16;

  typedef logic [AddressBits:0] count_t;

  count_t pushed_q, popped_q, data, held_q, stored;
  logic started_q = 1'b0;
  logic room, room_q, push, valid, pop, stalled_q;

  assign push = wants_push_i && room_q;
  assign pop = valid && (Pulled || ready_i);
  assign stored = u_fifo.written_q - u_fifo.read_q;

  halfway_fifo #(
      .Width($bits(count_t)),
      .AddressBits(AddressBits),
      .Reserve(2),
      .Pulled(Pulled)
  ) u_fifo (
      .clk_i,
      .rst_i,
      .push_i(push),
      .data_i(pushed_q),
      .room_o(room),
      .valid_o(valid),
      .ready_i,
      .data_o(data)
  );

  always_ff @(posedge clk_i) begin
    started_q <= 1'b1;
    pushed_q <= pushed_q + count_t'(push);
    popped_q <= popped_q + count_t'(pop);
    {room_q, stalled_q, held_q} <= {room, valid && !pop, data};
    if (rst_i) {pushed_q, popped_q, room_q, stalled_q} <= '0;
  end

  always_comb begin
    if (!started_q) assume (rst_i);
    if (started_q) begin
      if (valid) assert (data == popped_q);
      if (stalled_q) assert (valid && data == held_q);
      if (push) assert (int'(stored) < Depth);
      cover (int'(stored) == Depth || (Deep && valid && popped_q == 3));
      cover (pop && popped_q == 5);

      // What induction needs to know of the inside.
      assert (u_fifo.written_q == pushed_q);
      assert (u_fifo.read_q == popped_q + count_t'(u_fifo.head_valid_q) + count_t'(Deep && valid));
      assert (int'(stored) + int'(room) + int'(room_q) <= Depth);
      if (u_fifo.filled_q) assert (stored != 0);
      if (u_fifo.head_valid_q) assert (u_fifo.head == u_fifo.read_q - 1'b1);
      for (int i = 0; i < Depth; i++) begin
        if (i < int'(stored)) begin
          assert (u_fifo.u_words.words_q[AddressBits'(u_fifo.read_q+count_t'(i))] ==
                  u_fifo.read_q + count_t'(i));
        end
      end
    end
  end
endmodule

`default_nettype wire
