// From the planes at a pixel: which samples are covered, their depths, and the weights at the
// centre. A single sample takes the place of one of the four, by its column, so that the tile
// buffer has only one case. Latency: SamplerLatency.
`default_nettype none

module halfway_sampler
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire multisample_i,

    input wire [2:0] store_corner_i,
    input wire [SerialBits-1:0] store_serial_i,
    input wire sampling_t store_i,

    input wire [SerialBits-1:0] early_serial_i,  // a clock before the rest
    input wire [2:0][PlaneBits-1:0] planes_i,
    input wire [5:0] area_shift_i,
    input wire [1:0] column_i,

    output samples_t covered_o,
    output logic [MaxSamples-1:0][DepthBits-1:0] depths_o,
    output logic [WeightBits-1:0] sum_o,  // saturated, since the centre may lie outside
    output logic [2:1][WideWeightBits-1:0] weights_o
);
  localparam int SumAt = 1 + ScalerLatency + 1;

  logic multisample;
  halfway_extra_flag u_multisample (
      .clk_i,
      .data_i(multisample_i),
      .data_o(multisample)
  );

  // Samples 1 and 3 have the two offsets; 2 and 0 lie opposite them.
  function automatic logic [PlaneBits-1:0] at_sample(logic [PlaneBits-1:0] centre,
                                                     logic [1:0][PlaneBits-1:0] offsets, int s);
    return !HasExtras ? centre : s % 2 == 1 ? centre + offsets[s/2] : centre - offsets[1-s/2];
  endfunction

  logic [5:0] s1_area_shift_q;
  logic [1:0] s1_column_q, s2_column_q;
  samples_t [2:0] s2_outside_q;
  logic [WideWeightBits-1:0] s3_weights[3], s4_sum_q;
  logic [2:1][WideWeightBits-1:0] s4_weights_q;
  logic [1:0][WeightBits-1:0] s4_depth_offsets;

  for (genvar i = 0; i < 3; i++) begin : g_plane
    logic [OffsetBits-1:0] margin;
    logic [1:0][OffsetBits-1:0] s1_offsets;
    logic [1:0][PlaneBits-1:0] s1_wide_offsets;
    logic [PlaneBits-1:0] s1_centre_q;

    assign s1_wide_offsets = {
      PlaneBits'($signed(s1_offsets[1])), PlaneBits'($signed(s1_offsets[0]))
    };

    halfway_lookup #(
        .Width(OffsetBits),
        .SlotBits(SerialBits),
        .Clocks(1)
    ) u_margin (
        .clk_i,
        .write_i(store_corner_i[i]),
        .write_slot_i(store_serial_i),
        .write_data_i(store_i.margin),
        .slot_i(early_serial_i),
        .data_o(margin)
    );
    halfway_lookup #(
        .Width(2 * OffsetBits),
        .SlotBits(SerialBits),
        .Clocks(2)
    ) u_offsets (
        .clk_i,
        .write_i(store_corner_i[i]),
        .write_slot_i(store_serial_i),
        .write_data_i(store_i.offsets),
        .slot_i(early_serial_i),
        .data_o(s1_offsets)
    );

    always_ff @(posedge clk_i) begin
      // An extra low bit borrows the one that setup added to the margin.
      s1_centre_q <= !HasExtras ? planes_i[i] :
          PlaneBits'(({planes_i[i], 1'b0} - (PlaneBits + 1)'({margin, multisample})) >> 1);
      for (int s = 0; s < MaxSamples; s++)
      s2_outside_q[i][s] <= is_negative(at_sample(s1_centre_q, s1_wide_offsets, s));
    end

    halfway_scaler #(
        .Width(PlaneBits),
        .Kept(WideWeightBits)
    ) u_scaler (
        .clk_i,
        .value_i(s1_centre_q),
        .area_shift_i(s1_area_shift_q),
        .weight_o(s3_weights[i])
    );
  end

  halfway_lookup #(
      .Width(2 * WeightBits),
      .SlotBits(SerialBits),
      .Clocks(1 + SumAt)
  ) u_depth_offsets (
      .clk_i,
      .write_i(store_corner_i[2]),
      .write_slot_i(store_serial_i),
      .write_data_i(store_i.depth_offsets),
      .slot_i(early_serial_i),
      .data_o(s4_depth_offsets)
  );
  halfway_delay #(
      .Width(MaxSamples),
      .Clocks(SamplerLatency - 2)
  ) u_covered (
      .clk_i,
      .data_i(multisample ? ~(s2_outside_q[0] | s2_outside_q[1] | s2_outside_q[2]) :
              MaxSamples'(1) << s2_column_q),
      .data_o(covered_o)
  );

  always_ff @(posedge clk_i) begin
    {s1_area_shift_q, s1_column_q} <= {area_shift_i, column_i};
    s2_column_q <= s1_column_q;
    s4_sum_q <= s3_weights[0] + s3_weights[1] + s3_weights[2];
    s4_weights_q <= {s3_weights[2], s3_weights[1]};

    for (int s = 0; s < MaxSamples; s++) begin
      depths_o[s] <= DepthBits'(at_sample(
          PlaneBits'(s4_sum_q),
          {PlaneBits'(s4_depth_offsets[1]), PlaneBits'(s4_depth_offsets[0])},
          s
      ) >> WeightBits - DepthBits);
    end
    sum_o <= s4_sum_q[WideWeightBits-1] ? '0 :
        s4_sum_q >> WeightBits != 0 ? '1 : WeightBits'(s4_sum_q);
    weights_o <= s4_weights_q;
  end
endmodule

`default_nettype wire
