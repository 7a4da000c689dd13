// The queue between two clocks never loses, repeats or reorders a byte, whatever the clocks do and
// whenever reset comes. Each pointer that crosses changes one bit at a time, so a register that
// catches it changing gets the old value or the new, and free clocks cover both.

`default_nettype none

module halfway_crossing_proof (
    input wire write_clk_i,
    input wire read_clk_i,
    input wire async_rst_i,
    input wire wants_push_i,
    input wire ready_i
);
  localparam int Depth = 16;
  localparam int Reserve = 3;

  typedef logic [4:0] count_t;

  count_t pushed_q, popped_q, seen, last_written_gray_q, last_read_gray_q;
  count_t [6:0] order;
  logic [Reserve-1:1] rooms_q;
  logic [7:0] data;
  logic write_rst, read_rst, room, push, valid, stalled_q;

  assign push = wants_push_i && rooms_q[Reserve-1];

  halfway_reset_synchronizer u_write_reset (
      .clk_i(write_clk_i),
      .async_rst_i,
      .rst_o(write_rst)
  );
  halfway_reset_synchronizer u_read_reset (
      .clk_i(read_clk_i),
      .async_rst_i,
      .rst_o(read_rst)
  );
  halfway_crossing #(
      .Reserve(Reserve)
  ) u_queue (
      .write_clk_i,
      .write_rst_i(write_rst),
      .push_i(push),
      .byte_i(8'(pushed_q)),
      .room_o(room),
      .read_clk_i,
      .read_rst_i(read_rst),
      .valid_o(valid),
      .ready_i,
      .byte_o(data)
  );

  always_ff @(posedge write_clk_i or posedge write_rst) begin
    if (write_rst) begin
      {pushed_q, rooms_q, last_written_gray_q} <= '0;
    end else begin
      pushed_q <= pushed_q + count_t'(push);
      rooms_q <= {rooms_q[Reserve-2:1], room};
      last_written_gray_q <= u_queue.written_gray_q;
    end
  end

  always_ff @(posedge read_clk_i or posedge read_rst) begin
    if (read_rst) begin
      {popped_q, stalled_q, last_read_gray_q} <= '0;
    end else begin
      popped_q <= popped_q + count_t'(valid && ready_i);
      stalled_q <= valid && !ready_i;
      last_read_gray_q <= u_queue.read_gray_q;
    end
  end

  // Any one byte, by its number; so all of them.
  count_t watched_q;
  always_ff @(posedge write_clk_i) watched_q <= watched_q;

  function automatic count_t from_gray(count_t gray);
    for (int i = 0; i < $bits(count_t); i++) from_gray[i] = ^(gray >> i);
  endfunction

  function automatic logic at_most_one_bit(count_t bits);
    return (bits & (bits - 1'b1)) == 0;
  endfunction

  // Every copy of a pointer, from the stalest to the newest, as its lead on the stalest.
  assign seen = u_queue.read_seen_q;
  assign order = {
    u_queue.written_q - seen,
    from_gray(u_queue.written_sync_q[0]) - seen,
    from_gray(u_queue.written_sync_q[1]) - seen,
    u_queue.read_q - seen,
    from_gray(u_queue.read_sync_q[0]) - seen,
    from_gray(u_queue.read_sync_q[1]) - seen,
    count_t'(0)
  };

  always_comb begin
    if (valid && popped_q == watched_q) assert (data == 8'(watched_q));
    if (stalled_q) assert (valid);
    assert (at_most_one_bit(u_queue.written_gray_q ^ last_written_gray_q));
    assert (at_most_one_bit(u_queue.read_gray_q ^ last_read_gray_q));
    cover (stalled_q);
    cover (popped_q == 1);

    // What induction needs to know of the inside.
    assert (u_write_reset.running_q inside {3'b000, 3'b001, 3'b011, 3'b111});
    assert (u_read_reset.running_q inside {3'b000, 3'b001, 3'b011, 3'b111});
    assert (u_queue.written_q == pushed_q && from_gray(u_queue.written_gray_q) == pushed_q);
    assert (u_queue.read_q == popped_q + count_t'(valid));
    assert (from_gray(u_queue.read_gray_q) == u_queue.read_q);
    assert (int'(order[6]) + int'(room) + $countones(rooms_q) <= Depth);
    for (int i = 1; i < 7; i++) assert (order[i-1] <= order[i]);
    if (count_t'(watched_q - u_queue.read_q) < count_t'(pushed_q - u_queue.read_q))
      assert (u_queue.bytes_q[watched_q[3:0]] == 8'(watched_q));
  end
endmodule

`default_nettype wire
