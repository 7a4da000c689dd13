// An ECP5's block RAM and multiplier, of which Yosys has no models, in the modes that it and
// boards/ecp5 use. Both have every pin of a bus as a port of its own, hence the macros, which the
// formatter cannot read in a .sv file.
`define PINS14(p) p``13, p``12, p``11, p``10, p``9, p``8, p``7, p``6, p``5, p``4, p``3, p``2, p``1, p``0
`define PINS18(p) p``17, p``16, p``15, p``14, `PINS14(p)
`define PINS36(p) p``35, p``34, p``33, p``32, p``31, p``30, p``29, p``28, p``27, p``26, p``25, p``24, \
    p``23, p``22, p``21, p``20, p``19, p``18, `PINS18(p)
`define ROWS16(p, v) p``F v, p``E v, p``D v, p``C v, p``B v, p``A v, p``9 v, p``8 v, p``7 v, p``6 v, \
    p``5 v, p``4 v, p``3 v, p``2 v, p``1 v, p``0 v
`define ROWS(v) `ROWS16(INITVAL_3, v), `ROWS16(INITVAL_2, v), `ROWS16(INITVAL_1, v), `ROWS16(INITVAL_0, v)

`default_nettype none

module DP16KD #(
    parameter logic [319:0] `ROWS(= '0),
    parameter int DATA_WIDTH_A = 18, DATA_WIDTH_B = 18,
    parameter REGMODE_A = "NOREG", REGMODE_B = "NOREG", CLKAMUX = "CLKA", CLKBMUX = "CLKB",
    parameter RESETMODE = "", ASYNC_RESET_RELEASE = "", GSR = "",
    parameter CSDECODE_A = "", CSDECODE_B = "", WRITEMODE_A = "", WRITEMODE_B = ""
) (
    input wire CLKA, CEA, OCEA, WEA, RSTA, CSA0, CSA1, CSA2, `PINS14(ADA), `PINS18(DIA),
    input wire CLKB, CEB, OCEB, WEB, RSTB, CSB0, CSB1, CSB2, `PINS14(ADB), `PINS18(DIB),
    output wire `PINS18(DOA), `PINS18(DOB)
);
  localparam logic [1023:0][19:0] Initial = {`ROWS()};
  wire [13:0] address_a = {`PINS14(ADA)}, address_b = {`PINS14(ADB)};
  wire [35:0] data = {`PINS18(DIB), `PINS18(DIA)};
  logic [35:0] read_a_q, read_b_q;
  assign {`PINS18(DOB), `PINS18(DOA)} =
      DATA_WIDTH_B == 36 ? read_b_q : {read_b_q[17:0], read_a_q[17:0]};

  if (REGMODE_A != "NOREG" || REGMODE_B != "NOREG" || CLKAMUX == "INV" || CLKBMUX == "INV")
    $error("this mode has no model");

  logic [8:0] bytes_q[2048];

  initial for (int i = 0; i < 2048; i++) bytes_q[i] = Initial[i/2][9*(i%2)+:9];

  function automatic int first_byte(int width, logic [13:0] address);
    return int'(address[13:3]) / ((width + 8) / 9) * ((width + 8) / 9);
  endfunction

  // Ports narrower than a byte leave out its ninth bit.
  function automatic int first_bit(int width, logic [13:0] address);
    return width < 9 ? int'(address[2:0]) / width * width : 0;
  endfunction

  function automatic logic [35:0] read(int width, logic [13:0] address);
    for (int i = 0; i < 4; i++) read[9*i+:9] = bytes_q[11'(first_byte(width, address)+i)];
    read >>= first_bit(width, address);
  endfunction

  always @(posedge CLKA) begin
    if (CEA && !WEA) read_a_q <= RSTA ? '0 : read(DATA_WIDTH_A, address_a);
    for (int i = 0; i < DATA_WIDTH_A; i++) begin
      // On a wide port the low address bits enable bytes.
      if (CEA && WEA && (DATA_WIDTH_A < 18 || address_a[i/9]))
        bytes_q[first_byte(DATA_WIDTH_A, address_a)+i/9][first_bit(DATA_WIDTH_A, address_a)+i%9] <= data[i];
    end
  end

  always @(posedge CLKB) begin
    assert (!WEB);
    if (CEB) read_b_q <= RSTB ? '0 : read(DATA_WIDTH_B, address_b);
  end
endmodule

module MULT18X18D #(
    parameter string REG_INPUTA_CLK = "NONE", REG_INPUTB_CLK = "NONE", REG_OUTPUT_CLK = "NONE", GSR = ""
) (
    input wire CLK0, CE0, RST0, SIGNEDA, SIGNEDB, SOURCEA, SOURCEB, `PINS18(A), `PINS18(B), `PINS18(C),
    output wire `PINS36(P)
);
  if (REG_INPUTA_CLK != REG_OUTPUT_CLK || REG_INPUTB_CLK != REG_OUTPUT_CLK)
    $error("this mode has no model");

  wire signed [18:0] a = {SIGNEDA && A17, `PINS18(A)}, b = {SIGNEDB && B17, `PINS18(B)};
  logic signed [18:0] a_q, b_q;
  logic signed [35:0] product_q;

  assign {`PINS36(P)} = REG_OUTPUT_CLK == "NONE" ? 36'(a) * 36'(b) : product_q;

  always @(posedge CLK0) begin
    assert (CE0 && !RST0 && !SOURCEA && !SOURCEB);
    {a_q, b_q} <= {a, b};
    product_q <= a_q * b_q;
  end
endmodule

`default_nettype wire
