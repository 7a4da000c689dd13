// Delays data by a fixed number of clocks. A long, wide line is a ring in memory, which is both
// smaller on the chip and faster in simulation than a chain of registers.
`default_nettype none

module halfway_delay #(
    parameter int Width = 8,
    parameter int Clocks = 1
) (
    input wire clk_i,
    input wire [Width-1:0] data_i,
    output logic [Width-1:0] data_o
);
  if (Clocks < 1) begin : g_bad_clocks
    $error("a delay takes at least one clock");
  end else if (Clocks <= 4 || Width * Clocks <= 64) begin : g_chain
    logic [Clocks-1:0][Width-1:0] chain_q;
    always_ff @(posedge clk_i) chain_q <= (Clocks * Width)'({chain_q, data_i});
    assign data_o = chain_q[Clocks-1];
  end else begin : g_ring
    // A ring this long may become a block RAM, whose slow output needs a register of its own.
    localparam bit Registered = Clocks > 16;
    localparam int RingClocks = Clocks - int'(Registered);
    localparam int AddressBits = $clog2(RingClocks);

    // Any starting value works, so there is no reset.
    logic [AddressBits-1:0] read_address_q = '0;
    logic [AddressBits-1:0] write_address_q;
    logic [Width-1:0] oldest;

    always_ff @(posedge clk_i) begin
      read_address_q <= read_address_q + 1'b1;
      write_address_q <= read_address_q + AddressBits'(RingClocks);
    end

    halfway_ram #(
        .Width(Width),
        .AddressBits(AddressBits)
    ) u_ring (
        .clk_i,
        .write_i(1'b1),
        .write_address_i(write_address_q),
        .write_data_i(data_i),
        .read_i(1'b1),
        .read_address_i(read_address_q),
        .read_data_o(oldest)
    );

    if (Registered) begin : g_registered
      always_ff @(posedge clk_i) data_o <= oldest;
    end else begin : g_direct
      assign data_o = oldest;
    end
  end
endmodule

`default_nettype wire
