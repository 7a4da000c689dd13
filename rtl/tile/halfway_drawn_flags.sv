// One flag for each of a lane's pixels in both tile buffers: whether anything has been drawn
// there. Reading a tile back clears its flags, so neither depth nor colour ever needs clearing.
// Each buffer is a memory of its own, which the lane and the reader own in turn.
`default_nettype none

module halfway_drawn_flags
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int WordBits = 8  // of the address of a group
) (
    input wire clk_i,

    // The lane's side. An address is buffer, word, pixel. Latency: 2.
    input wire [WordBits+GroupBits:0] test_address_i,
    output logic drawn_o,
    input wire mark_i,
    input wire [WordBits+GroupBits:0] mark_address_i,

    // The reader's side, by buffer. Latency: TileReadLatency.
    input wire [1:0] take_i,
    input wire [WordBits-1:0] take_word_i,
    output logic [GroupSize-1:0] taken_o
);
  logic [1:0][GroupSize-1:0] s2_flags_q;
  logic [1:0] s1_take_q;
  logic [WordBits-1:0] s1_take_word_q;
  logic s2_taken_buffer_q;
  logic [GroupBits:0] s1_tested_q, s2_tested_q;  // buffer and pixel

  for (genvar b = 0; b < 2; b++) begin : g_buffer
    // The depth test ignores the one flag that is being written, and no other is disturbed.
    (* no_rw_check *) logic [GroupSize-1:0] flags_q[2**WordBits];
    logic [GroupSize-1:0] s1_flags_q, changed;
    logic [WordBits-1:0] read_word, write_word;
    logic marking;

    assign marking = mark_i && mark_address_i[WordBits+GroupBits] == 1'(b);
    assign read_word = take_i[b] ? take_word_i : test_address_i[GroupBits+:WordBits];
    assign write_word = s1_take_q[b] ? s1_take_word_q : mark_address_i[GroupBits+:WordBits];
    assign changed = s1_take_q[b] ? '1 : GroupSize'(marking) << mark_address_i[GroupBits-1:0];

    always_ff @(posedge clk_i) begin
      for (int i = 0; i < GroupSize; i++) if (changed[i]) flags_q[write_word][i] <= !s1_take_q[b];
      s1_flags_q <= flags_q[read_word];
      s2_flags_q[b] <= s1_flags_q;
    end
  end

  always_ff @(posedge clk_i) begin
    {s1_take_q, s1_take_word_q} <= {take_i, take_word_i};
    s2_taken_buffer_q <= s1_take_q[1];
    s1_tested_q <= {test_address_i[WordBits+GroupBits], test_address_i[GroupBits-1:0]};
    s2_tested_q <= s1_tested_q;
  end

  assign drawn_o = s2_flags_q[s2_tested_q[GroupBits]][s2_tested_q[GroupBits-1:0]];
  assign taken_o = s2_flags_q[s2_taken_buffer_q];
endmodule

`default_nettype wire
