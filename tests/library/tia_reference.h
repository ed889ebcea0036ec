/*
 * A slow, plain TIA that does one clock at a time. It shares no code with the library, not even the
 * names of the registers, so a test can hold the one to the other.
 */
#ifndef LIBRARY_TIA_REFERENCE_H
#define LIBRARY_TIA_REFERENCE_H

#include <stdbool.h>
#include <stdint.h>

enum { P0, P1, M0, M1, BL, PF, NOTHING };
enum { MOVING_OBJECTS = 5, OBJECTS = 6 };
enum { LINE_CLOCKS = 228, BLANK_CLOCKS = 68, LINE_PIXELS = 160, MOST_LINES = 512 };
enum { MOST_WAITING_WRITES = 256 };

struct reference_object {
    int counter;
    int age; /* steps since its start, or -1 while it is idle */
    int bit; /* of a player's shape, or -1 before the first */
    bool is_moving;
};

struct reference_pixel {
    uint8_t color; /* the palette entry */
    uint8_t front; /* the object that shows, or NOTHING */
    bool is_under_bar;
    /* These have a bit for each object. */
    uint8_t lit;
    uint8_t blanked; /* lit, but for VBLANK */
    uint8_t delayed; /* lit, but for a vertical delay */
};

struct reference_latch {
    bool is_set, in_blank; /* where it was first set */
    int frame, line, clock;
    bool met_in_blank, met_in_picture; /* at any time since the last clear */
};

struct tia_reference {
    int frame, line, clock;
    uint8_t registers[64], old_shapes[2], old_ball;
    int player_sizes[2];
    struct reference_object objects[MOVING_OBJECTS];
    int motion_count;
    bool has_long_blank, is_last_line, is_mirrored, playfield_is_lit;
    struct {
        int address, value, clocks_left;
    } waiting[MOST_WAITING_WRITES];
    int waiting_count;
    struct reference_latch latches[OBJECTS][OBJECTS]; /* the lower number comes first */
    struct reference_pixel pixels[LINE_PIXELS], last_line[LINE_PIXELS];
};

void tia_reference_power_on(struct tia_reference *tia);
void tia_reference_write(struct tia_reference *tia, int address, int value);
int tia_reference_read(const struct tia_reference *tia, int address);

/* Runs one clock. Returns whether it ended a line, which is then in `last_line`. */
bool tia_reference_run_clock(struct tia_reference *tia);

#endif
