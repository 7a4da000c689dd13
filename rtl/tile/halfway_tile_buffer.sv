// One lane's rows of the tile: the depth test before lighting, and the colours after it. Colours
// are double-buffered, so one tile is read back while the next is drawn; depth needs one copy.
`default_nettype none

module halfway_tile_buffer
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int Lanes = 2,
    parameter int Lane = 0
) (
    input wire clk_i,
    input wire rst_i,

    // A site's batch matters here only for its buffer.
    // verilator lint_off UNUSEDSIGNAL
    input wire test_i,
    input wire site_t test_site_i,
    input wire [DepthBits-1:0] test_depth_i,
    output logic nearest_o,  // DepthTestLatency later

    input wire write_i,
    input wire site_t write_site_i,
    input wire pixel_t write_pixel_i,
    // verilator lint_on UNUSEDSIGNAL

    input wire tile_read_t read_i,
    output group_t group_o,  // TileReadLatency later
    output logic [GroupSize-1:0] drawn_o
);
  localparam int LaneBits = $clog2(Lanes);
  localparam int PixelAddressBits = 2 * TileBits - LaneBits;
  localparam int WordBits = PixelAddressBits - GroupBits;

  typedef logic [PixelAddressBits:0] address_t;  // under its buffer

  function automatic address_t address_of(logic buffer, tile_coordinate_t y, tile_coordinate_t x);
    return {buffer, (TileBits - LaneBits)'(y >> LaneBits), x};
  endfunction

  // ---- Depth ----

  typedef struct packed {
    logic valid;
    address_t address;
    logic [DepthBits-1:0] depth;
  } test_t;

  test_t tested, tests_q[1:DepthTestLatency];
  logic [DepthBits-1:0] s1_stored, s2_stored_q;
  logic [DepthTestLatency:1] s1_same_pixel_q, s1_not_nearer_q;
  logic s1_collided_q, s2_collided_q, s2_beaten_q, s2_drawn;
  logic [WordBits-1:0] read_word;
  logic reads_here;

  assign tested = {
    test_i, address_of(test_site_i.batch.buffer, test_site_i.y, test_site_i.x), test_depth_i
  };

  // The memory has not yet seen the last three fragments, so they are compared directly. Whether
  // they passed does not matter: if not, something nearer still beats this one too.
  always_ff @(posedge clk_i) begin
    for (int i = 1; i <= DepthTestLatency; i++) begin
      tests_q[i] <= i == 1 ? tested : tests_q[i==1?1 : i-1];
      s1_same_pixel_q[i] <= tests_q[i].valid && tests_q[i].address == tested.address;
      s1_not_nearer_q[i] <= tested.depth <= tests_q[i].depth;
    end
    s1_collided_q <= nearest_o;
    s2_collided_q <= s1_collided_q && s1_same_pixel_q[DepthTestLatency];
    s2_beaten_q <= (s1_same_pixel_q & s1_not_nearer_q) != 0;
    s2_stored_q <= s1_stored;
    nearest_o <= tests_q[2].valid && !s2_beaten_q &&
        (s2_collided_q || !s2_drawn || tests_q[2].depth > s2_stored_q);
    if (rst_i) {tests_q[1].valid, tests_q[2].valid, nearest_o} <= '0;
  end

  halfway_ram #(
      .Width(DepthBits),
      .AddressBits(PixelAddressBits)
  ) u_depths (
      .clk_i,
      .write_i(nearest_o),
      .write_address_i(PixelAddressBits'(tests_q[DepthTestLatency].address)),
      .write_data_i(tests_q[DepthTestLatency].depth),
      .read_i(1'b1),
      .read_address_i(PixelAddressBits'(tested.address)),
      .read_data_o(s1_stored)
  );

  assign read_word = {(TileBits - LaneBits)'(read_i.row >> LaneBits), read_i.group};
  assign reads_here = read_i.valid && int'(read_i.row) % Lanes == Lane;

  halfway_drawn_flags #(
      .WordBits(WordBits)
  ) u_drawn (
      .clk_i,
      .test_address_i(tested.address),
      .drawn_o(s2_drawn),
      .mark_i(nearest_o),
      .mark_address_i(tests_q[DepthTestLatency].address),
      .take_i({2{read_i.clear_all}} | 2'(reads_here) << read_i.buffer),
      .take_word_i(read_word),
      .taken_o(drawn_o)
  );

  // ---- Colour: a memory for each pixel of a group, so that a group is read at once ----

  address_t write_address;
  assign write_address = address_of(write_site_i.batch.buffer, write_site_i.y, write_site_i.x);

  for (genvar i = 0; i < GroupSize; i++) begin : g_column
    pixel_t s1_pixel;

    halfway_ram #(
        .Width($bits(pixel_t)),
        .AddressBits(WordBits + 1)
    ) u_pixels (
        .clk_i,
        .write_i(write_i && write_address[GroupBits-1:0] == GroupBits'(i)),
        .write_address_i(write_address[PixelAddressBits:GroupBits]),
        .write_data_i(write_pixel_i),
        .read_i(1'b1),
        .read_address_i({read_i.buffer, read_word}),
        .read_data_o(s1_pixel)
    );

    always_ff @(posedge clk_i) group_o[i] <= s1_pixel;
  end
endmodule

`default_nettype wire
