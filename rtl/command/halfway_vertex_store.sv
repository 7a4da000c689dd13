// Holds the vertices that triangles name, and reads a triangle's corners on three clocks in a
// row. Latency: 3 clocks to the first corner. Throughput: a triangle every 3 clocks.
`default_nettype none

module halfway_vertex_store
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire rst_i,

    input wire store_i,
    input wire [SlotBits-1:0] store_slot_i,
    input wire vertex_t store_vertex_i,

    input wire room_i,  // for another triangle further on
    output logic draw_ready_o,
    input wire draw_i,
    input wire [2:0][SlotBits-1:0] draw_slots_i,
    input wire batch_t draw_batch_i,
    input wire box_t draw_scissor_i,

    output logic [2:0] corner_o,  // one-hot, or zero between triangles
    output vertex_t vertex_o,
    output batch_t batch_o,
    output box_t scissor_o
);
  logic [2:0] s1_corner_q, s2_corner_q;
  logic [2:0][SlotBits-1:0] s1_slots_q;
  batch_t s1_batch_q;
  box_t s1_scissor_q;
  vertex_t s2_vertex;

  always_ff @(posedge clk_i) begin
    s1_corner_q <= {s1_corner_q[1:0], draw_i};
    draw_ready_o <= room_i && !draw_i && !s1_corner_q[0];
    s1_slots_q <= s1_slots_q >> SlotBits;
    if (draw_ready_o)
      {s1_slots_q, s1_batch_q, s1_scissor_q} <= {draw_slots_i, draw_batch_i, draw_scissor_i};
    {s2_corner_q, corner_o} <= {s1_corner_q, s2_corner_q};
    vertex_o <= s2_vertex;
    if (rst_i) {s1_corner_q, s2_corner_q, corner_o, draw_ready_o} <= '0;
  end

  halfway_ram #(
      .Width($bits(vertex_t)),
      .AddressBits(SlotBits)
  ) u_vertices (
      .clk_i,
      .write_i(store_i),
      .write_address_i(store_slot_i),
      .write_data_i(store_vertex_i),
      .read_i(1'b1),
      .read_address_i(s1_slots_q[0]),
      .read_data_o(s2_vertex)
  );

  halfway_delay #(
      .Width($bits(batch_t) + $bits(box_t)),
      .Clocks(2)
  ) u_batch (
      .clk_i,
      .data_i({s1_batch_q, s1_scissor_q}),
      .data_o({batch_o, scissor_o})
  );
endmodule

`default_nettype wire
