// Gives the shader a fragment once for each light. A fence or a ready-made colour takes one pass.
// A fragment with an albedo first takes one for its ambient term, and waits until that albedo has
// been queued.
`default_nettype none

module halfway_sequencer
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire rst_i,
    input wire [LightBits-1:0] last_light_i,
    input wire albedo_queued_i,

    input wire valid_i,
    output logic ready_o,
    input wire fragment_t fragment_i,

    output logic done_o,  // this is a fragment's last pass
    output pass_t pass_o,
    output fragment_t fragment_o
);
  logic [FragmentQueueBits:0] albedos_q;
  logic albedo_ready_q, albedo_queued_q, busy_q, last_pass_q;
  logic has_albedo, lit, takes, takes_albedo;

  assign has_albedo = wants_albedo(fragment_i.site.batch);
  assign lit = !fragment_i.site.batch.fence && int'(fragment_i.site.batch.lighting) != ModeColor;
  assign ready_o = last_pass_q && (!has_albedo || albedo_ready_q);
  assign takes = valid_i && ready_o;
  assign takes_albedo = takes && has_albedo;
  assign done_o = busy_q && last_pass_q;

  always_ff @(posedge clk_i) begin
    albedo_queued_q <= albedo_queued_i;
    albedos_q <= albedos_q + $bits(
        albedos_q
    )'(albedo_queued_q) - $bits(
        albedos_q
    )'(busy_q && pass_o.ambient);
    // The count lags by two clocks, in which no albedo is taken.
    albedo_ready_q <= albedos_q != 0 && !takes_albedo && !(busy_q && pass_o.ambient);

    if (last_pass_q) begin
      busy_q <= takes;
      fragment_o <= fragment_i;
      pass_o <= '{
          first: 1'b1,
          ambient: has_albedo,
          has_albedo: has_albedo,
          light: '0,
          material: fragment_i.site.batch.material,
          lighting: fragment_i.site.batch.lighting
      };
      last_pass_q <= !takes || !lit || (!has_albedo && last_light_i == 0);
    end else begin
      {pass_o.first, pass_o.ambient} <= '0;
      pass_o.light <= pass_o.light + LightBits'(!pass_o.ambient);
      last_pass_q <= pass_o.light + LightBits'(!pass_o.ambient) == last_light_i;
    end
    if (rst_i) begin
      {albedos_q, albedo_ready_q, albedo_queued_q, busy_q} <= '0;
      last_pass_q <= 1'b1;
    end
  end
endmodule

`default_nettype wire
