// Holds command bytes until the core wants them, and joins them into words, counting from reset.
// The memory has one port, so that it fits an iCE40's SPRAM; a push has priority. A word takes
// 6 clocks, and up to 4 more while bytes are pushed as fast. A byte that does not fit is dropped.
`default_nettype none

module halfway_command_queue
  import halfway_format_pkg::*;
#(
    parameter int AddressBits = 12
) (
    input wire clk_i,
    input wire rst_i,

    input wire push_i,
    input wire [7:0] byte_i,
    output logic room_o,  // for a dozen more
    output logic overrun_o,
    output logic [CreditBits-1:0] credit_o,  // the 64ths of the queue read since reset

    output logic valid_o,
    input wire ready_i,
    output logic [31:0] word_o
);
  logic [7:0] queue_bytes_q[2**AddressBits];
  logic [7:0] head_q;
  logic [AddressBits-1:0] written_q, address;
  logic [AddressBits:0] read_q, stored_q;
  logic write, read, filled_q, word_read_q, head_valid_q;

  assign write = push_i && !stored_q[AddressBits];
  assign read = !push_i && filled_q && !word_read_q;
  assign address = push_i ? written_q : read_q[AddressBits-1:0];
  assign credit_o = read_q[AddressBits-:CreditBits];

  always_ff @(posedge clk_i) begin
    if (write) queue_bytes_q[address] <= byte_i;
    else head_q <= queue_bytes_q[address];
  end

  always_ff @(posedge clk_i) begin
    if (write) written_q <= written_q + 1'b1;
    if (read) read_q <= read_q + 1'b1;
    if (write || read) begin
      stored_q <= stored_q + {{AddressBits{!push_i}}, 1'b1};
      filled_q <= push_i || stored_q != 1;
    end
    room_o <= !stored_q[AddressBits] && !(&stored_q[AddressBits-1:4]);
    overrun_o <= push_i && !write;

    head_valid_q <= read;
    if (head_valid_q) word_o <= {head_q, word_o[31:8]};
    if (read && &read_q[1:0]) word_read_q <= 1'b1;
    if (head_valid_q && word_read_q) valid_o <= 1'b1;
    if (valid_o && ready_i) {valid_o, word_read_q} <= '0;
    if (rst_i) begin
      {written_q, read_q, stored_q, filled_q, word_read_q, head_valid_q, valid_o, overrun_o} <= '0;
    end
  end
endmodule

`default_nettype wire
