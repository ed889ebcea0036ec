#include "window/glow.h"

#include <string.h>

enum { MAX_LOGGED = 1 << 17 };

/* A contact continues a hit that is this recent, if it has the same sprites or is this near. */
enum { SAME_HIT_FRAMES = 12, SAME_HIT_DISTANCE = 4 };

static bool is_continued_by(const struct glowing_hit *hit, const spritechip_contact *contact,
                            uint64_t frame)
{
    if (hit->last_frame == frame || hit->last_frame + SAME_HIT_FRAMES < frame)
        return false;
    return (hit->contact.a == contact->a && hit->contact.b == contact->b) ||
           (llabs((int64_t)hit->contact.x - contact->x) <= SAME_HIT_DISTANCE &&
            llabs((int64_t)hit->contact.y - contact->y) <= SAME_HIT_DISTANCE);
}

static bool line_has_sprite(const struct line_log *log, size_t at, uint32_t sprite)
{
    for (uint32_t i = 0; i < log->lines.items[at].count; i++)
        if (log->numbers.items[log->lines.items[at].first + i] == sprite)
            return true;
    return false;
}

/* From the contact's first line, for as long as both of its sprites are in the line latch. */
static uint32_t count_lines(const struct line_log *log, const spritechip_contact *contact)
{
    uint32_t lines = 1;

    for (size_t at = line_log_seek(log, contact->y + 1);
         !log->full && at < log->lines.count && log->lines.items[at].line == contact->y + lines &&
         line_has_sprite(log, at, contact->a) && line_has_sprite(log, at, contact->b);
         at++)
        lines++;
    return lines;
}

/* A crowd of contacts is left out. It cannot be missed, and its glow would hide the picture. */
static size_t find_contacts(const struct machine *machine, const spritechip_contact **contacts)
{
    size_t count;

    spritechip_contacts(machine->chip, contacts, &count);
    return count <= MAX_GLOWING_HITS / 4 ? count : 0;
}

static struct glowing_hit hit_of(const struct machine *machine, const spritechip_contact *contact)
{
    const uint64_t frame = latched_frame(machine_now(machine));

    return (struct glowing_hit){*contact, count_lines(&machine->log, contact), .first_frame = frame,
                                .last_frame = frame};
}

void glow_add_frame(struct glow *glow, const struct machine *machine)
{
    const uint64_t frame = machine->frame - 1;
    const spritechip_contact *contacts;
    const size_t count = find_contacts(machine, &contacts);

    /* Playing on from the past arrives at the present's frame a second time. */
    if (glow->log.count && glow->log.items[glow->log.count - 1].last_frame >= frame)
        return;
    if (glow->log.count >= MAX_LOGGED) {
        glow->log.count -= MAX_LOGGED / 2;
        memmove(glow->log.items, glow->log.items + MAX_LOGGED / 2,
                glow->log.count * sizeof *glow->log.items);
    }
    for (size_t i = 0; i < count; i++)
        *EXTEND(glow->log, 1) = hit_of(machine, &contacts[i]);
}

static void add_to_hits(struct glow *glow, struct glowing_hit logged)
{
    size_t i = 0;

    while (i < glow->count && !is_continued_by(&glow->hits[i], &logged.contact, logged.last_frame))
        i++;
    if (i == MAX_GLOWING_HITS)
        return;
    if (i < glow->count)
        logged.first_frame = glow->hits[i].first_frame;
    else
        glow->count++;
    glow->hits[i] = logged;
}

void glow_update(struct glow *glow, const struct machine *machine)
{
    const struct glowing_hit *log = glow->log.items;
    const spritechip_contact *contacts = NULL;
    const size_t so_far = machine->line ? find_contacts(machine, &contacts) : 0;
    size_t i = glow->log.count;

    glow->next_frame = machine->frame + (machine->line > 0);
    glow->count = 0;
    while (i && log[i - 1].last_frame + GLOW_FRAMES + SAME_HIT_FRAMES >= glow->next_frame)
        i--;
    for (; i < glow->log.count && log[i].last_frame < machine->frame; i++)
        add_to_hits(glow, log[i]);
    for (i = 0; i < so_far; i++)
        add_to_hits(glow, hit_of(machine, &contacts[i]));
}

uint32_t glow_strength(const struct glow *glow, const struct glowing_hit *hit)
{
    const uint64_t age = glow->next_frame - 1 - hit->last_frame;

    return age < GLOW_FRAMES ? (uint32_t)(GLOW_FRAMES - age) * FULL_GLOW / GLOW_FRAMES : 0;
}

uint32_t glowing(uint32_t rgb, uint32_t strength)
{
    const uint32_t rest = FULL_GLOW - strength;
    const uint32_t red_and_blue = (rgb & 0xFF00FF) * rest + (INK_GLOW & 0xFF00FFU) * strength;
    const uint32_t green = (rgb & 0xFF00) * rest + (INK_GLOW & 0xFF00U) * strength;

    return (red_and_blue / FULL_GLOW & 0xFF00FF) | (green / FULL_GLOW & 0xFF00);
}
