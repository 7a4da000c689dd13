// A queue that ends a pipeline which cannot stall. In any clock with `room_o` high, `Reserve` more
// pushes will fit; with a reserve of 1, `room_o` is an ordinary ready. All outputs are registers.
// Latency from a push: 3 clocks, or 4 when deeper than 16. Throughput: one word a clock.
`default_nettype none

module halfway_fifo #(
    parameter int Width = 8,
    parameter int AddressBits = 4,
    parameter int Reserve = 1,
    // `ready_i` asks for a word, which comes a clock later, or two when deep, and is valid for one
    // clock only. That spares a wide queue an enable on every bit.
    parameter bit Pulled = 0
) (
    input wire clk_i,
    input wire rst_i,
    input wire push_i,
    input wire [Width-1:0] data_i,
    output logic room_o,
    output logic valid_o,
    input wire ready_i,
    output logic [Width-1:0] data_o
);
  localparam int Depth = 2 ** AddressBits;

  if (Reserve >= Depth) begin : g_bad_reserve
    $error("the reserve must leave some of the queue free");
  end

  // The extra bit tells full from empty.
  logic [AddressBits:0] written_q, read_q, stored;
  logic filled_q, read, head_valid_q, head_ready;
  logic [Width-1:0] head;

  assign stored = written_q - read_q;
  assign read = filled_q && (Pulled ? ready_i : !head_valid_q || head_ready);

  always_ff @(posedge clk_i) begin
    if (push_i) written_q <= written_q + 1'b1;
    if (read) read_q <= read_q + 1'b1;
    filled_q <= read ? stored != 1 : stored != 0;
    room_o <= stored < (AddressBits + 1)'(Depth - Reserve);
    head_valid_q <= read || (head_valid_q && !head_ready);
    if (rst_i) {written_q, read_q, filled_q, room_o, head_valid_q} <= '0;
  end

  halfway_ram #(
      .Width(Width),
      .AddressBits(AddressBits)
  ) u_words (
      .clk_i,
      .write_i(push_i),
      .write_address_i(written_q[AddressBits-1:0]),
      .write_data_i(data_i),
      .read_i(Pulled || read),
      .read_address_i(read_q[AddressBits-1:0]),
      .read_data_o(head)
  );

  // A deep queue may become a block RAM, whose slow output needs a register of its own.
  if (Depth > 16) begin : g_registered
    assign head_ready = Pulled || !valid_o || ready_i;
    always_ff @(posedge clk_i) begin
      if (head_ready) {valid_o, data_o} <= {head_valid_q, head};
      if (rst_i) valid_o <= 1'b0;
    end
  end else begin : g_direct
    assign {head_ready, valid_o, data_o} = {Pulled || ready_i, head_valid_q, head};
  end

`ifndef SYNTHESIS
  logic was_reset_q = 1'b0;

  always_ff @(posedge clk_i) begin
    if (rst_i) was_reset_q <= 1'b1;
    if (was_reset_q && !rst_i && push_i) assert (stored < (AddressBits + 1)'(Depth));
  end
`endif
endmodule

`default_nettype wire
