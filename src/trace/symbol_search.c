/* Finds the symbol file that belongs to a game or a trace. */
#include <string.h>

#include "trace/notes.h"
#include "trace/symbols.h"

/* The linkers' files come first: SDCC and z88dk also write a .sym, before addresses are settled. */
static const char *const endings[] = {".noi", ".map", ".sym", ".lbl", ".vs", ".symbol", ".labels"};

static bool is_symbol_file(const char *path)
{
    struct fault ignored = {0};
    struct symbols *symbols = symbols_load(path, &ignored);
    const bool loaded = symbols != NULL;

    symbols_free(symbols);
    return loaded;
}

/*
 * True if `stem` and an ending name a symbol file. Otherwise `path`, if it is still empty, gets a
 * file that was meant for one, so that the user learns what is wrong with it.
 */
static bool try_endings(const char *stem, char path[PATH_BYTES])
{
    char candidate[PATH_BYTES];

    for (size_t i = 0; i < LENGTH(endings); i++) {
        if (snprintf(candidate, sizeof candidate, "%s%s", stem, endings[i]) >= PATH_BYTES ||
            file_info(candidate).kind != FILE_PLAIN)
            continue;

        const bool found = is_symbol_file(candidate);

        /* A .map may as well be a level of the game. */
        if (found || (!*path && !has_extension(candidate, ".map")))
            memcpy(path, candidate, strlen(candidate) + 1);
        if (found)
            return true;
    }
    return false;
}

static bool cut_ending(char *path)
{
    const char *name = base_name(path), *dot = strrchr(name, '.');

    if (!dot || dot == name)
        return false;
    path[dot - path] = '\0';
    return true;
}

static bool look_beside(const char *file, char path[PATH_BYTES])
{
    char *stem = copy_string(file);

    if (has_extension(stem, ".gz"))
        cut_ending(stem);
    if (has_extension(stem, ".trace"))
        cut_ending(stem);

    const bool found = try_endings(stem, path) || (cut_ending(stem) && try_endings(stem, path));

    free(stem);
    return found;
}

static bool look_beside_traced_game(const char *trace, char path[PATH_BYTES])
{
    char game[PATH_BYTES];

    return read_trace_note(trace, "game", game) && path_is_absolute(game) &&
           look_beside(game, path);
}

bool find_symbol_file(const char *game_or_trace, char path[PATH_BYTES])
{
    *path = '\0';
    return look_beside_traced_game(game_or_trace, path) || look_beside(game_or_trace, path) ||
           *path;
}
