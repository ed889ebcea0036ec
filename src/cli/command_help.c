#include <dirent.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/places.h"

static const char usage[] =
    "spritechip: a sprite chip that says which pair collided, at which pixel, on which line.\n"
    "\n"
    "Usage:\n"
    "  spritechip                    the demo, in a window (F1 there lists the keys)\n"
    "  spritechip run [FILE|ROM|-]   a .lua script, a judge input or a ROM; - reads Lua as it "
    "comes\n"
    "  spritechip judge [FILE|-]     the answers to a rects, clicks or masks input\n"
    "  spritechip test PATH...       scripts, or folders of them, each headless; prints TAP\n"
    "\n"
    "For run and judge:\n"
    "  --dump lines|pairs|pen        print that latch, and nothing else\n"
    "  --json                        print JSON, an object a line\n"
    "  --png FILE                    save the last frame\n"
    "  --view X,Y,W,H                the part of the raster that pictures show\n"
    "  --format rects|clicks|masks   the input's format, if it cannot be told\n"
    "  --case N                      just that case, from 1\n"
    "  --strict                      refuse what the problem's own constraints forbid\n"
    "For run:\n"
    "  --headless                    no window; ends with the script\n"
    "  --frames N                    draw exactly N frames\n"
    "  --gif FILE                    record every frame\n"
    "For run and test:\n"
    "  --timeout SECONDS             60 when headless; 0 is no limit\n"
    "  --seed N                      for math.random\n"
    "For test:\n"
    "  --update                      write the pictures that expect_picture() compares with\n"
    "Also --help and --version.\n"
    "\n"
    "Exit status: 0 fine, 1 a check failed, 2 bad usage, input or script, 3 past a limit.\n";

/* A ROM describes itself in its first line. */
static void list_rom(const char *path)
{
    const char *name = strrchr(path, '/') + 1;
    FILE *file = fopen(path, "r");
    char line[128];

    if (!file)
        return;
    if (fgets(line, sizeof line, file))
        printf("  %-14.*s%s", (int)(strlen(name) - strlen(".lua")), name,
               line + strspn(line, "- "));
    fclose(file);
}

static int is_script(const struct dirent *entry)
{
    const char *dot = strrchr(entry->d_name, '.');

    return dot && !strcmp(dot, ".lua");
}

int command_help(void)
{
    char folder[PATH_MAX];
    struct dirent **entries = NULL;
    const int count = find_rom_folder(folder) ? scandir(folder, &entries, is_script, alphasort) : 0;

    printf("%s\nROMs:\n", usage);
    for (int i = 0; i < count; i++) {
        char path[PATH_MAX + NAME_MAX + 1];

        snprintf(path, sizeof path, "%s/%s", folder, entries[i]->d_name);
        list_rom(path);
        free(entries[i]);
    }
    free(entries);
    return STATUS_FINE;
}
