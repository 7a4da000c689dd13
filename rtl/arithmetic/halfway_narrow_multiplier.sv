// A signed 18-bit number times one of a few bits, in adders. It does a DSP cell's work where that
// would be wasted on it. Latency: DspLatency.
`default_nettype none

module halfway_narrow_multiplier
  import halfway_pkg::*;
#(
    parameter int Bits = NarrowBits,
    parameter bit Signed = 0
) (
    input wire clk_i,
    input wire signed [DspBits-1:0] wide_i,
    input wire [Bits-1:0] narrow_i,
    output logic signed [2*DspBits-1:0] product_o
);
  localparam int Pairs = (Bits + 1) / 2;
  localparam int PairBits = DspBits + 2;
  localparam int SumBits = DspBits + Bits;

  logic signed [PairBits-1:0] pairs[Pairs], pairs_q[Pairs];
  logic signed [SumBits-1:0] sum, sum_q;

  always_comb begin
    for (int i = 0; i < Bits; i++) begin
      logic signed [PairBits-1:0] row;
      row = narrow_i[i] ? PairBits'(wide_i) << i % 2 : '0;
      if (i % 2 == 0) pairs[i/2] = '0;
      pairs[i/2] = Signed && i == Bits - 1 ? pairs[i/2] - row : pairs[i/2] + row;
    end
    sum = '0;
    for (int i = 0; i < Pairs; i++) sum += SumBits'(pairs_q[i]) << 2 * i;
  end

  always_ff @(posedge clk_i) begin
    pairs_q <= pairs;
    sum_q <= sum;
  end

  assign product_o = (2 * DspBits)'(sum_q);
endmodule

`default_nettype wire
