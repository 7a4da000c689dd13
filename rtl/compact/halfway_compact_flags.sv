// The flags that slots set. A branch on one that has a bit for each pixel sees, a clock late,
// whether any is set.
`default_nettype none

module halfway_compact_flags
  import halfway_microcode_pkg::*;
  import halfway_compact_pkg::*;
(
    input wire clk_i,
    // verilator lint_off UNUSEDSIGNAL
    input wire slot_t asking_i,  // of which each module needs a part
    input wire slot_t setting_i,
    // verilator lint_on UNUSEDSIGNAL
    input wire passed_i,
    input wire [FlagReplying:FlagBatchReady] devices_i,
    output logic when_o,  // the asking slot's flag
    output logic [LaneBits:0] kept_o,  // pixels that are live
    output logic [FlagCount-1:0] flags_o
);
  logic [FlagShines:FlagLive][BatchSize-1:0] pixels_q;
  logic [FlagShines:FlagTrue][BatchSize-1:0] choices;
  logic [FlagShines:FlagLive] any_q;
  logic [FlagCount-1:FlagCompared] uniform_q;

  function automatic logic is_set(int flag);
    return setting_i.valid && int'(setting_i.does.flag) == flag;
  endfunction

  always_ff @(posedge clk_i) begin
    for (int flag = FlagLive; flag <= FlagShines; flag++) begin
      if (is_set(flag)) pixels_q[flag][setting_i.lane] <= passed_i;
      any_q[flag] <= |pixels_q[flag];
    end
    for (int flag = FlagCompared; flag < FlagCount; flag++) begin
      if (is_set(flag)) uniform_q[flag] <= passed_i;
    end
    if (is_set(FlagLive)) kept_o <= (setting_i.lane == 0 ? '0 : kept_o) + (LaneBits + 1)'(passed_i);
  end

  assign choices = {pixels_q, {BatchSize{1'b1}}};
  assign when_o = choices[asking_i.does.when][asking_i.lane];
  assign flags_o = {uniform_q, devices_i, any_q, 1'b1};
endmodule

`default_nettype wire
