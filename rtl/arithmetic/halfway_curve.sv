// A rising curve on [0, 1), from 512 straight segments. The position is u0.Bits and the value
// u1.22. driver/protocol/tables.h gives each curve's formula. Latency: CurveLatency.
`default_nettype none

module halfway_curve
  import halfway_format_pkg::*;
  import halfway_pkg::*;
  import halfway_tables_pkg::*;
#(
    parameter curve_e Curve = CurveLog2,
    parameter int Bits = FineFraction
) (
    input wire clk_i,
    input wire [Bits-1:0] position_i,
    output logic [FineFraction:0] value_o
);
  localparam int Within = Bits - CurveIndexBits;

  typedef struct packed {
    logic [FineFraction-1:0] start;
    logic [CurveSlopeBits-1:0] rise;
  } segment_t;

  logic [$bits(segment_t)-1:0] segments[2**CurveIndexBits];
  segment_t s1_segment_q, s2_segment_q;
  logic [Within-1:0] s1_within_q, s2_within_q;
  logic [FineFraction-1:0] s3_start_q, s4_start_q;
  logic signed [2*DspBits-1:0] s4_rise;

  initial begin
    for (int i = 0; i < 2 ** CurveIndexBits; i++) begin
      unique case (Curve)
        CurveLog2: segments[i] = Log2Table[i];
        CurveExp2: segments[i] = Exp2Table[i];
        CurveReciprocal: segments[i] = ReciprocalTable[i];
        CurveSoftplus: segments[i] = SoftplusTable[i];
      endcase
    end
  end

  if (Within <= NarrowBits) begin : g_narrow
    halfway_narrow_multiplier #(
        .Bits(Within)
    ) u_rise (
        .clk_i,
        .wide_i(DspBits'(s2_segment_q.rise)),
        .narrow_i(s2_within_q),
        .product_o(s4_rise)
    );
  end else begin : g_wide
    halfway_dsp u_rise (
        .clk_i,
        .a_i(DspBits'(s2_segment_q.rise)),
        .b_i(DspBits'(s2_within_q)),
        .product_o(s4_rise)
    );
  end

  always_ff @(posedge clk_i) begin
    s1_segment_q <= segments[position_i[Bits-1:Within]];
    s1_within_q <= position_i[Within-1:0];
    s2_segment_q <= s1_segment_q;
    s2_within_q <= s1_within_q;
    s3_start_q <= s2_segment_q.start;
    s4_start_q <= s3_start_q;
    value_o <= {1'b0, s4_start_q} + (FineFraction + 1)'(s4_rise >> Within);
  end
endmodule

`default_nettype wire
