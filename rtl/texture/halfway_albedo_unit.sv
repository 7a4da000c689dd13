// The logarithm of texel times tint, for the fragments of all lanes in turn. A fragment takes four
// clocks, called beats, in which one set of multipliers serves each plane, texel and channel.
// That leaves the multipliers to the lanes. Nothing stalls once a request is taken.
`default_nettype none

module halfway_albedo_unit
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int Lanes = 2
) (
    input wire clk_i,
    input wire rst_i,
    input wire multisample_i,
    input wire upload_t upload_i,

    input wire [Lanes-1:0] request_valid_i,
    output logic [Lanes-1:0] request_ready_o,
    input wire [Lanes-1:0][$bits(albedo_request_t)-1:0] requests_i,

    output logic [Lanes-1:0] push_o,
    output albedo_t albedo_o
);
  localparam int LaneBits = Lanes > 1 ? $clog2(Lanes) : 1;
  localparam int ProductBits = 2 * ColorBits + 2;
  localparam int LogAt = TextureLatency + DspLatency + Log2Latency;

  // ---- Taking turns. A lane that has nothing to ask gives its turn to the next. ----

  beat_t beat_q;
  logic [LaneBits-1:0] lane_q, next_lane;
  logic takes_q, valid_q;
  albedo_request_t request_q;

  always_comb begin
    next_lane = lane_q;
    for (int i = Lanes - 1; i > 0; i--) begin
      if (request_valid_i[(int'(lane_q)+i)%Lanes])
        next_lane = LaneBits'((int'(lane_q) + i) % Lanes);
    end
  end

  logic [LaneBits-1:0] served_q;

  always_ff @(posedge clk_i) begin
    beat_q <= beat_q + 1'b1;
    if (beat_q == 1) lane_q <= next_lane;
    request_ready_o <= beat_q == 2 ? request_valid_i & Lanes'(1) << lane_q : '0;
    takes_q <= beat_q == 2;
    if (takes_q)
      {valid_q, served_q, request_q} <= {request_ready_o != 0, lane_q, requests_i[lane_q]};
    if (rst_i) {beat_q, lane_q, request_ready_o, valid_q} <= '0;
  end

  // ---- Texel times tint ----

  logic [ColorBits-1:0] texel;
  logic [ColorBits:0] early_tint, tint;
  logic [5:0] early_exponent, exponent;
  logic tinted, textured, done;
  logic [LaneBits-1:0] done_lane;
  logic signed [2*DspBits-1:0] product;
  // verilator lint_off UNUSEDSIGNAL
  logarithm_t logarithm;  // the product is never negative
  // verilator lint_on UNUSEDSIGNAL

  halfway_texture u_texture (
      .clk_i,
      .upload_i,
      .beat_i(beat_q),
      .slot_i(request_q.slot),
      .x_i(request_q.x),
      .y_i(request_q.y),
      .texel_o(texel)
  );
  halfway_tint u_tint (
      .clk_i,
      .multisample_i,
      .upload_i,
      .beat_i(beat_q),
      .slot_i(request_q.slot),
      .shares_i(request_q.shares),
      .tint_o(early_tint),
      .exponent_o(early_exponent)
  );

  halfway_delay #(
      .Width(1),
      .Clocks(TintLatency)
  ) u_tinted (
      .clk_i,
      .data_i(request_q.tinted),
      .data_o(tinted)
  );
  halfway_delay #(
      .Width(1),
      .Clocks(TextureLatency)
  ) u_textured (
      .clk_i,
      .data_i(request_q.textured),
      .data_o(textured)
  );
  halfway_delay #(
      .Width(ColorBits + 1),
      .Clocks(TextureLatency - TintLatency)
  ) u_late_tint (
      .clk_i,
      .data_i(tinted ? early_tint : {1'b0, {ColorBits{1'b1}}}),
      .data_o(tint)
  );
  halfway_delay #(
      .Width(6),
      .Clocks(LogAt - TintLatency)
  ) u_exponent (
      .clk_i,
      .data_i(tinted ? early_exponent : '0),
      .data_o(exponent)
  );

  halfway_dsp u_product (
      .clk_i,
      .a_i({2'b0, texel | {ColorBits{!textured}}}),
      .b_i(DspBits'(tint)),
      .product_o(product)
  );
  halfway_log2 #(
      .Width(ProductBits),
      .Fraction(2 * ColorBits)
  ) u_log (
      .clk_i,
      .value_i(ProductBits'(product)),
      .log_o(logarithm)
  );

  halfway_pipe #(
      .Width(LaneBits),
      .Clocks(LogAt)
  ) u_lane (
      .clk_i,
      .rst_i,
      .valid_i(valid_q && beat_q == 2),
      .data_i(served_q),
      .valid_o(done),
      .data_o(done_lane)
  );

  always_ff @(posedge clk_i) begin
    albedo_o <= {
      logarithm.positive ? coarse_log(
          logarithm.log
      ) + (LogBits'(exponent) << LogFraction) : LogBits'(LogOfZero << LogFraction),
      albedo_o[2:1]
    };
    push_o <= rst_i ? '0 : Lanes'(done) << done_lane;
  end

  logic unused_product;
  assign unused_product = ^product[2*DspBits-1:ProductBits];
endmodule

`default_nettype wire
