// Shifts `Count` signed values up together until one fills its width, and keeps the top `Kept`
// bits, rounding down. Zeros get the largest shift. Latency: NormalizerLatency.
`default_nettype none

module halfway_normalizer #(
    parameter int Count = 1,
    parameter int Width = 32,
    parameter int Kept = 18,
    parameter int Nibbles = (Width + 2) / 4  // fewer, where the shift is known to be small
) (
    input wire clk_i,
    input wire [Count-1:0][Width-1:0] values_i,
    output logic [Count-1:0][Kept-1:0] values_o,
    output logic [5:0] shift_o
);
  localparam int Coarse = Kept + 3;  // what the shift by whole nibbles must keep
  localparam int Padded = Width > Coarse ? Width : Coarse;

  logic [Width-2:0] magnitudes;  // the bits that differ from their sign
  logic [3:0] nibbles, s1_nibbles_q, s2_nibbles_q;
  logic [2:0] leading;
  logic [1:0] bits;
  logic [Count-1:0][Width-1:0] s1_values_q;
  logic [Count-1:0][Coarse-1:0] s2_values_q;

  always_comb begin
    magnitudes = '0;
    for (int i = 0; i < Count; i++) begin
      magnitudes |= values_i[i][Width-2:0] ^ {(Width - 1) {values_i[i][Width-1]}};
    end
    nibbles = 4'(Nibbles - 1);
    for (int n = Nibbles - 2; n >= 0; n--) begin
      if (4'(magnitudes >> Width - 5 - 4 * n) != 0) nibbles = 4'(n);
    end
  end

  always_comb begin
    leading = '0;
    for (int i = 0; i < Count; i++) begin
      leading |= s2_values_q[i][Coarse-2-:3] ^ {3{s2_values_q[i][Coarse-1]}};
    end
    bits = leading[2] ? 0 : leading[1] ? 1 : leading[0] ? 2 : 3;
  end

  always_ff @(posedge clk_i) begin
    s1_nibbles_q <= nibbles;
    s1_values_q <= values_i;
    s2_nibbles_q <= s1_nibbles_q;
    shift_o <= {s2_nibbles_q, bits};
    for (int i = 0; i < Count; i++) begin
      s2_values_q[i] <= Coarse
          '((Padded'(s1_values_q[i]) << Padded - Width << {s1_nibbles_q, 2'b0}) >> Padded - Coarse);
      values_o[i] <= Kept'((s2_values_q[i] << bits) >> 3);
    end
  end
endmodule

`default_nettype wire
