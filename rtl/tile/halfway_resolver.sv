// Turns stored samples into a group of pixels. With one sample each is a pixel already. With four,
// a clock brings two pixels, which are averaged in linear light and encoded, and every fourth
// completes a group. It never stalls. Latency: ResolverLatency, or 1 with one sample.
`default_nettype none

module halfway_resolver
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire rst_i,
    input wire multisample_i,  // these two are steady while samples pass
    input wire srgb_i,

    input wire valid_i,
    input wire ends_group_i,
    input wire group_place_t place_i,
    input wire stored_group_t samples_i,

    output logic valid_o,
    output group_place_t place_o,
    output group_t group_o
);
  localparam int Pixels = GroupSize / MaxSamples;

  logic multisample, srgb;
  halfway_extra_flag u_multisample (
      .clk_i,
      .data_i(multisample_i),
      .data_o(multisample)
  );
  halfway_repeater u_srgb (
      .clk_i,
      .data_i(srgb_i),
      .data_o(srgb)
  );

  logic [Pixels-1:0][2:0][7:0] resolved;
  logic late_valid, late_ends_group;
  group_place_t late_place;

  for (genvar p = 0; p < Pixels; p++) begin : g_pixel
    for (genvar k = 0; k < 3; k++) begin : g_channel
      logic [MaxSamples-1:0][ColorBits-1:0] s1_linear_q;
      logic [ColorBits-1:0] s2_mean_q;

      always_ff @(posedge clk_i) begin
        if (valid_i)
          for (int s = 0; s < MaxSamples; s++)
          s1_linear_q[s] <= expand_color(samples_i[MaxSamples*p+s][k]);
        s2_mean_q <= ColorBits'((int'(s1_linear_q[0]) + int'(s1_linear_q[1]) +
                                 int'(s1_linear_q[2]) + int'(s1_linear_q[3])) >> 2);
      end

      halfway_level_encoder u_level (
          .clk_i,
          .srgb_i(srgb),
          .color_i(s2_mean_q),
          .level_o(resolved[p][k])
      );
    end
  end

  halfway_pipe #(
      .Width($bits(group_place_t) + 1),
      .Clocks(ResolverLatency - 1)
  ) u_place (
      .clk_i,
      .rst_i,
      .valid_i(valid_i && multisample),
      .data_i({ends_group_i, place_i}),
      .valid_o(late_valid),
      .data_o({late_ends_group, late_place})
  );

  always_ff @(posedge clk_i) begin
    valid_o <= !rst_i && (late_valid ? late_ends_group : valid_i && !multisample);
    place_o <= late_valid ? late_place : place_i;
    if (late_valid) begin
      group_o <= {resolved, group_o[GroupSize-1:Pixels]};
    end else if (valid_i && !multisample) begin
      for (int i = 0; i < 3 * GroupSize; i++)
      group_o[i/3][i%3] <= samples_i[i/3][i%3][StoredBits-1-:8];
    end
  end
endmodule

`default_nettype wire
