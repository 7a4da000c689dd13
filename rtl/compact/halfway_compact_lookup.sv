// Finishes an operation on an aligned sum and adds d. Every operation has the same three terms,
// some of them zero: a part of the sum itself, a word from memory, and a product that
// interpolates a curve or scales a power of two. Latency: 4 clocks.
`default_nettype none

module halfway_compact_lookup
  import halfway_format_pkg::*;
  import halfway_microcode_pkg::*;
  import halfway_compact_pkg::*;
(
    input wire clk_i,
    // verilator lint_off UNUSEDSIGNAL
    input wire slot_t coming_i,  // the slot, a clock early; each module needs a part
    // verilator lint_on UNUSEDSIGNAL
    input wire [31:0] aligned_i,  // these six as halfway_compact_aligner gives them
    input wire [5:0] left_i,
    input wire [4:0] right_i,
    input wire passes_i,
    input wire saturates_i,
    input wire dark_i,
    input wire [31:0] d_i,

    output access_t access_o,
    input wire [EntryBits-1:0] word_i,  // a clock later

    output logic [31:0] total_o
);
  localparam int Within = FineFraction - CurveIndexBits;
  // A power times 2^(LastPlace - shift), less `Within` bits, is the model's brightness. Two
  // more shifts leave something, for which the power is shifted first.
  localparam int LastPlace = Within + TermBits - ColorBits;

  logic [FineFraction-1:0] position;
  operation_e coming, operation_q;
  logic [1:0] curve_q;
  logic is_log_q, is_curve_q, is_level_q, is_brightness_q, is_store_q, subtract_q;
  logic [31:0] own, s1_own_q, s1_d_q, s2_base_q, s2_start_q, s3_base_q;
  logic [15:0] s1_weight_q;
  logic s1_subtract_q, s1_whole_word_q, s1_start_q, s1_curve_q, s1_faint_q;
  // verilator lint_off UNUSEDSIGNAL
  logic [31:0] s3_product;  // whose fraction is dropped
  // verilator lint_on UNUSEDSIGNAL

  assign coming = coming_i.does.operation;
  always_ff @(posedge clk_i) begin
    operation_q <= coming;
    is_log_q <= coming inside {DoLog, DoLogShort};
    is_level_q <= coming == DoLevel;
    is_brightness_q <= coming == DoBrightness;
    is_store_q <= coming == DoStore && coming_i.valid;
    subtract_q <= coming_i.does.subtract;
    unique case (coming)
      DoLog, DoLogShort: {is_curve_q, curve_q} <= 3'b100;
      DoExp2, DoExp2Half: {is_curve_q, curve_q} <= 3'b101;
      DoReciprocal: {is_curve_q, curve_q} <= 3'b110;
      DoSoftplus: {is_curve_q, curve_q} <= 3'b111;
      default: {is_curve_q, curve_q} <= '0;
    endcase
  end

  assign position = aligned_i[29-:FineFraction] ^ {FineFraction{is_log_q && aligned_i[31]}};

  always_comb begin
    access_o.write = is_store_q && passes_i;
    access_o.data = {aligned_i[MemoryBits+:EntryBits-32], d_i};
    if (is_curve_q) begin
      access_o.address = MemoryBits'(CurvesAt) |
          MemoryBits'({curve_q, position[Within+:CurveIndexBits]});
    end else if (is_brightness_q) begin
      access_o.address = MemoryBits'(PowersAt) | MemoryBits'(aligned_i[29-:PowerIndexBits]);
    end else if (is_level_q) begin
      access_o.address = MemoryBits'(LevelsAt) | MemoryBits'({!dark_i, aligned_i[29-:9]});
    end else begin
      access_o.address = aligned_i[MemoryBits-1:0];
    end

    unique case (operation_q)
      DoLog, DoLogShort, DoExponent: own = (32'd1 - 32'(left_i)) << FineFraction;
      DoExp2, DoExp2Half, DoReciprocal: own = 32'd1 << FineFraction;
      DoLoad, DoSoftplus: own = '0;
      DoBrightness: own = 32'({TermBits{saturates_i}});
      // The entry carries into the next level once this offset is large enough.
      DoLevel:
      own = saturates_i ? 32'({(8 + SrgbBrightStepBits) {1'b1}}) :
          32'(aligned_i[20-:SrgbBrightStepBits]);
      default: own = aligned_i;
    endcase
  end

  halfway_compact_dsp #(
      .Signed(1'b0)
  ) u_dsp (
      .clk_i,
      .a_i(s1_curve_q ? 16'(word_i[FineFraction+:CurveSlopeBits]) :
           s1_faint_q ? 16'(word_i[15:2]) : word_i[15:0]),
      .b_i(s1_weight_q),
      .product_o(s3_product)
  );

  always_ff @(posedge clk_i) begin
    s1_own_q <= own;
    s1_d_q <= is_store_q ? '0 : subtract_q ? ~d_i : d_i;
    s1_subtract_q <= subtract_q;
    s1_whole_word_q <= operation_q == DoLoad;
    s1_start_q <= operation_q == DoLoad || is_curve_q || (is_level_q && !saturates_i);
    s1_curve_q <= is_curve_q;
    s1_faint_q <= right_i > 5'(LastPlace);
    s1_weight_q <= is_curve_q ? 16'(position[Within-1:0]) : '0;
    if (is_brightness_q && passes_i && !saturates_i) begin
      for (int i = 0; i <= LastPlace; i++) begin
        s1_weight_q[i] <= right_i == 5'(LastPlace - i) ||
            (i < 2 && right_i == 5'(LastPlace + 2 - i));
      end
    end

    s2_base_q <= s1_own_q + s1_d_q + 32'(s1_subtract_q);
    s2_start_q <= {
      s1_whole_word_q ? word_i[31:FineFraction] : 10'b0,
      s1_start_q ? word_i[FineFraction-1:0] : 22'b0
    };

    s3_base_q <= s2_base_q + s2_start_q;

    total_o <= s3_base_q + 32'(s3_product[31:Within]);
  end
endmodule

`default_nettype wire
