// A reset that starts at once, even without a clock, and ends on the third edge after its cause.
// It is also active when the FPGA has just been configured.
`default_nettype none

module halfway_reset_synchronizer (
    input wire clk_i,
    input wire async_rst_i,
    output logic rst_o
);
  logic [2:0] running_q = '0;

  always_ff @(posedge clk_i or posedge async_rst_i) begin
    if (async_rst_i) running_q <= '0;
    else running_q <= {running_q[1:0], 1'b1};
  end

  assign rst_o = !running_q[2];
endmodule

`default_nettype wire
