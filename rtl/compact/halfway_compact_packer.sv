// Gathers a group's residuals, and sends its header and then each channel's bit planes.
`default_nettype none

module halfway_compact_packer
  import halfway_format_pkg::*;
(
    input wire clk_i,
    input wire rst_i,
    input wire residual_valid_i,  // a whole group's in a row
    input wire [7:0] residual_i,
    output logic group_done_o,
    output logic byte_valid_o,
    input wire byte_ready_i,
    output logic [7:0] byte_o
);
  // A bit for each width but the last that is too narrow, so a channel's is the OR of its levels'.
  typedef logic [WidthCodes-2:0] need_t;

  logic [3*GroupSize-1:0][7:0] residuals_q;
  need_t [2:0] needs_q;
  need_t need;
  logic [7:0] plane, header_q;
  logic [2:0] channel_q;  // one-hot, while planes are sent
  logic [2:0] bit_q;
  logic [7:0] planes_left_q;  // a bit for each
  logic [2:0][7:0] header_parts;
  logic gathering_q, header_due_q, has_room, sends_plane, ends_channel;

  function automatic logic [7:0] planes_of(need_t needs);
    planes_of = '0;
    for (int i = 0; i < WidthCodes - 1; i++) begin
      if (needs[i]) planes_of |= 8'((1 << ResidualWidths[i+1]) - (1 << ResidualWidths[i]));
    end
  endfunction

  always_comb begin
    need[0] = residual_i != 0;
    for (int i = 1; i < WidthCodes - 1; i++) begin
      need[i] = (residual_i ^ {8{residual_i[7]}}) >> (ResidualWidths[i] - 1) != 0;
    end
    for (int i = 0; i < GroupSize; i++) plane[i] = residuals_q[3*i][bit_q];
    header_parts = '0;
    for (int i = 0; i < 3; i++) begin
      for (int k = 1; k < WidthCodes; k++)
      if (needs_q[i][k-1]) header_parts[i] = 8'(k * WidthCodes ** i);
    end
  end

  assign has_room = !byte_valid_o || byte_ready_i;
  assign sends_plane = channel_q != 0 && planes_left_q[0];
  assign ends_channel = channel_q != 0 && !planes_left_q[0];

  always_ff @(posedge clk_i) begin
    gathering_q <= residual_valid_i;
    header_q <= header_parts[0] + header_parts[1] + header_parts[2];
    if (gathering_q && !residual_valid_i) header_due_q <= 1'b1;
    // The same shift that gathers brings the next channel to the front.
    if (residual_valid_i || ends_channel) begin
      residuals_q <= {residual_i, residuals_q[3*GroupSize-1:1]};
      needs_q <= {ends_channel ? '0 : needs_q[0] | need, needs_q[2:1]};
      channel_q <= channel_q << 1;
      bit_q <= '0;
      planes_left_q <= planes_of(needs_q[1]);
    end
    group_done_o <= ends_channel && channel_q[2];

    if (has_room) begin
      byte_valid_o <= header_due_q || sends_plane;
      byte_o <= header_due_q ? header_q : plane;
      if (header_due_q) {header_due_q, channel_q} <= 4'b0001;
      if (sends_plane) {bit_q, planes_left_q} <= {bit_q + 1'b1, planes_left_q >> 1};
    end
    if (rst_i) {gathering_q, header_due_q, channel_q, needs_q, group_done_o, byte_valid_o} <= '0;
  end
endmodule

`default_nettype wire
