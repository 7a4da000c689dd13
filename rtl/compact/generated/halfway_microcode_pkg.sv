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
  localparam int StageWhen = 10;  // Until it reads its pixel's flag
  localparam int StageD = 11;  // Until it names its operand d
  localparam int StageWrite = 17;  // Until its result is written and its flag shows
  localparam int FlagCount = 28;  // With the microcode's own

  localparam int DoPass = 0;
  localparam int DoNormalize = 1;
  localparam int DoNormalizeShort = 2;
  localparam int DoNormalizeUnsigned = 3;
  localparam int DoExponent = 4;
  localparam int DoLoad = 5;
  localparam int DoStore = 6;
  localparam int DoBrightness = 7;
  localparam int DoLevel = 8;
  localparam int DoLog = 9;
  localparam int DoLogShort = 10;
  localparam int DoExp2 = 11;
  localparam int DoExp2Half = 12;
  localparam int DoReciprocal = 13;
  localparam int DoSoftplus = 14;

  localparam int ProductLow = 0;
  localparam int ProductDot = 1;
  localparam int ProductMul15 = 2;
  localparam int ProductMulhi = 3;

  localparam int FromRegisters = 0;
  localparam int FromFragment = 1;
  localparam int FromKept = 2;
  localparam int FromField = 3;
  localparam int FromHeader = 4;

  localparam int ShiftArithmetic = 0;
  localparam int ShiftLogical = 1;
  localparam int ShiftAmount = 2;

  localparam int IfAlways = 0;
  localparam int IfPositive = 1;
  localparam int IfNegative = 2;
  localparam int IfZero = 3;
  localparam int IfBelow = 4;

  localparam int FlagTrue = 0;
  localparam int FlagLive = 1;
  localparam int FlagLit = 2;
  localparam int FlagShines = 3;
  localparam int FlagBatchReady = 4;
  localparam int FlagWalking = 5;
  localparam int FlagReplying = 6;
  localparam int FlagCompared = 7;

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

  typedef struct packed {
    logic [4:0] delay;  // Clocks to wait first
    logic [0:0] branch;  // Go to `a` if `flag` is set
    logic [0:0] per_pixel;  // Repeat for each pixel of the batch
    logic [1:0] last_component;  // Slots for each pixel, less one
    logic [4:0] flag;  // Records whether the slot passed, or decides a branch
    logic [1:0] when;  // The pixel's flag that must also be set
    logic [2:0] condition;  // What the sum must meet for the slot to pass
    logic [1:0] shift_kind;  // What is shifted in, or that the port `amount` says how far
    logic [4:0] shift;  // The last step, to the right
    logic [0:0] subtract;  // Subtract d
    logic [3:0] operation;  // What is done to the sum
    logic [0:0] negate;  // Subtract the product; for a branch, go if the flag is clear
    logic [1:0] product;  // Which bits of the product count
    logic [2:0] source;  // Where c comes from
    logic [0:0] to_port;  // That is a port
    logic [9:0] result;  // Where the result goes
    logic [8:0] d;  // Added to the operation's value, or stored
    logic [9:0] c;  // Added to the product
    logic [8:0] b;  // The other factor
    logic [9:0] a;  // A factor, or a branch's target
  } instruction_t;

  localparam logic [85:0] Microcode[422] = '{
    86'h00000000003cd0681a0d03,  // 0: line 33, delay 0
    86'h000000000061d0681a0d03,  // 1: line 34, delay 0
    86'h000000000062d0681a0d03,  // 2: line 35, delay 0
    86'h00000000004090681a0d03,  // 3: line 36, delay 0
    86'h00080800014fd0681a0d03,  // 4: line 37, delay 0
    86'h00091800014fd0681a0d03,  // 5: line 38, delay 0
    86'h0040000000e0107c220d03,  // 6: line 39, delay 0
    86'h1a0a1000414fd06c121d8f,  // 7: line 41, delay 13
    86'h00400003014fd17c020d03,  // 8: line 42, delay 0
    86'h0040000000e0107c021d93,  // 9: line 43, delay 0
    86'h190a000000000000000007,  // 10: line 44, delay 12
    86'h0000000008609068020d03,  // 11: line 47, delay 0
    86'h1a0003800060106c120d03,  // 12: line 48, delay 13
    86'h00071000414fd06c121d03,  // 13: line 49, delay 0
    86'h2507000000000000000097,  // 14: line 49, delay 18
    86'h000003800060d0681a3d82,  // 15: line 50, delay 0
    86'h00070800414fd06c021d97,  // 16: line 51, delay 0
    86'h2507000000000000000074,  // 17: line 51, delay 18
    86'h00071800414fd06c021d9b,  // 18: line 52, delay 0
    86'h2507000000000000000086,  // 19: line 52, delay 18
    86'h00071800414fd06c021d13,  // 20: line 53, delay 0
    86'h2507000000000000000068,  // 21: line 53, delay 18
    86'h00071800414fd06c021d17,  // 22: line 54, delay 0
    86'h250700000000000000001f,  // 23: line 54, delay 18
    86'h00071800414fd06c021d93,  // 24: line 55, delay 0
    86'h250700000000000000005c,  // 25: line 55, delay 18
    86'h00071800414fd06c021d1b,  // 26: line 56, delay 0
    86'h2507000000000000000028,  // 27: line 56, delay 18
    86'h00071800414fd06c021d07,  // 28: line 57, delay 0
    86'h2507000000000000000028,  // 29: line 57, delay 18
    86'h030000000000000000000b,  // 30: line 58, delay 1
    86'h000000000060106cfa7d83,  // 31: line 65, delay 0
    86'h0000000000605068fa0d03,  // 32: line 66, delay 0
    86'h000003c006609068020d03,  // 33: line 68, delay 0
    86'h180a08004060506c0a1d07,  // 34: line 69, delay 12
    86'h0000020006261068020d03,  // 35: line 70, delay 0
    86'h0c000003014fc30c028d82,  // 36: line 71, delay 6
    86'h000000000060106c021d07,  // 37: line 72, delay 0
    86'h130a000000000000000021,  // 38: line 73, delay 9
    86'h030000000000000000000b,  // 39: line 74, delay 1
    86'h0040000006c11068020d03,  // 40: line 85, delay 0
    86'h000003a006605068020d03,  // 41: line 86, delay 0
    86'h220000004026d06d1a1d81,  // 42: line 87, delay 17
    86'h000000000149906c0a0d03,  // 43: line 88, delay 0
    86'h2420040000c01069920d03,  // 44: line 89, delay 18
    86'h00071000414fd064da1d03,  // 45: line 90, delay 0
    86'h2507000040000000000031,  // 46: line 90, delay 18
    86'h00000000414990681a1c9b,  // 47: line 91, delay 0
    86'h2420040000c010699a0d03,  // 48: line 92, delay 18
    86'h00071800414fd06c021d1b,  // 49: line 94, delay 0
    86'h250700000000000000003e,  // 50: line 94, delay 18
    86'h0040000000e21078220d03,  // 51: line 96, delay 0
    86'h0040000000c21078020d03,  // 52: line 97, delay 0
    86'h000b1000014fd064da0d03,  // 53: line 98, delay 0
    86'h000003f006261068020d03,  // 54: line 99, delay 0
    86'h220d0800004c10681a6c98,  // 55: line 100, delay 17
    86'h000003d00661d068020d03,  // 56: line 101, delay 0
    86'h000e13f0074fd068020d03,  // 57: line 102, delay 0
    86'h0040038006e01068020d03,  // 58: line 103, delay 0
    86'h00000230074fd068020d03,  // 59: line 104, delay 0
    86'h1c4000001149d0681e6380,  // 60: line 105, delay 14
    86'h030000000000000000006c,  // 61: line 106, delay 1
    86'h000003d00060d0681ad183,  // 62: line 109, delay 0
    86'h00000240064c5068020d03,  // 63: line 110, delay 0
    86'h004000e006c31068020d03,  // 64: line 111, delay 0
    86'h004000e006c41068020d03,  // 65: line 112, delay 0
    86'h0000007006491068020d03,  // 66: line 113, delay 0
    86'h0000009006495068020d03,  // 67: line 114, delay 0
    86'h0040009006c51068020d03,  // 68: line 115, delay 0
    86'h0040009006a61068020d03,  // 69: line 116, delay 0
    86'h00000280074fd068020d03,  // 70: line 117, delay 0
    86'h0c4001f85027148d3e4310,  // 71: line 120, delay 6
    86'h020000004049506d5ad525,  // 72: line 122, delay 1
    86'h04000800402752c8aa1d16,  // 73: line 125, delay 2
    86'h220001f8402756c8a21c9d,  // 74: line 126, delay 17
    86'h0040000040a61074c21d14,  // 75: line 128, delay 0
    86'h0000000040455068aa1d14,  // 76: line 129, delay 0
    86'h0000000040459068b21d14,  // 77: line 130, delay 0
    86'h00400003014ff08c1a1f8c,  // 78: line 132, delay 0
    86'h00000003014fd00c1a1daf,  // 79: line 133, delay 0
    86'h00000003014fd62c1a1db3,  // 80: line 134, delay 0
    86'h00400003014ff18c1a1f90,  // 81: line 135, delay 0
    86'h00400003014ff20c1a1f94,  // 82: line 136, delay 0
    86'h00200003014ff48c1a1fdc,  // 83: line 137, delay 0
    86'h00400003014ff28c1a1f98,  // 84: line 138, delay 0
    86'h00400003014fe30c1a1f9c,  // 85: line 139, delay 0
    86'h00000003014fc36c1a1db7,  // 86: line 140, delay 0
    86'h00000003014fc38c1a1dbb,  // 87: line 141, delay 0
    86'h00000003014fc3ac1a1dc3,  // 88: line 142, delay 0
    86'h0000000000261064e21c9d,  // 89: line 143, delay 0
    86'h0c000003014fc30c1a1dc7,  // 90: line 144, delay 6
    86'h030000000000000000006c,  // 91: line 145, delay 1
    86'h000003b00060d0681add83,  // 92: line 154, delay 0
    86'h0040030006c71068020d03,  // 93: line 155, delay 0
    86'h0040009006bc1068020d03,  // 94: line 156, delay 0
    86'h0040009006bd1068020d03,  // 95: line 157, delay 0
    86'h000002f006499068020d03,  // 96: line 158, delay 0
    86'h000003b00649d068020d03,  // 97: line 159, delay 0
    86'h00000300074fd068020d03,  // 98: line 160, delay 0
    86'h02400003014ff38c1a1fa0,  // 99: line 161, delay 1
    86'h00400003014fee0c1a1fa4,  // 100: line 162, delay 0
    86'h00400003014fee8c1a1fa8,  // 101: line 163, delay 0
    86'h00200003014ff4cc1a1fde,  // 102: line 164, delay 0
    86'h030000000000000000006c,  // 103: line 165, delay 1
    86'h000003c0002610681ae182,  // 104: line 168, delay 0
    86'h000003b00062d0681add83,  // 105: line 169, delay 0
    86'h18091800414fd064c21d03,  // 106: line 170, delay 12
    86'h000f0800414fd064c21d07,  // 107: line 171, delay 0
    86'h0040000280c7106c5a1fa0,  // 108: line 173, delay 0
    86'h0020000280c9906c5a1fde,  // 109: line 174, delay 0
    86'h0040000280bc106c5a1fa4,  // 110: line 175, delay 0
    86'h0040000280bd106c5a1fa8,  // 111: line 176, delay 0
    86'h0e40000000c710681a4f1c,  // 112: line 177, delay 7
    86'h00000000014990693a0d03,  // 113: line 178, delay 0
    86'h00100800014fd0681a0d03,  // 114: line 179, delay 0
    86'h030000000000000000000b,  // 115: line 180, delay 1
    86'h030800000000000000000b,  // 116: line 189, delay 1
    86'h000003d0003e10681ae582,  // 117: line 190, delay 0
    86'h000003d0003e90681a8d82,  // 118: line 191, delay 0
    86'h000003a0003e50681ae982,  // 119: line 192, delay 0
    86'h000003a0003ed0681a4d82,  // 120: line 193, delay 0
    86'h000003a0006010681aed82,  // 121: line 194, delay 0
    86'h000003a0006050681ae182,  // 122: line 195, delay 0
    86'h000000000072d06c120d03,  // 123: line 196, delay 0
    86'h16000000003e10681af0f8,  // 124: line 197, delay 11
    86'h00000000003e906e7af0fa,  // 125: line 198, delay 0
    86'h06000000004a506e9af581,  // 126: line 200, delay 3
    86'h1a000000004a10694af980,  // 127: line 201, delay 13
    86'h00070800414fd067c21cfa,  // 128: line 202, delay 0
    86'h250700000000000000000b,  // 129: line 202, delay 18
    86'h00070800414fd067ca1cfb,  // 130: line 203, delay 0
    86'h250700000000000000000b,  // 131: line 203, delay 18
    86'h00081800014fd0681a0d03,  // 132: line 204, delay 0
    86'h030000000000000000000b,  // 133: line 205, delay 1
    86'h00000200074fd068020d03,  // 134: line 208, delay 0
    86'h030800004000000000008d,  // 135: line 209, delay 1
    86'h00080800014fd0681a0d03,  // 136: line 210, delay 0
    86'h00000000014a506e5a0d03,  // 137: line 211, delay 0
    86'h290600000000000000008a,  // 138: line 213, delay 20
    86'h00000000014a106e5a0d03,  // 139: line 214, delay 0
    86'h0300000000000000000093,  // 140: line 215, delay 1
    86'h00000000014a506eba0d03,  // 141: line 217, delay 0
    86'h290600000000000000008e,  // 142: line 219, delay 20
    86'h00000000014a506eda0d03,  // 143: line 220, delay 0
    86'h2906000000000000000090,  // 144: line 222, delay 20
    86'h00000000014a50679a0d03,  // 145: line 223, delay 0
    86'h00000000003cd0681a0d03,  // 146: line 224, delay 0
    86'h2706000000000000000093,  // 147: line 226, delay 19
    86'h00000000014a90681a0d03,  // 148: line 227, delay 0
    86'h2906000000000000000095,  // 149: line 229, delay 20
    86'h030000000000000000000b,  // 150: line 230, delay 1
    86'h00131000014fd0681a7d82,  // 151: line 238, delay 0
    86'h00141000014fd0681af182,  // 152: line 239, delay 0
    86'h00151000014fd0681a4d82,  // 153: line 240, delay 0
    86'h00161000014fd0681a6d82,  // 154: line 241, delay 0
    86'h0040037000e010681e8182,  // 155: line 242, delay 0
    86'h191300004000000000009f,  // 156: line 243, delay 12
    86'h000000000060d06c020d03,  // 157: line 244, delay 0
    86'h03000000000000000000a6,  // 158: line 245, delay 1
    86'h03140000400000000000a3,  // 159: line 247, delay 1
    86'h000000000060d06c0a0d03,  // 160: line 248, delay 0
    86'h00140800014fd0681a0d03,  // 161: line 249, delay 0
    86'h03000000000000000000a6,  // 162: line 250, delay 1
    86'h03150000400000000000b4,  // 163: line 252, delay 1
    86'h000000000060d06c120d03,  // 164: line 253, delay 0
    86'h00150800014fd0681a0d03,  // 165: line 254, delay 0
    86'h03160000000000000000ad,  // 166: line 256, delay 1
    86'h0020011006a61068020d03,  // 167: line 257, delay 0
    86'h0000028006269068020d03,  // 168: line 258, delay 0
    86'h0040012006a71068020d03,  // 169: line 259, delay 0
    86'h1c000000002690681a7c9a,  // 170: line 260, delay 14
    86'h0040000000a710681af29c,  // 171: line 261, delay 0
    86'h03000000000000000000b1,  // 172: line 262, delay 1
    86'h002000a006a61068020d03,  // 173: line 264, delay 0
    86'h0000024006269068020d03,  // 174: line 265, delay 0
    86'h004000f006a71068020d03,  // 175: line 266, delay 0
    86'h000003b0074fd068020d03,  // 176: line 267, delay 0
    86'h06400003014fe30c1a1fac,  // 177: line 269, delay 3
    86'h00400003014fe38c1a1fb0,  // 178: line 270, delay 0
    86'h030000000000000000009f,  // 179: line 271, delay 1
    86'h030800004000000000000b,  // 180: line 282, delay 1
    86'h0020000280a6106c021fe2,  // 181: line 283, delay 0
    86'h0020000280ef106c0a1fe2,  // 182: line 284, delay 0
    86'h0020000280aa106c121fe2,  // 183: line 285, delay 0
    86'h00000000006d106c0a0d03,  // 184: line 286, delay 0
    86'h00000000006d506c120d03,  // 185: line 287, delay 0
    86'h00000000006d906c020d03,  // 186: line 288, delay 0
    86'h00000000006e106c120d03,  // 187: line 289, delay 0
    86'h00000000006e506c020d03,  // 188: line 290, delay 0
    86'h00000000006e906c0a0d03,  // 189: line 291, delay 0
    86'h0c20100040efa31de21e98,  // 190: line 292, delay 6
    86'h0020080040ef231de21e98,  // 191: line 293, delay 0
    86'h0040000280a6107da21de5,  // 192: line 294, delay 0
    86'h0040000280a7107da21de6,  // 193: line 295, delay 0
    86'h0040000280f3107c021de7,  // 194: line 296, delay 0
    86'h0220100040efa51df21ea8,  // 195: line 297, delay 1
    86'h0020080040ef251de21ea8,  // 196: line 298, delay 0
    86'h0040000a80e0231dc21de5,  // 197: line 299, delay 0
    86'h0040000a80ee239dc21de6,  // 198: line 300, delay 0
    86'h0820008000ef97fdf20d03,  // 199: line 301, delay 4
    86'h0020008000ef181de20d03,  // 200: line 302, delay 0
    86'h0040000000f410681acbcc,  // 201: line 303, delay 0
    86'h0040000000f310681a4fcc,  // 202: line 304, delay 0
    86'h0820080040efaf1df21ef8,  // 203: line 305, delay 4
    86'h0020100040ef2f5de21efa,  // 204: line 306, delay 0
    86'h0040000040ee10681a1fb8,  // 205: line 307, delay 0
    86'h004001f040aa10681a1f80,  // 206: line 308, delay 0
    86'h1020000000f0106f42ebbe,  // 207: line 309, delay 8
    86'h00111000414fd06de21dbe,  // 208: line 310, delay 0
    86'h00121000414fd06dea1dbf,  // 209: line 311, delay 0
    86'h0020000001c8107df20d03,  // 210: line 312, delay 0
    86'h0020000001c8907de20d03,  // 211: line 313, delay 0
    86'h004001f800aa25085a6fb8,  // 212: line 314, delay 0
    86'h084000004081106e0a1e9c,  // 213: line 317, delay 4
    86'h004000004080106e021e98,  // 214: line 318, delay 0
    86'h031100000000000000000b,  // 215: line 319, delay 1
    86'h031200000000000000000b,  // 216: line 320, delay 1
    86'h1040000020ef10681c1380,  // 217: line 321, delay 8
    86'h0040000000f010681c1380,  // 218: line 322, delay 0
    86'h1040000020ef107de403b8,  // 219: line 323, delay 8
    86'h0040000000f0107e0403b8,  // 220: line 324, delay 0
    86'h1840000040f0107e02cfbc,  // 221: line 325, delay 12
    86'h004000001060d0681a5fbc,  // 222: line 326, delay 0
    86'h18400000106fd0681a5fc0,  // 223: line 327, delay 12
    86'h0040009000f1107e020d03,  // 224: line 328, delay 0
    86'h004000f000f2107e020d03,  // 225: line 329, delay 0
    86'h0e0000f00079106dfa0d03,  // 226: line 330, delay 7
    86'h00000000007850699a0d03,  // 227: line 331, delay 0
    86'h200000000078106c1a1de4,  // 228: line 332, delay 16
    86'h00000000406fd06dfacde4,  // 229: line 333, delay 0
    86'h0040000040f0107e0307c4,  // 230: line 337, delay 0
    86'h0040000000f1107e22fbbc,  // 231: line 338, delay 0
    86'h0040019000f211fe421fbc,  // 232: line 339, delay 0
    86'h062000020026107f020d03,  // 233: line 342, delay 3
    86'h0020000080f8107f020d03,  // 234: line 343, delay 0
    86'h1a0000f00000106f0a0d03,  // 235: line 344, delay 13
    86'h220000002060d06f0001bf,  // 236: line 345, delay 17
    86'h1a0a0800014fd06c1a0d03,  // 237: line 346, delay 13
    86'h000000e08000106c1a0d03,  // 238: line 347, delay 0
    86'h000000308044106c1a0d03,  // 239: line 348, delay 0
    86'h000001620060c30c1a0d03,  // 240: line 349, delay 0
    86'h1e000066c00010685a1c00,  // 241: line 353, delay 15
    86'h000000000000d0681a4d10,  // 242: line 354, delay 0
    86'h030a00004000000000000b,  // 243: line 355, delay 1
    86'h1c00000040005068180110,  // 244: line 356, delay 14
    86'h00000000000110681af400,  // 245: line 357, delay 0
    86'h2000000030011060200400,  // 246: line 358, delay 16
    86'h22400000308010681813cc,  // 247: line 359, delay 17
    86'h1e4000204082107e800e00,  // 248: line 360, delay 15
    86'h1e40016030811068181208,  // 249: line 361, delay 15
    86'h1640000000811070224e00,  // 250: line 362, delay 11
    86'h1e4001f84082121e824204,  // 251: line 363, delay 15
    86'h16400000008110f0421e04,  // 252: line 364, delay 11
    86'h1e400380008210681a3e04,  // 253: line 367, delay 15
    86'h0040008000801070220d03,  // 254: line 368, delay 0
    86'h00400000008310681a6e04,  // 255: line 369, delay 0
    86'h0040000000f210681c13c8,  // 256: line 370, delay 0
    86'h0040000001c010681c13b8,  // 257: line 371, delay 0
    86'h0040000031c110681c13b8,  // 258: line 372, delay 0
    86'h00400080008210754423c0,  // 259: line 373, delay 0
    86'h0040000001c210681c1380,  // 260: line 374, delay 0
    86'h0040000031c310681c1380,  // 261: line 375, delay 0
    86'h0040000001c410681c33c4,  // 262: line 376, delay 0
    86'h0040000031c5107e4433c4,  // 263: line 377, delay 0
    86'h0040000001c610704403c0,  // 264: line 378, delay 0
    86'h004001f001c710704403c0,  // 265: line 379, delay 0
    86'h000000000149106c1a1de9,  // 266: line 380, delay 0
    86'h0040000280e0107da21dea,  // 267: line 388, delay 0
    86'h0040000280ee107da21deb,  // 268: line 389, delay 0
    86'h0040000280ef107da21dec,  // 269: line 390, delay 0
    86'h002000b280f0107da21de7,  // 270: line 391, delay 0
    86'h00180800014fd0681a0d03,  // 271: line 392, delay 0
    86'h1020000040ca907c021d82,  // 272: line 393, delay 8
    86'h0220000040cb107dc21dba,  // 273: line 394, delay 1
    86'h0220000040cb907de21dbe,  // 274: line 395, delay 1
    86'h0000000000601069ab0982,  // 275: line 396, delay 0
    86'h0000000000605069ab09ba,  // 276: line 397, delay 0
    86'h0000000000609069ab09be,  // 277: line 398, delay 0
    86'h00200066c0f010685a1fc0,  // 278: line 399, delay 0
    86'h0a200002006d10681a6f2a,  // 279: line 400, delay 5
    86'h02200002006d50681a6f2c,  // 280: line 401, delay 1
    86'h02200002006d90681a6f2e,  // 281: line 402, delay 1
    86'h1e571800114fd06f6a5fb4,  // 282: line 403, delay 15
    86'h2504000000000000000134,  // 283: line 411, delay 18
    86'h030500000000000000011b,  // 284: line 412, delay 1
    86'h030000000000000000000b,  // 285: line 413, delay 1
    86'h00000000014950681a0d03,  // 286: line 416, delay 0
    86'h030000000000000000011b,  // 287: line 417, delay 1
    86'h00c002f182801078020d03,  // 288: line 420, delay 0
    86'h00000000014950681a0d03,  // 289: line 421, delay 0
    86'h00181800014fd0681a0d03,  // 290: line 422, delay 0
    86'h030d000000000000000126,  // 291: line 423, delay 1
    86'h00a0002020801068dc03c0,  // 292: line 424, delay 0
    86'h0300000000000000000128,  // 293: line 425, delay 1
    86'h0c800066c00810685a1c10,  // 294: line 427, delay 6
    86'h14a0002020801068dc0020,  // 295: line 428, delay 10
    86'h04a000b01008106c06aa00,  // 296: line 430, delay 2
    86'h00a000b0100a106c0eb200,  // 297: line 431, delay 0
    86'h00a000b0100c106c16ba00,  // 298: line 432, delay 0
    86'h031700000000000000012d,  // 299: line 433, delay 1
    86'h00180800014fd0681a0d03,  // 300: line 434, delay 0
    86'h0309000000000000000132,  // 301: line 436, delay 1
    86'h00c000e100881071020d03,  // 302: line 437, delay 0
    86'h00c00004902810681c8220,  // 303: line 438, delay 0
    86'h14800000400e10683a1ca0,  // 304: line 439, delay 10
    86'h030000000000000000013e,  // 305: line 440, delay 1
    86'h00c0000000a010681a4e20,  // 306: line 443, delay 0
    86'h0300000000000000000158,  // 307: line 444, delay 1
    86'h0080024002261068120d03,  // 308: line 447, delay 0
    86'h00800060021a15281a0d03,  // 309: line 448, delay 0
    86'h0081200a834fc3081a0d03,  // 310: line 449, delay 0
    86'h00804003020603081a0d03,  // 311: line 450, delay 0
    86'h00800000421815081af868,  // 312: line 451, delay 0
    86'h00000000043cce68020d03,  // 313: line 452, delay 0
    86'h030100004000000000011e,  // 314: line 453, delay 1
    86'h0318000040000000000120,  // 315: line 454, delay 1
    86'h00000000014950681a0d03,  // 316: line 455, delay 0
    86'h0309000000000000000132,  // 317: line 456, delay 1
    86'h030b000000000000000161,  // 318: line 468, delay 1
    86'h00c000e0c080107c462260,  // 319: line 469, delay 0
    86'h00c00004902a10681c0200,  // 320: line 471, delay 0
    86'h0310000040000000000173,  // 321: line 472, delay 1
    86'h0080000040161064c21d31,  // 322: line 474, delay 0
    86'h030c000000000000000163,  // 323: line 475, delay 1
    86'h00c0000040b01078260260,  // 324: line 476, delay 0
    86'h00c000e0a0901076063058,  // 325: line 478, delay 0
    86'h00c00004902c10681d0240,  // 326: line 479, delay 0
    86'h00c24804901e10681d0220,  // 327: line 480, delay 0
    86'h0080007640361065421cb0,  // 328: line 481, delay 0
    86'h048000b800380601c26c78,  // 329: line 482, delay 2
    86'h0319000000000000000187,  // 330: line 483, delay 1
    86'h0302000040000000000170,  // 331: line 485, delay 1
    86'h030f000000000000000165,  // 332: line 486, delay 1
    86'h00c00020209013700500d8,  // 333: line 487, delay 0
    86'h00c00014902c04081d0240,  // 334: line 488, delay 0
    86'h00c3880c901006081c8240,  // 335: line 489, delay 0
    86'h031000004000000000016c,  // 336: line 491, delay 1
    86'h00c0800380a0339ea21ce0,  // 337: line 492, delay 0
    86'h00800c00401010681a1c40,  // 338: line 494, delay 0
    86'h031900000000000000016e,  // 339: line 495, delay 1
    86'h10800010201210681a9840,  // 340: line 496, delay 8
    86'h0083d000414fd062021d39,  // 341: line 498, delay 0
    86'h04c0c003c0a0201ec21c48,  // 342: line 499, delay 2
    86'h0310000040000000000182,  // 343: line 500, delay 1
    86'h030e00004000000000015d,  // 344: line 503, delay 1
    86'h00c0007400261074020d03,  // 345: line 504, delay 0
    86'h00804003014fc300c21dd3,  // 346: line 506, delay 0
    86'h0304000000000000000134,  // 347: line 507, delay 1
    86'h030000000000000000011b,  // 348: line 508, delay 1
    86'h00c0102040a01874021d43,  // 349: line 511, delay 0
    86'h00c0090000a010699b1280,  // 350: line 512, delay 0
    86'h00c00000102610681e6280,  // 351: line 513, delay 0
    86'h030000000000000000015a,  // 352: line 514, delay 1
    86'h00c000e0e080107c462260,  // 353: line 517, delay 0
    86'h0300000000000000000140,  // 354: line 518, delay 1
    86'h00c0000060b01078260260,  // 355: line 521, delay 0
    86'h0300000000000000000145,  // 356: line 522, delay 1
    86'h00800075c0361063c21ca0,  // 357: line 525, delay 0
    86'h00c00000409010681a1e40,  // 358: line 526, delay 0
    86'h00800000003610681a6cd8,  // 359: line 527, delay 0
    86'h14c00020209013720480d8,  // 360: line 528, delay 10
    86'h00c00014902c05081d0240,  // 361: line 529, delay 0
    86'h00c3880c901006081c0240,  // 362: line 530, delay 0
    86'h0300000000000000000150,  // 363: line 531, delay 1
    86'h00c0800380a0201ea21ce0,  // 364: line 534, delay 0
    86'h0300000000000000000152,  // 365: line 535, delay 1
    86'h10800018201207081a9840,  // 366: line 538, delay 8
    86'h0300000000000000000155,  // 367: line 539, delay 1
    86'h0310000040000000000182,  // 368: line 542, delay 1
    86'h00c0000000a01078e20d03,  // 369: line 543, delay 0
    86'h0300000000000000000158,  // 370: line 544, delay 1
    86'h00000000007b90681a0d03,  // 371: line 549, delay 0
    86'h00c0000000a01078e20d03,  // 372: line 550, delay 0
    86'h16000002804c506f721db3,  // 373: line 552, delay 11
    86'h000c2002814fd06f721db7,  // 374: line 553, delay 0
    86'h0020000280c0106f721daf,  // 375: line 554, delay 0
    86'h0040000280c1106f721f8c,  // 376: line 555, delay 0
    86'h0040000280c3106f721f90,  // 377: line 556, delay 0
    86'h0040000280f52e0f721f9c,  // 378: line 557, delay 0
    86'h0040000280f62e8f721f9c,  // 379: line 558, delay 0
    86'h00192002814fd06f721dc7,  // 380: line 559, delay 0
    86'h001a2002814fd06f721dbb,  // 381: line 560, delay 0
    86'h001b2002814fd06f721dc3,  // 382: line 561, delay 0
    86'h000a1000414fd06f721d87,  // 383: line 562, delay 0
    86'h00000000007bd06f721d07,  // 384: line 563, delay 0
    86'h0300000000000000000142,  // 385: line 564, delay 1
    86'h030a000040000000000185,  // 386: line 567, delay 1
    86'h00000000007b906f7a0d03,  // 387: line 568, delay 0
    86'h0300000000000000000175,  // 388: line 569, delay 1
    86'h00101800014fd06c3a0d03,  // 389: line 571, delay 0
    86'h0300000000000000000158,  // 390: line 572, delay 1
    86'h0040000280c4106f721f94,  // 391: line 579, delay 0
    86'h0020000280c9106f721fdc,  // 392: line 580, delay 0
    86'h0040000280c5106f721f98,  // 393: line 581, delay 0
    86'h00800000002e10681a0d03,  // 394: line 582, delay 0
    86'h0302000040000000000170,  // 395: line 583, delay 1
    86'h031a000040000000000195,  // 396: line 584, delay 1
    86'h00c30804903a10681d0310,  // 397: line 585, delay 0
    86'h00800010002e1065820d03,  // 398: line 586, delay 0
    86'h14800005c02e1067421cb8,  // 399: line 587, delay 10
    86'h1480c008002e07081a6cb8,  // 400: line 588, delay 10
    86'h0c8288a4c03a14a5c21d24,  // 401: line 589, delay 6
    86'h14801000002e10681a6ce8,  // 402: line 590, delay 10
    86'h0302000040000000000170,  // 403: line 591, delay 1
    86'h031b0000400000000001a3,  // 404: line 592, delay 1
    86'h00c0000a201618b6063058,  // 405: line 594, delay 0
    86'h00800005003018a4c20d03,  // 406: line 595, delay 0
    86'h0480000000161065826c58,  // 407: line 596, delay 2
    86'h0c8000b040161062c2c0c0,  // 408: line 597, delay 6
    86'h0c80080000301062c21d15,  // 409: line 598, delay 6
    86'h00800000002c18c2c21d15,  // 410: line 599, delay 0
    86'h0080000000161068b26c58,  // 411: line 600, delay 0
    86'h00800877402c1065826cc0,  // 412: line 601, delay 0
    86'h0080000040161062c21cc0,  // 413: line 602, delay 0
    86'h00800008402e0605c21cc0,  // 414: line 603, delay 0
    86'h0080080040301062c21cb0,  // 415: line 604, delay 0
    86'h00800000402c18c2c21cb0,  // 416: line 605, delay 0
    86'h0c800877402c1065826cc0,  // 417: line 606, delay 6
    86'h00800008402e0605c21cc0,  // 418: line 607, delay 0
    86'h1480000000381067021cb8,  // 419: line 609, delay 10
    86'h00800000002e10681a6cb8,  // 420: line 610, delay 0
    86'h030000000000000000014b   // 421: line 611, delay 1
  };

  // Each is a register's address above its value.
  localparam logic [40:0] Constants[102] = '{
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
    {9'd306, 32'h10000000},
    {9'd307, 32'h00008000},
    {9'd280, 32'h00200000},
    {9'd281, 32'h00002000},
    {9'd282, 32'h00000020},
    {9'd308, 32'h20000000},
    {9'd423, 32'hffc00000},
    {9'd427, 32'h01c00000},
    {9'd309, 32'h00000400},
    {9'd310, 32'h00060000},
    {9'd396, 32'h00003600},
    {9'd397, 32'h00003608},
    {9'd398, 32'h00003610},
    {9'd431, 32'h00003690},
    {9'd435, 32'h00003688},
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
    {9'd439, 32'h00003e00},
    {9'd443, 32'h00003e08},
    {9'd451, 32'h00003e10},
    {9'd455, 32'h00003e18},
    {9'd311, 32'h08000000},
    {9'd416, 32'h00003e20},
    {9'd417, 32'h00003e40},
    {9'd418, 32'h00003e60},
    {9'd420, 32'h00003698},
    {9'd421, 32'h000036b8},
    {9'd422, 32'h000036d8},
    {9'd424, 32'h000036f8},
    {9'd425, 32'h00003718},
    {9'd426, 32'h00003738},
    {9'd478, 32'h00003e80},
    {9'd479, 32'h00003ea0},
    {9'd312, 32'h00100000},
    {9'd313, 32'h00020000},
    {9'd314, 32'h00000100},
    {9'd315, 32'h04000000},
    {9'd316, 32'h00000008},
    {9'd463, 32'h00000007},
    {9'd467, 32'hfffff000},
    {9'd317, 32'h00001000},
    {9'd318, 32'h00000040},
    {9'd471, 32'h01485759},
    {9'd475, 32'h00001100},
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
    {9'd485, 32'h00003000},
    {9'd486, 32'h00003200},
    {9'd487, 32'h00003400},
    {9'd319, 32'h0000207f},
    {9'd320, 32'h00001f80},
    {9'd488, 32'hffffe080},
    {9'd321, 32'h00000200},
    {9'd489, 32'h0000002b},
    {9'd490, 32'h00003800},
    {9'd491, 32'h00003a00},
    {9'd492, 32'h00003c00},
    {9'd322, 32'h00000800},
    {9'd493, 32'h16800000},
    {9'd323, 32'h0003ffff},
    {9'd324, 32'h000000ff},
    {9'd325, 32'h00400000},
    {9'd326, 32'h0000ffff}
  };
endpackage
// verilator lint_on UNUSEDPARAM
