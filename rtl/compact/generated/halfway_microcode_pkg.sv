// Generated from rtl/compact/microcode.txt and driver/compact/machine.h by `make generate`.
// verilator lint_off UNUSEDPARAM
package halfway_microcode_pkg;
  localparam int OpTables = 32;  // Block `slot` of the tables follows
  localparam int BlockEntries = 16;  // Table entries in a block
  localparam int EntryBits = 36;  // A table entry, and a word of memory
  localparam int NarrowBits = 18;  // What the narrow parts of memory keep of a word
  localparam int MemoryBits = 14;  // An address in memory
  localparam int ColorsAt = 0;  // The tile's colours
  localparam int DepthsAt = 4096;  // The tile's depths, -1 where nothing is drawn
  localparam int CurvesAt = 8192;  // log2, exp2, reciprocal and softplus, each a rise above a start
  localparam int PowersAt = 10240;  // The table of powers of two
  localparam int LevelsAt = 11264;  // The sRGB table
  localparam int WideAt = 12288;  // The microcode's arrays of 32-bit numbers
  localparam int NarrowAt = 14336;  // Its arrays of narrow numbers
  localparam int ProgramBits = 9;  // An address in the microcode
  localparam int RegisterBits = 9;  // An address in the register file
  localparam int LaneBits = 3;  // A pixel's place in its batch
  localparam int FlagBits = 5;  // A flag's number
  localparam int PortBits = 6;  // A port's number
  localparam int StageC = 4;  // Clocks from a slot's issue until it names its operand c
  localparam int StageWhen = 9;  // Until it reads its pixel's flag
  localparam int StageD = 11;  // Until it names its operand d
  localparam int StageWrite = 17;  // Until its result is written and its flag shows

  localparam int FlagTrue = 0;
  localparam int FlagLive = 1;
  localparam int FlagLit = 2;
  localparam int FlagShines = 3;
  localparam int FlagBatchReady = 4;
  localparam int FlagWalking = 5;
  localparam int FlagReplying = 6;
  localparam int FlagCompared = 7;
  localparam int FlagCount = 28;  // With the microcode's own

  localparam int PortPerXLow = 0;
  localparam int PortPerXHigh = 4;
  localparam int PortPerYLow = 8;
  localparam int PortPerYHigh = 12;
  localparam int PortOriginLow = 16;
  localparam int PortOriginHigh = 20;
  localparam int PortNudgeLow = 24;
  localparam int PortNudgeHigh = 28;
  localparam int PortTopLeft = 32;
  localparam int PortBottomRight = 34;
  localparam int PortWalk = 36;
  localparam int PortNextBatch = 37;
  localparam int PortAmount = 38;
  localparam int PortBackground = 39;
  localparam int PortSendTile = 40;
  localparam int PortSendWord = 41;
  localparam int PortEndReply = 42;
  localparam int PortNowhere = 63;

  typedef enum logic [2:0] {
    FromRegisters,
    FromFragment,
    FromKept,
    FromMoved,
    FromField,
    FromHeader
  } source_e;

  typedef enum logic [1:0] {
    ProductLow,
    ProductDot,
    ProductMul15,
    ProductMulhi
  } product_e;

  typedef enum logic [3:0] {
    DoPass,
    DoNormalize,
    DoNormalizeShort,
    DoNormalizeUnsigned,
    DoExponent,
    DoLoad,
    DoStore,
    DoBrightness,
    DoLevel,
    DoLog,
    DoLogShort,
    DoExp2,
    DoExp2Half,
    DoReciprocal,
    DoSoftplus
  } operation_e;

  typedef enum logic [1:0] {
    ShiftArithmetic,
    ShiftLogical,
    ShiftAmount
  } shift_kind_e;

  typedef enum logic [2:0] {
    IfAlways,
    IfPositive,
    IfNegative,
    IfZero,
    IfBelow
  } condition_e;

  typedef struct packed {
    logic [4:0] delay;  // Clocks to wait first
    logic [0:0] waits;  // The delay is not zero
    logic [0:0] branch;  // Go to `a` if `flag` is set
    logic [0:0] per_pixel;  // Repeat for each pixel of the batch
    logic [1:0] last_component;  // Slots for each pixel, less one
    logic [4:0] flag;  // Records whether the slot passed, or decides a branch
    logic [1:0] when;  // The pixel's flag that must also be set
    condition_e condition;  // What the sum must meet for the slot to pass
    shift_kind_e shift_kind;  // What is shifted in, or that the port `amount` says how far
    logic [4:0] shift;  // The last step, to the right
    logic [0:0] subtract;  // Subtract d
    operation_e operation;  // What is done to the sum
    logic [0:0] negate;  // Subtract the product; for a branch, go if the flag is clear
    product_e product;  // Which bits of the product count
    source_e source;  // Where c comes from
    logic [0:0] to_port;  // That is a port
    logic [9:0] result;  // Where the result goes
    logic [8:0] d;  // Added to the operation's value, or stored
    logic [9:0] c;  // Added to the product
    logic [8:0] b;  // The other factor
    logic [9:0] a;  // A factor, or a branch's target
  } instruction_t;

  localparam logic [86:0] Microcode[428] = '{
    87'h000000000052d0681a0d03,  // 0: line 34, delay 0
    87'h000000000061d0681a0d03,  // 1: line 35, delay 0
    87'h000000000062d0681a0d03,  // 2: line 36, delay 0
    87'h00000000004090681a0d03,  // 3: line 37, delay 0
    87'h00080800014fd0681a0d03,  // 4: line 38, delay 0
    87'h00091800014fd0681a0d03,  // 5: line 39, delay 0
    87'h0040000000e0107c220d03,  // 6: line 40, delay 0
    87'h360a1000414fd06c121d8f,  // 7: line 42, delay 13
    87'h00400003014fd17c020d03,  // 8: line 43, delay 0
    87'h0040000000e0107c021d93,  // 9: line 44, delay 0
    87'h330a000000000000000007,  // 10: line 45, delay 12
    87'h000000000a609068020d03,  // 11: line 48, delay 0
    87'h360003800060106c120d03,  // 12: line 49, delay 13
    87'h00071000414fd06c121d03,  // 13: line 50, delay 0
    87'h4b0700000000000000009f,  // 14: line 50, delay 18
    87'h000003800060d0681a3d82,  // 15: line 51, delay 0
    87'h00070800414fd06c021d97,  // 16: line 52, delay 0
    87'h4b0700000000000000007c,  // 17: line 52, delay 18
    87'h00071800414fd06c021d9b,  // 18: line 53, delay 0
    87'h4b0700000000000000008e,  // 19: line 53, delay 18
    87'h00071800414fd06c021d13,  // 20: line 54, delay 0
    87'h4b07000000000000000070,  // 21: line 54, delay 18
    87'h00071800414fd06c021d17,  // 22: line 55, delay 0
    87'h4b0700000000000000001f,  // 23: line 55, delay 18
    87'h00071800414fd06c021d93,  // 24: line 56, delay 0
    87'h4b07000000000000000064,  // 25: line 56, delay 18
    87'h00071800414fd06c021d1b,  // 26: line 57, delay 0
    87'h4b07000000000000000028,  // 27: line 57, delay 18
    87'h00071800414fd06c021d07,  // 28: line 58, delay 0
    87'h4b07000000000000000028,  // 29: line 58, delay 18
    87'h070000000000000000000b,  // 30: line 59, delay 1
    87'h000000000060106cfa7d83,  // 31: line 66, delay 0
    87'h0000000000605068fa0d03,  // 32: line 67, delay 0
    87'h000003c008609068020d03,  // 33: line 69, delay 0
    87'h320a08004060506c0a1d07,  // 34: line 70, delay 12
    87'h0000020008261068020d03,  // 35: line 71, delay 0
    87'h1a000003014fc30c028d82,  // 36: line 72, delay 6
    87'h000000000060106c021d07,  // 37: line 73, delay 0
    87'h270a000000000000000021,  // 38: line 74, delay 9
    87'h070000000000000000000b,  // 39: line 75, delay 1
    87'h0040000008c11068020d03,  // 40: line 87, delay 0
    87'h000003a008605068020d03,  // 41: line 88, delay 0
    87'h460000004026d06d1a1d81,  // 42: line 89, delay 17
    87'h000000000149906c0a0d03,  // 43: line 90, delay 0
    87'h4a20040000c010699a0d03,  // 44: line 91, delay 18
    87'h00071000414fd064da1d03,  // 45: line 92, delay 0
    87'h4b07000040000000000031,  // 46: line 92, delay 18
    87'h00000000414990681a1c9b,  // 47: line 93, delay 0
    87'h4a20040000c01069a20d03,  // 48: line 94, delay 18
    87'h00071800414fd06c021d1b,  // 49: line 96, delay 0
    87'h4b0700000000000000003e,  // 50: line 96, delay 18
    87'h0040000000e21078220d03,  // 51: line 98, delay 0
    87'h0040000000c21078020d03,  // 52: line 99, delay 0
    87'h000b1000014fd064da0d03,  // 53: line 100, delay 0
    87'h000003f008261068020d03,  // 54: line 101, delay 0
    87'h460d0800004c10681a6c98,  // 55: line 102, delay 17
    87'h000003d00861d068020d03,  // 56: line 103, delay 0
    87'h000e13f0094fd068020d03,  // 57: line 104, delay 0
    87'h0040038008e01068020d03,  // 58: line 105, delay 0
    87'h00000230094fd068020d03,  // 59: line 106, delay 0
    87'h3a4000001149d0681e6380,  // 60: line 107, delay 14
    87'h0700000000000000000074,  // 61: line 108, delay 1
    87'h000003d00060d0681ad583,  // 62: line 111, delay 0
    87'h00000240084c5068020d03,  // 63: line 112, delay 0
    87'h004000e008c31068020d03,  // 64: line 113, delay 0
    87'h004000e008c41068020d03,  // 65: line 114, delay 0
    87'h0000007008491068020d03,  // 66: line 115, delay 0
    87'h0000009008495068020d03,  // 67: line 116, delay 0
    87'h0040009008c51068020d03,  // 68: line 117, delay 0
    87'h0040009008a61068020d03,  // 69: line 118, delay 0
    87'h00000280094fd068020d03,  // 70: line 119, delay 0
    87'h1a4001f85027148d3e4310,  // 71: line 122, delay 6
    87'h060000004049506d5ad925,  // 72: line 124, delay 1
    87'h00000000004c906d7a0d03,  // 73: line 128, delay 0
    87'h0000000000601068b20d03,  // 74: line 129, delay 0
    87'h00000800402752a8a21d15,  // 75: line 130, delay 0
    87'h460001f8402756e8b21c9d,  // 76: line 131, delay 17
    87'h36071800414fd064ea1d03,  // 77: line 132, delay 13
    87'h4b07000000000000000053,  // 78: line 132, delay 18
    87'h00000000004c90681a0d03,  // 79: line 133, delay 0
    87'h0000000000601068a20d03,  // 80: line 134, delay 0
    87'h00000800402752a8b21d15,  // 81: line 135, delay 0
    87'h460001f8402756e8a21c9d,  // 82: line 136, delay 17
    87'h0040000040a61074c21d80,  // 83: line 138, delay 0
    87'h0040000040c51078a21d80,  // 84: line 139, delay 0
    87'h00000003014fd64c1a1db3,  // 85: line 141, delay 0
    87'h00400003014ff08c1a1f8c,  // 86: line 142, delay 0
    87'h00000003014fd00c1a1db7,  // 87: line 143, delay 0
    87'h00000003014fd62c1a1dbb,  // 88: line 144, delay 0
    87'h00400003014ff18c1a1f90,  // 89: line 145, delay 0
    87'h00400003014ff20c1a1f94,  // 90: line 146, delay 0
    87'h00200003014ff48c1a1fdc,  // 91: line 147, delay 0
    87'h00400003014ff28c1a1f98,  // 92: line 148, delay 0
    87'h00400003014fe30c1a1f9c,  // 93: line 149, delay 0
    87'h00000003014fc36c1a1dc3,  // 94: line 150, delay 0
    87'h00000003014fc38c1a1dc7,  // 95: line 151, delay 0
    87'h00000003014fc3ac1a1dcb,  // 96: line 152, delay 0
    87'h0000000000261064e21c9d,  // 97: line 153, delay 0
    87'h1a000003014fc30c1a1dcf,  // 98: line 154, delay 6
    87'h0700000000000000000074,  // 99: line 155, delay 1
    87'h000003b00060d0681ae183,  // 100: line 164, delay 0
    87'h0040030008c71068020d03,  // 101: line 165, delay 0
    87'h0040009008d21068020d03,  // 102: line 166, delay 0
    87'h0040009008d31068020d03,  // 103: line 167, delay 0
    87'h000002f008499068020d03,  // 104: line 168, delay 0
    87'h000003b00849d068020d03,  // 105: line 169, delay 0
    87'h00000300094fd068020d03,  // 106: line 170, delay 0
    87'h06400003014ff38c1a1fa0,  // 107: line 171, delay 1
    87'h00400003014ff90c1a1fa4,  // 108: line 172, delay 0
    87'h00400003014ff98c1a1fa8,  // 109: line 173, delay 0
    87'h00200003014ff4cc1a1fde,  // 110: line 174, delay 0
    87'h0700000000000000000074,  // 111: line 175, delay 1
    87'h000003c0002610681ae582,  // 112: line 178, delay 0
    87'h000003b00062d0681ae183,  // 113: line 179, delay 0
    87'h32091800414fd064c21d03,  // 114: line 180, delay 12
    87'h000f0800414fd064c21d07,  // 115: line 181, delay 0
    87'h0040000280c7106c5a1fa0,  // 116: line 183, delay 0
    87'h0020000280c9906c5a1fde,  // 117: line 184, delay 0
    87'h0040000280d2106c5a1fa4,  // 118: line 185, delay 0
    87'h0040000280d3106c5a1fa8,  // 119: line 186, delay 0
    87'h1e40000000c710681a4f1c,  // 120: line 187, delay 7
    87'h00000000014990693a0d03,  // 121: line 188, delay 0
    87'h00100800014fd0681a0d03,  // 122: line 189, delay 0
    87'h070000000000000000000b,  // 123: line 190, delay 1
    87'h070800000000000000000b,  // 124: line 199, delay 1
    87'h000003d0005410681ae982,  // 125: line 200, delay 0
    87'h000003d0005490681a8d82,  // 126: line 201, delay 0
    87'h000003a0005450681aed82,  // 127: line 202, delay 0
    87'h000003a00054d0681a4d82,  // 128: line 203, delay 0
    87'h000003a0006010681af182,  // 129: line 204, delay 0
    87'h000003a0006050681ae582,  // 130: line 205, delay 0
    87'h000000000074d06c120d03,  // 131: line 206, delay 0
    87'h2e000000005410681af550,  // 132: line 207, delay 11
    87'h000000000054906ebaf552,  // 133: line 208, delay 0
    87'h0e000000004a506edaf981,  // 134: line 210, delay 3
    87'h36000000004a10694afd80,  // 135: line 211, delay 13
    87'h00070800414fd06a821d52,  // 136: line 212, delay 0
    87'h4b0700000000000000000b,  // 137: line 212, delay 18
    87'h00070800414fd06a8a1d53,  // 138: line 213, delay 0
    87'h4b0700000000000000000b,  // 139: line 213, delay 18
    87'h00081800014fd0681a0d03,  // 140: line 214, delay 0
    87'h070000000000000000000b,  // 141: line 215, delay 1
    87'h00000200094fd068020d03,  // 142: line 218, delay 0
    87'h0708000040000000000095,  // 143: line 219, delay 1
    87'h00080800014fd0681a0d03,  // 144: line 220, delay 0
    87'h00000000014a506e9a0d03,  // 145: line 221, delay 0
    87'h5306000000000000000092,  // 146: line 223, delay 20
    87'h00000000014a106e9a0d03,  // 147: line 224, delay 0
    87'h070000000000000000009b,  // 148: line 225, delay 1
    87'h00000000014a506f220d03,  // 149: line 227, delay 0
    87'h5306000000000000000096,  // 150: line 229, delay 20
    87'h00000000014a5069f20d03,  // 151: line 230, delay 0
    87'h5306000000000000000098,  // 152: line 232, delay 20
    87'h00000000014a506a5a0d03,  // 153: line 233, delay 0
    87'h000000000052d0681a0d03,  // 154: line 234, delay 0
    87'h4f0600000000000000009b,  // 155: line 236, delay 19
    87'h00000000014a90681a0d03,  // 156: line 237, delay 0
    87'h530600000000000000009d,  // 157: line 239, delay 20
    87'h070000000000000000000b,  // 158: line 240, delay 1
    87'h00131000014fd0681a7d82,  // 159: line 248, delay 0
    87'h00141000014fd0681af582,  // 160: line 249, delay 0
    87'h00151000014fd0681a4d82,  // 161: line 250, delay 0
    87'h00161000014fd0681a6d82,  // 162: line 251, delay 0
    87'h0040037000e010681e8182,  // 163: line 252, delay 0
    87'h33130000400000000000a7,  // 164: line 253, delay 12
    87'h000000000060d06c020d03,  // 165: line 254, delay 0
    87'h07000000000000000000ae,  // 166: line 255, delay 1
    87'h07140000400000000000ab,  // 167: line 257, delay 1
    87'h000000000060d06c0a0d03,  // 168: line 258, delay 0
    87'h00140800014fd0681a0d03,  // 169: line 259, delay 0
    87'h07000000000000000000ae,  // 170: line 260, delay 1
    87'h07150000400000000000bc,  // 171: line 262, delay 1
    87'h000000000060d06c120d03,  // 172: line 263, delay 0
    87'h00150800014fd0681a0d03,  // 173: line 264, delay 0
    87'h07160000000000000000b5,  // 174: line 266, delay 1
    87'h0020011008a61068020d03,  // 175: line 267, delay 0
    87'h0000028008269068020d03,  // 176: line 268, delay 0
    87'h0040012008a71068020d03,  // 177: line 269, delay 0
    87'h3a000000002690681a7c9a,  // 178: line 270, delay 14
    87'h0040000000a710681af69c,  // 179: line 271, delay 0
    87'h07000000000000000000b9,  // 180: line 272, delay 1
    87'h002000a008a61068020d03,  // 181: line 274, delay 0
    87'h0000024008269068020d03,  // 182: line 275, delay 0
    87'h004000f008a71068020d03,  // 183: line 276, delay 0
    87'h000003b0094fd068020d03,  // 184: line 277, delay 0
    87'h0e400003014fe30c1a1fac,  // 185: line 279, delay 3
    87'h00400003014fe38c1a1fb0,  // 186: line 280, delay 0
    87'h07000000000000000000a7,  // 187: line 281, delay 1
    87'h070800004000000000000b,  // 188: line 292, delay 1
    87'h0020000280a6106c021fe2,  // 189: line 293, delay 0
    87'h0020000280ef106c0a1fe2,  // 190: line 294, delay 0
    87'h0020000280aa106c121fe2,  // 191: line 295, delay 0
    87'h00000000006d106c0a0d03,  // 192: line 296, delay 0
    87'h00000000006d506c120d03,  // 193: line 297, delay 0
    87'h00000000006d906c020d03,  // 194: line 298, delay 0
    87'h00000000006e106c120d03,  // 195: line 299, delay 0
    87'h00000000006e506c020d03,  // 196: line 300, delay 0
    87'h00000000006e906c0a0d03,  // 197: line 301, delay 0
    87'h1a20100040efa31de21e98,  // 198: line 302, delay 6
    87'h0020080040ef231de21e98,  // 199: line 303, delay 0
    87'h0040000280a6107da21de6,  // 200: line 304, delay 0
    87'h0040000280a7107da21de7,  // 201: line 305, delay 0
    87'h0040000280f3107c021de8,  // 202: line 306, delay 0
    87'h0620100040efa51df21ea8,  // 203: line 307, delay 1
    87'h0020080040ef251de21ea8,  // 204: line 308, delay 0
    87'h0040000a80e0231dc21de6,  // 205: line 309, delay 0
    87'h0040000a80ee239dc21de7,  // 206: line 310, delay 0
    87'h1220008000ef981df20d03,  // 207: line 311, delay 4
    87'h0020008000ef183de20d03,  // 208: line 312, delay 0
    87'h0040000000f410681acfcc,  // 209: line 313, delay 0
    87'h0040000000f310681a4fcc,  // 210: line 314, delay 0
    87'h1220080040efba1df21f50,  // 211: line 315, delay 4
    87'h0020100040ef3a5de21f52,  // 212: line 316, delay 0
    87'h0040000040ee10681a1fb8,  // 213: line 317, delay 0
    87'h004001f040aa10681a1f80,  // 214: line 318, delay 0
    87'h2220000000f0106f4aefbe,  // 215: line 319, delay 8
    87'h00111000414fd06de21dbe,  // 216: line 320, delay 0
    87'h00121000414fd06dea1dbf,  // 217: line 321, delay 0
    87'h0020000001c8107df20d03,  // 218: line 322, delay 0
    87'h0020000001c8907de20d03,  // 219: line 323, delay 0
    87'h004001f800aa25085a6fb8,  // 220: line 324, delay 0
    87'h124000004081106e0a1e9c,  // 221: line 327, delay 4
    87'h004000004080106e021e98,  // 222: line 328, delay 0
    87'h071100000000000000000b,  // 223: line 329, delay 1
    87'h071200000000000000000b,  // 224: line 330, delay 1
    87'h2240000020ef10681c1380,  // 225: line 331, delay 8
    87'h0040000000f010681c1380,  // 226: line 332, delay 0
    87'h2240000020ef107de403b8,  // 227: line 333, delay 8
    87'h0040000000f0107e0403b8,  // 228: line 334, delay 0
    87'h3240000040f0107e02d3bc,  // 229: line 335, delay 12
    87'h004000001060d0681a5fbc,  // 230: line 336, delay 0
    87'h32400000106fd0681a5fc0,  // 231: line 337, delay 12
    87'h0040009000f1107e020d03,  // 232: line 338, delay 0
    87'h004000f000f2107e020d03,  // 233: line 339, delay 0
    87'h1e0000f00079506dfa0d03,  // 234: line 340, delay 7
    87'h0000000000785069a20d03,  // 235: line 341, delay 0
    87'h420000000078106c1a1de5,  // 236: line 342, delay 16
    87'h00000000406fd06dfad1e5,  // 237: line 343, delay 0
    87'h0040000040f0107e030bc4,  // 238: line 347, delay 0
    87'h0040000000f1107e22ffbc,  // 239: line 348, delay 0
    87'h0040019000f211fe421fbc,  // 240: line 349, delay 0
    87'h0e2000020026107f020d03,  // 241: line 352, delay 3
    87'h0020000080f8107f020d03,  // 242: line 353, delay 0
    87'h360000f00000106f0a0d03,  // 243: line 354, delay 13
    87'h460000002060d06f0001bf,  // 244: line 355, delay 17
    87'h360a0800014fd06c1a0d03,  // 245: line 356, delay 13
    87'h000000e08000106c1a0d03,  // 246: line 357, delay 0
    87'h000000308044106c1a0d03,  // 247: line 358, delay 0
    87'h000001620060c30c1a0d03,  // 248: line 359, delay 0
    87'h3e000066c00010685a1c00,  // 249: line 363, delay 15
    87'h000000000000d0681a4d10,  // 250: line 364, delay 0
    87'h070a00004000000000000b,  // 251: line 365, delay 1
    87'h3a00000040005068180110,  // 252: line 366, delay 14
    87'h00000000000110681af800,  // 253: line 367, delay 0
    87'h4200000030011060200400,  // 254: line 368, delay 16
    87'h46400000308010681813cc,  // 255: line 369, delay 17
    87'h3e4000204082107e800e00,  // 256: line 370, delay 15
    87'h3e40016030811068181208,  // 257: line 371, delay 15
    87'h2e40000000811070224e00,  // 258: line 372, delay 11
    87'h3e4001f84082121e824204,  // 259: line 373, delay 15
    87'h2e400000008110f0421e04,  // 260: line 374, delay 11
    87'h3e400380008210681a3e04,  // 261: line 377, delay 15
    87'h0040008000801070220d03,  // 262: line 378, delay 0
    87'h00400000008310681a6e04,  // 263: line 379, delay 0
    87'h0040000000f210681c13c8,  // 264: line 380, delay 0
    87'h0040000001c010681c13b8,  // 265: line 381, delay 0
    87'h0040000031c110681c13b8,  // 266: line 382, delay 0
    87'h00400080008210754423c0,  // 267: line 383, delay 0
    87'h0040000001c210681c1380,  // 268: line 384, delay 0
    87'h0040000031c310681c1380,  // 269: line 385, delay 0
    87'h0040000001c410681c33c4,  // 270: line 386, delay 0
    87'h0040000031c5107e4433c4,  // 271: line 387, delay 0
    87'h0040000001c610704403c0,  // 272: line 388, delay 0
    87'h004001f001c710704403c0,  // 273: line 389, delay 0
    87'h000000000149106c1a1dea,  // 274: line 390, delay 0
    87'h0040000280e0107da21deb,  // 275: line 398, delay 0
    87'h0040000280ee107da21dec,  // 276: line 399, delay 0
    87'h0040000280ef107da21ded,  // 277: line 400, delay 0
    87'h002000b280f0107da21de8,  // 278: line 401, delay 0
    87'h00180800014fd0681a0d03,  // 279: line 402, delay 0
    87'h2220000040ca907c021d82,  // 280: line 403, delay 8
    87'h0620000040cb107dc21dba,  // 281: line 404, delay 1
    87'h0620000040cb907de21dbe,  // 282: line 405, delay 1
    87'h0000000000601069b30d82,  // 283: line 406, delay 0
    87'h0000000000605069b30dba,  // 284: line 407, delay 0
    87'h0000000000609069b30dbe,  // 285: line 408, delay 0
    87'h00200066c0f010685a1fc0,  // 286: line 409, delay 0
    87'h16200002006d10681a6f2a,  // 287: line 410, delay 5
    87'h06200002006d50681a6f2c,  // 288: line 411, delay 1
    87'h06200002006d90681a6f2e,  // 289: line 412, delay 1
    87'h3e571800114fd06f725fb4,  // 290: line 413, delay 15
    87'h4b0400000000000000013c,  // 291: line 421, delay 18
    87'h0705000000000000000123,  // 292: line 422, delay 1
    87'h070000000000000000000b,  // 293: line 423, delay 1
    87'h00000000014950681a0d03,  // 294: line 426, delay 0
    87'h0700000000000000000123,  // 295: line 427, delay 1
    87'h00c002f182801078020d03,  // 296: line 430, delay 0
    87'h00000000014950681a0d03,  // 297: line 431, delay 0
    87'h00181800014fd0681a0d03,  // 298: line 432, delay 0
    87'h070d00000000000000012e,  // 299: line 433, delay 1
    87'h00a0002020801068dc03c0,  // 300: line 434, delay 0
    87'h0700000000000000000130,  // 301: line 435, delay 1
    87'h1a800066c00810685a1c10,  // 302: line 437, delay 6
    87'h2aa0002020801068dc0020,  // 303: line 438, delay 10
    87'h0aa000b01008106c06aa00,  // 304: line 440, delay 2
    87'h00a000b0100a106c0eb200,  // 305: line 441, delay 0
    87'h00a000b0100c106c16ba00,  // 306: line 442, delay 0
    87'h0717000000000000000135,  // 307: line 443, delay 1
    87'h00180800014fd0681a0d03,  // 308: line 444, delay 0
    87'h070900000000000000013a,  // 309: line 446, delay 1
    87'h00c000e100881071020d03,  // 310: line 447, delay 0
    87'h00c00004902810681c8220,  // 311: line 448, delay 0
    87'h2a800000400e10683a1ca0,  // 312: line 449, delay 10
    87'h0700000000000000000146,  // 313: line 450, delay 1
    87'h00c0000000a010681a4e20,  // 314: line 453, delay 0
    87'h0700000000000000000163,  // 315: line 454, delay 1
    87'h0080024002261068120d03,  // 316: line 457, delay 0
    87'h00800060021a15281a0d03,  // 317: line 458, delay 0
    87'h0081200a834fc3081a0d03,  // 318: line 459, delay 0
    87'h00804003020603081a0d03,  // 319: line 460, delay 0
    87'h00800000421815081afc68,  // 320: line 461, delay 0
    87'h000000000452d968020d03,  // 321: line 462, delay 0
    87'h0701000040000000000126,  // 322: line 463, delay 1
    87'h0718000040000000000128,  // 323: line 464, delay 1
    87'h00000000014950681a0d03,  // 324: line 465, delay 0
    87'h070900000000000000013a,  // 325: line 466, delay 1
    87'h070b00000000000000016c,  // 326: line 479, delay 1
    87'h00c000e0c080107c462260,  // 327: line 480, delay 0
    87'h00c00004902a10681c0200,  // 328: line 482, delay 0
    87'h0080000500381884c20d03,  // 329: line 483, delay 0
    87'h071000004000000000017c,  // 330: line 484, delay 1
    87'h0080000040101064c21d31,  // 331: line 486, delay 0
    87'h070c00000000000000016e,  // 332: line 487, delay 1
    87'h00a0000040b01078260260,  // 333: line 488, delay 0
    87'h00c000e0a0901076063040,  // 334: line 490, delay 0
    87'h00c00004902c10681d0240,  // 335: line 491, delay 0
    87'h00c24804901610681d0220,  // 336: line 492, delay 0
    87'h008000b0463a060802c0e0,  // 337: line 493, delay 0
    87'h00800076401e1065421cb0,  // 338: line 494, delay 0
    87'h008000b800360601c26c58,  // 339: line 495, delay 0
    87'h00800000002e10681ac8e8,  // 340: line 496, delay 0
    87'h0719000000000000000192,  // 341: line 497, delay 1
    87'h0702000040000000000179,  // 342: line 499, delay 1
    87'h070f000000000000000170,  // 343: line 500, delay 1
    87'h00c0002020901370050078,  // 344: line 501, delay 0
    87'h00c00014902c04081d0240,  // 345: line 502, delay 0
    87'h00c3880c901006081c8240,  // 346: line 503, delay 0
    87'h0080001000361065c26cd8,  // 347: line 505, delay 0
    87'h0a800c00401010681a1c40,  // 348: line 506, delay 2
    87'h0710000040000000000177,  // 349: line 507, delay 1
    87'h00c0800380a0339ea21cd8,  // 350: line 508, delay 0
    87'h00800018201207081a9840,  // 351: line 510, delay 0
    87'h0083d000414fd062021d3a,  // 352: line 511, delay 0
    87'h0ac0c003c0a0201ec21c48,  // 353: line 512, delay 2
    87'h071000004000000000018d,  // 354: line 513, delay 1
    87'h070e000040000000000168,  // 355: line 516, delay 1
    87'h00c0007400261074020d03,  // 356: line 517, delay 0
    87'h00804003014fc300c21ddb,  // 357: line 519, delay 0
    87'h070400000000000000013c,  // 358: line 520, delay 1
    87'h0700000000000000000123,  // 359: line 521, delay 1
    87'h00c0102040a018b4021d45,  // 360: line 524, delay 0
    87'h00c0090000a01069a31a80,  // 361: line 525, delay 0
    87'h00c00000102610681e6280,  // 362: line 526, delay 0
    87'h0700000000000000000165,  // 363: line 527, delay 1
    87'h00c000e0e080107c462260,  // 364: line 530, delay 0
    87'h0700000000000000000148,  // 365: line 531, delay 1
    87'h00a0000060b01078260260,  // 366: line 534, delay 0
    87'h070000000000000000014e,  // 367: line 535, delay 1
    87'h00800075c01e1062c21ca0,  // 368: line 538, delay 0
    87'h00c00000409010681a1e40,  // 369: line 539, delay 0
    87'h00800000001e10681a6c78,  // 370: line 540, delay 0
    87'h2ac0002020901372048078,  // 371: line 541, delay 10
    87'h00c00014902c05081d0240,  // 372: line 542, delay 0
    87'h00c3880c901006081c0240,  // 373: line 543, delay 0
    87'h070000000000000000015b,  // 374: line 544, delay 1
    87'h00c0800380a0201ea21cd8,  // 375: line 547, delay 0
    87'h070000000000000000015f,  // 376: line 548, delay 1
    87'h071000004000000000018d,  // 377: line 551, delay 1
    87'h00c0000000a01078e20d03,  // 378: line 552, delay 0
    87'h0700000000000000000163,  // 379: line 553, delay 1
    87'h00000000007bd0681a0d03,  // 380: line 558, delay 0
    87'h00c0000000a01078e20d03,  // 381: line 559, delay 0
    87'h2e000002804c506f7a1dbb,  // 382: line 561, delay 11
    87'h000c2002814fd06f7a1dc3,  // 383: line 562, delay 0
    87'h0020000280c0106f7a1db7,  // 384: line 563, delay 0
    87'h0040000280c1106f7a1f8c,  // 385: line 564, delay 0
    87'h0040000280c3106f7a1f90,  // 386: line 565, delay 0
    87'h0040000280f5390f7a1f9c,  // 387: line 566, delay 0
    87'h0040000280f6398f7a1f9c,  // 388: line 567, delay 0
    87'h00000002804c906f7a1db3,  // 389: line 568, delay 0
    87'h0e80000000341068320d03,  // 390: line 569, delay 3
    87'h00192002814fd06f7a1dcf,  // 391: line 570, delay 0
    87'h001a2002814fd06f7a1dc7,  // 392: line 571, delay 0
    87'h001b2002814fd06f7a1dcb,  // 393: line 572, delay 0
    87'h000a1000414fd06f7a1d87,  // 394: line 573, delay 0
    87'h00000000007c106f7a1d07,  // 395: line 574, delay 0
    87'h070000000000000000014b,  // 396: line 575, delay 1
    87'h070a000040000000000190,  // 397: line 578, delay 1
    87'h00000000007bd06f820d03,  // 398: line 579, delay 0
    87'h070000000000000000017e,  // 399: line 580, delay 1
    87'h00101800014fd06c3a0d03,  // 400: line 582, delay 0
    87'h0700000000000000000163,  // 401: line 583, delay 1
    87'h0040000280c4106f7a1f94,  // 402: line 590, delay 0
    87'h0020000280c9106f7a1fdc,  // 403: line 591, delay 0
    87'h0040000280c5106f7a1f98,  // 404: line 592, delay 0
    87'h0702000040000000000179,  // 405: line 593, delay 1
    87'h071a00004000000000019f,  // 406: line 594, delay 1
    87'h00800010002c1065820d03,  // 407: line 595, delay 0
    87'h00c30804903c10681d0310,  // 408: line 596, delay 0
    87'h1a800005c02c1067821cb0,  // 409: line 597, delay 6
    87'h2a80c008002c06081a6cb0,  // 410: line 598, delay 10
    87'h1a8288a4c03c14a5821d24,  // 411: line 599, delay 6
    87'h2a801000002e07081a4cf0,  // 412: line 600, delay 10
    87'h071b000040000000000156,  // 413: line 601, delay 1
    87'h0702000040000000000179,  // 414: line 602, delay 1
    87'h32800800002c1067421d15,  // 415: line 606, delay 12
    87'h00800000003c18e7421d15,  // 416: line 607, delay 0
    87'h00800000003e1068b26ce8,  // 417: line 608, delay 0
    87'h00800877403a1067826cb0,  // 418: line 609, delay 0
    87'h00800000403e1067c21cb0,  // 419: line 610, delay 0
    87'h00800000402e1065c26cb0,  // 420: line 611, delay 0
    87'h00800800402c1067c21ce8,  // 421: line 612, delay 0
    87'h00800000403c18e7c21ce8,  // 422: line 613, delay 0
    87'h00800000402e1065c26ce8,  // 423: line 614, delay 0
    87'h00800877403a1067826cb0,  // 424: line 615, delay 0
    87'h00800000402e1065c26cb0,  // 425: line 616, delay 0
    87'h1a800000402e1065c26ce8,  // 426: line 617, delay 6
    87'h0700000000000000000156   // 427: line 618, delay 1
  };

  // Each is a register's address above its value.
  localparam logic [40:0] Constants[103] = '{
    {9'd259, 32'h00000000},
    {9'd263, 32'h00000001},
    {9'd388, 32'h00000ffe},
    {9'd389, 32'h00000fff},
    {9'd390, 32'h00001000},
    {9'd399, 32'h00001fff},
    {9'd267, 32'hffffffff},
    {9'd403, 32'h00000003},
    {9'd271, 32'h01000000},
    {9'd407, 32'h0000003f},
    {9'd411, 32'h00000005},
    {9'd275, 32'h00000004},
    {9'd279, 32'h00000020},
    {9'd283, 32'h00000002},
    {9'd415, 32'h00002000},
    {9'd287, 32'h00000010},
    {9'd291, 32'h00004000},
    {9'd419, 32'h0000001c},
    {9'd307, 32'h10000000},
    {9'd308, 32'h00008000},
    {9'd280, 32'h00200000},
    {9'd281, 32'h00002000},
    {9'd282, 32'h00000020},
    {9'd309, 32'h20000000},
    {9'd423, 32'hffc00000},
    {9'd427, 32'h01c00000},
    {9'd310, 32'h00000400},
    {9'd431, 32'hfffffffc},
    {9'd311, 32'h00060000},
    {9'd435, 32'h00003e00},
    {9'd396, 32'h00003600},
    {9'd397, 32'h00003608},
    {9'd398, 32'h00003610},
    {9'd439, 32'h00003690},
    {9'd443, 32'h00003688},
    {9'd400, 32'h00003618},
    {9'd401, 32'h00003620},
    {9'd402, 32'h00003628},
    {9'd404, 32'h00003630},
    {9'd405, 32'h00003638},
    {9'd406, 32'h00003640},
    {9'd476, 32'h00003678},
    {9'd477, 32'h00003680},
    {9'd408, 32'h00003648},
    {9'd409, 32'h00003650},
    {9'd410, 32'h00003658},
    {9'd412, 32'h00003660},
    {9'd413, 32'h00003668},
    {9'd414, 32'h00003670},
    {9'd451, 32'h00003e08},
    {9'd455, 32'h00003e10},
    {9'd459, 32'h00003e18},
    {9'd463, 32'h00003e20},
    {9'd312, 32'h08000000},
    {9'd416, 32'h00003e28},
    {9'd417, 32'h00003e48},
    {9'd418, 32'h00003e68},
    {9'd420, 32'h00003698},
    {9'd421, 32'h000036b8},
    {9'd422, 32'h000036d8},
    {9'd424, 32'h000036f8},
    {9'd425, 32'h00003718},
    {9'd426, 32'h00003738},
    {9'd478, 32'h00003e88},
    {9'd479, 32'h00003ea8},
    {9'd313, 32'h00100000},
    {9'd314, 32'h00020000},
    {9'd315, 32'h00000100},
    {9'd316, 32'h04000000},
    {9'd317, 32'h00000008},
    {9'd471, 32'h00000007},
    {9'd475, 32'hfffff000},
    {9'd318, 32'h00001000},
    {9'd319, 32'h00000040},
    {9'd484, 32'h01485759},
    {9'd288, 32'h00800000},
    {9'd289, 32'h00004000},
    {9'd290, 32'h00000020},
    {9'd428, 32'h00003000},
    {9'd429, 32'h00003200},
    {9'd430, 32'h00003400},
    {9'd432, 32'h00003800},
    {9'd433, 32'h00003a00},
    {9'd434, 32'h00003c00},
    {9'd482, 32'h00003000},
    {9'd483, 32'h00003200},
    {9'd486, 32'h00003000},
    {9'd487, 32'h00003200},
    {9'd488, 32'h00003400},
    {9'd320, 32'h0000207f},
    {9'd321, 32'h00001f80},
    {9'd489, 32'hffffe080},
    {9'd322, 32'h00000200},
    {9'd490, 32'h0000002b},
    {9'd491, 32'h00003800},
    {9'd492, 32'h00003a00},
    {9'd493, 32'h00003c00},
    {9'd323, 32'h00000800},
    {9'd494, 32'h16800000},
    {9'd324, 32'h00400000},
    {9'd325, 32'h0003ffff},
    {9'd326, 32'h000000ff},
    {9'd327, 32'h0000ffff}
  };
endpackage
// verilator lint_on UNUSEDPARAM
