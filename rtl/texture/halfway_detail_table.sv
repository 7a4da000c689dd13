// A record for each triangle in flight, stored a word at a time and read as three rows of `Words`,
// one a clock. Latency: RomLatency.
`default_nettype none

module halfway_detail_table
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int Words = 2
) (
    input wire clk_i,
    input wire write_i,
    // verilator lint_off UNUSEDSIGNAL
    input wire upload_t upload_i,  // `write_i` says whether it is for this table
    // verilator lint_on UNUSEDSIGNAL
    input wire [DetailBits-1:0] slot_i,
    input wire [1:0] row_i,
    output logic [Words-1:0][31:0] words_o
);
  logic [Words-1:0] write_column_q;
  logic [DetailBits+1:0] write_address_q;
  logic [31:0] word_q;

  always_ff @(posedge clk_i) begin
    write_column_q <= '0;
    for (int i = 0; i < 3 * Words; i++) begin
      if (write_i && int'(upload_i.index) == i) write_column_q[i%Words] <= 1'b1;
    end
    write_address_q <= {
      upload_i.slot[DetailBits-1:0],
      int'(upload_i.index) < Words ? 2'd0 : int'(upload_i.index) < 2 * Words ? 2'd1 : 2'd2
    };
    word_q <= upload_i.word;
  end

  for (genvar i = 0; i < Words; i++) begin : g_column
    logic [31:0] s1_word;

    halfway_ram #(
        .Width(32),
        .AddressBits(DetailBits + 2)
    ) u_words (
        .clk_i,
        .write_i(write_column_q[i]),
        .write_address_i(write_address_q),
        .write_data_i(word_q),
        .read_i(1'b1),
        .read_address_i({slot_i, row_i}),
        .read_data_o(s1_word)
    );

    always_ff @(posedge clk_i) words_o[i] <= s1_word;
  end
endmodule

`default_nettype wire
