// Finds the pixels that a triangle covers in one lane's rows, and the three planes at each.
//
// It tests a stamp of four pixels a clock, so that the empty parts of a box cost little, and
// hands on the covered ones one a clock. The next triangle loads meanwhile, in four clocks. After
// `room_i` falls, at most five more pixels come out.
`default_nettype none

module halfway_walker
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int Lanes = 2
) (
    input wire clk_i,
    input wire rst_i,

    input wire corner_valid_i,
    output logic corner_ready_o,
    // verilator lint_off UNUSEDSIGNAL
    input wire corner_t corner_i,  // the interpolator takes the attributes
    // verilator lint_on UNUSEDSIGNAL
    output logic [2:0] corner_o,  // one-hot: which corner is on offer
    output logic [SerialBits-1:0] loading_serial_o,

    input wire room_i,
    output logic valid_o,
    output site_t site_o,
    output logic [SerialBits-1:0] early_serial_o,  // a clock before the rest
    output logic [5:0] area_shift_o,
    output logic [2:0][PlaneBits-1:0] planes_o
);
  localparam int LaneBits = $clog2(Lanes);
  localparam int StampSize = 4;

  typedef struct packed {
    site_t site;  // of the stamp's first pixel
    logic [SerialBits-1:0] serial;
    logic [5:0] area_shift;
  } tag_t;

  logic advance_d, advance_q;  // the picker takes a stamp, so the stages before it move

  // ---- Loading ----

  plane_t waiting_q[3];
  batch_t waiting_batch_q;
  logic [5:0] waiting_area_shift_q;
  tile_coordinate_t waiting_left_q, waiting_top_q, waiting_span_q, waiting_rows_q;
  logic last_row_q, s0_row_ends_q, starting;

  assign starting = advance_q && s0_row_ends_q && last_row_q && !corner_ready_o;

  always_ff @(posedge clk_i) begin
    if (corner_valid_i && corner_ready_o) corner_o <= corner_o << 1;
    if (corner_valid_i && corner_o[2]) corner_ready_o <= 1'b0;
    for (int i = 0; i < 3; i++) if (corner_o[i]) waiting_q[i] <= corner_i.plane;
    if (corner_o[2]) begin
      {waiting_batch_q, waiting_area_shift_q} <= {corner_i.batch, corner_i.area_shift};
      {waiting_left_q, waiting_top_q} <= {corner_i.box.left, corner_i.box.top};
      // A fence is one stamp.
      waiting_span_q <= corner_i.batch.fence ? '0 : corner_i.box.right - corner_i.box.left;
      waiting_rows_q <= corner_i.batch.fence ?
          '0 : (corner_i.box.bottom - corner_i.box.top) >> LaneBits;
    end
    if (starting) loading_serial_o <= loading_serial_o + 1'b1;
    if (starting || rst_i) {corner_o, corner_ready_o} <= {3'b001, 1'b1};
    if (rst_i) loading_serial_o <= '0;
  end

  // ---- Stepping. The next row stands ready, so that a wide sum meets only one multiplexer. ----

  tag_t row_tag_q, s0_tag_q;
  logic row_valid_q, s0_valid_q;
  tile_coordinate_t span_q, rows_left_q, s0_columns_left_q;
  logic [2:0] passed;  // that edge has been crossed for good in this row
  logic [2:0][StampSize-1:0] s1_outside_q;
  logic [1:0] s2_pick_d, s2_pick_q;

  always_ff @(posedge clk_i) begin
    if (advance_q && s0_row_ends_q && last_row_q) begin
      row_valid_q <= !corner_ready_o;
      row_tag_q <= '{
          site: '{batch: waiting_batch_q, x: waiting_left_q, y: waiting_top_q},
          serial: loading_serial_o,
          area_shift: waiting_area_shift_q
      };
      {span_q, rows_left_q} <= {waiting_span_q, waiting_rows_q};
      last_row_q <= corner_ready_o || waiting_rows_q == 0;
    end else if (advance_q && s0_row_ends_q) begin
      row_tag_q.site.y <= row_tag_q.site.y + TileBits'(Lanes);
      rows_left_q <= rows_left_q - 1'b1;
      last_row_q <= rows_left_q == 1;
    end

    if (advance_q && s0_row_ends_q) begin
      {s0_valid_q, s0_tag_q, s0_columns_left_q} <= {row_valid_q, row_tag_q, span_q};
      s0_row_ends_q <= !row_valid_q || span_q < TileBits'(StampSize);
    end else if (advance_q) begin
      s0_tag_q.site.x <= s0_tag_q.site.x + TileBits'(StampSize);
      s0_columns_left_q <= s0_columns_left_q - TileBits'(StampSize);
      s0_row_ends_q <= s0_columns_left_q < TileBits'(2 * StampSize) || passed != 0;
    end
    if (rst_i) {row_valid_q, s0_valid_q, s0_row_ends_q, last_row_q} <= 4'b0011;
  end

  // A plane is kept at its stamp's second pixel, which spares a multiple of three.
  for (genvar i = 0; i < 3; i++) begin : g_plane
    plane_t row_q;
    logic signed [PlaneBits-1:0] s0_step, s0_value_q, s1_value_q, s2_value_q, s2_step, s2_offset;
    logic signed [StepBits-1:0] s0_per_x_q, s1_per_x_q, s2_per_x_q;
    logic [1:0] pick;
    logic advance;

    halfway_repeater #(
        .Width(3)
    ) u_controls (
        .clk_i,
        .data_i({advance_d, s2_pick_d}),
        .data_o({advance, pick})
    );

    assign {s0_step, s2_step} = {PlaneBits'(s0_per_x_q), PlaneBits'(s2_per_x_q)};
    assign passed[i] = s0_value_q[PlaneBits-1] && s0_step[PlaneBits-1];
    assign s2_offset = pick == 0 ? ~s2_step : pick == 1 ? '0 : pick == 2 ? s2_step : s2_step << 1;

    always_ff @(posedge clk_i) begin
      if (advance && s0_row_ends_q) begin
        if (last_row_q) row_q <= waiting_q[i];
        else row_q.value <= row_q.value + (PlaneBits'(row_q.per_y) << LaneBits);
        s0_per_x_q <= row_q.per_x;
      end
      if (advance) begin
        s0_value_q <= s0_row_ends_q ? row_q.value : s0_value_q + (s0_step << $clog2(StampSize));
        s1_outside_q[i] <= {
          is_negative(s0_value_q + (s0_step << 1)),
          is_negative(s0_value_q + s0_step),
          is_negative(s0_value_q),
          is_negative(s0_value_q - s0_step)
        };
        {s1_value_q, s1_per_x_q} <= {s0_value_q, s0_per_x_q};
        {s2_value_q, s2_per_x_q} <= {s1_value_q, s1_per_x_q};
      end
      planes_o[i] <= s2_value_q + s2_offset + PlaneBits'(pick == 0);
    end
  end

  // ---- Picking ----

  tag_t s1_tag_q, s2_tag_q;
  logic [StampSize-1:0] s1_in_box_q, s1_covered, s2_covered_q, s2_covered_d;

  assign s1_covered = s1_in_box_q & (StampSize'(s1_tag_q.site.batch.fence) | ~(
                                     s1_outside_q[0] | s1_outside_q[1] | s1_outside_q[2]));
  assign early_serial_o = s2_tag_q.serial;
  assign advance_d = room_i && without_first(s2_covered_d) == 0;
  assign s2_covered_d = advance_q ? s1_covered : without_first(s2_covered_q);
  assign s2_pick_d = s2_covered_d[0] ? 0 : s2_covered_d[1] ? 1 : s2_covered_d[2] ? 2 : 3;

  function automatic logic [StampSize-1:0] without_first(logic [StampSize-1:0] pixels);
    return pixels & {|pixels[2:0], |pixels[1:0], pixels[0], 1'b0};
  endfunction

  always_ff @(posedge clk_i) begin
    if (advance_q) begin
      s1_in_box_q <= !s0_valid_q ? '0 :
          s0_columns_left_q < TileBits'(StampSize) ? ~(4'b1110 << s0_columns_left_q[1:0]) : '1;
      {s1_tag_q, s2_tag_q} <= {s0_tag_q, s1_tag_q};
    end
    {s2_covered_q, s2_pick_q, advance_q} <= {s2_covered_d, s2_pick_d, advance_d};

    valid_o <= s2_covered_q != 0;
    {site_o, area_shift_o} <= {s2_tag_q.site, s2_tag_q.area_shift};
    site_o.x <= s2_tag_q.site.x + TileBits'(s2_pick_q);
    if (rst_i) {s1_in_box_q, s2_covered_q, advance_q, valid_o} <= '0;
  end
endmodule

`default_nettype wire
