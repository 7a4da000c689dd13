// Of two triangles that share an edge, exactly one has any pixel's centre on its side of it, also
// when the centre lies on it. The triangles go through halfway_edges, each with its own third
// corner and so its own box; setup then multiplies by a positive gain, which changes no sign.
// Corners are any points of a grid of half pixels, `Bits` wide.

`default_nettype none

module halfway_edge_proof
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int Bits = 3
) (
    input wire clk_i,
    input wire [3:0][1:0][Bits-1:0] corners_i,  // the edge's ends, then the two third corners
    input wire [1:0][Bits-2:0] pixel_i
);
  localparam int SideBits = 2 * Bits + 2;  // for an edge function in quarters of a square pixel

  logic [4:0] clocks_q = '0;
  logic [3:0][1:0][Bits-1:0] corners_q;
  logic [1:0] has_pixel, has_pixels, is_on_edge;

  always_ff @(posedge clk_i) begin
    clocks_q <= clocks_q + 1'b1;
    if (clocks_q == 0) corners_q <= corners_i;
  end

  // The grid starts at the tile's centre.
  for (genvar i = 0; i < 2; i++) begin : g_triangle
    logic [1:0][Bits-1:0] corner;
    box_t box;
    logic signed [PositionBits-1:0] per_x, per_y;
    logic signed [EdgeBits-1:0] value;
    logic signed [SideBits-1:0] across, down, side;

    assign corner = corners_q[clocks_q==1?2+i : clocks_q==2?i : 1-i];

    halfway_edges u_edges (
        .clk_i,
        .multisample_i(1'b0),
        .corner_i({clocks_q == 2, clocks_q == 1}),
        .x_i(PositionBits'(corner[0]) << SubpixelBits - 1),
        .y_i(PositionBits'(corner[1]) << SubpixelBits - 1),
        .scissor_i('{empty: 1'b0, left: '0, right: '1, top: '0, bottom: '1}),
        .box_o(box),
        .per_x_o(per_x),
        .per_y_o(per_y),
        .value_o(value)
    );

    assign across = SideBits'(2 * (int'(pixel_i[0]) + TileSize / 2 - int'(box.left) - 1));
    assign down = SideBits'(2 * (int'(pixel_i[1]) + TileSize / 2 - int'(box.top)));
    assign side = SideBits'(value >>> 2 * (SubpixelBits - 1)) + across *
        SideBits'(per_x >>> SubpixelBits - 1) + down * SideBits'(per_y >>> SubpixelBits - 1);
    assign is_on_edge[i] = side == 0;
    assign has_pixel[i] = side > 0 || (side == 0 && owns_edge(per_x, per_y));
    assign has_pixels[i] = !box.empty;
  end

  always_comb begin
    if (int'(clocks_q) == 1 + EdgesLatency && corners_q[0] != corners_q[1]) begin
      assert (has_pixel[0] != has_pixel[1]);
      cover (&is_on_edge && &has_pixels &&
             corners_q[1:0] == {Bits'(3), Bits'(5), Bits'(1), Bits'(1)});
    end
  end
endmodule

`default_nettype wire
