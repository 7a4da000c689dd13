// One field of the table of lights or of materials, `Clocks` after a slot is named. Each stage
// keeps the fields that it reads, where it reads them.
`default_nettype none

module halfway_field
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter bit OfMaterial = 0,
    parameter int Width = 8,
    parameter int Clocks = 1,
    localparam int Bits = OfMaterial ? MaterialBits : LightBits
) (
    input wire clk_i,
    // verilator lint_off UNUSEDSIGNAL
    input wire table_write_t write_i,  // for when and where; `field_i` is what
    // verilator lint_on UNUSEDSIGNAL
    input wire [Width-1:0] field_i,
    input wire [Bits-1:0] slot_i,
    output logic [Width-1:0] field_o
);
  logic write;
  logic [Bits-1:0] write_slot;

  halfway_repeater #(
      .Width(1 + Bits)
  ) u_write (
      .clk_i,
      .data_i({OfMaterial ? write_i.to_material : write_i.to_light, write_i.slot[Bits-1:0]}),
      .data_o({write, write_slot})
  );
  halfway_lookup #(
      .Width(Width),
      .SlotBits(Bits),
      .Clocks(Clocks)
  ) u_table (
      .clk_i,
      .write_i(write),
      .write_slot_i(write_slot),
      .write_data_i(field_i),
      .slot_i,
      .data_o(field_o)
  );
endmodule

`default_nettype wire
