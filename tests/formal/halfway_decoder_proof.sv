// From any state, enough NOPs bring the decoder to the start of a command, if the rest of the core
// finishes its jobs. There is no reset: the first state is free, but for being one of the three.
`default_nettype none

module halfway_decoder_proof
  import halfway_format_pkg::*;
(
    input wire clk_i,
    input wire word_valid_i
);
  // The longest count, for each of three vertices at worst, and the waits of obeying.
  localparam int MostSteps = 64 + 2 * VertexWords + 8;

  logic word_ready, at_start;
  logic [6:0] steps_q = '0;

  assign at_start = u_decoder.state_q == 3'b001;

  halfway_decoder u_decoder (
      .clk_i,
      .rst_i(1'b0),
      .word_valid_i,
      .word_ready_o(word_ready),
      .word_i('0),
      .store_o(),
      .store_slot_o(),
      .store_vertex_o(),
      .draw_o(),
      .draw_ready_i(1'b1),
      .draw_slots_o(),
      .draw_batch_o(),
      .scissor_o(),
      .view_o(),
      .table_write_o(),
      .upload_o(),
      .job_valid_o(),
      .job_o(),
      .job_done_i(u_decoder.jobs_q != 0)
  );

  always_ff @(posedge clk_i) if (int'(steps_q) < MostSteps) steps_q <= steps_q + 1'b1;

  always_comb begin
    assume (word_valid_i);
    if (steps_q == 0)
      assume (at_start || u_decoder.state_q == 3'b010 || u_decoder.state_q == 3'b100);
    if (int'(steps_q) == MostSteps) assert (at_start && word_ready);
    cover (steps_q == 70 && !at_start);
  end
endmodule

`default_nettype wire
