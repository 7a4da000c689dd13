// Keeps the nearest depth of each sample in one lane's rows. Four samples are tested at once:
// those of a pixel, or one of four neighbouring pixels. Latency: DepthTestLatency.
`default_nettype none

module halfway_depth_test
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int AddressBits = 10  // of four samples; the top bit names the buffer
) (
    input wire clk_i,
    input wire rst_i,
    input wire samples_t covered_i,
    input wire [AddressBits-1:0] address_i,
    input wire [MaxSamples-1:0][DepthBits-1:0] depths_i,
    input wire samples_t drawn_i,  // at that address, two clocks later
    output samples_t nearest_o,
    output logic [AddressBits-1:0] address_o
);
  logic [DepthTestLatency:1][AddressBits-1:0] addresses_q;
  logic [DepthTestLatency:1] s1_same_address_q;

  assign address_o = addresses_q[DepthTestLatency];

  always_ff @(posedge clk_i) begin
    addresses_q <= {addresses_q[DepthTestLatency-1:1], address_i};
    for (int i = 1; i <= DepthTestLatency; i++) s1_same_address_q[i] <= addresses_q[i] == address_i;
  end

  for (genvar s = 0; s < MaxSamples; s++) begin : g_sample
    logic [DepthTestLatency:1] covered_q, s1_not_nearer_q;
    logic [DepthTestLatency:1][DepthBits-1:0] depths_q;
    logic [DepthBits-1:0] s1_stored, s2_stored_q;
    logic s1_writing_q, s2_collided_q, s2_beaten_q;

    // The memory has not yet seen the last three fragments, so they are compared directly. Whether
    // they passed does not matter: if not, something nearer still beats this one too.
    always_ff @(posedge clk_i) begin
      covered_q <= {covered_q[DepthTestLatency-1:1], covered_i[s]};
      depths_q <= {depths_q[DepthTestLatency-1:1], depths_i[s]};
      for (int i = 1; i <= DepthTestLatency; i++)
      s1_not_nearer_q[i] <= covered_q[i] && !(depths_i[s] > depths_q[i]);
      s1_writing_q <= nearest_o[s];

      s2_collided_q <= s1_writing_q && s1_same_address_q[DepthTestLatency];
      s2_beaten_q <= (s1_same_address_q & s1_not_nearer_q) != 0;
      s2_stored_q <= s1_stored;

      nearest_o[s] <= covered_q[2] && !s2_beaten_q &&
          (s2_collided_q || !drawn_i[s] || depths_q[2] > s2_stored_q);
      if (rst_i) {covered_q, nearest_o[s]} <= '0;
    end

    // One copy serves both buffers, since only the tile being drawn needs depth.
    halfway_ram #(
        .Width(DepthBits),
        .AddressBits(AddressBits - 1)
    ) u_depths (
        .clk_i,
        .write_i(nearest_o[s]),
        .write_address_i(address_o[AddressBits-2:0]),
        .write_data_i(depths_q[DepthTestLatency]),
        .read_i(1'b1),
        .read_address_i(address_i[AddressBits-2:0]),
        .read_data_o(s1_stored)
    );
  end
endmodule

`default_nettype wire
