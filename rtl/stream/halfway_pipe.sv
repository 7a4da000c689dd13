// Carries side data and its valid bit past a fixed-latency datapath. Reset empties it.
`default_nettype none

module halfway_pipe #(
    parameter int Width = 8,
    parameter int Clocks = 1
) (
    input wire clk_i,
    input wire rst_i,
    input wire valid_i,
    input wire [Width-1:0] data_i,
    output logic valid_o,
    output logic [Width-1:0] data_o
);
  logic [Clocks-1:0] valid_q;

  always_ff @(posedge clk_i) valid_q <= rst_i ? '0 : Clocks'({valid_q, valid_i});
  assign valid_o = valid_q[Clocks-1];

  halfway_delay #(
      .Width(Width),
      .Clocks(Clocks)
  ) u_data (
      .clk_i,
      .data_i,
      .data_o
  );
endmodule

`default_nettype wire
