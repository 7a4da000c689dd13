// Writes everything that the host receives: a hello after each restart, the core's replies with
// their escapes, credits between any two words, and the counters ahead of each report. It is
// silent until the first restart. A reply word takes 6 clocks; `reply_ready_o` is a register.
`default_nettype none

module halfway_framer
  import halfway_format_pkg::*;
  import halfway_link_pkg::*;
#(
    parameter int ClockMhz = 100,
    parameter int QueueBits = 12
) (
    input wire clk_i,
    input wire rst_i,

    input wire restart_i,
    input wire [TagBits-1:0] tag_i,
    input wire on_fifo_i,
    output logic session_rst_o,  // from a restart until its hello is out

    input wire credit_due_i,
    input wire [CreditBits-1:0] credit_i,
    input wire counts_t counts_i,
    output logic hold_counts_o,

    input wire reply_valid_i,
    output logic reply_ready_o,
    input wire [31:0] reply_data_i,
    input wire reply_last_i,
    output logic damaged_o,  // the core found a checksum wrong

    output logic valid_o,
    input wire ready_i,
    output logic [7:0] byte_o
);
  typedef enum logic [2:0] {
    Asleep,
    Hello,
    Choose,
    Word,
    Credit,
    Counts,
    Padding
  } state_e;

  // A USB transfer that is not full ends only after milliseconds. On the FIFO, where that is most
  // of a frame's time, a transfer's worth of zeros pushes out whatever the host is waiting for.
  localparam int PaddingBits = 12;
  localparam int HelloBytes = 6;
  localparam int CountsBytes = 2 + $bits(counts_t) / 8;

  state_e state_q;
  logic [4:0] index_q;
  logic [PaddingBits-1:0] padded_q;
  logic [TagBits-1:0] tag_q;
  logic credit_due_q, first_word_q, in_report_q, intact_q, is_reply_q;

  logic [7:0] window, next_byte;
  logic [7:0][7:0] hello;
  logic [31:0][7:0] counts;
  logic ends, advance, stuffing, steps, starts_report;

  assign window = on_fifo_i ? '0 : 8'(QueueBits);
  assign hello = 64'({
    ~(8'(ClockMhz) ^ window ^ 8'(LinkVersion)),
    8'(ClockMhz),
    window,
    8'(LinkVersion),
    8'(CodeRestart) | 8'(tag_q),
    Escape
  });
  assign counts = 256'({counts_i, 8'(CodeCounts), Escape});

  always_comb begin
    unique case (state_q)
      Hello: {next_byte, ends} = {hello[index_q[2:0]], index_q[2:0] == 3'(HelloBytes - 1)};
      Word: {next_byte, ends} = {reply_data_i[8*index_q[1:0]+:8], &index_q[1:0]};
      Credit: {next_byte, ends} = {index_q[0] ? {1'b1, credit_i} : Escape, index_q[0]};
      Counts: {next_byte, ends} = {counts[index_q], index_q == 5'(CountsBytes - 1)};
      default: {next_byte, ends} = {8'b0, &padded_q || !on_fifo_i};
    endcase
  end

  // verilator lint_off UNUSEDSIGNAL
  control_t first;  // only its kind
  // verilator lint_on UNUSEDSIGNAL
  trailer_t trailer;
  assign first = reply_data_i;
  assign trailer = $bits(trailer_t)'(reply_data_i);

  assign starts_report = first_word_q && int'(first.kind) == KindControl;
  assign advance = !valid_o || ready_i;
  assign stuffing = is_reply_q && byte_o == Escape;
  assign steps = advance && !stuffing && state_q != Asleep && state_q != Choose;
  assign hold_counts_o = state_q == Counts;

  always_ff @(posedge clk_i) begin
    if (advance) begin
      valid_o <= stuffing || steps;
      is_reply_q <= steps && state_q == Word;
      byte_o <= stuffing ? 8'(CodeLiteral) : next_byte;
    end
    if (steps) index_q <= ends ? '0 : index_q + 1'b1;
    if (steps) padded_q <= state_q == Padding ? padded_q + 1'b1 : '0;

    if (state_q == Choose && !reply_ready_o) begin
      if (credit_due_q) state_q <= Credit;
      else if (reply_valid_i) state_q <= starts_report ? Counts : Word;
    end
    if (steps && ends) begin
      unique case (state_q)
        Hello: state_q <= on_fifo_i ? Padding : Choose;
        Counts: state_q <= Word;
        Word: state_q <= on_fifo_i && in_report_q && reply_last_i ? Padding : Choose;
        default: state_q <= Choose;
      endcase
    end

    reply_ready_o <= steps && ends && state_q == Word;
    damaged_o <= reply_ready_o && reply_last_i && !intact_q;
    if (reply_ready_o) {first_word_q, intact_q} <= {reply_last_i, trailer.intact};
    if (first_word_q) in_report_q <= starts_report;
    credit_due_q <= credit_due_i || (credit_due_q && !(state_q == Credit && !index_q[0]));

    session_rst_o <= rst_i || state_q == Asleep || state_q == Hello;
    if (session_rst_o) {first_word_q, credit_due_q, reply_ready_o, damaged_o} <= 4'b1000;
    if (restart_i) {state_q, tag_q} <= {Hello, tag_i};
    if (rst_i) state_q <= Asleep;
    if (rst_i || restart_i) {index_q, valid_o, is_reply_q} <= '0;
  end
endmodule

`default_nettype wire
