/* The operations that SPIR-V allows on specialization constants, for 32 bits. */
#include "api/vulkan/spirv.h"

bool spirv_fold(uint32_t opcode, const uint32_t operands[3], uint32_t *result)
{
    uint32_t a = operands[0], b = operands[1];
    int64_t x = (int32_t)a, y = (int32_t)b;
    // clang-format off
    switch (opcode) {
    case 126: *result = -a; return true;
    case 128: *result = a + b; return true;
    case 130: *result = a - b; return true;
    case 132: *result = a * b; return true;
    case 134: *result = b ? a / b : 0; return b;
    case 135: *result = b ? (uint32_t)(x / y) : 0; return b;
    case 137: *result = b ? a % b : 0; return b;
    case 138: *result = b ? (uint32_t)(x % y) : 0; return b;
    case 139: *result = b ? (uint32_t)((x % y + y) % y) : 0; return b;
    case 164: case 170: *result = a == b; return true;
    case 165: case 171: *result = a != b; return true;
    case 166: case 197: *result = a | b; return true;
    case 167: case 199: *result = a & b; return true;
    case 168: *result = !a; return true;
    case 169: *result = a ? b : operands[2]; return true;
    case 172: *result = a > b; return true;
    case 173: *result = x > y; return true;
    case 174: *result = a >= b; return true;
    case 175: *result = x >= y; return true;
    case 176: *result = a < b; return true;
    case 177: *result = x < y; return true;
    case 178: *result = a <= b; return true;
    case 179: *result = x <= y; return true;
    case 194: *result = a >> b % 32; return b < 32;
    case 195: *result = (uint32_t)(x >> b % 32); return b < 32;
    case 196: *result = a << b % 32; return b < 32;
    case 198: *result = a ^ b; return true;
    case 200: *result = ~a; return true;
    default: return false;
    }
    // clang-format on
}
