/* The Atari 2600's TIA (NTSC), exact to the clock. Registers are bytes. See docs/tia.md. */
#ifndef SPRITECHIP_TIA_H
#define SPRITECHIP_TIA_H

#include <spritechip/registers.h>

enum {
    /* When written. These repeat at $40. */
    TIA_VSYNC = 0x00,
    TIA_VBLANK = 0x01,
    TIA_WSYNC = 0x02, /**< does nothing here, since there is no processor to hold */
    TIA_RSYNC = 0x03,
    TIA_NUSIZ0 = 0x04,
    TIA_NUSIZ1 = 0x05,
    TIA_COLUP0 = 0x06,
    TIA_COLUP1 = 0x07,
    TIA_COLUPF = 0x08,
    TIA_COLUBK = 0x09,
    TIA_CTRLPF = 0x0A,
    TIA_REFP0 = 0x0B,
    TIA_REFP1 = 0x0C,
    TIA_PF0 = 0x0D,
    TIA_PF1 = 0x0E,
    TIA_PF2 = 0x0F,
    TIA_RESP0 = 0x10,
    TIA_RESP1 = 0x11,
    TIA_RESM0 = 0x12,
    TIA_RESM1 = 0x13,
    TIA_RESBL = 0x14,
    TIA_GRP0 = 0x1B,
    TIA_GRP1 = 0x1C,
    TIA_ENAM0 = 0x1D,
    TIA_ENAM1 = 0x1E,
    TIA_ENABL = 0x1F,
    TIA_HMP0 = 0x20,
    TIA_HMP1 = 0x21,
    TIA_HMM0 = 0x22,
    TIA_HMM1 = 0x23,
    TIA_HMBL = 0x24,
    TIA_VDELP0 = 0x25,
    TIA_VDELP1 = 0x26,
    TIA_VDELBL = 0x27,
    TIA_RESMP0 = 0x28,
    TIA_RESMP1 = 0x29,
    TIA_HMOVE = 0x2A,
    TIA_HMCLR = 0x2B,
    TIA_CXCLR = 0x2C,

    /* When read. These repeat every 16 bytes, up to $7F. */
    TIA_CXM0P = 0x00,
    TIA_CXM1P = 0x01,
    TIA_CXP0FB = 0x02,
    TIA_CXP1FB = 0x03,
    TIA_CXM0FB = 0x04,
    TIA_CXM1FB = 0x05,
    TIA_CXBLPF = 0x06,
    TIA_CXPPMM = 0x07,

    /*
     * Not on the real chip: direct access, with no delay and no side effect. Add a register's
     * address to TIA_REGISTERS. A strobe has nothing there.
     */
    TIA_REGISTERS = 0x200000,
    TIA_OLD_GRP0 = 0x20002D, /**< these three are what a vertical delay shows */
    TIA_OLD_GRP1 = 0x20002E,
    TIA_OLD_ENABL = 0x20002F,
    TIA_PLACES = 0x200100, /**< for each of the five sprites, its first copy's X: 0 to 159 */

    /* Bits of the collision registers. */
    TIA_CXM0P_P1 = 0x80,
    TIA_CXM0P_P0 = 0x40,
    TIA_CXM1P_P0 = 0x80,
    TIA_CXM1P_P1 = 0x40,
    TIA_CXP0FB_PF = 0x80,
    TIA_CXP0FB_BL = 0x40,
    TIA_CXP1FB_PF = 0x80,
    TIA_CXP1FB_BL = 0x40,
    TIA_CXM0FB_PF = 0x80,
    TIA_CXM0FB_BL = 0x40,
    TIA_CXM1FB_PF = 0x80,
    TIA_CXM1FB_BL = 0x40,
    TIA_CXBLPF_PF = 0x80,
    TIA_CXPPMM_P0_P1 = 0x80,
    TIA_CXPPMM_M0_M1 = 0x40
};

#endif
