// Cuts each triangle down to one lane's rows, drops it if none is left, and queues it, so that
// lanes need not keep step. The box's top becomes the lane's first row. A fence always passes.
`default_nettype none

module halfway_row_filter
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int Lanes = 2,
    parameter int Lane = 0
) (
    input wire clk_i,
    input wire rst_i,
    input wire push_i,
    input wire corner_t corner_i,
    input wire sampling_t sampling_i,
    output logic room_o,

    // What the sampler needs goes to it directly, under the triangle's serial number.
    output logic [2:0] store_corner_o,
    output logic [SerialBits-1:0] store_serial_o,
    output sampling_t store_o,

    output logic valid_o,
    input wire ready_i,
    output corner_t corner_o
);
  localparam int LaneBits = $clog2(Lanes);

  corner_t s1_corner_q, s2_corner, s2_corner_q;
  logic s1_valid_q, s2_valid_q;
  tile_coordinate_t s1_skipped_q;
  logic [TileBits:0] first_row;

  assign first_row = {1'b0, s1_corner_q.box.top} + {1'b0, s1_skipped_q};

  logic passes;
  assign passes = s1_corner_q.batch.fence ||
      (!s1_corner_q.box.empty && first_row <= {1'b0, s1_corner_q.box.bottom});

  always_comb begin
    s2_corner = s1_corner_q;
    s2_corner.box.top = TileBits'(first_row);
    for (int i = 0; i < LaneBits; i++) begin
      s2_corner.plane.value += (PlaneBits'(s1_corner_q.plane.per_y) << i) &
          {PlaneBits{s1_skipped_q[i]}};
    end
  end

  always_ff @(posedge clk_i) begin
    s1_valid_q <= push_i;
    s1_corner_q <= corner_i;
    s1_skipped_q <= (TileBits'(Lane) - corner_i.box.top) & TileBits'(Lanes - 1);
    s2_valid_q <= s1_valid_q && passes;
    s2_corner_q <= s2_corner;
    if (rst_i) {s1_valid_q, s2_valid_q} <= '0;
  end

  // A corner is stored whether or not it passes: the number moves on only after one that does.
  logic [2:0] next_corner_q;

  always_ff @(posedge clk_i) begin
    if (push_i) next_corner_q <= {next_corner_q[1:0], next_corner_q[2]};
    store_corner_o <= push_i ? next_corner_q : '0;
    store_o <= sampling_i;
    if (store_corner_o[2] && passes) store_serial_o <= store_serial_o + 1'b1;
    if (rst_i) {next_corner_q, store_corner_o, store_serial_o} <= {3'b001, 3'b000, SerialBits'(0)};
  end

  halfway_fifo #(
      .Width($bits(corner_t)),
      .AddressBits(4),
      .Reserve(6)
  ) u_corners (
      .clk_i,
      .rst_i,
      .push_i(s2_valid_q),
      .data_i(s2_corner_q),
      .room_o,
      .valid_o,
      .ready_i,
      .data_o(corner_o)
  );
endmodule

`default_nettype wire
