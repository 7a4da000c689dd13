// What the compact core's modules share, beside what the assembler generates.
// verilator lint_off UNUSEDPARAM
// A design with only the other core uses none of it.
package halfway_compact_pkg;
  import halfway_format_pkg::*;
  import halfway_microcode_pkg::*;

  localparam int FactorBits = 31;  // two halves that each suit a signed 16-bit multiplier
  localparam int BatchSize = 2 ** LaneBits;

  // The stages of the pipeline at which a slot is named to each module, counted from its issue.
  localparam int StageSum = StageC + 1;
  localparam int StageAlign = StageSum + 2;
  localparam int StageLookup = StageD + 1;
  localparam int StageShift = StageWrite - 1;

  // One component of one pixel of an instruction, with its operands' own addresses.
  typedef struct packed {
    logic valid;
    logic [LaneBits-1:0] lane;
    logic first;  // component
    logic [1:0] components_left;
    instruction_t does;
  } slot_t;

  // A slot's result on its way to a port.
  typedef struct packed {
    logic [2**PortBits-1:0] to;  // one-hot, or zero
    logic to_term;  // any of the walker's terms
    logic [PortBits-2:0] term;
    logic [31:0] data;
  } port_write_t;

  typedef struct packed {
    logic write;
    logic [MemoryBits-1:0] address;
    logic [EntryBits-1:0] data;
  } access_t;

  typedef logic [TileBits-1:0] coordinate_t;

  function automatic logic [MemoryBits-1:0] pixel_address(int base, coordinate_t x, coordinate_t y);
    return MemoryBits'(base | int'({y, x}));
  endfunction

  function automatic logic [31:0] crc_add_bit(logic [31:0] crc, logic data);
    return (crc >> 1) ^ (CrcPolynomial & {32{crc[0] ^ data}});
  endfunction
endpackage
// verilator lint_on UNUSEDPARAM
