// Every arithmetic cell on the same two operands, with all results delayed to one latency. The
// order of the results is that of `cell` in cells_shim.h.
`default_nettype none

module halfway_cells_bench
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int Latency = 40
) (
    input wire clk_i,
    // verilator lint_off UNUSEDSIGNAL
    input wire [63:0] a_i,  // each cell takes as many bits as it needs
    input wire [63:0] b_i,
    // verilator lint_on UNUSEDSIGNAL
    output logic [10:0][63:0] results_o
);
  localparam int Latencies[11] = '{
      Log2Latency,
      LogDotLatency,
      Exp2Latency,
      CurveLatency,
      LogAddLatency,
      BrightnessLatency,
      LevelLatency,
      LevelLatency,
      0,
      DepthBits + 1,
      MultiplierLatency
  };

  logarithm_t log, dot;
  logic [FineFraction+1:0] power;
  logic [RatioBits-1:0] reciprocal;
  log_t sum;
  logic [TermBits-1:0] brightness;
  logic [1:0][7:0] levels;
  logic [GainBits-1:0] quotient;
  logic [63:0] product, results[11];

  halfway_log2 u_log2 (
      .clk_i,
      .value_i(DotBits'(a_i)),
      .log_o(log)
  );
  halfway_log_dot u_log_dot (
      .clk_i,
      .a_i($bits(vector_t)'(a_i)),
      .b_i($bits(vector_t)'(b_i)),
      .log_o(dot)
  );
  halfway_exp2 u_exp2 (
      .clk_i,
      .log_i(FineLogBits'(a_i)),
      .value_o(power)
  );
  halfway_reciprocal u_reciprocal (
      .clk_i,
      .mantissa_i(a_i[RatioBits-2:0]),
      .reciprocal_o(reciprocal)
  );
  halfway_log_add u_log_add (
      .clk_i,
      .a_i(LogBits'(a_i)),
      .b_i(LogBits'(b_i)),
      .sum_o(sum)
  );
  halfway_brightness u_brightness (
      .clk_i,
      .factor_i({LogBits'(a_i), 1'b1}),
      .value_o(brightness)
  );
  halfway_divider u_divider (
      .clk_i,
      .dividend_i(DepthBits'(a_i)),
      .divisor_i(DepthBits'(b_i)),
      .quotient_o(quotient)
  );
  halfway_multiplier #(
      .WidthA(EdgeBits),
      .WidthB(GainBits + 1),
      .Width(64)
  ) u_multiplier (
      .clk_i,
      .a_i(EdgeBits'(a_i)),
      .b_i(b_i[GainBits:0]),
      .product_o(product)
  );

  for (genvar i = 0; i < 2; i++) begin : g_encoding
    halfway_level_encoder u_level (
        .clk_i,
        .srgb_i(i == 0),
        .color_i(ColorBits'(a_i)),
        .level_o(levels[i])
    );
  end

  assign results = '{
          64'($signed(log)),
          64'($signed(dot)),
          64'(power),
          64'(reciprocal),
          64'(sum),
          64'(brightness),
          64'(levels[0]),
          64'(levels[1]),
          64'(expand_color(shrink_color(ColorBits'(a_i)))),
          64'(quotient),
          product
      };

  for (genvar i = 0; i < 11; i++) begin : g_result
    halfway_delay #(
        .Width(64),
        .Clocks(Latency - Latencies[i])
    ) u_delay (
        .clk_i,
        .data_i(results[i]),
        .data_o(results_o[i])
    );
  end
endmodule

`default_nettype wire
