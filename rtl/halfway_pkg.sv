// The types that pass between the core's modules, and the latencies by which branches of a
// pipeline line up. What the driver shares with the core is in halfway_format_pkg.
package halfway_pkg;
  import halfway_format_pkg::*;

  // The fast core can be built without textures, tints and four samples, smaller and faster.
`ifdef HALFWAY_LEAN
  localparam bit HasExtras = 0;
`else
  localparam bit HasExtras = 1;
`endif

  // ---- Arithmetic ----

  localparam int DspBits = 18;
  localparam int NarrowBits = 7;  // a factor this narrow is not worth a DSP cell
  localparam int RatioBits = AttributeBits;  // u1.16
  localparam int FineToLog = FineFraction - LogFraction;

  localparam int DspLatency = 2;
  localparam int MultiplierLatency = DspLatency + 2;
  localparam int NormalizerLatency = 3;
  localparam int RomLatency = 2;
  localparam int CurveLatency = RomLatency + DspLatency + 1;
  localparam int Log2Latency = NormalizerLatency + CurveLatency + 1;
  localparam int LogDotLatency = DspLatency + 1 + Log2Latency;
  localparam int Exp2Latency = CurveLatency + 1;
  localparam int LogAddLatency = 2 + CurveLatency + 1;
  localparam int BrightnessLatency = RomLatency + 1;
  localparam int LevelLatency = RomLatency + 1;

  typedef enum logic [1:0] {
    CurveLog2,
    CurveExp2,
    CurveReciprocal,
    CurveSoftplus
  } curve_e;

  typedef logic signed [FineLogBits-1:0] fine_log_t;  // s7.22
  typedef logic signed [LogBits-1:0] log_t;  // s11.12
  typedef logic [2:0][VectorBits-1:0] vector_t;  // s1.17 each

  typedef struct packed {
    fine_log_t log;  // of the magnitude; far below any other for zero
    logic positive;
    logic negative;
  } logarithm_t;

  function automatic log_t coarse_log(fine_log_t log);
    return LogBits'(log >>> FineToLog);
  endfunction

  function automatic fine_log_t mean_log(fine_log_t a, fine_log_t b);
    return FineLogBits'(((FineLogBits + 1)'(a) + (FineLogBits + 1)'(b)) >>> 1);
  endfunction

  // With four samples a stored colour channel is linear, in floating point.
  localparam int StoredBits = 8 + StoredLowBits;
  typedef logic [2:0][StoredBits-1:0] stored_t;

  function automatic logic [StoredBits-1:0] shrink_color(logic [ColorBits-1:0] color);
    shrink_color = StoredBits'(color);
    for (int shift = 1; StoredMantissaBits + shift < ColorBits; shift++) begin
      if (color[StoredMantissaBits+shift])
        shrink_color = {3'(shift + 1), StoredMantissaBits'(color >> shift)};
    end
  endfunction

  // The middle of the colours that shrink to `stored`.
  function automatic logic [ColorBits-1:0] expand_color(logic [StoredBits-1:0] stored);
    logic [2:0] exponent = stored[StoredBits-1:StoredMantissaBits];
    return exponent < 2 ? ColorBits'(stored) :
        ColorBits'({1'b1, stored[StoredMantissaBits-1:0], 1'b1, 5'b0} >> ~exponent);
  endfunction

  // Each bit of the next checksum is the parity of some bits of this one and the word. Written
  // so, it becomes a shallow tree and not a chain of 32 steps.
  function automatic logic [31:0][31:0] crc_parities();
    for (int from = 0; from < 32; from ++) begin
      logic [31:0] crc = 32'b1 << from;
      for (int i = 0; i < 32; i++) crc = (crc >> 1) ^ (CrcPolynomial & {32{crc[0]}});
      for (int to = 0; to < 32; to++) crc_parities[to][from] = crc[to];
    end
  endfunction

  localparam logic [31:0][31:0] CrcParities = crc_parities();

  function automatic logic [31:0] crc_add(logic [31:0] crc, logic [31:0] word);
    for (int i = 0; i < 32; i++) crc_add[i] = ^((crc ^ word) & CrcParities[i]);
  endfunction

  // ---- Commands ----

  // What a triangle's pixels need to know besides its shape. A fence has no pixels: it follows
  // them down each lane, to show when they have all reached the tile buffer.
  typedef struct packed {
    logic fence;
    logic buffer;
    logic [PixelBits-TileBits-1:0] tile_x;
    logic [PixelBits-TileBits-1:0] tile_y;
    logic [MaterialBits-1:0] material;
    logic [DetailBits-1:0] detail;  // the slot of its mapping and tint
    logic tinted;
    logic textured;
    logic [1:0] lighting;
  } batch_t;

  function automatic logic wants_albedo(batch_t batch);
    logic unused = ^batch;
    return HasExtras && (batch.tinted || batch.textured);
  endfunction

  // A word of a page, a mapping or a tint.
  typedef struct packed {
    logic to_page;
    logic to_mapping;
    logic to_tint;
    logic [7:0] slot;
    logic [5:0] index;
    logic [31:0] word;
  } upload_t;

  // One write port for all tables of constants. A lane holds only the fields that it reads.
  typedef struct packed {
    logic to_light;
    logic to_material;
    logic [MaterialBits-1:0] slot;
    light_t light;
    material_t material;
  } table_write_t;

  // What to do when a fence has passed.
  typedef enum logic [1:0] {
    JobNothing,
    JobTile,
    JobReport
  } job_e;

  typedef struct packed {
    job_e kind;
    tile_t tile;
    logic buffer;
    logic intact;
  } job_t;

  // ---- Rasterization ----

  // Vertices lie within 2^21 subpixels of each other and of every pixel, so an edge function is
  // below 2^42. Times a gain below 2^29, less the 8 bits that no pixel step changes, that is 63.
  localparam int EdgeBits = 2 * PositionBits - 1;
  localparam int GainBits = DepthBits + 1;
  localparam int PlaneBits = EdgeBits + GainBits - SubpixelBits;
  localparam int StepBits = PositionBits + GainBits;

  localparam int OffsetBits = StepBits - 1;
  localparam int WideWeightBits = WeightBits + OutsideBits + 1;

  localparam int GainLatency = GainBits + 1;
  localparam int BoundsLatency = 6;
  localparam int EdgesLatency = BoundsLatency + 1 + MultiplierLatency + 1;
  localparam int AreaLatency = 4 + NormalizerLatency;
  localparam int PlaneLatency = EdgesLatency + AreaLatency + GainLatency + MultiplierLatency + 1;
  localparam int ScalerLatency = 2;
  localparam int SampleSetupLatency = 2 + ScalerLatency;
  localparam int SetupLatency = PlaneLatency + SampleSetupLatency;
  localparam int SamplerLatency = 3 + ScalerLatency;
  localparam int DepthTestLatency = 3;
  localparam int SharesLatency = 1 + NormalizerLatency + CurveLatency + DspLatency + 2;
  localparam int InterpolatorLatency = SharesLatency + DspLatency + 3;

  // A lane never has this many triangles between storing one and reading it for the last time.
  localparam int SerialBits = 4;

  typedef logic [TileBits-1:0] tile_coordinate_t;
  typedef logic [2:0][AttributeBits:0] attribute_t;  // s2.16 each

  typedef logic [2:1][DspBits-1:0] shares_t;  // of corners 1 and 2
  typedef logic [MaxSamples-1:0] samples_t;

  typedef struct packed {
    logic empty;
    tile_coordinate_t left;
    tile_coordinate_t right;
    tile_coordinate_t top;
    tile_coordinate_t bottom;
  } box_t;

  // The top-left rule: whether a triangle has the points on an edge whose function has these steps.
  function automatic logic owns_edge(logic signed [PositionBits-1:0] per_x,
                                     logic signed [PositionBits-1:0] per_y);
    return per_x > 0 || (per_x == 0 && per_y > 0);
  endfunction

  function automatic logic is_negative(logic signed [PlaneBits-1:0] value);
    return 1'(value >> PlaneBits - 1);
  endfunction

  // The opposite edge's function times depth / area, at the second pixel of the box's top row.
  typedef struct packed {
    logic signed [PlaneBits-1:0] value;
    logic signed [StepBits-1:0] per_x;
    logic signed [StepBits-1:0] per_y;
  } plane_t;

  // From a pixel's centre to its samples 1 and 3.
  typedef struct packed {
    logic [OffsetBits-1:0] margin;  // by which, and by one more, the plane was raised
    logic [1:0][OffsetBits-1:0] offsets;
    logic [1:0][WeightBits-1:0] depth_offsets;  // complete at the third corner
  } sampling_t;

  // A triangle moves as three of these in a row. The last three fields are alike in all three.
  typedef struct packed {
    plane_t plane;
    attribute_t attribute;  // after the first corner, the difference from it
    logic [RatioBits-1:0] inverse_depth;  // for orthographic views
    logic [5:0] area_shift;  // twice the area has this many bits, plus one
    box_t box;
    batch_t batch;
  } corner_t;

  typedef struct packed {
    batch_t batch;
    tile_coordinate_t x;
    tile_coordinate_t y;
  } site_t;

  typedef struct packed {
    site_t site;
    samples_t samples;  // that passed the depth test
    logic [DepthBits-1:0] depth;
    attribute_t attribute;
  } fragment_t;

  localparam int FragmentQueueBits = 9;

  // ---- Textures and tints ----

  localparam int TexturePlanesLatency = RomLatency + MultiplierLatency + 1;
  localparam int CoordinateLatency = NormalizerLatency + 1 + QuotientBits + 1 + 1;
  localparam int DetailLatency = Log2Latency + LogAddLatency + 8;
  localparam int TexelLatency = 2 * RomLatency + 1;
  localparam int BilinearLatency = MultiplierLatency + TexelLatency + DspLatency + 11;
  localparam int TextureLatency = TexturePlanesLatency + CoordinateLatency + BilinearLatency +
      DspLatency + 2;
  localparam int TintLatency = RomLatency + DspLatency + 3;

  // Which of a fragment's four clocks is at a module's input. Other inputs stand for all four.
  typedef logic [1:0] beat_t;

  // What the input's beat is while `beat` has got `clocks` into the module.
  function automatic beat_t beat_at(int clocks, int beat);
    return beat_t'((clocks + beat) % 4);
  endfunction

  typedef struct packed {
    logic tinted;
    logic textured;
    logic [DetailBits-1:0] slot;
    tile_coordinate_t x;
    tile_coordinate_t y;
    shares_t shares;
  } albedo_request_t;

  typedef logic [2:0][LogBits-1:0] albedo_t;  // logarithms

  // ---- Shading ----

  localparam int RayLatency = 3 + MultiplierLatency + NormalizerLatency;
  localparam int GeometryLatency = RayLatency + LogDotLatency;
  localparam int AttenuationLatency = 2 + 2 * LogAddLatency;
  localparam int ConeLatency = 2 + Exp2Latency + Log2Latency + 2;
  localparam int HighlightLatency = 5 + Exp2Latency + 2 * DspLatency + LogDotLatency;
  localparam int ColorLead = 2;
  localparam int ColorSumLatency = 5 + BrightnessLatency;

  typedef struct packed {
    logic first;
    logic ambient;
    logic has_albedo;
    logic [LightBits-1:0] light;
    logic [MaterialBits-1:0] material;
    logic [1:0] lighting;
  } pass_t;

  // A vector of no particular length, with the logarithm of that length squared.
  typedef struct packed {
    vector_t at;
    fine_log_t log_square;
  } measured_t;

  // A factor of brightness: 2^log, or else zero.
  typedef struct packed {
    log_t log;
    logic shines;
  } factor_t;

  // ---- Readback ----

  localparam int TileReadLatency = 4;
  localparam int ResolverLatency = 3 + LevelLatency;
  localparam int CompressorLatency = 7;
  localparam int MaxGroupBytes = 1 + 3 * GroupSize;

  typedef logic [TileBits-GroupBits-1:0] group_index_t;
  typedef logic [GroupSize-1:0][2:0][7:0] group_t;
  typedef logic [GroupSize-1:0][2:0][StoredBits-1:0] stored_group_t;

  typedef struct packed {
    logic clear_all;  // after reset: every lane and both buffers at once
    logic valid;
    logic buffer;
    tile_coordinate_t row;
    tile_coordinate_t column;
  } tile_read_t;

  typedef struct packed {
    group_index_t group;
    logic first_in_row;
    logic first_row;
    logic last;
  } group_place_t;

  typedef struct packed {
    logic [MaxGroupBytes-1:0][7:0] bytes;
    logic [4:0] count;
    logic last;
  } packed_group_t;
endpackage
