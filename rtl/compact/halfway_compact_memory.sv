// The compact core's memory: one port, and a word read a clock after its address. Each part keeps
// only the bits that its words need, which is what fits an LFE5U-12F's block RAM.
// boards/ice40/ has one to replace it.
`default_nettype none

module halfway_compact_memory
  import halfway_format_pkg::*;
  import halfway_microcode_pkg::*;
  import halfway_compact_pkg::*;
(
    input wire clk_i,
    input wire access_t access_i,
    output logic [EntryBits-1:0] word_o
);
  localparam int PartBits = 2 * TileBits;
  // Colours, depths and the wide and narrow parts. Depths come in two slices, because block
  // RAMs of this length are nine bits wide.
  localparam int Slices = 5;
  localparam int Widths[Slices] = '{24, 27, DepthBits + 1 - 27, EntryBits, NarrowBits};
  localparam int Parts[Slices] = '{0, 1, 1, 2, 3};

  logic [Slices-1:0][EntryBits-1:0] words;
  logic [1:0] part, part_q;
  logic [PartBits-1:0] address;
  logic is_tile;

  // Above the tile, wide and narrow words take turns in blocks of half a part.
  assign is_tile = access_i.address < MemoryBits'(CurvesAt);
  assign part = {!is_tile, is_tile ? access_i.address[PartBits] : access_i.address[PartBits-1]};
  assign address = {
    is_tile ? access_i.address[PartBits-1] : access_i.address[PartBits],
    access_i.address[PartBits-2:0]
  };

  for (genvar i = 0; i < Slices; i++) begin : g_slice
    localparam int Lowest = i == 2 ? Widths[1] : 0;
    logic [Widths[i]-1:0] word;

    halfway_ram #(
        .Width(Widths[i]),
        .AddressBits(PartBits)
    ) u_words (
        .clk_i,
        .write_i(access_i.write && part == 2'(Parts[i])),
        .write_address_i(address),
        .write_data_i(access_i.data[Lowest+:Widths[i]]),
        .read_i(1'b1),
        .read_address_i(address),
        .read_data_o(word)
    );
    assign words[i] = (i == 1 ? EntryBits'(word) : EntryBits'(signed'(word))) << Lowest;
  end

  always_ff @(posedge clk_i) part_q <= part;
  assign word_o = part_q == 0 ? words[0] :
      part_q == 1 ? words[1] | words[2] : part_q == 2 ? words[3] : words[4];
endmodule

`default_nettype wire
