// Packs a group into a header byte and, for each channel, as many bit planes as its residuals
// need. A plane of eight pixels is one byte, so nothing is ever shifted by less than that.
// It never stalls. Latency: CompressorLatency.
`default_nettype none

module halfway_compressor
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire rst_i,
    input wire valid_i,
    input wire group_place_t place_i,
    input wire group_t group_i,
    output logic valid_o,
    output packed_group_t packed_o
);
  typedef logic [7:0][GroupSize-1:0] planes_t;

  group_t s3_residuals;
  logic [6:1] valid_q, last_q;
  logic [2:0][2:0] s4_codes_q;
  planes_t s4_planes_q[3], s5_planes_q[3], s6_blue_q;
  logic [2:0][3:0] s5_widths_q;
  logic [7:0] s5_header_q, s6_header_q;
  logic [15:0][7:0] s6_red_green_q;
  logic [4:0] s6_red_green_count_q;
  logic [3:0] s6_blue_count_q;

  halfway_predictor u_predictor (
      .clk_i,
      .valid_i,
      .group_index_i(place_i.group),
      .first_in_row_i(place_i.first_in_row),
      .first_row_i(place_i.first_row),
      .group_i,
      .residuals_o(s3_residuals)
  );

  function automatic planes_t planes_of(group_t residuals, logic [1:0] channel);
    for (int b = 0; b < 8; b++) begin
      for (int i = 0; i < GroupSize; i++) planes_of[b][i] = residuals[i][channel][b];
    end
  endfunction

  // A width serves if every plane above it repeats its last one, which is the sign.
  function automatic logic [2:0] narrowest_code(planes_t planes);
    logic [7:0] differs = '0;
    for (int b = 0; b < 7; b++) differs[b] = planes[b] != planes[7];
    narrowest_code = 3'(WidthCodes - 1);
    for (int code = WidthCodes - 2; code > 0; code--) begin
      if (differs >> ResidualWidths[code] - 1 == 0) narrowest_code = 3'(code);
    end
    if (differs == 0 && planes[7] == 0) narrowest_code = '0;
  endfunction

  function automatic logic [3:0] width_of(logic [2:0] code);
    width_of = '0;
    for (int i = 0; i < WidthCodes; i++) if (code == 3'(i)) width_of = 4'(ResidualWidths[i]);
  endfunction

  function automatic logic [7:0] header_part(logic [2:0] code, int weight);
    header_part = '0;
    for (int i = 0; i < WidthCodes; i++) if (code == 3'(i)) header_part = 8'(i * weight);
  endfunction

  always_ff @(posedge clk_i) begin
    {valid_o, valid_q} <= rst_i ? '0 : {valid_q, valid_i};
    {packed_o.last, last_q} <= {last_q, place_i.last};

    if (valid_q[3]) begin
      for (int k = 0; k < 3; k++) begin
        s4_planes_q[k] <= planes_of(s3_residuals, 2'(k));
        s4_codes_q[k] <= narrowest_code(planes_of(s3_residuals, 2'(k)));
      end
    end

    if (valid_q[4]) begin
      for (int k = 0; k < 3; k++) begin
        s5_widths_q[k] <= width_of(s4_codes_q[k]);
        s5_planes_q[k] <= s4_planes_q[k] & ~({64{1'b1}} << {width_of(s4_codes_q[k]), 3'b0});
      end
      s5_header_q <= header_part(
          s4_codes_q[0], 1
      ) + header_part(
          s4_codes_q[1], WidthCodes
      ) + header_part(
          s4_codes_q[2], WidthCodes ** 2
      );
    end

    if (valid_q[5]) begin
      s6_header_q <= s5_header_q;
      s6_red_green_q <= 128'(s5_planes_q[0]) | 128'(s5_planes_q[1]) << {s5_widths_q[0], 3'b0};
      s6_red_green_count_q <= 5'(s5_widths_q[0]) + 5'(s5_widths_q[1]);
      {s6_blue_q, s6_blue_count_q} <= {s5_planes_q[2], s5_widths_q[2]};
    end

    if (valid_q[6]) begin
      packed_o.bytes <= {
        192'(s6_red_green_q) | 192'(s6_blue_q) << {s6_red_green_count_q, 3'b0}, s6_header_q
      };
      packed_o.count <= s6_red_green_count_q + 5'(s6_blue_count_q) + 1'b1;
    end
  end
endmodule

`default_nettype wire
