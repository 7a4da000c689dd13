// An iCE40's SPRAM while it is awake. Yosys's own model takes it many minutes to elaborate.
`default_nettype none

module SB_SPRAM256KA (
    input wire [13:0] ADDRESS,
    input wire [15:0] DATAIN,
    input wire [3:0] MASKWREN,
    input wire WREN,
    input wire CHIPSELECT,
    input wire CLOCK,
    input wire STANDBY,
    input wire SLEEP,
    input wire POWEROFF,  // active low
    output logic [15:0] DATAOUT
);
  logic [3:0][3:0] words_q[2**14];

  always_ff @(posedge CLOCK) begin
    assert (POWEROFF && !SLEEP && !STANDBY);
    if (CHIPSELECT) DATAOUT <= WREN ? 16'($urandom) : words_q[ADDRESS];
    for (int i = 0; i < 4; i++) begin
      if (CHIPSELECT && WREN && MASKWREN[i]) words_q[ADDRESS][i] <= DATAIN[4*i+:4];
    end
  end
endmodule

`default_nettype wire
