// Generated from driver/protocol/format.h by `make generate`.
// verilator lint_off UNUSEDPARAM
package halfway_format_pkg;
  localparam int ProtocolVersion = 1;  // Changes whenever the bytes or the arithmetic do
  localparam int PixelBits = 12;  // A pixel coordinate in the picture
  localparam int TileBits = 6;  // A pixel coordinate in a tile
  localparam int TileSize = 64;  // Pixels along a tile's side
  localparam int GroupBits = 3;  // A pixel's place in its group
  localparam int GroupSize = 8;  // Neighbours in a row that are read back together
  localparam int SlotBits = 9;  // A slot in the vertex store
  localparam int MaterialBits = 5;  // A slot in the material table
  localparam int LightBits = 3;  // A slot in the light table
  localparam int SubpixelBits = 8;  // Fraction bits of a vertex position
  localparam int PositionBits = 22;  // A vertex position, s14.8 from the tile's centre
  localparam int ShortPositionBits = 15;  // The same in a short vertex, s7.8
  localparam int DepthBits = 28;  // Depth, u0.28; larger is nearer
  localparam int ShortDepthBits = 24;  // The same in a short vertex, u0.24
  localparam int WeightBits = 32;  // A corner's share of a pixel's depth, u0.32
  localparam int AttributeBits = 17;  // A component of a normal or colour, s1.16
  localparam int ShortAttributeBits = 14;  // The same in a short vertex, s1.13
  localparam int VectorBits = 18;  // A component of a lighting vector, s1.17
  localparam int RayBits = 32;  // A component of a ray to a light or the eye, s1.31
  localparam int RaySlopeFraction = 15;  // Fraction bits of a ray's change per depth step
  localparam int RayPixelShift = 28;  // A ray changes by 2^(28 - pixel_shift) steps per pixel
  localparam int DotBits = 32;  // A dot product, s3.29
  localparam int FineFraction = 22;  // Fraction bits of curves, cosines and fine logarithms
  localparam int FineLogBits = 29;  // A base-2 logarithm on the way to an angle, s7.22
  localparam int CosineBits = 25;  // A cosine or a difference of two, s3.22
  localparam int LogFraction = 12;  // Fraction bits of a logarithm of brightness
  localparam int LogBits = 23;  // A base-2 logarithm of brightness, s11.12
  localparam int ShininessBits = 17;  // The mantissa of a shininess, u1.16
  localparam int ShininessExponent = 10;  // A shininess is its mantissa times 2^(10 - shininess_shift)
  localparam int TermBits = 18;  // One light's diffuse or specular term, u0.18
  localparam int ColorBits = 16;  // A linear colour channel, u0.16
  localparam int CurveIndexBits = 9;  // A segment of a piecewise-linear curve
  localparam int CurveSlopeBits = 14;  // The rise of a segment
  localparam int SoftplusRangeBits = 4;  // Logarithms 2^4 apart add to the larger
  localparam int SoftplusScaleBits = 3;  // The softplus curve is stored over 2^3
  localparam int PowerIndexBits = 10;  // An entry of the table of powers of two
  localparam int SrgbDarkBits = 13;  // Colours below 2^13 steps use the sRGB table's finer half
  localparam int SrgbDarkStepBits = 4;  // Colour steps in one entry of that half
  localparam int SrgbBrightStepBits = 7;  // Colour steps in one entry of the other half
  localparam int LogOfZero = -256;  // Stands for the logarithm of zero, and outweighs any gain
  localparam int MaxSamples = 4;  // In a pixel
  localparam int SampleGridBits = 3;  // Samples lie at eighths of a pixel
  localparam int OutsideBits = 4;  // Extra range of weights at a pixel centre outside its triangle
  localparam int StoredLowBits = 4;  // What a stored colour channel has beyond a level's 8 bits
  localparam int StoredMantissaBits = 9;  // With four samples it is linear, in floating point
  localparam int DetailBits = 7;  // A slot in the tables of mappings and tints
  localparam int TextureLowBits = 12;  // What a texture plane has beyond one word
  localparam int TexturePlaneBits = 44;  // A texture plane's value
  localparam int TextureLogFraction = 32;  // Fraction bits assumed when taking its logarithm
  localparam int QuotientBits = 32;  // One texture plane over another, u0.32
  localparam int RepeatBits = 5;  // How many of those bits are whole repeats
  localparam int CoordinateBits = 24;  // A texture coordinate within one repeat, u0.24
  localparam int TexelFraction = 12;  // Fraction bits of a position in a mipmap
  localparam int AxisCentreBits = 24;  // Where a derivative is shortest, s20.4 pixels
  localparam int AxisCentreFraction = 4;  // Its fraction bits
  localparam int AxisLogBits = 20;  // A logarithm of a derivative's square, s8.12
  localparam int PageBits = 3;  // A texel coordinate in a page
  localparam int PageWords = 48;  // A page: red, green, then blue, each by rows
  localparam int CacheColumnBits = 4;  // A page's column in a bank of the texel cache
  localparam int CacheRowBits = 3;  // Its row
  localparam int WidthCodes = 6;  // Residual widths that a group's header can name
  localparam int KindControl = 0;  // Top two bits of a control or report word
  localparam int KindTile = 1;  // Top two bits of a tile word; 2 and 3 are triangles
  localparam int OpNop = 0;  // Does nothing and is left out of the checksum
  localparam int OpView = 1;  // A view record follows
  localparam int OpLight = 2;  // A light record follows, for light `slot`
  localparam int OpMaterial = 3;  // A material record follows, for material `slot`
  localparam int OpUse = 4;  // Later triangles have material `slot` and shading `mode`
  localparam int OpFlush = 5;  // A checksum follows; replies with the open tile, or else a report
  localparam int OpBarrier = 6;  // Waits until all earlier triangles are drawn
  localparam int OpScissor = 7;  // A scissor word
  localparam int OpPage = 8;  // A page follows, for place `slot`: bank, row, column
  localparam int OpMapping = 9;  // A mapping follows, for `slot` and the next triangles
  localparam int OpTint = 10;  // A tint for each channel follows, likewise
  localparam int ModeColor = 0;  // Attributes are colours
  localparam int ModeBlinn = 1;  // Attributes are normals; half-vector highlight
  localparam int ModePhong = 2;  // Attributes are normals; reflection highlight
  localparam int ModeTextured = 4;  // Added to a mode: the albedo has a texture
  localparam int ModeTinted = 8;  // Added to a mode: the albedo has a tint
  localparam int FeatureTints = 2;  // Vertex colours
  localparam int FeatureTextures = 4;  // Textures
  localparam int FeatureSamples = 8;  // Four samples a pixel
  localparam int FeatureNeedsBoot = 16;  // The host must load the core's tables before it draws
  localparam int ReportMagic = 'h485759;  // Marks a report: HWY in ASCII
  localparam int CrcPolynomial = 'hEDB88320;  // CRC-32, bits reversed
  localparam int LinkVersion = 1;  // Changes whenever the bytes between a host and a board's shell do
  localparam int LinkEscape = 217;  // Starts a message on that link; one of the next three codes or a credit follows
  localparam int CodeLiteral = 1;  // The stream holds a byte equal to `LINK_ESCAPE`
  localparam int CodeCounts = 2;  // The counters follow
  localparam int CodeRestart = 80;  // Plus a tag; the shell's hello echoes both
  localparam int TagBits = 4;  // That tag
  localparam int CreditBits = 7;  // A credit, under a top bit that is set
  localparam int WindowStepBits = 6;  // A credit counts steps, of which the command queue holds 2^6
  localparam int CounterBits = 40;  // A count of clocks: 2.5 hours at 120 MHz
  localparam int ResidualWidths[WidthCodes] = '{0, 1, 2, 3, 5, 8};

  localparam int ControlWords = 1;
  typedef struct packed {
    logic [1:0] kind;  // `KIND_CONTROL`
    logic [5:0] opcode;  // One of the `OP_` values
    logic [11:0] unused;  // Zero
    logic [3:0] mode;  // Operand
    logic [7:0] slot;  // Operand
  } control_t;

  localparam int ScissorWords = 1;
  typedef struct packed {
    logic [1:0] kind;  // `KIND_CONTROL`
    logic [5:0] opcode;  // `OP_SCISSOR`
    logic [5:0] bottom;  // Its last row
    logic [5:0] top;  // Its first row
    logic [5:0] right;  // Its last column
    logic [5:0] left;  // The part of the tile's window in which later triangles are drawn
  } scissor_t;

  localparam int TileWords = 1;
  typedef struct packed {
    logic [1:0] kind;  // `KIND_TILE`
    logic [5:0] last_row;  // Its bottom
    logic [5:0] first_row;  // Its top
    logic [2:0] last_group;  // Its right
    logic [2:0] first_group;  // Left of the window drawn and read back
    logic [5:0] y;  // Row, in tiles
    logic [5:0] x;  // Column, in tiles
  } tile_t;

  localparam int TriangleWords = 1;
  typedef struct packed {
    logic is_triangle;  // 1
    logic is_long;  // The vertices that follow are long ones
    logic [2:0] load;  // That corner's vertex follows, and is stored first
    logic [2:0][8:0] slot;  // Where each corner is stored
  } triangle_t;

  localparam int VertexWords = 4;
  typedef struct packed {
    logic [2:0][16:0] attribute;  // Normal or colour
    logic [27:0] depth;  // Linear on the screen
    logic signed [21:0] y;  // Downwards from the tile's centre
    logic signed [21:0] x;  // Rightwards from the tile's centre
  } vertex_t;

  localparam int ShortVertexWords = 3;
  typedef struct packed {
    logic [2:0][13:0] attribute;  // The high bits of its attribute
    logic [23:0] depth;  // The high bits of its depth
    logic signed [14:0] y;  // The low bits of its y
    logic signed [14:0] x;  // The low bits of a vertex's x
  } short_vertex_t;

  localparam int ViewWords = 5;
  typedef struct packed {
    logic multisample;  // Four samples; a window stays within one quarter of its tile
    logic [2:0][3:0] background_low;  // The low bits
    logic [2:0][7:0] background;  // The high bits of its stored form
    logic srgb;  // Encode as sRGB, not linearly
    logic [2:0] last_light;  // Lights 0 to this one shine
    logic perspective;  // Depth is 1/w, not a distance
    logic [5:0] pixel_shift;  // Scales that ray's change per pixel
    logic [2:0][31:0] origin;  // The ray to the eye from pixel (0, 0)
  } view_t;

  localparam int LightWords = 14;
  typedef struct packed {
    logic [2:0][22:0] log_color;  // Of the colour over the intensity
    logic [2:0][22:0] log_attenuation;  // Of the three coefficients over the intensity
    logic signed [22:0] log_penumbra;  // Of cos inner - cos outer
    logic signed [24:0] cos_outer;  // The edge of the cone
    logic [2:0][17:0] axis;  // Against the direction of a spot
    logic [2:0][17:0] slope;  // The ray's change per depth step
    logic [27:0] pivot;  // The depth at which the ray is shortest
    logic [5:0] pixel_shift;  // Scales that ray's change per pixel
    logic [2:0][31:0] origin;  // The ray to the light from pixel (0, 0) at depth `pivot`
  } light_t;

  localparam int MaterialWords = 7;
  typedef struct packed {
    logic [4:0] shininess_shift;  // Exponent, negated and offset
    logic [16:0] shininess;  // Mantissa
    logic [2:0][22:0] log_specular;  // Of ks
    logic [2:0][22:0] log_diffuse;  // Of kd
    logic [2:0][15:0] base;  // Emissive plus ambient
  } material_t;

  localparam int TexturePlaneWords = 4;
  typedef struct packed {
    logic [11:0] low;  // The value's low bits
    logic signed [31:0] per_y;  // Its change per row
    logic signed [31:0] per_x;  // Its change per pixel
    logic signed [31:0] high;  // The value at the tile's top left pixel
  } texture_plane_t;

  localparam int TextureSizeWords = 2;
  typedef struct packed {
    logic [4:0] repeat_bits;  // The planes of u and v are over 2 to this power
    logic [3:0] last_level;  // The mipmap of one texel
    logic [12:0] height;  // Likewise
    logic [12:0] width;  // Of the largest mipmap
  } texture_size_t;

  localparam int TextureAxisWords = 2;
  typedef struct packed {
    logic signed [19:0] log_slope;  // Of its growth with the distance squared
    logic signed [19:0] log_floor;  // Of the derivative's square times q^4 at the centre
    logic signed [23:0] centre;  // Along the other axis, from the tile's first pixel
  } texture_axis_t;

  localparam int TintWords = 2;
  typedef struct packed {
    logic [5:0] exponent;  // All are times 2 to this power
    logic signed [16:0] to_third;  // The change to the third
    logic signed [16:0] to_second;  // The change to the second
    logic [15:0] first;  // At the first corner
  } tint_t;

  localparam int ReportWords = 3;
  typedef struct packed {
    logic [31:0] pixels_shaded;  // Fragments that passed the depth test since the last report
    logic [23:0] features;  // A sum of `FEATURE_` values
    logic [7:0] lanes;  // Pixels lit per clock; 0 in the model
    logic [1:0] kind;  // `KIND_CONTROL`
    logic [5:0] version;  // `PROTOCOL_VERSION`
    logic [23:0] magic;  // `REPORT_MAGIC`
  } report_t;

  localparam int TrailerWords = 1;
  typedef struct packed {
    logic intact;  // The flush's checksum matched the commands received
  } trailer_t;
endpackage
// verilator lint_on UNUSEDPARAM
