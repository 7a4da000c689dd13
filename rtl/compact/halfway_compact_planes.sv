// A triangle's three 64-bit planes, which circle through one 32-bit adder. A turn of ten phases
// adds one of four terms to each: a step in x or y, or a part of the starting value. Each
// plane's weight comes out three phases after its high word.
`default_nettype none

module halfway_compact_planes
  import halfway_microcode_pkg::*;
  import halfway_compact_pkg::*;
(
    input wire clk_i,
    // verilator lint_off UNUSEDSIGNAL
    input wire port_write_t port_i,  // which also serves other modules
    // verilator lint_on UNUSEDSIGNAL

    input wire run_i,
    input wire [6:1] phase_i,  // one-hot
    input wire [1:0] term_i,  // these two hold for the turn
    input wire subtract_i,
    input wire clear_i,

    output logic [2:0] falls_right_o,
    output logic [2:0] outside_o,  // in phase 8
    output logic [31:0] weight_o  // of plane 0 in phase 7, of 1 in phase 9, and of 2 in the next 1
);
  localparam int Headroom = 11;  // the furthest that a value moves up to become a weight

  logic [5:0][31:0] ring_q;
  logic [31:0] stored, term_q;
  logic [46:0] s1_weight_q;
  logic [34:0] s2_weight_q;
  logic [5:0] weight_shift_q;
  logic adds_q, is_low_q, carry_q, borrow_q;
  logic [32:0] sum;

  halfway_ram #(
      .Width(32),
      .AddressBits(5)
  ) u_terms (
      .clk_i,
      .write_i(port_i.to_term),
      .write_address_i(port_i.term),
      .write_data_i(port_i.data),
      .read_i(run_i),
      .read_address_i({
        term_i, phase_i[1] || phase_i[3] || phase_i[5], |phase_i[5:4], |phase_i[3:2]
      }),
      .read_data_o(stored)
  );

  assign sum = 33'(({1'b0, ring_q[0], carry_q} + {1'b0, term_q, borrow_q} + 1'b1) >> 1);
  assign outside_o = {ring_q[5][31], ring_q[3][31], ring_q[1][31]};

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < 3; i++) begin
      if (port_i.to[PortPerXHigh+i]) falls_right_o[i] <= port_i.data[31];
    end
    if (port_i.to[PortWalk]) weight_shift_q <= port_i.data[5:0];

    if (run_i) begin
      term_q <= subtract_i ? ~stored : stored;
      adds_q <= |phase_i[6:1];
      is_low_q <= phase_i[1] || phase_i[3] || phase_i[5];
      carry_q <= is_low_q && sum[32];
      borrow_q <= subtract_i && (phase_i[1] || phase_i[3] || phase_i[5]);
      if (adds_q || clear_i) ring_q <= clear_i ? '0 : {sum[31:0], ring_q[5:1]};

      s1_weight_q <=
          47'({ring_q[5:4], Headroom'(0)} >> (weight_shift_q[5] ? 32 : weight_shift_q[4] ? 16 : 0));
      s2_weight_q <= 35'(s1_weight_q >> {weight_shift_q[3:2], 2'b0});
      weight_o <= 32'(s2_weight_q >> weight_shift_q[1:0]);
    end
  end
endmodule

`default_nettype wire
