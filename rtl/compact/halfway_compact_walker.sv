// Finds a triangle's pixels, trying one in ten clocks, and queues them in batches of eight. A
// fragment is four words: the weights of corners 1 and 2, the sum of all three, and the address of
// its depth. Fragments with address zero fill up the last batch.
//
// It zigzags down the box. After a step down it keeps its direction until no pixel further on can
// be inside, and then turns and takes the row, so it strays little from even a thin triangle.
`default_nettype none

module halfway_compact_walker
  import halfway_format_pkg::*;
  import halfway_microcode_pkg::*;
  import halfway_compact_pkg::*;
(
    input wire clk_i,
    input wire rst_i,
    input wire port_write_t port_i,
    output logic batch_ready_o,
    output logic walking_o,  // or a batch is still to be taken
    input wire [LaneBits+1:0] fragment_address_i,
    output logic [31:0] fragment_o
);
  localparam int BatchBits = 2;

  typedef enum logic [2:0] {
    Idle,
    Starting,
    Seeking,
    Taking,
    Filling
  } state_e;

  state_e state_q;
  logic [9:0] phase_q;
  logic [1:0] term_q;
  coordinate_t x_q, y_q, left_q, right_q, bottom_q;
  logic [BatchBits+LaneBits-1:0] written_q;
  logic [BatchBits-1:0] read_q, waiting;
  logic [2:0] falls_right, outside;
  logic [1:0] at_side_q, blocked_q;  // to the left, and to the right
  logic [31:0] weight, sum_q, word;
  logic run_q, leftwards_q, subtract_q, at_bottom_q, inside_q, found_q;
  logic turns, taking, leftwards, descends;

  halfway_compact_planes u_planes (
      .clk_i,
      .port_i,
      .run_i(run_q),
      .phase_i(phase_q[6:1]),
      .term_i(term_q),
      .subtract_i(subtract_q),
      .clear_i(state_q == Idle),
      .falls_right_o(falls_right),
      .outside_o(outside),
      .weight_o(weight)
  );

  assign turns = state_q == Seeking && blocked_q[leftwards_q];
  assign taking = state_q == Taking || turns;
  assign leftwards = leftwards_q ^ turns;
  assign descends = taking && blocked_q[leftwards];
  assign waiting = written_q[LaneBits+:BatchBits] - read_q;

  always_ff @(posedge clk_i) begin
    run_q <= !(&waiting);
    at_side_q <= {x_q == left_q, x_q == right_q};
    at_bottom_q <= y_q == bottom_q;
    batch_ready_o <= waiting != 0;
    walking_o <= waiting != 0 || state_q != Idle;

    if (run_q) begin
      phase_q <= {phase_q[8:0], phase_q[9]};
      blocked_q <= at_side_q | {|(outside & ~falls_right), |(outside & falls_right)};
      inside_q <= outside == 0;
      if (phase_q[7]) sum_q <= weight;
      if (phase_q[9] || phase_q[1]) sum_q <= sum_q + weight;
      if (phase_q[2] && found_q) written_q <= written_q + 1'b1;
      if (phase_q[3] && state_q == Filling && written_q[LaneBits-1:0] == 0) begin
        state_q <= Idle;
        phase_q <= '0;
      end

      if (phase_q[9]) begin
        found_q <= state_q == Filling || (taking && inside_q);
        if (state_q == Starting) begin
          state_q <= Taking;
          term_q <= 2'(PortNudgeLow / 8);
        end else begin
          if (taking) state_q <= !descends ? Taking : at_bottom_q ? Filling : Seeking;
          term_q <= 2'((descends ? PortPerYLow : PortPerXLow) / 8);
          subtract_q <= leftwards && !descends;
          leftwards_q <= leftwards;
        end
      end
      if (phase_q[0] && term_q == 2'(PortPerYLow / 8)) y_q <= y_q + 1'b1;
      if (phase_q[0] && term_q == 2'(PortPerXLow / 8))
        x_q <= x_q + {{(TileBits - 1) {subtract_q}}, 1'b1};
    end

    if (port_i.to[PortTopLeft]) {x_q, left_q} <= {2{coordinate_t'(port_i.data)}};
    if (port_i.to[PortTopLeft+1]) y_q <= coordinate_t'(port_i.data);
    if (port_i.to[PortBottomRight]) right_q <= coordinate_t'(port_i.data);
    if (port_i.to[PortBottomRight+1]) bottom_q <= coordinate_t'(port_i.data);
    if (port_i.to[PortNextBatch]) read_q <= read_q + 1'b1;
    if (port_i.to[PortWalk]) begin
      state_q <= Starting;
      phase_q <= 10'd1;
      {term_q, subtract_q, leftwards_q, found_q} <= {2'(PortOriginLow / 8), 3'b0};
    end
    if (rst_i) begin
      state_q <= Idle;
      {phase_q, written_q, read_q} <= '0;
    end
  end

  // Every pixel tried is written to the next free place, which only a fragment keeps.
  always_comb begin
    word = phase_q[2] ? sum_q : weight;
    if (phase_q[8]) word = state_q == Filling ? '0 : 32'(pixel_address(DepthsAt, x_q, y_q));
  end

  halfway_ram #(
      .Width(32),
      .AddressBits(BatchBits + LaneBits + 2)
  ) u_fragments (
      .clk_i,
      .write_i(|phase_q[9:8] || |phase_q[2:1]),
      .write_address_i({written_q, phase_q[2] || phase_q[8], phase_q[1] || phase_q[8]}),
      .write_data_i(word),
      .read_i(1'b1),
      .read_address_i({read_q, fragment_address_i}),
      .read_data_o(fragment_o)
  );
endmodule

`default_nettype wire
