// What the shell's modules share. docs/link.md explains its bytes, and driver/protocol/line.c is
// the other end.
package halfway_link_pkg;
  import halfway_format_pkg::*;

  localparam logic [7:0] Escape = 8'(LinkEscape);

  typedef struct packed {
    logic [CounterBits-1:0] reply_stalls;
    logic [CounterBits-1:0] command_stalls;
    logic [CounterBits-1:0] cycles;
  } counts_t;
endpackage
