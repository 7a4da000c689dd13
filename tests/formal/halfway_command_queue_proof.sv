// While it is not overrun, the command queue never loses, repeats or reorders a byte. The proof
// follows one byte, which may be any, from its push to its place in a word.

`default_nettype none

module halfway_command_queue_proof (
    input wire clk_i,
    input wire rst_i,
    input wire wants_push_i,
    input wire [7:0] byte_i,
    input wire follows_i,
    input wire ready_i
);
  localparam int AddressBits = 6;

  typedef logic [AddressBits:0] count_t;

  count_t
      inside_q, before_q;  // bytes pushed and not popped: all, and those before the one followed
  logic [2:0] read, gathered;  // of the next word
  logic [7:0] followed_q;
  logic [3:0][7:0] word;
  logic started_q = 1'b0;
  logic following_q, push, valid, pop;

  assign push = wants_push_i && !u_queue.stored_q[AddressBits];
  assign pop = valid && ready_i;
  assign read = {u_queue.word_read_q, u_queue.read_q[1:0]};
  assign gathered = read - 3'(u_queue.head_valid_q);

  halfway_command_queue #(
      .AddressBits(AddressBits)
  ) u_queue (
      .clk_i,
      .rst_i,
      .push_i(push),
      .byte_i,
      .room_o(),
      .overrun_o(),
      .credit_o(),
      .valid_o(valid),
      .ready_i,
      .word_o(word)
  );

  always_ff @(posedge clk_i) begin
    started_q <= 1'b1;
    inside_q <= inside_q + count_t'(push) - count_t'({pop, 2'b0});
    before_q <= (following_q ? before_q : inside_q) - count_t'({pop, 2'b0});
    following_q <= following_q ? !(pop && before_q < 4) : push && follows_i;
    if (!following_q) followed_q <= byte_i;
    if (rst_i) {inside_q, following_q} <= '0;
  end

  logic [1:0] place;
  logic [AddressBits-1:0] address;

  assign place = 2'(before_q) - gathered[1:0];
  assign address = {u_queue.read_q[AddressBits-1:2], 2'b0} +
      AddressBits'(before_q - count_t'({u_queue.word_read_q, 2'b0}));

  always_comb begin
    if (!started_q) assume (rst_i);
    if (started_q) begin
      if (valid) assert (inside_q >= 4);
      if (valid && following_q && before_q < 4) assert (word[before_q[1:0]] == followed_q);
      cover (pop && following_q && before_q == 3);

      // What induction needs to know of the inside.
      assert (read <= 4 && gathered <= 4 && valid == (gathered == 4));
      assert (int'(u_queue.stored_q) <= 2 ** AddressBits);
      assert (u_queue.filled_q == (u_queue.stored_q != 0));
      assert (inside_q == u_queue.stored_q + count_t'(read));
      assert (u_queue.written_q == AddressBits'(u_queue.read_q + u_queue.stored_q));
      if (following_q) begin
        assert (before_q < inside_q);
        if (before_q < count_t'(gathered))
          assert (word[place] == followed_q);
          else if (before_q < count_t'(read))
            assert (u_queue.head_q == followed_q);
            else assert (u_queue.queue_bytes_q[address] == followed_q);
      end
    end
  end
endmodule

`default_nettype wire
