// Along one axis, the first and last pixel of the scissor that may have a sample within a
// triangle's bounds. The result stands for three clocks, from BoundsLatency after the first corner.
`default_nettype none

module halfway_bounds
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire multisample_i,
    input wire first_corner_i,
    input wire signed [PositionBits-1:0] position_i,
    input wire tile_coordinate_t window_first_i,
    input wire tile_coordinate_t window_last_i,
    output logic empty_o,
    output tile_coordinate_t first_o,
    output tile_coordinate_t last_o
);
  // From a pixel's border to its nearest sample.
  localparam int OneInset = 2 ** (SubpixelBits - 1);
  localparam int FourInset = 2 ** (SubpixelBits - SampleGridBits);
  localparam int Centre = (TileSize / 2) << SubpixelBits;

  logic multisample;
  halfway_extra_flag u_multisample (
      .clk_i,
      .data_i(multisample_i),
      .data_o(multisample)
  );

  typedef logic signed [PositionBits-SubpixelBits:0] pixel_index_t;

  logic [3:0] first_corner_q;
  pixel_index_t s1_after_q, s1_before_q, s2_first_q, s2_last_q, s3_first_q, s3_last_q;
  pixel_index_t s2_window_first, s2_window_last;
  logic [1:0][TileBits-1:0] s1_window_q, s2_window_q;

  assign s2_window_first = pixel_index_t'(s2_window_q[0]);
  assign s2_window_last = pixel_index_t'(s2_window_q[1]);

  always_ff @(posedge clk_i) begin
    first_corner_q <= {first_corner_q[2:0], first_corner_i};
    s1_after_q <= pixel_index_t'((int'(position_i) + (multisample ? Centre + FourInset - 1 :
                                                      Centre + OneInset - 1)) >>> SubpixelBits);
    s1_before_q <= pixel_index_t'((int'(position_i) + (multisample ? Centre - FourInset :
                                                       Centre - OneInset)) >>> SubpixelBits);
    s1_window_q <= {window_last_i, window_first_i};

    if (first_corner_q[0] || s1_after_q < s2_first_q) s2_first_q <= s1_after_q;
    if (first_corner_q[0] || s1_before_q > s2_last_q) s2_last_q <= s1_before_q;
    s2_window_q <= s1_window_q;

    if (first_corner_q[3]) begin
      s3_first_q <= s2_first_q > s2_window_first ? s2_first_q : s2_window_first;
      s3_last_q <= s2_last_q < s2_window_last ? s2_last_q : s2_window_last;
    end

    empty_o <= s3_first_q > s3_last_q;
    first_o <= TileBits'(s3_first_q);
    last_o <= TileBits'(s3_last_q);
  end
endmodule

`default_nettype wire
