// Subtracts from each level the median of left, above and left + above - corner, which is left +
// above less the median of the three neighbours. A pixel's levels come in consecutive clocks.
// Latency: 4 clocks.
`default_nettype none

module halfway_compact_predictor (
    input wire clk_i,
    input wire rst_i,
    input wire valid_i,
    input wire [7:0] level_i,
    input wire at_left_i,
    input wire at_top_i,
    output logic valid_o,
    output logic [7:0] residual_o
);
  logic [2:0] valid_q;
  logic [7:0] column, s1_column_q, s1_level_q, s1_above, s2_level_q, s3_base_q;
  logic [7:0] s2_left_q, s2_above_q, s2_corner_q, s3_median_q;
  logic [1:0][7:0] lefts_q, corners_q;  // of the two levels to come
  logic s1_at_left_q, s1_at_top_q, was_left_q, left_high, above_high, left_higher;

  assign column = at_left_i && !was_left_q ? '0 : s1_column_q + 1'b1;

  halfway_ram #(
      .Width(8),
      .AddressBits(8)
  ) u_row_above (
      .clk_i,
      .write_i(valid_q[0]),
      .write_address_i(s1_column_q),
      .write_data_i(s1_level_q),
      .read_i(1'b1),
      .read_address_i(column),
      .read_data_o(s1_above)
  );

  assign left_high = s2_left_q > s2_corner_q;
  assign above_high = s2_above_q > s2_corner_q;
  assign left_higher = s2_left_q > s2_above_q;

  always_ff @(posedge clk_i) begin
    {valid_o, valid_q} <= rst_i ? '0 : {valid_q, valid_i};

    was_left_q <= valid_i && at_left_i;
    if (valid_i) s1_column_q <= column;
    {s1_level_q, s1_at_left_q, s1_at_top_q} <= {level_i, at_left_i, at_top_i};

    if (valid_q[0]) begin
      s2_level_q <= s1_level_q;
      s2_above_q <= s1_at_top_q ? '0 : s1_above;
      lefts_q <= {s2_level_q, lefts_q[1]};
      corners_q <= {s2_above_q, corners_q[1]};
      {s2_left_q, s2_corner_q} <= s1_at_left_q ? '0 : {lefts_q[0], corners_q[0]};
    end

    s3_base_q <= s2_level_q - s2_left_q - s2_above_q;
    s3_median_q <= left_high != above_high ? s2_corner_q :
        left_high == left_higher ? s2_above_q : s2_left_q;

    residual_o <= s3_base_q + s3_median_q;
  end
endmodule

`default_nettype wire
