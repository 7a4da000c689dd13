// For each corner in turn, the function of the edge opposite it: its steps along x and y, and its
// value at the second pixel of the box's top row. All exact. Latency: EdgesLatency.
`default_nettype none

module halfway_edges
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire multisample_i,
    input wire [1:0] corner_i,  // one-hot; zero for the third corner
    input wire signed [PositionBits-1:0] x_i,
    input wire signed [PositionBits-1:0] y_i,
    // verilator lint_off UNUSEDSIGNAL
    input wire box_t scissor_i,  // its sides tell whether it is empty
    // verilator lint_on UNUSEDSIGNAL
    output box_t box_o,
    output logic signed [PositionBits-1:0] per_x_o,
    output logic signed [PositionBits-1:0] per_y_o,
    output logic signed [EdgeBits-1:0] value_o
);
  typedef struct packed {
    logic signed [PositionBits-1:0] x;
    logic signed [PositionBits-1:0] y;
  } point_t;

  box_t box;
  logic no_columns, no_rows;

  halfway_bounds u_columns (
      .clk_i,
      .multisample_i,
      .first_corner_i(corner_i[0]),
      .position_i(x_i),
      .window_first_i(scissor_i.left),
      .window_last_i(scissor_i.right),
      .empty_o(no_columns),
      .first_o(box.left),
      .last_o(box.right)
  );

  halfway_bounds u_rows (
      .clk_i,
      .multisample_i,
      .first_corner_i(corner_i[0]),
      .position_i(y_i),
      .window_first_i(scissor_i.top),
      .window_last_i(scissor_i.bottom),
      .empty_o(no_rows),
      .first_o(box.top),
      .last_o(box.bottom)
  );

  assign box.empty = no_columns || no_rows;

  // A corner's two neighbours are at most two clocks before or after it.
  localparam int Here = BoundsLatency - 2;
  point_t points_q[Here+3];
  logic [1:0] corner;
  point_t from_q, to_q, step_q, offset_q;
  logic signed [EdgeBits-1:0] along_x, along_y;

  halfway_delay #(
      .Width(2),
      .Clocks(Here + 1)
  ) u_corner (
      .clk_i,
      .data_i(corner_i),
      .data_o(corner)
  );

  function automatic logic signed [PositionBits-1:0] centre_of(tile_coordinate_t pixel, int ahead);
    return PositionBits'({int'(pixel) + ahead - TileSize / 2, 1'b1, (SubpixelBits - 1)'(0)});
  endfunction

  always_ff @(posedge clk_i) begin
    points_q[0] <= {x_i, y_i};
    for (int i = 1; i < Here + 3; i++) points_q[i] <= points_q[i-1];
    from_q <= corner != 0 ? points_q[Here-1] : points_q[Here+2];
    to_q <= corner[0] ? points_q[Here-2] : points_q[Here+1];

    step_q <= {from_q.y - to_q.y, to_q.x - from_q.x};
    offset_q <= {centre_of(box.left, 1) - from_q.x, centre_of(box.top, 0) - from_q.y};

    value_o <= along_x + along_y;
  end

  halfway_multiplier #(
      .WidthA(PositionBits),
      .WidthB(PositionBits),
      .Width(EdgeBits)
  ) u_along_x (
      .clk_i,
      .a_i(step_q.x),
      .b_i(offset_q.x),
      .product_o(along_x)
  );
  halfway_multiplier #(
      .WidthA(PositionBits),
      .WidthB(PositionBits),
      .Width(EdgeBits)
  ) u_along_y (
      .clk_i,
      .a_i(step_q.y),
      .b_i(offset_q.y),
      .product_o(along_y)
  );

  halfway_delay #(
      .Width($bits(point_t)),
      .Clocks(MultiplierLatency + 1)
  ) u_step (
      .clk_i,
      .data_i(step_q),
      .data_o({per_x_o, per_y_o})
  );
  halfway_delay #(
      .Width($bits(box_t)),
      .Clocks(EdgesLatency - BoundsLatency)
  ) u_box (
      .clk_i,
      .data_i(box),
      .data_o(box_o)
  );
endmodule

`default_nettype wire
