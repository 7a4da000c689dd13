// One field of the light table, `Clocks` after a light is named.
`default_nettype none

module halfway_light_field
  import halfway_format_pkg::*;
  import halfway_pkg::*;
#(
    parameter int Width = 8,
    parameter int Clocks = 1
) (
    input wire clk_i,
    // verilator lint_off UNUSEDSIGNAL
    input wire table_write_t write_i,  // for when and where; `field_i` is what
    // verilator lint_on UNUSEDSIGNAL
    input wire [Width-1:0] field_i,
    input wire [LightBits-1:0] light_i,
    output logic [Width-1:0] field_o
);
  halfway_lookup #(
      .Width(Width),
      .SlotBits(LightBits),
      .Clocks(Clocks)
  ) u_table (
      .clk_i,
      .write_i(write_i.to_light),
      .write_slot_i(write_i.slot[LightBits-1:0]),
      .write_data_i(field_i),
      .slot_i(light_i),
      .data_o(field_o)
  );
endmodule

`default_nettype wire
