// Each channel of each pixel in a group, less the median of left, above and left + above - corner.
// Outside the window all are zero. It never stalls. Latency: 3.
`default_nettype none

module halfway_predictor
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire valid_i,
    input wire group_index_t group_index_i,
    input wire first_in_row_i,
    input wire first_row_i,
    input wire group_t group_i,
    output group_t residuals_o
);
  group_t row_above_q[TileSize/GroupSize];
  // Index 0 is the pixel before the group.
  logic [GroupSize:0][2:0][7:0] s1_row_q, s1_above_q;
  logic s1_valid_q, s2_valid_q;

  always_ff @(posedge clk_i) begin
    {s1_valid_q, s2_valid_q} <= {valid_i, s1_valid_q};
    if (valid_i) begin
      row_above_q[group_index_i] <= group_i;
      s1_row_q <= {group_i, first_in_row_i ? '0 : s1_row_q[GroupSize]};
      s1_above_q <= {
        first_row_i ? '0 : row_above_q[group_index_i], first_in_row_i ? '0 : s1_above_q[GroupSize]
      };
    end
  end

  for (genvar i = 0; i < GroupSize; i++) begin : g_pixel
    for (genvar k = 0; k < 3; k++) begin : g_channel
      logic [7:0] value, left, above, corner;
      logic [7:0] s2_from_left_q, s2_from_above_q, s2_rise_above_q;
      logic s2_left_over_above_q, s2_left_over_corner_q, s2_above_over_corner_q;

      assign {value, left, above, corner} = {
        s1_row_q[i+1][k], s1_row_q[i][k], s1_above_q[i+1][k], s1_above_q[i][k]
      };

      always_ff @(posedge clk_i) begin
        if (s1_valid_q) begin
          s2_from_left_q <= value - left;
          s2_from_above_q <= value - above;
          s2_rise_above_q <= above - corner;
          s2_left_over_above_q <= left >= above;
          s2_left_over_corner_q <= left >= corner;
          s2_above_over_corner_q <= above >= corner;
        end
        // With the corner between the two, the plane is the median; else the one farther from it.
        if (s2_valid_q) begin
          residuals_o[i][k] <= s2_left_over_corner_q != s2_above_over_corner_q ?
              s2_from_left_q - s2_rise_above_q :
              s2_left_over_corner_q == s2_left_over_above_q ? s2_from_left_q : s2_from_above_q;
        end
      end
    end
  end
endmodule

`default_nettype wire
