#include "raster/blend.h"

// clang-format off
#define B(n, bit)    ((n) >> (bit) & 1 ? 0xFF : 0)
#define LOW(n)       {B(n, 0), B(n, 1), B(n, 2), B(n, 3), B(n, 4), B(n, 5), B(n, 6), B(n, 7)}
#define HIGH(n)      {B(n, 7), B(n, 6), B(n, 5), B(n, 4), B(n, 3), B(n, 2), B(n, 1), B(n, 0)}
#define X4(row, n)   row(n), row((n) + 1), row((n) + 2), row((n) + 3)
#define X16(row, n)  X4(row, n), X4(row, (n) + 4), X4(row, (n) + 8), X4(row, (n) + 12)
#define X64(row, n)  X16(row, n), X16(row, (n) + 16), X16(row, (n) + 32), X16(row, (n) + 48)
#define X256(row)    X64(row, 0), X64(row, 64), X64(row, 128), X64(row, 192)
// clang-format on

const eight_pixels spread_from_low[256] = {X256(LOW)};
const eight_pixels spread_from_high[256] = {X256(HIGH)};
