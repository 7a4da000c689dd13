// One read port's copy of the register file, or of two of its four quarters. It starts out with
// the microcode's constants, which nothing overwrites. Latency: 1 clock.
`default_nettype none

module halfway_compact_registers
  import halfway_microcode_pkg::*;
#(
    parameter logic [3:0] Quarters = 4'b1111,
    localparam int AddressBits = &Quarters ? RegisterBits : RegisterBits - 1
) (
    input wire clk_i,
    input wire write_i,
    input wire [RegisterBits-1:0] write_address_i,
    input wire [31:0] write_data_i,
    input wire [AddressBits-1:0] read_address_i,
    output logic [31:0] read_data_o
);
  (* no_rw_check *) logic [31:0] words_q[2**AddressBits];

  function automatic logic [AddressBits-1:0] in_copy(logic [RegisterBits-1:0] address);
    return AddressBits
        '(&Quarters ? address : {1'b0, address[RegisterBits-1], address[RegisterBits-3:0]});
  endfunction

  initial begin
    for (int i = 0; i < $size(Constants); i++) begin
      if (Quarters[Constants[i][32+RegisterBits-1-:2]]) begin
        words_q[in_copy(Constants[i][32+:RegisterBits])] = Constants[i][31:0];
      end
    end
  end

  always_ff @(posedge clk_i) begin
    if (write_i && Quarters[write_address_i[RegisterBits-1-:2]]) begin
      words_q[in_copy(write_address_i)] <= write_data_i;
    end
    read_data_o <= words_q[read_address_i];
  end
endmodule

`default_nettype wire
