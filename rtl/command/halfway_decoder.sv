// Reads commands a word a clock, and spends one more clock obeying each.
//
// Nothing after the decoder knows about ordering: a tile waits here for a free buffer, and a
// constant waits here until every earlier pixel has left the lanes. No command is longer than
// 49 words and each wait ends by itself, so a run of NOPs always finds the next command.
`default_nettype none

module halfway_decoder
  import halfway_format_pkg::*;
  import halfway_pkg::*;
(
    input wire clk_i,
    input wire rst_i,

    input wire word_valid_i,
    output logic word_ready_o,
    input wire [31:0] word_i,

    output logic store_o,
    output logic [SlotBits-1:0] store_slot_o,
    output vertex_t store_vertex_o,

    output logic draw_o,  // only while draw_ready_i
    input wire draw_ready_i,
    output logic [2:0][SlotBits-1:0] draw_slots_o,
    output batch_t draw_batch_o,
    output box_t scissor_o,

    output view_t view_o,
    output table_write_t table_write_o,
    output upload_t upload_o,

    output logic job_valid_o,  // at most two are ever open
    output job_t job_o,
    input wire job_done_i
);
  typedef enum logic [2:0] {
    Header = 3'b001,
    Operands = 3'b010,
    Obey = 3'b100
  } state_e;

  typedef struct packed {
    logic triangle;
    logic tile;
    logic view;
    logic light;
    logic material;
    logic use_material;
    logic flush;
    logic barrier;
    logic scissor;
    logic page;
    logic mapping;
    logic tint;
  } command_t;

  state_e state_q;  // one-hot
  command_t command, command_q;
  logic [31:0] header_q;
  // Both have the latest word on top. The record lags by two clocks, as it goes a long way.
  logic [VertexWords-1:0][31:0] vertex_q;
  logic [LightWords-1:0][31:0] record_q;
  logic [31:0] record_word_q;
  logic [1:0] record_shifts_q;
  logic [5:0] words_left_q;  // after this one
  logic [2:0] loads_q;  // the corners whose vertices are still to come
  logic [31:0] crc_q;
  logic intact_q;
  logic tile_open_q, buffer_q;
  logic drawn_q;  // since the last fence
  logic [1:0] jobs_q;
  logic [MaterialBits-1:0] material_q;
  logic [3:0] mode_q;
  logic [DetailBits-1:0] detail_q;
  tile_t tile_q;
  logic to_light_q, to_material_q;
  logic [MaterialBits-1:0] table_slot_q;

  // Each reading of a word uses only some of its fields.
  // verilator lint_off UNUSEDSIGNAL
  control_t control, header_control;
  triangle_t triangle, header_triangle;
  scissor_t header_scissor;
  // verilator lint_on UNUSEDSIGNAL
  tile_t header_tile;
  assign {control, triangle} = {2{word_i}};
  assign {header_control, header_triangle, header_scissor, header_tile} = {4{header_q}};

  function automatic logic state_is(state_e state);
    return (state_q & state) != 0;
  endfunction

  function automatic logic is_control(int opcode);
    return int'(control.kind) == KindControl && int'(control.opcode) == opcode;
  endfunction

  function automatic logic [5:0] last_vertex_word(logic is_long);
    return 6'(is_long ? VertexWords - 1 : ShortVertexWords - 1);
  endfunction

  // ---- Framing ----

  logic taken, obeyed, has_operands;
  logic [2:0] later_loads;
  logic [5:0] last_operand;

  always_comb begin
    command.triangle = triangle.is_triangle;
    command.tile = int'(control.kind) == KindTile;
    command.view = is_control(OpView);
    command.light = is_control(OpLight);
    command.material = is_control(OpMaterial);
    command.use_material = is_control(OpUse);
    command.flush = is_control(OpFlush);
    command.barrier = is_control(OpBarrier);
    command.scissor = is_control(OpScissor);
    command.page = is_control(OpPage);
    command.mapping = is_control(OpMapping);
    command.tint = is_control(OpTint);
    has_operands = command.triangle ? triangle.load != 0 : command.view || command.light ||
        command.material || command.flush || command.page || command.mapping || command.tint;
    // Commands without operands make no use of this.
    unique case (int'(control.opcode[3:0]))
      OpView: last_operand = 6'(ViewWords - 1);
      OpLight: last_operand = 6'(LightWords - 1);
      OpMaterial: last_operand = 6'(MaterialWords - 1);
      OpPage: last_operand = 6'(PageWords - 1);
      OpMapping: last_operand = 6'(3 * (TexturePlaneWords + TextureAxisWords) - 1);
      OpTint: last_operand = 6'(3 * TintWords - 1);
      default: last_operand = '0;
    endcase
  end

  assign word_ready_o = !state_is(Obey);
  assign taken = word_valid_i && word_ready_o;
  assign later_loads = loads_q & (loads_q - 1'b1);

  always_ff @(posedge clk_i) begin
    store_o <= 1'b0;
    if (word_valid_i) vertex_q <= {word_i, vertex_q[VertexWords-1:1]};
    priority case (1'b1)
      state_is(
          Header
      ): begin
        header_q <= word_i;
        command_q <= command;
        loads_q <= command.triangle ? triangle.load : '0;
        words_left_q <= command.triangle ? last_vertex_word(triangle.is_long) : last_operand;
        if (word_valid_i && !is_control(OpNop)) state_q <= has_operands ? Operands : Obey;
      end
      state_is(
          Operands
      ):
      if (word_valid_i) begin
        intact_q <= word_i == crc_q;
        words_left_q <= words_left_q - 1'b1;
        if (words_left_q == 0) begin
          store_o <= command_q.triangle;
          store_slot_o <= header_triangle.slot[loads_q[0]?0 : loads_q[1]?1 : 2];
          loads_q <= later_loads;
          words_left_q <= last_vertex_word(header_triangle.is_long);
          if (later_loads == 0) state_q <= Obey;
        end
      end
      default: if (obeyed) state_q <= Header;
    endcase
    if (taken && !(state_is(Header) && is_control(OpNop))) crc_q <= crc_add(crc_q, word_i);
    if (rst_i || (state_is(Obey) && command_q.flush)) crc_q <= '1;
    if (rst_i) state_q <= Header;
  end

  // ---- Records ----

  vertex_t long_vertex;
  short_vertex_t short_vertex;

  assign long_vertex = $bits(vertex_t)'(vertex_q);
  assign short_vertex = vertex_q[VertexWords-1-:ShortVertexWords];

  always_comb begin
    store_vertex_o = long_vertex;
    if (!header_triangle.is_long) begin
      store_vertex_o.x = PositionBits'(short_vertex.x);
      store_vertex_o.y = PositionBits'(short_vertex.y);
      store_vertex_o.depth = {short_vertex.depth, (DepthBits - ShortDepthBits)'(0)};
      for (int i = 0; i < 3; i++) begin
        store_vertex_o.attribute[i] = {
          short_vertex.attribute[i], (AttributeBits - ShortAttributeBits)'(0)
        };
      end
    end
  end

  // Pages, mappings and tints do not wait: the driver puts a barrier before it reuses a place.
  always_ff @(posedge clk_i) begin
    {upload_o.to_page, upload_o.to_mapping, upload_o.to_tint} <= state_is(
        Operands
    ) && word_valid_i ? {command_q.page, command_q.mapping, command_q.tint} : '0;
    upload_o.slot <= header_control.slot;
    upload_o.word <= word_i;
    upload_o.index <= state_is(Operands) ? upload_o.index + 6'(word_valid_i) : '1;
  end

  always_ff @(posedge clk_i) begin
    record_word_q <= upload_o.word;
    record_shifts_q <= {record_shifts_q[0], state_is(Operands) && word_valid_i};
    if (record_shifts_q[1]) record_q <= {record_word_q, record_q[LightWords-1:1]};
  end

  // The record stands for at least the three clocks after these strobes, in which each table
  // repeats them for itself.
  assign table_write_o = '{
          to_light: to_light_q,
          to_material: to_material_q,
          slot: table_slot_q,
          light: $bits(light_t)'(record_q),
          material: $bits(material_t)'(record_q[LightWords-1-:MaterialWords])
      };

  // ---- Obeying ----

  logic obeying, drains, needs_fence;
  box_t window;

  assign obeying = state_is(Obey);
  assign drains = command_q.view || command_q.light || command_q.material || command_q.barrier;
  assign needs_fence = command_q.flush || (drains && drawn_q);

  assign job_valid_o = obeying && needs_fence && draw_ready_i && !jobs_q[1];
  assign job_o = '{
          kind: !command_q.flush ? JobNothing : tile_open_q ? JobTile : JobReport,
          tile: tile_q,
          buffer: buffer_q,
          intact: intact_q
      };

  assign draw_o = job_valid_o || (obeying && command_q.triangle && tile_open_q && draw_ready_i);
  assign draw_slots_o = header_triangle.slot;
  assign draw_batch_o = '{
          fence: !command_q.triangle,
          buffer: buffer_q,
          tile_x: tile_q.x,
          tile_y: tile_q.y,
          material: material_q,
          detail: detail_q,
          tinted: command_q.triangle && (int'(mode_q) & ModeTinted) != 0,
          textured: command_q.triangle && (int'(mode_q) & ModeTextured) != 0,
          lighting: mode_q[1:0]
      };

  assign obeyed = command_q.triangle ? draw_ready_i : command_q.flush ? job_valid_o :
      drains ? !drawn_q && jobs_q == 0 : !(command_q.tile && jobs_q[1]);

  function automatic box_t window_of(tile_t tile);
    logic unused = ^tile;
    return
    '{
        empty: tile.first_group > tile.last_group || tile.first_row > tile.last_row,
        left: {tile.first_group, GroupBits'(0)},
        right: {tile.last_group, GroupBits'(GroupSize - 1)},
        top: tile.first_row,
        bottom: tile.last_row
    }
    ;
  endfunction

  box_t header_window;
  logic to_view_q, takes_view_q;

  assign window = window_of(tile_q);
  assign header_window = window_of(header_tile);

  // Only the window is cleared, as it is read back under the same view. So nothing may be drawn
  // outside it, and the view cannot change within a tile.
  always_ff @(posedge clk_i) begin
    jobs_q <= jobs_q + 2'(job_valid_o) - 2'(job_done_i);
    if (draw_o) drawn_q <= command_q.triangle;
    takes_view_q <= to_view_q;
    {to_view_q, to_light_q, to_material_q} <= obeying && obeyed ?
        {command_q.view && !tile_open_q, command_q.light, command_q.material} : '0;
    table_slot_q <= MaterialBits'(header_control.slot);
    if (takes_view_q) view_o <= $bits(view_t)'(record_q[LightWords-1-:ViewWords]);
    if (obeying) begin
      if (command_q.use_material)
        {material_q, mode_q} <= {MaterialBits'(header_control.slot), header_control.mode};
      if (command_q.mapping || command_q.tint) detail_q <= DetailBits'(header_control.slot);
      if (command_q.tile && !tile_open_q) begin
        {tile_q, scissor_o} <= {header_tile, header_window};
        tile_open_q <= !jobs_q[1] && !header_window.empty;
      end
      if (command_q.scissor) begin
        scissor_o <= '{
            empty: window.empty,
            left: header_scissor.left > window.left ? header_scissor.left : window.left,
            right: header_scissor.right < window.right ? header_scissor.right : window.right,
            top: header_scissor.top > window.top ? header_scissor.top : window.top,
            bottom: header_scissor.bottom < window.bottom ? header_scissor.bottom : window.bottom
        };
      end
      if (command_q.flush && job_valid_o) {tile_open_q, buffer_q} <= {1'b0, buffer_q ^ tile_open_q};
    end
    if (rst_i) {tile_open_q, buffer_q, drawn_q, jobs_q} <= '0;
  end
endmodule

`default_nettype wire
