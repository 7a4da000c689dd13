// From the lanes' tile buffers to the reply stream.
`default_nettype none

module halfway_readback
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int Lanes = 2,
    parameter int StreamBytes = 4
) (
    input wire clk_i,
    input wire rst_i,
    output logic clearing_o,

    input wire job_push_i,
    input wire job_t job_i,
    output logic job_done_o,
    // verilator lint_off UNUSEDSIGNAL
    input wire view_t view_i,  // only for how colours are stored
    // verilator lint_on UNUSEDSIGNAL

    input wire [Lanes-1:0] fence_i,
    input wire [Lanes-1:0] shaded_i,
    output tile_read_t read_o,
    input wire [Lanes-1:0][$bits(stored_group_t)-1:0] samples_i,
    input wire [Lanes-1:0][GroupSize-1:0] drawn_i,

    output logic reply_valid_o,
    input wire reply_ready_i,
    output logic [8*StreamBytes-1:0] reply_data_o,
    output logic reply_last_o
);
  job_t started_job, job;
  logic job_room, job_started, job_valid, job_ready;
  stored_t background;
  stored_group_t samples;
  logic samples_valid, ends_group;
  group_place_t samples_place, place;
  group_t group;
  packed_group_t compressed, queued;
  logic group_room, group_valid, compressed_valid, queued_valid, queued_ready;
  logic [31:0] word;
  logic word_room, word_valid, word_last;

  for (genvar i = 0; i < 3; i++) begin : g_channel
    assign background[i] = {view_i.background[i], view_i.background_low[i]};
  end

  assign clearing_o = read_o.clear_all;

  halfway_tile_reader #(
      .Lanes(Lanes)
  ) u_reader (
      .clk_i,
      .rst_i,
      .job_push_i,
      .job_i,
      .job_done_o,
      .fence_i,
      .read_o,
      .samples_i,
      .drawn_i,
      .multisample_i(view_i.multisample),
      .background_i(background),
      .reply_room_i(job_room),
      .reply_push_o(job_started),
      .reply_o(started_job),
      .room_i(group_room),
      .valid_o(samples_valid),
      .ends_group_o(ends_group),
      .place_o(samples_place),
      .samples_o(samples),
      .resolved_i(group_valid && place.last)
  );

  halfway_resolver u_resolver (
      .clk_i,
      .rst_i,
      .multisample_i(view_i.multisample),
      .srgb_i(view_i.srgb),
      .valid_i(samples_valid),
      .ends_group_i(ends_group),
      .place_i(samples_place),
      .samples_i(samples),
      .valid_o(group_valid),
      .place_o(place),
      .group_o(group)
  );

  halfway_compressor u_compressor (
      .clk_i,
      .rst_i,
      .valid_i(group_valid),
      .place_i(place),
      .group_i(group),
      .valid_o(compressed_valid),
      .packed_o(compressed)
  );

  halfway_fifo #(
      .Width($bits(job_t)),
      .AddressBits(3),
      .Reserve(2)
  ) u_jobs (
      .clk_i,
      .rst_i,
      .push_i(job_started),
      .data_i(started_job),
      .room_o(job_room),
      .valid_o(job_valid),
      .ready_i(job_ready),
      .data_o(job)
  );

  // Deep enough for a whole tile, which frees its buffer sooner.
  halfway_fifo #(
      .Width($bits(packed_group_t)),
      .AddressBits(2 * TileBits - GroupBits),
      .Reserve(TileReadLatency + 3 + ResolverLatency + CompressorLatency)
  ) u_groups (
      .clk_i,
      .rst_i,
      .push_i(compressed_valid),
      .data_i(compressed),
      .room_o(group_room),
      .valid_o(queued_valid),
      .ready_i(queued_ready),
      .data_o(queued)
  );

  halfway_reply_writer #(
      .Lanes(Lanes)
  ) u_writer (
      .clk_i,
      .rst_i,
      .job_valid_i(job_valid),
      .job_ready_o(job_ready),
      .job_i(job),
      .group_valid_i(queued_valid),
      .group_ready_o(queued_ready),
      .group_i(queued),
      .shaded_i,
      .room_i(word_room),
      .push_o(word_valid),
      .word_o(word),
      .last_o(word_last)
  );

  halfway_word_joiner #(
      .Words(StreamBytes / 4),
      .Reserve(4)
  ) u_joiner (
      .clk_i,
      .rst_i,
      .push_i(word_valid),
      .word_i(word),
      .last_i(word_last),
      .room_o(word_room),
      .beat_valid_o(reply_valid_o),
      .beat_ready_i(reply_ready_i),
      .beat_o(reply_data_o),
      .beat_last_o(reply_last_o)
  );
endmodule

`default_nettype wire
