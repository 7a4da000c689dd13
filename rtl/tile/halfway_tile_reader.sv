// Does each job once its fence has left every lane: reads a tile's window from the lanes, eight
// samples a clock, and tells the reply writer what to send. After reset it first clears the tile
// buffers.
`default_nettype none

module halfway_tile_reader
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int Lanes = 2
) (
    input wire clk_i,
    input wire rst_i,
    input wire multisample_i,
    input wire stored_t background_i,

    input wire job_push_i,
    input wire job_t job_i,
    output logic job_done_o,
    input wire [Lanes-1:0] fence_i,

    output tile_read_t read_o,
    input wire [Lanes-1:0][$bits(stored_group_t)-1:0] samples_i,
    input wire [Lanes-1:0][GroupSize-1:0] drawn_i,

    input wire reply_room_i,
    output logic reply_push_o,
    output job_t reply_o,

    input wire room_i,  // after it falls, at most TileReadLatency + 3 more reads come out
    output logic valid_o,
    output logic ends_group_o,
    output group_place_t place_o,
    output stored_group_t samples_o,
    input wire resolved_i  // the window's last group no longer depends on the view
);
  logic multisample;
  halfway_extra_flag u_multisample (
      .clk_i,
      .data_i(multisample_i),
      .data_o(multisample)
  );

  typedef enum logic [1:0] {
    Clearing,
    Waiting,
    Reading,
    Finishing
  } state_e;

  state_e state_q;
  logic job_valid, unused_room, starting;
  logic [Lanes-1:0][1:0] fences_q;
  logic [Lanes-1:0] fenced;
  tile_coordinate_t row_q, late_row;
  group_index_t group_q;
  logic [1:0] pair_q;  // of pixels within the group, with four samples
  group_place_t place, place_q, late_place;
  logic ends_group, ends_group_q, late_ends_group, ends_row, late_valid;

  halfway_fifo #(
      .Width($bits(job_t)),
      .AddressBits(2)
  ) u_jobs (
      .clk_i,
      .rst_i,
      .push_i(job_push_i),
      .data_i(job_i),
      .room_o(unused_room),
      .valid_o(job_valid),
      .ready_i(job_done_o),
      .data_o(reply_o)
  );

  for (genvar i = 0; i < Lanes; i++) begin : g_lane
    assign fenced[i] = fences_q[i] != 0;
    always_ff @(posedge clk_i)
      fences_q[i] <= rst_i ? '0 : fences_q[i] + 2'(fence_i[i]) - 2'(starting);
  end

  assign starting = state_q == Waiting && !job_done_o && job_valid && &fenced && reply_room_i;
  assign ends_group = !multisample || &pair_q;
  assign ends_row = group_q == reply_o.tile.last_group;
  assign place = '{
          group: group_q,
          first_in_row: group_q == reply_o.tile.first_group,
          first_row: row_q == reply_o.tile.first_row,
          last: ends_row && row_q == reply_o.tile.last_row
      };

  always_ff @(posedge clk_i) begin
    job_done_o <= 1'b0;
    reply_push_o <= starting && reply_o.kind != JobNothing;
    {place_q, ends_group_q} <= {place, ends_group};
    read_o <= '{
        clear_all: state_q == Clearing,
        valid: state_q == Reading && room_i,
        buffer: reply_o.buffer,
        row: row_q,
        column: {group_q, pair_q, 1'b0}
    };
    unique case (state_q)
      Clearing: begin
        {row_q, group_q} <= {row_q, group_q} + 1'b1;
        if (&{row_q, group_q}) state_q <= Waiting;
      end
      Waiting: begin
        {row_q, group_q, pair_q} <= {reply_o.tile.first_row, reply_o.tile.first_group, 2'b0};
        if (starting && reply_o.kind == JobTile) state_q <= Reading;
        job_done_o <= starting && reply_o.kind != JobTile;
      end
      Reading:
      if (room_i) begin
        pair_q <= pair_q + 2'(multisample);
        if (ends_group) begin
          group_q <= ends_row ? reply_o.tile.first_group : group_q + 1'b1;
          row_q <= row_q + TileBits'(ends_row);
          if (place.last) state_q <= Finishing;
        end
      end
      Finishing: if (resolved_i) {state_q, job_done_o} <= {Waiting, 1'b1};
    endcase
    if (rst_i) begin
      state_q <= Clearing;
      {row_q, group_q, job_done_o, reply_push_o, read_o.valid} <= '0;
    end
  end

  halfway_pipe #(
      .Width($bits(group_place_t) + 1 + TileBits),
      .Clocks(TileReadLatency)
  ) u_place (
      .clk_i,
      .rst_i,
      .valid_i(read_o.valid),
      .data_i({place_q, ends_group_q, read_o.row}),
      .valid_o(late_valid),
      .data_o({late_place, late_ends_group, late_row})
  );

  always_ff @(posedge clk_i) begin
    valid_o <= late_valid && !rst_i;
    {place_o, ends_group_o} <= {late_place, late_ends_group};
    if (late_valid) begin
      for (int i = 0; i < GroupSize; i++) begin
        samples_o[i] <= drawn_i[int'(late_row)%Lanes][i] ?
            samples_i[int'(late_row)%Lanes][$bits(stored_t)*i+:$bits(stored_t)] : background_i;
      end
    end
  end
endmodule

`default_nettype wire
