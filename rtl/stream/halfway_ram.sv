// A memory with one write port and one read port. Latency: 1 enabled clock.
// Reading the word that is being written gives no defined value, as in most block RAMs.
`default_nettype none

module halfway_ram #(
    parameter int Width = 8,
    parameter int AddressBits = 4
) (
    input wire clk_i,
    input wire write_i,
    input wire [AddressBits-1:0] write_address_i,
    input wire [Width-1:0] write_data_i,
    input wire read_i,
    input wire [AddressBits-1:0] read_address_i,
    output logic [Width-1:0] read_data_o
);
  (* no_rw_check *) logic [Width-1:0] words_q[2**AddressBits];

  always_ff @(posedge clk_i) begin
    if (write_i) words_q[write_address_i] <= write_data_i;
    if (read_i) read_data_o <= words_q[read_address_i];
  end
endmodule

`default_nettype wire
