/*
 * The shipped library is compiled as one unit, in which every function that its files share is
 * static. So it exports only its API, shared or static, with any compiler and with -flto.
 */
#ifndef SYS_LINKAGE_H
#define SYS_LINKAGE_H

#ifdef SPRITECHIP_ONE_UNIT
#define INTERNAL static
#else
#define INTERNAL
#endif

#endif
