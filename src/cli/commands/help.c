#include <string.h>

#include "cli/commands/commands.h"
#include "cli/install_paths.h"
#include "util/file_list.h"

static const char usage[] =
    "spritechip: a sprite chip that says which pair collided, at which pixel, on which line.\n"
    "\n"
    "Usage:\n"
    "  spritechip                    the demo, in a window (F1 there lists the keys)\n"
    "  spritechip run [FILE|ROM|-]   a script, trace, judge input or ROM; - reads Lua as it comes\n"
    "  spritechip judge [FILE|-]     the answers to a rects, clicks or masks input\n"
    "  spritechip test PATH...       scripts, traces, judge inputs or folders; prints TAP\n"
    "  spritechip report FILE|ROM    what is wrong in a script's or a trace's whole run\n"
    "  spritechip record GAME        a trace of a .rom, .mx1, .sms, .sg, .col, .a26 or .prg file;\n"
    "                                run and report take a GAME too, and record it\n"
    "  spritechip reopen TRACE --at FRAME\n"
    "                                that game in its emulator, stopped there for its debugger\n"
    "\n"
    "For run and judge:\n"
    "  --dump LATCH                  print lines, pairs, pen, sprites, tiles, objects, touches or\n"
    "                                writes; it may be given more than once\n"
    "  --json                        print JSON, an object a line\n"
    "  --png FILE                    save the last frame\n"
    "  --view X,Y,W,H                the part of the raster that pictures show\n"
    "  --fit                         show the box around the sprites instead\n"
    "  --scale N                     pictures at N times, 1 to 16\n"
    "  --annotate                    pictures with lit collisions, boxes and numbers\n"
    "  --format rects|clicks|masks   the input's format, if it cannot be told\n"
    "  --case N                      just that case, from 1\n"
    "  --strict                      refuse what the problem's own constraints forbid\n"
    "For judge:\n"
    "  --answers FILE                check against this file of answers\n"
    "For run:\n"
    "  --headless                    no window; ends with the script\n"
    "  --frames N                    draw exactly N frames\n"
    "  --at FRAME[:LINE]             open paused there, or end there if headless\n"
    "  --gif FILE                    record every frame\n"
    "  --record FILE                 write the run as a .trace or .trace.gz\n"
    "For run and report:\n"
    "  --symbols FILE                name program counters; by default, a file beside the game\n"
    "For run, test and report:\n"
    "  --probe FILE                  run this script alongside; it may only look\n"
    "  --input FILE                  feed the script the input of a recorded trace\n"
    "  --timeout SECONDS             60 for a headless script; 0 is no limit\n"
    "  --seed N                      for math.random\n"
    "For test:\n"
    "  --update                      write the pictures that checks compare with\n"
    "For report:\n"
    "  --frames N                    how many frames to run; 600 for a script\n"
    "  --json                        print a record for each finding\n"
    "  --html FILE                   write a page with a picture of each finding\n"
    "  --fail-on KIND,...            status 1 if there is a finding of such a kind:\n"
    "                                lost, jumped, torn, flicker, unseen, layered or touch\n"
    "For a GAME:\n"
    "  -o, --output FILE             the trace to write; by default, one named after the game\n"
    "  --machine NAME                msx, sms, sg1000, coleco, a2600 or c64, whatever the ending\n"
    "  --headless --frames N         record N frames with no window, as fast as it can\n"
    "  --input FILE                  press the buttons that were pressed in this trace\n"
    "  -- ARGUMENT...                more arguments for the emulator; also for reopen\n"
    "Also --help and --version.\n"
    "\n"
    "Exit status: 0 fine, 1 a check failed, 2 bad usage, input or script, 3 past a limit.\n";

/* The comment on a ROM's first line is its description. */
static void list_rom(const char *path)
{
    const char *name = base_name(path);
    FILE *file = fopen(path, "r");
    char line[128];

    if (!file)
        return;
    if (fgets(line, sizeof line, file))
        printf("  %-14.*s%s", (int)(strlen(name) - strlen(".lua")), name,
               line + strspn(line, "- "));
    fclose(file);
}

int command_help(void)
{
    char folder[PATH_BYTES];
    file_list files = {0};

    printf("%s\nROMs:\n", usage);
    if (find_rom_folder(folder))
        list_files(folder, &files);
    for (size_t i = 0; i < files.count; i++) {
        const char *path = files.items[i].path;

        if (has_extension(path, ".lua") && base_name(path) == path + strlen(folder) + 1)
            list_rom(path);
    }
    file_list_free(&files);
    return STATUS_FINE;
}
