// The compact core's memory in the form that Yosys maps to three of the UP5K's SPRAMs, side by side.
`default_nettype none

module halfway_compact_memory
  import halfway_microcode_pkg::*;
  import halfway_compact_pkg::*;
(
    input wire clk_i,
    input wire access_t access_i,
    output logic [EntryBits-1:0] word_o
);
  (* ram_style = "huge" *) logic [EntryBits-1:0] words_q[2**MemoryBits];

  always_ff @(posedge clk_i) begin
    if (access_i.write) words_q[access_i.address] <= access_i.data;
    else word_o <= words_q[access_i.address];
  end
endmodule

`default_nettype wire
