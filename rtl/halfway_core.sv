// The rasterizer: commands in, compressed tiles out. docs/architecture.md has the picture and
// docs/protocol.md the bytes.
//
// Both streams move a beat when valid and ready are high, lowest byte first, and every output is
// a register. Reset is synchronous; hold it for two clocks.
`default_nettype none

module halfway_core
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int Lanes = 2,  // pixels lit per clock with one light: 1, 2, 4 or 8
    parameter int StreamBytes = 4  // 4, 8, 16, 32 or 64
) (
    input wire clk_i,
    input wire rst_i,

    input wire command_valid_i,
    output logic command_ready_o,
    input wire [8*StreamBytes-1:0] command_data_i,

    output logic reply_valid_o,
    input wire reply_ready_i,
    output logic [8*StreamBytes-1:0] reply_data_o,
    output logic reply_last_o
);
  if (Lanes != 2 ** $clog2(Lanes) || Lanes > 8) begin : g_bad_lanes
    $error("Lanes must be 1, 2, 4 or 8");
  end
  if (StreamBytes != 2 ** $clog2(
          StreamBytes
      ) || StreamBytes < 4 || StreamBytes > 64) begin : g_bad_stream
    $error("StreamBytes must be 4, 8, 16, 32 or 64");
  end

  logic [Lanes+3:0] resets;

  for (genvar i = 0; i < Lanes + 4; i++) begin : g_reset
    halfway_repeater u_reset (
        .clk_i,
        .data_i(rst_i),
        .data_o(resets[i])
    );
  end

  // ---- Commands ----

  logic word_valid, word_ready, store, draw, draw_ready, job_valid, job_done, clearing;
  logic [31:0] word;
  logic [SlotBits-1:0] store_slot;
  vertex_t store_vertex;
  logic [2:0][SlotBits-1:0] draw_slots;
  batch_t draw_batch;
  box_t draw_scissor;
  view_t view;
  table_write_t table_write;
  upload_t upload;
  job_t job;

  halfway_word_splitter #(
      .Words(StreamBytes / 4)
  ) u_splitter (
      .clk_i,
      .rst_i(resets[0]),
      .beat_valid_i(command_valid_i),
      .beat_ready_o(command_ready_o),
      .beat_i(command_data_i),
      .word_valid_o(word_valid),
      .word_ready_i(word_ready),
      .word_o(word)
  );

  halfway_decoder u_decoder (
      .clk_i,
      .rst_i(resets[0]),
      .word_valid_i(word_valid),
      .word_ready_o(word_ready),
      .word_i(word),
      .store_o(store),
      .store_slot_o(store_slot),
      .store_vertex_o(store_vertex),
      .draw_o(draw),
      .draw_ready_i(draw_ready),
      .draw_slots_o(draw_slots),
      .draw_batch_o(draw_batch),
      .scissor_o(draw_scissor),
      .view_o(view),
      .table_write_o(table_write),
      .upload_o(upload),
      .job_valid_o(job_valid),
      .job_o(job),
      .job_done_i(job_done)
  );

  // ---- Triangles ----

  logic [2:0] corner_index;
  vertex_t vertex;
  batch_t batch;
  box_t scissor;
  sampling_t new_sampling, sampling;
  corner_t new_corner, corner;
  logic corner_room, new_corner_valid, corner_valid;
  logic [Lanes-1:0] lane_room;
  logic lanes_have_room_q;

  always_ff @(posedge clk_i) lanes_have_room_q <= &lane_room;

  halfway_vertex_store u_vertices (
      .clk_i,
      .rst_i(resets[1]),
      .store_i(store),
      .store_slot_i(store_slot),
      .store_vertex_i(store_vertex),
      .room_i(corner_room && !clearing),
      .draw_ready_o(draw_ready),
      .draw_i(draw),
      .draw_slots_i(draw_slots),
      .draw_batch_i(draw_batch),
      .draw_scissor_i(draw_scissor),
      .corner_o(corner_index),
      .vertex_o(vertex),
      .batch_o(batch),
      .scissor_o(scissor)
  );

  halfway_setup u_setup (
      .clk_i,
      .rst_i(resets[1]),
      .corner_i(corner_index),
      .vertex_i(vertex),
      .batch_i(batch),
      .scissor_i(scissor),
      .multisample_i(view.multisample),
      .valid_o(new_corner_valid),
      .corner_o(new_corner),
      .sampling_o(new_sampling)
  );

  halfway_fifo #(
      .Width($bits({corner, sampling})),
      .AddressBits(9),
      .Reserve(7 + SetupLatency),
      .Pulled(1)
  ) u_corners (
      .clk_i,
      .rst_i(resets[1]),
      .push_i(new_corner_valid),
      .data_i({new_corner, new_sampling}),
      .room_o(corner_room),
      .valid_o(corner_valid),
      .ready_i(lanes_have_room_q),
      .data_o({corner, sampling})
  );

  // ---- Pixels ----

  logic [Lanes-1:0] shaded, fence;
  tile_read_t tile_read;
  logic [Lanes-1:0][$bits(stored_group_t)-1:0] samples;
  logic [Lanes-1:0] request_valid, request_ready, albedo_push;
  logic [Lanes-1:0][$bits(albedo_request_t)-1:0] requests;
  albedo_t albedo;
  logic [Lanes-1:0][GroupSize-1:0] drawn;

  for (genvar i = 0; i < Lanes; i++) begin : g_lane
    halfway_lane #(
        .Lanes(Lanes),
        .Lane(i)
    ) u_lane (
        .clk_i,
        .rst_i(resets[4+i]),
        .view_i(view),
        .write_i(table_write),
        .push_i(corner_valid),
        .corner_i(corner),
        .sampling_i(sampling),
        .room_o(lane_room[i]),
        .request_valid_o(request_valid[i]),
        .request_ready_i(request_ready[i]),
        .request_o(requests[i]),
        .albedo_push_i(albedo_push[i]),
        .albedo_i(albedo),
        .shaded_o(shaded[i]),
        .fence_o(fence[i]),
        .read_i(tile_read),
        .group_o(samples[i]),
        .drawn_o(drawn[i])
    );
  end

  if (HasExtras) begin : g_extras
    halfway_albedo_unit #(
        .Lanes(Lanes)
    ) u_albedo (
        .clk_i,
        .rst_i(resets[2]),
        .multisample_i(view.multisample),
        .upload_i(upload),
        .request_valid_i(request_valid),
        .request_ready_o(request_ready),
        .requests_i(requests),
        .push_o(albedo_push),
        .albedo_o(albedo)
    );
  end else begin : g_lean
    logic unused;
    assign unused = ^{upload, request_valid, requests, resets[2]};
    assign {request_ready, albedo_push, albedo} = '0;
  end

  halfway_readback #(
      .Lanes(Lanes),
      .StreamBytes(StreamBytes)
  ) u_readback (
      .clk_i,
      .rst_i(resets[3]),
      .clearing_o(clearing),
      .job_push_i(job_valid),
      .job_i(job),
      .job_done_o(job_done),
      .view_i(view),
      .fence_i(fence),
      .shaded_i(shaded),
      .read_o(tile_read),
      .samples_i(samples),
      .drawn_i(drawn),
      .reply_valid_o,
      .reply_ready_i,
      .reply_data_o,
      .reply_last_o
  );
endmodule

`default_nettype wire
