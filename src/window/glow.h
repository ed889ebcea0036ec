/* Keeps each hit for about a second after it ends, since one frame is too short to be seen. */
#ifndef WINDOW_GLOW_H
#define WINDOW_GLOW_H

#include "machine/machine.h"

enum { GLOW_FRAMES = 60, MAX_GLOWING_HITS = 256, FULL_GLOW = 256 };

/* Not the colour of a collision, so that the present frame stands apart from those before it. */
enum { INK_GLOW = 0xFF8A2B };

/* A contact that went on from frame to frame, as it was last seen. */
struct glowing_hit {
    spritechip_contact contact;
    uint32_t lines;
    uint64_t first_frame, last_frame;
};

struct glow {
    /* The contacts of recent frames, each as a hit of one frame. The past glows from them too. */
    ARRAY(struct glowing_hit) log;
    /* The hits that glow in the frame before `next_frame`. */
    struct glowing_hit hits[MAX_GLOWING_HITS];
    size_t count;
    uint64_t next_frame;
};

/* Logs the contacts of the frame that the live machine has just ended. */
void glow_add_frame(struct glow *glow, const struct machine *machine);

/* Works out the hits that glow where the machine's beam is. Its frame so far counts too. */
void glow_update(struct glow *glow, const struct machine *machine);

/* From FULL_GLOW in the hit's last frame down to 0. */
uint32_t glow_strength(const struct glow *glow, const struct glowing_hit *hit);

/* `rgb`, moved towards INK_GLOW by `strength` parts of FULL_GLOW. */
uint32_t glowing(uint32_t rgb, uint32_t strength);

#endif
