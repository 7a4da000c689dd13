// The bytes that the shell and the host add to the core's two streams. docs/link.md explains
// them, and driver/protocol/line.c is the other end.
package halfway_link_pkg;
  localparam logic [7:0] LinkVersion = 8'd1;

  localparam logic [7:0] Escape = 8'hD9;  // one of the codes below follows
  localparam logic [7:0] CodeLiteral = 8'h01;  // the stream holds a byte equal to Escape
  localparam logic [7:0] CodeCounts = 8'h02;  // the counters follow
  localparam logic [3:0] CodeRestart = 4'h5;  // above a tag; the shell's hello echoes both

  localparam int TagBits = 4;
  localparam int CreditBits = 7;  // a code with its top bit set; it counts 64ths of the queue
  localparam int CounterBits = 40;  // 2.5 hours at 120 MHz

  typedef struct packed {
    logic [CounterBits-1:0] reply_stalls;
    logic [CounterBits-1:0] command_stalls;
    logic [CounterBits-1:0] cycles;
  } counts_t;
endpackage
