// Filters one mipmap in linear light, a texel a beat. u comes on beat 1 and v on beat 2; the
// colour stands for four beats. Latency: BilinearLatency.
`default_nettype none

module halfway_bilinear
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter bit Bank = 0
) (
    input wire clk_i,
    input wire upload_t upload_i,
    input wire beat_t beat_i,
    input wire [CoordinateBits-1:0] coordinate_i,
    input wire [PixelBits:0] extent_i,  // of the largest mipmap, along that coordinate
    input wire [3:0] level_i,
    output logic [2:0][ColorBits-1:0] color_o
);
  localparam int XBits = CacheColumnBits + PageBits;
  localparam int YBits = CacheRowBits + PageBits;
  localparam int PositionAt = 1 + MultiplierLatency + 1;
  localparam int TapsAt = PositionAt + 3;
  localparam int SumAt = TapsAt + 1 + TexelLatency + DspLatency;
  localparam int ProductBits = XBits + CoordinateBits;

  // ---- Where the four texels are, and their weights ----

  typedef struct packed {
    logic [XBits-1:0] texel;
    logic [TexelFraction-1:0] fraction;
  } position_t;

  logic [CoordinateBits-1:0] coordinate_q;
  logic [PixelBits:0] extent_q;
  logic [ProductBits-1:0] product;
  position_t position_q, earlier_q, x_q, y_q;
  beat_t tap;
  logic [XBits-1:0] tap_x_q;
  logic [YBits-1:0] tap_y_q;
  logic [TexelFraction:0] across_q, up_q;

  halfway_multiplier #(
      .WidthA(CoordinateBits + 1),
      .WidthB(PixelBits + 2),
      .Width(ProductBits)
  ) u_position (
      .clk_i,
      .a_i({1'b0, coordinate_q}),
      .b_i({1'b0, extent_q}),
      .product_o(product)
  );

  function automatic logic [TexelFraction:0] weight_of(logic [TexelFraction-1:0] fraction,
                                                       logic second);
    return second ? {1'b0, fraction} : {1'b1, TexelFraction'(0)} - fraction;
  endfunction

  assign tap = beat_i - beat_at(TapsAt, 0);

  always_ff @(posedge clk_i) begin
    coordinate_q <= coordinate_i;
    extent_q <= extent_i >> level_i == 0 ? 1 : extent_i >> level_i;
    // Half a texel back to the centres, and one on because the cache starts with the texel before.
    position_q <= $bits(
        position_t
    )'(product >> CoordinateBits - TexelFraction) + $bits(
        position_t
    )'(2 ** (TexelFraction - 1));
    earlier_q <= position_q;
    if (beat_i == beat_at(PositionAt, 2)) {x_q, y_q} <= {earlier_q, position_q};
    tap_x_q <= x_q.texel + XBits'(tap[0]);
    tap_y_q <= YBits'(y_q.texel + XBits'(tap[1]));
    across_q <= weight_of(x_q.fraction, tap[0]);
    up_q <= weight_of(y_q.fraction, tap[1]);
  end

  // ---- Their sum ----

  logic [2:0][ColorBits-1:0] texel;
  logic signed [2*DspBits-1:0] area;
  logic [ColorBits:0] weight;  // u1.16

  halfway_texel_cache #(
      .Bank(Bank)
  ) u_cache (
      .clk_i,
      .upload_i,
      .x_i(tap_x_q),
      .y_i(tap_y_q),
      .texel_o(texel)
  );
  halfway_dsp u_area (
      .clk_i,
      .a_i(DspBits'(across_q)),
      .b_i(DspBits'(up_q)),
      .product_o(area)
  );
  halfway_delay #(
      .Width(ColorBits + 1),
      .Clocks(TexelLatency - DspLatency)
  ) u_weight (
      .clk_i,
      .data_i((ColorBits + 1)'(area >> 2 * TexelFraction - ColorBits)),
      .data_o(weight)
  );

  logic restarts_q;
  always_ff @(posedge clk_i) restarts_q <= beat_i == beat_at(SumAt - 1, 0);

  for (genvar k = 0; k < 3; k++) begin : g_channel
    logic signed [2*DspBits-1:0] term;
    logic [2*ColorBits-1:0] sum_q;

    halfway_dsp u_term (
        .clk_i,
        .a_i(DspBits'(texel[k])),
        .b_i(DspBits'(weight)),
        .product_o(term)
    );

    always_ff @(posedge clk_i) begin
      sum_q <= (2 * ColorBits)
          '(term + (restarts_q ? (2 * DspBits)'(2 ** (ColorBits - 1)) : (2 * DspBits)'(sum_q)));
      if (restarts_q) color_o[k] <= sum_q[2*ColorBits-1:ColorBits];
    end
  end
endmodule

`default_nettype wire
