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
    input wire when_i,  // the flag of the slot in stage 2
    input wire [5:0] amount_i,

    // Minus how far the last `normalize` moved a pixel's vector, a clock after it is asked for.
    input wire [LaneBits-1:0] moved_lane_i,
    output logic [5:0] moved_o,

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

  operation_e operations[5];
  logic [4:1][31:0] sum_q;
  logic [31:0] magnitude, s1_magnitudes_q;
  logic [7:0] s1_nibbles_q;  // which of those of the magnitudes are not zero
  logic [5:0] count, s2_count_q, s3_count_q, s3_fixed_q, s4_left_q;
  logic [BatchSize-1:0][5:0] moves_q;
  logic [9:0] s4_right_q;
  logic starts_over, s1_zero_q, s1_short_q, s2_meets_q, s2_dark_q, s3_counts_q, s4_blank_q;
  logic [4:3] passes_q, dark_q;

  for (genvar i = 0; i < 5; i++) begin : g_operation
    assign operations[i] = slots_i[i].does.operation;
  end

  assign magnitude = operations[0] == DoNormalizeUnsigned ? sum_i : (sum_i ^ {32{sum_i[31]}}) << 1;
  assign starts_over = slots_i[0].first || slots_i[0].does.product == ProductDot;

  // Leading zeros, at most 31, below a bit that marks a short zero. The nibbles compete in pairs,
  // since a chain of eight would set the iCE40's clock.
  always_comb begin
    logic [7:0][4:0] counts;
    logic [7:0] filled;
    filled = s1_nibbles_q;
    for (int i = 0; i < 8; i++) begin
      counts[i][4:2] = 3'(7 - i);
      counts[i][1] = s1_magnitudes_q[4*i+2+:2] == 0;
      counts[i][0] = !s1_magnitudes_q[4*i+3] && (s1_magnitudes_q[4*i+2] || !s1_magnitudes_q[4*i+1]);
    end
    for (int apart = 1; apart < 8; apart *= 2) begin
      for (int i = 0; i < 8; i += 2 * apart) begin
        if (filled[i+apart]) {filled[i], counts[i]} = {1'b1, counts[i+apart]};
      end
    end
    count = {s1_short_q && !filled[0], counts[0]};
  end

  always_ff @(posedge clk_i) begin
    sum_q <= {sum_q[3:1], sum_i};

    s1_magnitudes_q <= magnitude | (starts_over ? '0 : s1_magnitudes_q);
    for (int i = 0; i < 8; i++) begin
      s1_nibbles_q[i] <= magnitude[4*i+:4] != 0 || (s1_nibbles_q[i] && !starts_over);
    end
    s1_zero_q <= sum_i == 0;
    s1_short_q <= operations[0] inside {DoNormalizeShort, DoLogShort};

    s2_count_q <= count;
    s2_dark_q <= sum_q[1][31] || sum_q[1][30:SrgbDarkBits+ColorShift] == 0;
    unique case (slots_i[1].does.condition)
      IfPositive, IfBelow: s2_meets_q <= !sum_q[1][31] && !s1_zero_q;
      IfNegative: s2_meets_q <= sum_q[1][31];
      IfZero: s2_meets_q <= s1_zero_q;
      default: s2_meets_q <= !(operations[1] == DoLevel && sum_q[1][31]);
    endcase

    s3_count_q <= s2_count_q;
    passes_q <= {passes_q[3], s2_meets_q && when_i};
    dark_q <= {dark_q[3], s2_dark_q};
    {s3_counts_q, s3_fixed_q} <= '0;
    unique case (operations[2])
      DoPass, DoLoad, DoStore: ;
      DoBrightness: s3_fixed_q <= 6'(Top - LogFraction);
      DoLevel: s3_fixed_q <= 6'(Top - ColorShift - (s2_dark_q ? SrgbDarkBits : ColorBits));
      DoExp2: s3_fixed_q <= 6'(Top - FineFraction);
      DoExp2Half: s3_fixed_q <= 6'(Top - FineFraction - 1);
      DoReciprocal, DoSoftplus: s3_fixed_q <= 6'(Top - 16);
      default: s3_counts_q <= 1'b1;
    endcase

    // The count that matters is that of the vector's last component.
    if (!s3_counts_q) s4_left_q <= s3_fixed_q;
    else if (slots_i[3].components_left[1]) s4_left_q <= count;
    else s4_left_q <= slots_i[3].components_left[0] ? s2_count_q : s3_count_q;
    s4_blank_q <= !passes_q[3] && !(operations[3] inside {DoLog, DoLogShort});
    s4_right_q <= 10'(slots_i[3].does.shift) -
        (operations[3] == DoExp2 ? sum_q[3][31:FineFraction] :
         operations[3] == DoExp2Half ? {sum_q[3][31], sum_q[3][31:FineFraction+1]} : '0);
    if (slots_i[3].does.shift_kind == ShiftAmount) s4_right_q <= 10'(amount_i);
    if (operations[3] == DoBrightness) begin
      s4_right_q <= {4'b0, !(&sum_q[3][31:LogFraction+5]), ~sum_q[3][LogFraction+:5]};
    end

    aligned_o <= s4_blank_q || s4_left_q[5] ? '0 : sum_q[4] << s4_left_q[4:0];
    left_o <= s4_left_q[5] ? 6'(ShortZero) : s4_left_q;
    right_o <= s4_right_q[4:0] | {5{s4_right_q[9:5] != 0}};
    passes_o <= passes_q[4];
    saturates_o <= passes_q[4] && !sum_q[4][31] &&
        (operations[4] == DoBrightness || sum_q[4][30:TermBits] != 0);
    dark_o <= dark_q[4];
    if (slots_i[4].valid && slots_i[4].first && operations[4] == DoNormalize) begin
      moves_q <= {-s4_left_q, moves_q[BatchSize-1:1]};
    end
    moved_o <= moves_q[moved_lane_i];
  end
endmodule

`default_nettype wire
