// One lane's rows of the tile: the depth test before lighting, and the colours after it. Colours
// are double-buffered, so one tile is read back while the next is drawn. With four samples a pixel
// the same memory holds a quarter of a tile.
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
    input wire multisample_i,

    // A site's batch matters here only for its buffer.
    // verilator lint_off UNUSEDSIGNAL
    input wire samples_t test_i,
    input wire site_t test_site_i,
    input wire [MaxSamples-1:0][DepthBits-1:0] test_depths_i,
    output samples_t nearest_o,  // DepthTestLatency later

    input wire samples_t write_i,
    input wire site_t write_site_i,
    input wire stored_t write_color_i,
    // verilator lint_on UNUSEDSIGNAL

    input wire tile_read_t read_i,
    output stored_group_t group_o,  // TileReadLatency later
    output logic [GroupSize-1:0] drawn_o
);
  localparam int LaneBits = $clog2(Lanes);
  localparam int RowBits = TileBits - LaneBits;
  localparam int WordBits = RowBits + TileBits - GroupBits;

  logic multisample;
  halfway_extra_flag u_multisample (
      .clk_i,
      .data_i(multisample_i),
      .data_o(multisample)
  );

  typedef logic [WordBits+1:0] address_t;  // of four samples, under their buffer

  function automatic address_t address_of(logic four_samples, logic buffer, tile_coordinate_t y,
                                          tile_coordinate_t x);
    return four_samples ? {buffer, (RowBits - 1)'(y >> LaneBits), x[TileBits-2:0]} :
        {buffer, RowBits'(y >> LaneBits), x[TileBits-1:2]};
  endfunction

  address_t test_address, nearest_address, s1_write_address_q;
  logic [WordBits:0] read_word, s1_read_word_q, s2_read_word_q;
  logic [GroupSize-1:0] s3_drawn;
  logic [1:0] s1_take_q;
  samples_t drawn, s1_write_q;
  stored_t s1_color_q;

  assign test_address = address_of(
      multisample, test_site_i.batch.buffer, test_site_i.y, test_site_i.x
  );
  assign read_word = (WordBits + 1)'(address_of(
      multisample && !read_i.clear_all, read_i.buffer, read_i.row, read_i.column
  ) >> 1);

  // Each of these goes on to many block RAMs.
  always_ff @(posedge clk_i) begin
    {s1_read_word_q, s2_read_word_q} <= {read_word, s1_read_word_q};
    drawn_o <= s3_drawn;
    s1_take_q <= {2{read_i.clear_all}} |
        2'(read_i.valid && int'(read_i.row) % Lanes == Lane) << read_i.buffer;
    s1_write_address_q <= address_of(
        multisample, write_site_i.batch.buffer, write_site_i.y, write_site_i.x
    );
    {s1_write_q, s1_color_q} <= {write_i, write_color_i};
  end

  halfway_depth_test #(
      .AddressBits($bits(address_t))
  ) u_depth (
      .clk_i,
      .rst_i,
      .covered_i(test_i),
      .address_i(test_address),
      .depths_i(test_depths_i),
      .drawn_i(drawn),
      .nearest_o,
      .address_o(nearest_address)
  );

  halfway_drawn_flags #(
      .WordBits(WordBits)
  ) u_drawn (
      .clk_i,
      .test_address_i(test_address),
      .drawn_o(drawn),
      .mark_i(nearest_o),
      .mark_address_i(nearest_address),
      .take_i(s1_take_q),
      .take_word_i(s1_read_word_q[WordBits-1:0]),
      .taken_o(s3_drawn)
  );

  // A memory for each of eight neighbouring samples, so that they are read at once.
  for (genvar i = 0; i < GroupSize; i++) begin : g_column
    stored_t s3_color;

    halfway_ram #(
        .Width($bits(stored_t)),
        .AddressBits(WordBits + 1)
    ) u_colors (
        .clk_i,
        .write_i(s1_write_q[i%MaxSamples] && s1_write_address_q[0] == 1'(i / MaxSamples)),
        .write_address_i(s1_write_address_q[WordBits+1:1]),
        .write_data_i(s1_color_q),
        .read_i(1'b1),
        .read_address_i(s2_read_word_q),
        .read_data_o(s3_color)
    );

    always_ff @(posedge clk_i) group_o[i] <= s3_color;
  end
endmodule

`default_nettype wire
