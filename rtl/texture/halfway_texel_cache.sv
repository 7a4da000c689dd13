// One bank of the texel cache: a window of 128 x 64 texels that wraps both ways. It has no tags,
// because the driver knows what each place holds. Gives linear colours. Latency: TexelLatency.
`default_nettype none

module halfway_texel_cache
  import halfway_format_pkg::*;
  import halfway_pkg::*;
  import halfway_tables_pkg::*;
#(
    parameter bit Bank = 0
) (
    input wire clk_i,
    // verilator lint_off UNUSEDSIGNAL
    input wire upload_t upload_i,  // only pages matter here
    // verilator lint_on UNUSEDSIGNAL
    input wire [CacheColumnBits+PageBits-1:0] x_i,
    input wire [CacheRowBits+PageBits-1:0] y_i,
    output logic [2:0][ColorBits-1:0] texel_o
);
  // A word of a page is four neighbouring texels of one channel.
  localparam int AddressBits = CacheColumnBits + CacheRowBits + 2 * PageBits - 2;

  logic bank, half;
  logic [CacheRowBits-1:0] page_row;
  logic [CacheColumnBits-1:0] page_column;
  logic [1:0] channel, s1_column_q, s2_column_q;
  logic [PageBits-1:0] row;

  assign {bank, page_row, page_column} = upload_i.slot;
  assign {channel, row, half} = upload_i.index;

  always_ff @(posedge clk_i) {s1_column_q, s2_column_q} <= {x_i[1:0], s1_column_q};

  for (genvar k = 0; k < 3; k++) begin : g_channel
    logic write_q;
    logic [AddressBits-1:0] write_address_q;
    logic [3:0][7:0] word_q, s1_word, s2_word_q;
    logic [7:0] s3_level_q;
    logic [ColorBits-1:0] linear[256];
    logic [ColorBits-1:0] s4_linear_q;

    initial for (int i = 0; i < 256; i++) linear[i] = LinearTable[i];

    halfway_ram #(
        .Width(32),
        .AddressBits(AddressBits)
    ) u_texels (
        .clk_i,
        .write_i(write_q),
        .write_address_i(write_address_q),
        .write_data_i(word_q),
        .read_i(1'b1),
        .read_address_i({y_i, x_i[CacheColumnBits+PageBits-1:2]}),
        .read_data_o(s1_word)
    );

    always_ff @(posedge clk_i) begin
      write_q <= upload_i.to_page && bank == Bank && channel == 2'(k);
      write_address_q <= {page_row, row, page_column, half};
      word_q <= upload_i.word;
      s2_word_q <= s1_word;
      s3_level_q <= s2_word_q[s2_column_q];
      s4_linear_q <= linear[s3_level_q];
      texel_o[k] <= s4_linear_q;
    end
  end
endmodule

`default_nettype wire
