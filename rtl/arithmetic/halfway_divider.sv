// floor(dividend * 2^Width / divisor), for a divisor whose top bit is set. One non-restoring step
// a stage: exact, and it leaves the multipliers to the lanes. Latency: Width + 1.
`default_nettype none

module halfway_divider #(
    parameter int Width = 28
) (
    input wire clk_i,
    input wire [Width-1:0] dividend_i,
    input wire [Width-1:0] divisor_i,
    output logic [Width:0] quotient_o
);
  for (genvar i = 0; i <= Width; i++) begin : g_step
    // The last steps have no use for the divisor or the remainder's low bits.
    // verilator lint_off UNUSEDSIGNAL
    logic [Width-1:0] divisor_q;
    logic [Width:0] remainder_q;  // signed, and smaller than the divisor
    // verilator lint_on UNUSEDSIGNAL
    logic [i:0] quotient;

    if (i == 0) begin : g_first
      always_ff @(posedge clk_i) begin
        divisor_q <= divisor_i;
        remainder_q <= {1'b0, dividend_i} - {1'b0, divisor_i};
      end
      assign quotient = !remainder_q[Width];
    end else begin : g_next
      logic [i-1:0] earlier_q;
      logic subtract;

      assign subtract = g_step[i-1].quotient[0];
      always_ff @(posedge clk_i) begin
        divisor_q <= g_step[i-1].divisor_q;
        earlier_q <= g_step[i-1].quotient;
        // An extra low bit makes the carry of a subtraction.
        remainder_q <=
            (Width + 1)'(({g_step[i-1].remainder_q[Width-1:0], 2'b01} +
                          ({1'b0, g_step[i-1].divisor_q, 1'b0} ^ {(Width + 2) {subtract}})) >> 1);
      end
      assign quotient = {earlier_q, !remainder_q[Width]};
    end
  end

  assign quotient_o = g_step[Width].quotient;
endmodule

`default_nettype wire
