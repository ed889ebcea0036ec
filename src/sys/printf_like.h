#ifndef SYS_PRINTF_LIKE_H
#define SYS_PRINTF_LIKE_H

#include <stdio.h>

/* To MinGW plain `printf` means Microsoft's, though it gives a C11 program one of its own. */
#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_LIKE(at) __attribute__((format(__MINGW_PRINTF_FORMAT, at, (at) + 1)))
#else
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#endif

#endif
