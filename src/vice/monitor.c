#include "vice/monitor.h"

#include <inttypes.h>

enum { JOYSTICK_DEVICE = 1, SIMULATED_DEVICE = 37, FOREVER = INT32_MAX };

/* Closing the log flushes it, so what is saved meanwhile has its place in the pipe. */
#define DUMP(bank, range) "log off; bank " bank "; bsave \\\"%s\\\" 0 " range "; bank cpu; log on"
#define PEEK_JOYSTICKS    "bank io; m dc00 dc01; bank cpu"

/*
 * The monitor has no event for a frame. So a checkpoint on every instruction above line 47 and one
 * on every instruction from there on take turns: each disables itself and enables the other.
 */
static void set_frame_checkpoints(FILE *file)
{
    fprintf(file,
            "break exec 0 ffff if RL < $2f\n"
            "trace exec 0 ffff if RL < $2f\n"
            "trace exec 0 ffff if RL >= $2f\n"
            "disable %d\n"
            "disable %d\n",
            FRAME_BREAK, FRAME_START);
}

/* These start the commands of the two checkpoints. The caller may add to them, and ends them. */
static void start_frame_command(FILE *file)
{
    fprintf(file, "command %d \"disable %d; disable %d; enable %d", FRAME_START, FRAME_BREAK,
            FRAME_START, ABOVE_DISPLAY);
}

static void start_display_command(FILE *file)
{
    fprintf(file, "command %d \"disable %d; enable %d; enable %d", ABOVE_DISPLAY, ABOVE_DISPLAY,
            FRAME_BREAK, FRAME_START);
}

/* VICE reads the next commands when it stops. */
static void run_frames(FILE *file, uint64_t count)
{
    if (count)
        fprintf(file, "ignore %d +%" PRIu64 "\nx\n", FRAME_BREAK,
                count < FOREVER ? count - 1 : FOREVER);
}

/*
 * The monitor can drive only a simulated device, which also holds bits 5 to 7 of its port low. So
 * that device is plugged in only while a switch is closed.
 */
static void hold(FILE *file, int port, uint8_t held)
{
    fprintf(file, "resourceset \"JoyPort%dDevice\" \"%d\"\n", port + 1,
            held ? SIMULATED_DEVICE : JOYSTICK_DEVICE);
    if (held)
        fprintf(file, "jpdb %d $%02x\n", port, held ^ JOYSTICK_SWITCHES);
}

/* Plays the changes up to `last_frame`, and gives the frame of the last that it played. */
static uint64_t play(FILE *file, const joystick_changes *input, uint64_t last_frame)
{
    struct joysticks now = {0};

    for (size_t i = 0; i < input->count && input->items[i].frame <= last_frame; i++) {
        const struct joysticks *next = &input->items[i];

        run_frames(file, next->frame - now.frame);
        for (int port = 0; port < CONTROL_PORTS; port++)
            if (next->held[port] != now.held[port])
                hold(file, port, next->held[port]);
        now = *next;
    }
    return now.frame;
}

/* The KERNAL reads these ports too, as it scans the keyboard. */
static void set_joystick_checkpoint(FILE *file, enum checkpoint number, const char *address)
{
    fprintf(file,
            "trace load %s if (PC < $e000) || ((@cpu:$1 & $2) == $0)\n"
            "command +%d \"disable +%d; " PEEK_JOYSTICKS "\"\n",
            address, number, number);
}

void write_recording_commands(FILE *file, const char *pipe_name, const joystick_changes *input)
{
    set_frame_checkpoints(file);
    fprintf(file, "trace exec 0 ffff\ndisable %d\n", COLOR_DUMP);
    /* The zero page and the stack are too busy to log, so they are left to the dumps. */
    fputs("trace store 0 1\n"
          "trace store 200 ffff\n"
          "trace load d01e d01f\n"
          "trace load d040 d3ff\n",
          file);
    set_joystick_checkpoint(file, JOYSTICK_2_LOAD, "dc00");
    set_joystick_checkpoint(file, JOYSTICK_1_LOAD, "dc01");

    /* The log is flushed as each frame starts. A command can name only one file. */
    start_frame_command(file);
    fprintf(file, "; enable +%d; enable +%d; log off; log on\"\n", JOYSTICK_2_LOAD,
            JOYSTICK_1_LOAD);
    start_display_command(file);
    fprintf(file, "; enable %d; " DUMP("ram", "0 ffff") "\"\n", COLOR_DUMP, pipe_name);
    fprintf(file,
            "command %d \"disable %d; m 0 1; bank io; m d000 d02e; m dd00 dd02; m dc00 dc01; ",
            COLOR_DUMP, COLOR_DUMP);
    fprintf(file, DUMP("io", "d800 dbff") "\"\n", pipe_name);
    fprintf(file, "command %d \"m 0 1\"\n", CPU_PORT_STORE);

    fprintf(file, "bank rom\nbsave \"%s\" 0 d000 dfff\nbank cpu\n", pipe_name);
    fprintf(file, "logname \"%s\"\nlog on\n", pipe_name);
    play(file, input, UINT64_MAX);
    /* VICE runs on at the end of the file. */
    fprintf(file, "ignore %d +%d\n", FRAME_BREAK, FOREVER);
}

void write_reopening_commands(FILE *file, const joystick_changes *input, uint64_t frame)
{
    set_frame_checkpoints(file);
    start_frame_command(file);
    fputs("\"\n", file);
    start_display_command(file);
    fputs("\"\nwarp on\n", file);
    run_frames(file, frame - play(file, input, frame));
    for (int port = 0; port < CONTROL_PORTS; port++)
        hold(file, port, 0);
    /* VICE runs on at the end of the file, so the monitor opens at the next instruction. */
    fputs("warp off\ndelete\nbreak exec 0 ffff\ncommand 1 \"disable 1\"\n", file);
}
