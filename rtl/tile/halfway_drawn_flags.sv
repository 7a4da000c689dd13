// One flag for each of a lane's samples in both tile buffers: whether anything has been drawn
// there. Reading a tile back clears its flags, so neither depth nor colour ever needs clearing.
// Each buffer is a memory of its own, which the lane and the reader own in turn.
`default_nettype none

module halfway_drawn_flags
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int WordBits = 8  // of the address of eight samples
) (
    input wire clk_i,

    // The lane's side. An address is buffer, word, half. Latency: 2.
    input wire [WordBits+1:0] test_address_i,
    output samples_t drawn_o,
    input wire samples_t mark_i,
    input wire [WordBits+1:0] mark_address_i,

    // The reader's side, by buffer. Latency: 2.
    input wire [1:0] take_i,
    input wire [WordBits-1:0] take_word_i,
    output logic [GroupSize-1:0] taken_o
);
  logic [1:0][1:0][MaxSamples-1:0] s2_flags_q;
  logic [1:0] s1_take_q;
  logic [WordBits-1:0] s1_take_word_q;
  logic s2_taken_buffer_q;
  logic [1:0] s1_tested_q, s2_tested_q;  // buffer and half

  for (genvar b = 0; b < 2; b++) begin : g_buffer
    // The depth test ignores the flags that are being written, and no others are disturbed.
    (* no_rw_check *) logic [GroupSize-1:0] flags_q[2**WordBits];
    logic [GroupSize-1:0] s1_flags_q, changed;
    logic [WordBits-1:0] read_word, write_word;
    samples_t marks;

    assign marks = mark_address_i[WordBits+1] == 1'(b) ? mark_i : '0;
    assign read_word = take_i[b] ? take_word_i : test_address_i[WordBits:1];
    assign write_word = s1_take_q[b] ? s1_take_word_q : mark_address_i[WordBits:1];
    assign changed = s1_take_q[b] ? '1 : GroupSize'(marks) << MaxSamples * mark_address_i[0];

    always_ff @(posedge clk_i) begin
      for (int i = 0; i < GroupSize; i++) if (changed[i]) flags_q[write_word][i] <= !s1_take_q[b];
      s1_flags_q <= flags_q[read_word];
      s2_flags_q[b] <= s1_flags_q;
    end
  end

  always_ff @(posedge clk_i) begin
    {s1_take_q, s1_take_word_q} <= {take_i, take_word_i};
    s2_taken_buffer_q <= s1_take_q[1];
    s1_tested_q <= {test_address_i[WordBits+1], test_address_i[0]};
    s2_tested_q <= s1_tested_q;
  end

  assign drawn_o = s2_flags_q[s2_tested_q[1]][s2_tested_q[0]];
  assign taken_o = s2_flags_q[s2_taken_buffer_q];
endmodule

`default_nettype wire
