// A pixel's q, u q and v q on beats 0, 1 and 2, from its triangle's mapping. Beats 1 and 2 also
// give what the level of detail needs along x and y. Latency: TexturePlanesLatency.
`default_nettype none

module halfway_texture_planes
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire upload_t upload_i,
    input wire beat_t beat_i,
    input wire [DetailBits-1:0] slot_i,
    input wire tile_coordinate_t x_i,
    input wire tile_coordinate_t y_i,
    output logic signed [TexturePlaneBits-1:0] value_o,
    output texture_axis_t axis_o,  // its centre is now measured from the pixel
    output texture_size_t size_o
);
  localparam int Words = TexturePlaneWords + TextureAxisWords;

  // verilator lint_off UNUSEDSIGNAL
  logic [Words-1:0][31:0] row;  // records do not fill their last words
  // verilator lint_on UNUSEDSIGNAL
  texture_plane_t plane;
  texture_axis_t axis, axis_q;
  texture_size_t size_q;
  logic row_is_q_q, row_is_u_q;
  tile_coordinate_t x, y;
  logic signed [TexturePlaneBits-1:0] start, along_x, along_y;

  halfway_detail_table #(
      .Words(Words)
  ) u_mappings (
      .clk_i,
      .write_i(upload_i.to_mapping),
      .upload_i,
      .slot_i,
      .row_i(beat_i),
      .words_o(row)
  );
  halfway_delay #(
      .Width(2 * TileBits),
      .Clocks(RomLatency)
  ) u_pixel (
      .clk_i,
      .data_i({x_i, y_i}),
      .data_o({x, y})
  );

  assign plane = $bits(plane)'(row);
  assign axis = row[Words-1:TexturePlaneWords];

  halfway_multiplier #(
      .WidthA(32),
      .WidthB(TileBits + 1),
      .Width(TexturePlaneBits)
  ) u_along_x (
      .clk_i,
      .a_i(plane.per_x),
      .b_i({1'b0, x}),
      .product_o(along_x)
  );
  halfway_multiplier #(
      .WidthA(32),
      .WidthB(TileBits + 1),
      .Width(TexturePlaneBits)
  ) u_along_y (
      .clk_i,
      .a_i(plane.per_y),
      .b_i({1'b0, y}),
      .product_o(along_y)
  );
  halfway_delay #(
      .Width(TexturePlaneBits),
      .Clocks(MultiplierLatency)
  ) u_start (
      .clk_i,
      .data_i({plane.high, plane.low}),
      .data_o(start)
  );

  always_ff @(posedge clk_i) begin
    value_o <= start + along_x + along_y;
    row_is_q_q <= beat_i == beat_at(RomLatency - 1, 0);
    row_is_u_q <= beat_i == beat_at(RomLatency - 1, 1);
    if (row_is_q_q) size_q <= $bits(size_q)'(axis);
    axis_q <= axis;
    axis_q.centre <= AxisCentreBits'({row_is_u_q ? y : x, AxisCentreFraction'(0)}) - axis.centre;
  end

  halfway_delay #(
      .Width($bits({axis_q, size_q})),
      .Clocks(MultiplierLatency)
  ) u_rest (
      .clk_i,
      .data_i({axis_q, size_q}),
      .data_o({axis_o, size_o})
  );
endmodule

`default_nettype wire
