// origin + along - (x, y, 0) * 2^(28 - pixel_shift), shifted up until it fills a vector. The sum
// wraps, and the driver scales each ray so that its true value fits.
// Latency: 3 + NormalizerLatency; `origin_i` comes 1 clock after the pixel and `along_i` 2.
`default_nettype none

module halfway_ray
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire [1:0][PixelBits-1:0] pixel_i,
    input wire [5:0] pixel_shift_i,
    input wire [2:0][RayBits-1:0] origin_i,
    input wire [2:0][RayBits-1:0] along_i,
    output vector_t ray_o,
    output logic [5:0] shift_o
);
  logic [2:0][RayBits-1:0] s1_across_q, s2_start_q, s3_ray_q;

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < 3; i++) begin
      s1_across_q[i] <= i == 2 ? '0 : RayBits'({pixel_i[i%2], RayPixelShift'(0)} >> pixel_shift_i);
      s2_start_q[i] <= origin_i[i] - s1_across_q[i];
      s3_ray_q[i] <= s2_start_q[i] + along_i[i];
    end
  end

  halfway_normalizer #(
      .Count(3),
      .Width(RayBits),
      .Kept(VectorBits)
  ) u_normalizer (
      .clk_i,
      .values_i(s3_ray_q),
      .values_o(ray_o),
      .shift_o
  );
endmodule

`default_nettype wire
