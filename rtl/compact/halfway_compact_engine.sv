// The processor: result = (operation(c + a * b) + d) >> shift, one slot a clock. The pipeline
// never stalls and has no bypasses. The assembler delays whatever would read a result too early,
// and a batch of eight pixels gives it other work for most of that time.
`default_nettype none

module halfway_compact_engine
  import halfway_microcode_pkg::*;
  import halfway_compact_pkg::*;
(
    input wire clk_i,
    input wire rst_i,

    // To halfway_compact_field_reader.
    output logic field_wanted_o,
    output logic field_is_header_o,
    output logic [4:0] field_shortfall_o,
    input wire field_ready_i,
    output logic field_claimed_o,
    input wire [31:0] field_i,
    output logic field_used_o,

    // A word of the walker's oldest batch, which comes a clock later.
    output logic [LaneBits+1:0] fragment_address_o,
    input wire [31:0] fragment_i,

    output access_t access_o,
    input wire [EntryBits-1:0] word_i,

    input wire [FlagReplying:FlagBatchReady] devices_i,
    output port_write_t port_o
);
  // verilator lint_off UNUSEDSIGNAL
  // Synthesis drops each field after its last use, and the multiplier has no use for bit 31.
  slot_t issued;
  slot_t [StageWrite:1] slots_q;
  logic [31:0] a, b;
  // verilator lint_on UNUSEDSIGNAL
  logic [FlagCount-1:0] flags;
  logic [2*FactorBits-1:0] product;
  logic [31:0] stored_c, c, d, sum, aligned, total, shifted;
  logic [PortBits-1:0] port;
  logic [5:0] left, moved, amount_q;
  logic [4:0] right;
  logic [LaneBits:0] kept;
  logic when, passes, saturates, dark, write, packs, to_port;
  logic [StageShift:StageLookup+1] passes_q;
  logic [StageShift:StageLookup+1][4:0] right_q;

  halfway_compact_sequencer u_sequencer (
      .clk_i,
      .rst_i,
      .flags_i(flags),
      .field_wanted_o,
      .field_ready_i,
      .slot_o(issued)
  );

  always_ff @(posedge clk_i) begin
    slots_q <= {slots_q[StageWrite-1:1], issued};
    if (rst_i) for (int i = 1; i <= StageWrite; i++) slots_q[i].valid <= 1'b0;
  end

  // ---- Operands ----

  // The constants must outlive whatever the pipeline holds at power-up.
  assign write = slots_q[StageWrite].valid && !slots_q[StageWrite].does.to_port && !rst_i;

  halfway_compact_registers u_a (
      .clk_i,
      .write_i(write),
      .write_address_i(slots_q[StageWrite].does.result[RegisterBits-1:0]),
      .write_data_i(port_o.data),
      .read_address_i(issued.does.a[RegisterBits-1:0]),
      .read_data_o(a)
  );

  halfway_compact_registers #(
      .Quarters(4'b0101)
  ) u_b (
      .clk_i,
      .write_i(write),
      .write_address_i(slots_q[StageWrite].does.result[RegisterBits-1:0]),
      .write_data_i(port_o.data),
      .read_address_i(issued.does.b[RegisterBits-2:0]),
      .read_data_o(b)
  );

  halfway_compact_registers u_c (
      .clk_i,
      .write_i(write),
      .write_address_i(slots_q[StageWrite].does.result[RegisterBits-1:0]),
      .write_data_i(port_o.data),
      .read_address_i(slots_q[StageC].does.c[RegisterBits-1:0]),
      .read_data_o(stored_c)
  );

  halfway_compact_registers #(
      .Quarters(4'b0110)
  ) u_d (
      .clk_i,
      .write_i(write),
      .write_address_i(slots_q[StageWrite].does.result[RegisterBits-1:0]),
      .write_data_i(port_o.data),
      .read_address_i(slots_q[StageD].does.d[RegisterBits-2:0]),
      .read_data_o(d)
  );

  assign field_is_header_o = issued.does.source == FromHeader;
  assign field_shortfall_o = issued.does.shift;
  assign field_claimed_o = field_wanted_o && field_ready_i;
  assign field_used_o = slots_q[StageSum].valid &&
      (slots_q[StageSum].does.source == FromField || slots_q[StageSum].does.source == FromHeader);
  assign fragment_address_o = {slots_q[StageC].lane, slots_q[StageC].does.c[1:0]};

  always_comb begin
    unique case (slots_q[StageSum].does.source)
      FromRegisters: c = stored_c;
      FromFragment: c = fragment_i;
      FromKept: c = 32'(kept);
      FromMoved: c = 32'(signed'(moved)) << (halfway_format_pkg::FineFraction + 1);
      default: c = field_i;
    endcase
  end

  // ---- Arithmetic ----

  halfway_compact_multiplier u_multiplier (
      .clk_i,
      .a_i(a[FactorBits-1:0]),
      .b_i(b[FactorBits-1:0]),
      .product_o(product)
  );

  halfway_compact_adder u_adder (
      .clk_i,
      .slot_i(slots_q[StageSum]),
      .product_i(product),
      .c_i(c),
      .sum_o(sum)
  );

  halfway_compact_aligner u_aligner (
      .clk_i,
      .slots_i(slots_q[StageAlign+:5]),
      .sum_i(sum),
      .when_i(when),
      .amount_i(amount_q),
      .moved_lane_i(slots_q[StageC].lane),
      .moved_o(moved),
      .aligned_o(aligned),
      .left_o(left),
      .right_o(right),
      .passes_o(passes),
      .saturates_o(saturates),
      .dark_o(dark)
  );

  halfway_compact_lookup u_lookup (
      .clk_i,
      .coming_i(slots_q[StageLookup-1]),
      .aligned_i(aligned),
      .left_i(left),
      .right_i(right),
      .passes_i(passes),
      .saturates_i(saturates),
      .dark_i(dark),
      .d_i(d),
      .access_o,
      .word_i,
      .total_o(total)
  );

  // ---- Results ----

  assign shifted = 32'(signed'({total[31] && slots_q[StageShift].does.shift_kind != ShiftLogical,
                                total}) >>> right_q[StageShift]);
  assign to_port = slots_q[StageShift].valid && slots_q[StageShift].does.to_port && !rst_i;
  assign port = slots_q[StageShift].does.result[PortBits-1:0];
  // A pixel's three levels gather in one word, red highest.
  assign packs = slots_q[StageShift].does.operation == DoLevel && !slots_q[StageShift].first;

  always_ff @(posedge clk_i) begin
    passes_q <= {passes_q[StageShift-1:StageLookup+1], passes};
    right_q <= {
      right_q[StageShift-1:StageLookup+1],
      slots_q[StageLookup].does.operation == DoBrightness ? 5'b0 : right
    };
    port_o.to <= (2 ** PortBits)'(to_port) << port;
    port_o.to_term <= to_port && port < PortBits'(PortTopLeft);
    port_o.term <= port[PortBits-2:0];
    port_o.data <= shifted;
    if (packs) port_o.data[23:8] <= port_o.data[15:0];
    if (port_o.to[PortAmount]) amount_q <= port_o.data[5:0];
  end

  halfway_compact_flags u_flags (
      .clk_i,
      .asking_i(slots_q[StageWhen]),
      .setting_i(slots_q[StageShift]),
      .passed_i(passes_q[StageShift] &&
                (total[31] || slots_q[StageShift].does.condition != IfBelow)),
      .devices_i,
      .when_o(when),
      .kept_o(kept),
      .flags_o(flags)
  );

endmodule

`default_nettype wire
