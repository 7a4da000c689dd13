// A host that keeps count as driver/protocol/line.c does never overruns the command queue, however
// late its bytes arrive and however many credits are delayed or skipped.
`default_nettype none

module halfway_credit_proof
  import halfway_format_pkg::*;
#(
    parameter int QueueBits = 12
) (
    input wire clk_i,
    input wire rst_i,
    input wire wants_send_i,
    input wire arrives_i,
    input wire [CreditBits-1:0] steps_i,  // of credit that the host hears of in this clock
    input wire ready_i
);
  localparam int Window = 2 ** QueueBits;
  localparam int StepBits = QueueBits - WindowStepBits;

  typedef logic [QueueBits:0] count_t;

  count_t unread_q, on_the_way_q, freed, unreported;
  logic [CreditBits-1:0] credit, heard_q;
  logic started_q = 1'b0;
  logic sends, push, overrun, valid;

  assign sends = wants_send_i && int'(unread_q) < Window;
  assign push = arrives_i && on_the_way_q != 0;
  assign freed = count_t'(steps_i) << StepBits;
  assign unreported = u_queue.read_q - (count_t'(heard_q) << StepBits);

  halfway_command_queue #(
      .AddressBits(QueueBits)
  ) u_queue (
      .clk_i,
      .rst_i,
      .push_i(push),
      .byte_i(8'b0),
      .room_o(),
      .overrun_o(overrun),
      .credit_o(credit),
      .valid_o(valid),
      .ready_i,
      .word_o()
  );

  always_ff @(posedge clk_i) begin
    started_q <= 1'b1;
    unread_q <= unread_q + count_t'(sends) - freed;
    on_the_way_q <= on_the_way_q + count_t'(sends) - count_t'(push);
    heard_q <= heard_q + steps_i;
    if (rst_i) {unread_q, on_the_way_q, heard_q} <= '0;
  end

  always_comb begin
    if (!started_q) assume (rst_i);
    assume (steps_i <= CreditBits'(credit - heard_q));
    if (started_q) begin
      assert (!overrun);
      assert (freed <= unread_q);  // else the driver would take a good credit for a damaged one
      cover (valid && on_the_way_q != 0);

      // What induction needs to know of the inside.
      assert (int'(unread_q) <= Window);
      assert (int'(unread_q) == int'(on_the_way_q) + int'(u_queue.stored_q) + int'(unreported));
      assert (u_queue.filled_q == (u_queue.stored_q != 0));
    end
  end
endmodule

`default_nettype wire
