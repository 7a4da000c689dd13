// Frames replies: a tile word and its packed groups, or a report; then padding to a whole word,
// the trailer and the checksum. It moves up to four bytes a clock. After `room_i` falls, at most
// three more words come out.
`default_nettype none

module halfway_reply_writer
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int Lanes = 2
) (
    input wire clk_i,
    input wire rst_i,

    input wire job_valid_i,
    output logic job_ready_o,
    // verilator lint_off UNUSEDSIGNAL
    input wire job_t job_i,  // its buffer is already free
    // verilator lint_on UNUSEDSIGNAL

    input wire group_valid_i,
    output logic group_ready_o,
    input wire packed_group_t group_i,

    input wire [Lanes-1:0] shaded_i,  // a fragment passed that lane's depth test

    input wire room_i,
    output logic push_o,
    output logic [31:0] word_o,
    output logic last_o
);
  typedef enum logic [2:0] {
    Idle,
    Body,
    Padding,
    Trailer,
    Checksum
  } state_e;

  // ---- Cutting each part of a reply into pieces of up to four bytes ----

  state_e state_q;
  packed_group_t part_q;  // zero past its count
  logic part_ends_q;  // it has at most one piece left
  logic [31:0] pixels_shaded_q;
  logic [$clog2(Lanes+1)-1:0] shaded_q;
  report_t report;
  logic reporting;

  logic [31:0] s1_piece_q;
  logic [2:0] s1_count_q;
  logic s1_pads_q, s1_checksum_q;

  assign report = '{
          magic: 24'(ReportMagic),
          version: 6'(ProtocolVersion),
          kind: 2'(KindControl),
          lanes: 8'(Lanes),
          features: 24'(HasExtras ? FeatureTints + FeatureTextures + FeatureSamples : 0),
          pixels_shaded: pixels_shaded_q
      };
  assign reporting = state_q == Idle && job_valid_i && job_i.kind == JobReport;
  assign group_ready_o = room_i && state_q == Body && part_ends_q && !part_q.last;
  assign job_ready_o = room_i && state_q == Checksum;

  always_ff @(posedge clk_i) begin
    shaded_q <= $bits(shaded_q)'($countones(shaded_i));
    pixels_shaded_q <= (reporting ? '0 : pixels_shaded_q) + 32'(shaded_q);

    {s1_piece_q, s1_count_q, s1_pads_q, s1_checksum_q} <= '0;
    unique case (state_q)
      Idle: begin
        part_q.bytes <= job_i.kind == JobReport ?
            (8 * MaxGroupBytes)'(report) : (8 * MaxGroupBytes)'(job_i.tile);
        part_q.count <= 5'(4 * (job_i.kind == JobReport ? ReportWords : TileWords));
        part_q.last <= job_i.kind == JobReport;
        part_ends_q <= job_i.kind != JobReport;
        if (job_valid_i) state_q <= Body;
      end
      Body:
      if (room_i) begin
        s1_piece_q <= part_q.bytes[3:0];
        s1_count_q <= part_ends_q ? 3'(part_q.count) : 3'd4;
        if (!part_ends_q) begin
          part_q.bytes <= part_q.bytes >> 32;
          part_q.count <= part_q.count - 5'd4;
          part_ends_q <= part_q.count <= 8;
        end else if (part_q.last) begin
          state_q <= Padding;
        end else if (group_valid_i) begin
          part_q <= group_i;
          part_ends_q <= group_i.count <= 4;
        end else begin
          {part_q.bytes[3:0], part_q.count} <= '0;
        end
      end
      Padding: if (room_i) {state_q, s1_pads_q} <= {Trailer, 1'b1};
      Trailer:
      if (room_i)
        {state_q, s1_count_q, s1_piece_q} <= {Checksum, 3'd4, 32'(trailer_t'(job_i.intact))};
      default: if (room_i) {state_q, s1_count_q, s1_checksum_q} <= {Idle, 3'd4, 1'b1};
    endcase
    if (rst_i) {state_q, pixels_shaded_q, shaded_q, s1_count_q, s1_pads_q} <= '0;
  end

  // ---- Joining pieces into words ----

  logic [23:0] held_q;  // zero past its count
  logic [1:0] held_count_q;
  logic [55:0] joined;
  logic [2:0] joined_count;
  logic [31:0] s2_word_q, crc_q;
  logic s2_valid_q, s2_checksum_q, emits;

  assign joined = 56'(held_q) | 56'(s1_piece_q) << {held_count_q, 3'b0};
  assign joined_count = 3'(held_count_q) + s1_count_q;
  assign emits = joined_count[2] || (s1_pads_q && held_count_q != 0);

  always_ff @(posedge clk_i) begin
    held_q <= emits ? joined[55:32] : joined[23:0];
    held_count_q <= s1_pads_q ? '0 : joined_count[1:0];
    {s2_valid_q, s2_word_q, s2_checksum_q} <= {emits, joined[31:0], s1_checksum_q};

    if (s2_valid_q) crc_q <= s2_checksum_q ? '1 : crc_add(crc_q, s2_word_q);
    {push_o, last_o} <= {s2_valid_q, s2_checksum_q};
    word_o <= s2_checksum_q ? crc_q : s2_word_q;
    if (rst_i) {held_q, held_count_q, s2_valid_q, push_o, crc_q} <= {28'b0, {32{1'b1}}};
  end
endmodule

`default_nettype wire
