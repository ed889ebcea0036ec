/* Where a script or a trace may write: .png files below `home`, its own folder, or the working one.
 */
#ifndef UTIL_CONFINE_H
#define UTIL_CONFINE_H

#include <stdbool.h>

/* Returns NULL if `path` may be written. */
const char *why_forbidden(const char *home, const char *path);

/* Whether a file that exists is below either folder, once links are followed. */
bool is_confined(const char *home, const char *path);

/* Makes the folders that `path` lacks, as far as that is allowed. */
void make_folders_for(const char *home, const char *path);

#endif
