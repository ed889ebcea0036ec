/* Paths and folders. Calls that can fail set errno. */
#ifndef SYS_FILES_H
#define SYS_FILES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { PATH_BYTES = 4096 };

#ifdef _WIN32
#define NULL_DEVICE "NUL"
#else
#define NULL_DEVICE "/dev/null"
#endif

struct file_info {
    enum file_kind { FILE_MISSING, FILE_PLAIN, FILE_FOLDER, FILE_SPECIAL } kind;
    uint64_t size;
    uint64_t stamp; /* changes when the file is written or replaced; 0 if it is missing */
};

/* Links are followed. */
struct file_info file_info(const char *path);
struct file_info stream_info(FILE *stream);

/* The real path at which writing to `path` would put a file, even through a dangling link. */
bool resolve_for_writing(const char *path, char real[PATH_BYTES]);

bool make_folder(const char *path);

/* Creates a file and opens it for writing. If it exists already, this fails with EEXIST. */
FILE *create_new_file(const char *path);

/* Renames a file, replacing any file that has the new name. */
bool replace_file(const char *from, const char *to);

bool may_write(const char *path);

/* Gives an open file the permissions of the one at `path`. */
void copy_permissions(const char *path, FILE *file);

/* The absolute path of something that exists, with no link in it, and / between its parts. */
bool real_path(const char *path, char real[PATH_BYTES]);

bool program_path(char path[PATH_BYTES]);
bool path_is_absolute(const char *path);
bool is_separator(char character);

/* The part after the last separator. What comes before it is the folder, with that separator. */
const char *base_name(const char *path);

/*
 * Visits every file below a folder, at any depth. A folder is visited only if it cannot be entered,
 * and then `readable` is false.
 */
typedef void file_visitor(void *context, const char *path, bool readable);
bool walk_folder(const char *path, file_visitor *visit, void *context);

#endif
