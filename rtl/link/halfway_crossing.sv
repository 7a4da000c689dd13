// A queue of 16 bytes between unrelated clocks. Each side shows the other its pointer in Gray code
// through two registers. In any clock with `room_o` high, `Reserve` more pushes will fit. The two
// resets must start together; they are asynchronous because either clock may be absent.
`default_nettype none

module halfway_crossing #(
    parameter int Reserve = 1
) (
    input wire write_clk_i,
    input wire write_rst_i,
    input wire push_i,
    input wire [7:0] byte_i,
    output logic room_o,

    input wire read_clk_i,
    input wire read_rst_i,
    output logic valid_o,
    input wire ready_i,
    output logic [7:0] byte_o
);
  localparam int AddressBits = 4;
  localparam int Depth = 2 ** AddressBits;

  typedef logic [AddressBits:0] pointer_t;  // the extra bit tells full from empty

  function automatic pointer_t to_gray(pointer_t count);
    return count ^ count >> 1;
  endfunction

  function automatic pointer_t from_gray(pointer_t gray);
    for (int i = 0; i <= AddressBits; i++) from_gray[i] = ^(gray >> i);
  endfunction

  logic [7:0] bytes_q[Depth];
  pointer_t written_q, written_gray_q, read_q, read_gray_q, read_seen_q;
  pointer_t [1:0] read_sync_q, written_sync_q;
  logic read;

  always_ff @(posedge write_clk_i) if (push_i) bytes_q[written_q[AddressBits-1:0]] <= byte_i;

  always_ff @(posedge write_clk_i or posedge write_rst_i) begin
    if (write_rst_i) begin
      {written_q, written_gray_q, read_sync_q, read_seen_q, room_o} <= '0;
    end else begin
      if (push_i) {written_q, written_gray_q} <= {written_q + 1'b1, to_gray(written_q + 1'b1)};
      read_sync_q <= {read_sync_q[0], read_gray_q};
      read_seen_q <= from_gray(read_sync_q[1]);
      room_o <= pointer_t'(written_q - read_seen_q) < pointer_t'(Depth - Reserve);
    end
  end

  assign read = read_gray_q != written_sync_q[1] && (!valid_o || ready_i);

  always_ff @(posedge read_clk_i) begin
    if (!valid_o || ready_i) byte_o <= bytes_q[read_q[AddressBits-1:0]];
  end

  always_ff @(posedge read_clk_i or posedge read_rst_i) begin
    if (read_rst_i) begin
      {read_q, read_gray_q, written_sync_q, valid_o} <= '0;
    end else begin
      if (read) {read_q, read_gray_q} <= {read_q + 1'b1, to_gray(read_q + 1'b1)};
      written_sync_q <= {written_sync_q[0], written_gray_q};
      valid_o <= read || (valid_o && !ready_i);
    end
  end
endmodule

`default_nettype wire
