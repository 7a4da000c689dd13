// Steps through the microcode. An instruction waits out its delay and then issues one slot a
// clock: each component of each pixel. Only a read of the command stream can hold it up longer.
`default_nettype none

module halfway_compact_sequencer
  import halfway_microcode_pkg::*;
  import halfway_compact_pkg::*;
(
    input wire clk_i,
    input wire rst_i,
    input wire [FlagCount-1:0] flags_i,
    output logic field_wanted_o,
    input wire field_ready_i,
    output slot_t slot_o
);
  localparam int InstructionBits = $bits(instruction_t);

  logic [InstructionBits-1:0] instructions[2**ProgramBits];
  instruction_t now_q;
  logic [ProgramBits-1:0] next_q, fetched;
  logic [$bits(now_q.delay)-1:0] waited_q;  // with this clock
  logic [LaneBits-1:0] lane_q;
  logic [1:0] component_q;
  logic taken_q, due_q, due, reads_field, moves, ends_pixel, ends;

  initial begin
    for (int i = 0; i < $size(Microcode); i++) instructions[i] = Microcode[i];
  end

  // Below the shared registers each pixel has its own words, a batch apart for each component.
  function automatic logic [RegisterBits:0] located(logic [RegisterBits:0] operand);
    logic [1:0] component = operand[RegisterBits] ? component_q : '0;
    logic has_lanes = now_q.per_pixel && !operand[RegisterBits-1];
    logic [LaneBits+1:0] offset = has_lanes ? {component, lane_q} : {LaneBits'(0), component};
    return operand | (RegisterBits + 1)'(offset);
  endfunction

  // verilator lint_off UNUSEDSIGNAL
  // Operands b and d leave out the address bit that their halves of the registers do not need.
  function automatic logic [RegisterBits-1:0] located_in_half(logic [RegisterBits-1:0] operand);
    logic [RegisterBits:0] whole = located(
        {operand[RegisterBits-1-:2], 1'b0, operand[RegisterBits-3:0]}
    );
    return {whole[RegisterBits-:2], whole[RegisterBits-3:0]};
  endfunction
  // verilator lint_on UNUSEDSIGNAL

  always_comb begin
    slot_o.valid = moves && !now_q.branch;
    slot_o.lane = lane_q;
    slot_o.first = component_q == 0;
    slot_o.components_left = now_q.last_component - component_q;
    slot_o.does = now_q;
    slot_o.does.a = located(now_q.a);
    slot_o.does.b = located_in_half(now_q.b);
    slot_o.does.c = located(now_q.c);
    slot_o.does.d = located_in_half(now_q.d);
    slot_o.does.result = located(now_q.result);
  end

  assign due = !now_q.waits || due_q;
  assign reads_field = now_q.source >= FromField;
  assign field_wanted_o = due && reads_field;
  assign moves = due && (field_ready_i || !reads_field);
  assign ends_pixel = component_q == now_q.last_component;
  assign ends = moves && ends_pixel && (&lane_q || !now_q.per_pixel);
  assign fetched = rst_i ? '0 : now_q.branch && taken_q ? now_q.a[ProgramBits-1:0] : next_q;

  always_ff @(posedge clk_i) begin
    // A branch has a delay, in which this is picked.
    taken_q <= 1'(flags_i >> now_q.flag) ^ now_q.negate;
    waited_q <= waited_q + 1'b1;
    if (waited_q == now_q.delay) due_q <= 1'b1;
    if (moves) component_q <= ends_pixel ? '0 : component_q + 1'b1;
    if (moves && ends_pixel) lane_q <= lane_q + 1'b1;
    if (ends || rst_i) begin
      now_q <= instructions[fetched];
      next_q <= fetched + 1'b1;
      waited_q <= 1;
      {due_q, lane_q, component_q} <= '0;
    end
  end
endmodule

`default_nettype wire
