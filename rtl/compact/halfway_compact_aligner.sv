// Shifts a sum left: until it, or the largest component of its vector, fills the word, or else
// until the part that indexes a table starts at bit 29. It also tests the sum, and notes what
// the shift would lose. Latency: 5 clocks, of which a vector's first component spends two waiting
// for its last.
`default_nettype none

module halfway_compact_aligner
  import halfway_format_pkg::*;
  import halfway_microcode_pkg::*;
  import halfway_compact_pkg::*;
(
    input wire clk_i,
    // verilator lint_off UNUSEDSIGNAL
    input wire slot_t [4:0] slots_i,  // the one in each stage, of which each needs a part
    // verilator lint_on UNUSEDSIGNAL
    input wire [31:0] sum_i,
    input wire when_i,  // the flag of the slot in stage 3
    input wire [5:0] amount_i,

    output logic [31:0] aligned_o,  // zero unless the slot passes or takes a logarithm
    output logic [5:0] left_o,  // how far it moved
    output logic [4:0] right_o,  // the slot's last shift, or a brightness's own
    output logic passes_o,
    output logic saturates_o,  // a brightness or a level
    output logic dark_o  // a level is in the finer half of its table
);
  localparam int Top = 30;  // the bit above a table's index
  localparam int ColorShift = TermBits - ColorBits;
  localparam int ShortZero = 34;  // how far the model's narrower values move when they are zero

  logic [4:1][31:0] sum_q;
  logic [31:0] magnitude, s1_magnitudes_q;
  logic [5:0] count, s2_count_q, s3_count_q, shared_count, left, s4_left_q;
  logic s1_zero_q, s2_meets_q, s3_meets_q, s3_dark_q, s4_dark_q, s4_passes_q, s4_blank_q;
  logic signed [9:0] right;

  function automatic logic [4:0] leading_zeros(logic [31:1] bits);
    logic [7:0] any;
    logic [7:0][1:0] zeros;
    logic [31:0] word = {bits, 1'b1};
    for (int i = 0; i < 8; i++) begin
      any[i] = word[4*i+:4] != 0;
      zeros[i] = word[4*i+3] ? 2'd0 : word[4*i+2] ? 2'd1 : word[4*i+1] ? 2'd2 : 2'd3;
    end
    leading_zeros = {3'd7, zeros[0]};
    for (int i = 1; i < 8; i++) if (any[i]) leading_zeros = {3'(7 - i), zeros[i]};
  endfunction

  assign magnitude = performs(
      slots_i[0], DoNormalizeUnsigned
  ) ? sum_i : (sum_i ^ {32{sum_i[31]}}) << 1;

  always_comb begin
    count = {1'b0, leading_zeros(s1_magnitudes_q[31:1])};
    if (s1_magnitudes_q == 0 && (performs(
            slots_i[1], DoNormalizeShort
        ) || performs(
            slots_i[1], DoLogShort
        ))) begin
      count = 6'(ShortZero);
    end

    // The count of this vector's last component.
    unique case (slots_i[3].components_left)
      2'd0: shared_count = s3_count_q;
      2'd1: shared_count = s2_count_q;
      default: shared_count = count;
    endcase

    unique case (int'(slots_i[3].does.operation))
      DoPass, DoLoad, DoStore: left = '0;
      DoBrightness: left = 6'(Top - LogFraction);
      DoLevel: left = 6'(Top - ColorShift - (s3_dark_q ? SrgbDarkBits : ColorBits));
      DoExp2: left = 6'(Top - FineFraction);
      DoExp2Half: left = 6'(Top - FineFraction - 1);
      DoReciprocal, DoSoftplus: left = 6'(Top - 16);
      default: left = shared_count;
    endcase

    right = 10'(slots_i[4].does.shift);
    unique case (int'(slots_i[4].does.operation))
      DoExp2: right -= sum_q[4][31:FineFraction];
      DoExp2Half: right -= {sum_q[4][31], sum_q[4][31:FineFraction+1]};
      DoBrightness: right = {4'b0, !(&sum_q[4][31:LogFraction+5]), ~sum_q[4][LogFraction+:5]};
      default: if (slots_i[4].does.shift_kind == 2'(ShiftAmount)) right = 10'(amount_i);
    endcase
  end

  always_ff @(posedge clk_i) begin
    sum_q <= {sum_q[3:1], sum_i};

    s1_magnitudes_q <= magnitude |
        (slots_i[0].first || slots_i[0].does.product == 2'(ProductDot) ? '0 : s1_magnitudes_q);
    s1_zero_q <= sum_i == 0;

    s2_count_q <= count;
    unique case (int'(slots_i[1].does.condition))
      IfPositive, IfBelow: s2_meets_q <= !sum_q[1][31] && !s1_zero_q;
      IfNegative: s2_meets_q <= sum_q[1][31];
      IfZero: s2_meets_q <= s1_zero_q;
      default: s2_meets_q <= !(performs(slots_i[1], DoLevel) && sum_q[1][31]);
    endcase

    s3_count_q <= s2_count_q;
    s3_meets_q <= s2_meets_q;
    s3_dark_q <= sum_q[2][31] || sum_q[2][30:SrgbDarkBits+ColorShift] == 0;

    s4_left_q <= left;
    s4_dark_q <= s3_dark_q;
    s4_passes_q <= s3_meets_q && when_i;
    s4_blank_q <= !(s3_meets_q && when_i) && !takes_log(slots_i[3]);

    aligned_o <= s4_blank_q || s4_left_q[5] ? '0 : sum_q[4] << s4_left_q[4:0];
    left_o <= s4_left_q;
    right_o <= right[9:5] != 0 ? '1 : right[4:0];
    passes_o <= s4_passes_q;
    saturates_o <= s4_passes_q && !sum_q[4][31] && (performs(
        slots_i[4], DoBrightness
    ) || sum_q[4][30:TermBits] != 0);
    dark_o <= s4_dark_q;
  end
endmodule

`default_nettype wire
