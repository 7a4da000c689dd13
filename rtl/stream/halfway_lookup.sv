// A small table whose entry arrives `Clocks` after its slot is named. Delaying the slot instead of
// the entry brings a constant to the stage that uses it for a few registers.
`default_nettype none

module halfway_lookup #(
    parameter int Width = 8,
    parameter int SlotBits = 3,
    parameter int Clocks = 1
) (
    input wire clk_i,
    input wire write_i,
    input wire [SlotBits-1:0] write_slot_i,
    input wire [Width-1:0] write_data_i,
    input wire [SlotBits-1:0] slot_i,
    output logic [Width-1:0] data_o
);
  logic [SlotBits-1:0] slot;

  if (Clocks == 1) begin : g_at_once
    assign slot = slot_i;
  end else begin : g_later
    halfway_delay #(
        .Width(SlotBits),
        .Clocks(Clocks - 1)
    ) u_slot (
        .clk_i,
        .data_i(slot_i),
        .data_o(slot)
    );
  end

  halfway_ram #(
      .Width(Width),
      .AddressBits(SlotBits)
  ) u_entries (
      .clk_i,
      .write_i,
      .write_address_i(write_slot_i),
      .write_data_i,
      .read_i(1'b1),
      .read_address_i(slot),
      .read_data_o(data_o)
  );
endmodule

`default_nettype wire
