/* Replays a frame, and notes what becomes of each pixel of the sprites that are observed. */
#include "explain/listed_rows.h"
#include "machine/names.h"

/* Part of the line that is about to be drawn, and what the chip draws there. */
struct strip {
    struct area span;
    uint32_t *owners, *rgb;
    uint8_t *tile_hits;
};

/* One sprite on that line. */
struct row {
    size_t next;             /* its first showing that is not over */
    struct showing *showing; /* NULL if it has none on the line; of copies, the oldest */
    bool dropped;
    struct area span; /* its box and a pixel at each side, within the raster */
    size_t pixels;    /* where its span starts in the watch's `pixels` */
};

struct watch {
    struct observation *observation;
    struct replay *replay;
    struct row *rows;       /* one for each sprite */
    struct strip strips[2]; /* a pair may be far apart, so each has its own; others share one */
    ARRAY(struct sprite_pixel) pixels;
    uint32_t blank_width;
};

static uint32_t find_off_causes(const struct machine *machine, uint32_t number)
{
    static const char *const shape_fields[] = {"w", "h", "format"};
    const spritechip_field *on = find_field(machine->model, "on");
    uint32_t causes = on && spritechip_get_field(machine->chip, number, on) ? 0 : OFF_DISABLED;

    for (size_t i = 0; i < LENGTH(shape_fields); i++) {
        const spritechip_field *field = find_field(machine->model, shape_fields[i]);

        if (!field)
            continue;

        const int64_t value = spritechip_get_field(machine->chip, number, field);

        if (!field_takes(field, value))
            causes |= OFF_INVALID;
        else if (!value && field->kind == SPRITECHIP_FIELD_NUMBER)
            causes |= OFF_NO_SIZE;
    }
    return causes;
}

/* The registers stay as they are from the beam's line until `end`. */
static void note_state(struct observed_sprite *sprite, const struct machine *machine,
                       struct area picture, uint32_t end)
{
    const spritechip_sprite now = spritechip_describe_sprite(machine->chip, sprite->number);
    const struct area lines = area_intersect(
        (struct area){0, machine->line, machine->width, end - machine->line}, picture);
    const bool on_its_lines = now.y < lines.y + lines.h && (int64_t)now.y + now.height > lines.y;

    if (sprite->showings.count && sprite->showings.items[0].lines.first < end)
        sprite->states |= 1U << SPRITECHIP_SPRITE_ON;
    else if (!areas_equal(box_of(now), box_of(sprite->last)) || now.state != sprite->last.state)
        sprite->last_since = machine->line;
    if (!sprite->showings.count)
        sprite->last = now;
    if (area_is_empty(lines))
        return;
    if (now.state == SPRITECHIP_SPRITE_OFF && (on_its_lines || !sprite->states_on_its_lines))
        sprite->off_causes = find_off_causes(machine, sprite->number);
    sprite->states |= 1U << now.state;
    if (on_its_lines)
        sprite->states_on_its_lines |= 1U << now.state;
}

static void keep_shape(struct showing *showing, const spritechip *chip, uint32_t number)
{
    const uint32_t w = (uint32_t)showing->box.w, h = (uint32_t)showing->box.h;

    showing->shape = check_alloc(malloc((size_t)w * h));
    spritechip_sprite_shape(chip, number, w, h, showing->shape);
}

/* The sprite's first showing that is not over by `line`, or NULL. */
static struct showing *showing_from(const struct watch *watch, size_t which, uint32_t line)
{
    const struct observed_sprite *sprite = &watch->observation->sprites[which];
    size_t *next = &watch->rows[which].next;

    while (*next < sprite->showings.count && sprite->showings.items[*next].lines.last < line)
        ++*next;
    return *next < sprite->showings.count ? &sprite->showings.items[*next] : NULL;
}

static void note_showing(const struct watch *watch, size_t which)
{
    const struct machine *machine = watch->replay->machine;
    struct observed_sprite *sprite = &watch->observation->sprites[which];
    const struct row *row = &watch->rows[which];
    const spritechip_sprite now = spritechip_describe_sprite(machine->chip, sprite->number);

    if (sprite->was_ghost || sprite->was_not_ghost)
        sprite->layers_changed |=
            now.layers != sprite->last.layers || now.ignore != sprite->last.ignore;
    sprite->was_ghost |= (now.flags & SPRITECHIP_SPRITE_GHOST) != 0;
    sprite->was_not_ghost |= !(now.flags & SPRITECHIP_SPRITE_GHOST);
    sprite->last = now;
    if (row->showing->lines.first == machine->line && !row->showing->shape) {
        row->showing->sprite = now;
        if (watch->observation->is_pair && row->next < MAX_SHAPES && !sprite->rows.count)
            keep_shape(row->showing, machine->chip, sprite->number);
    }
}

/* A pixel of the beam's line. Unless the chip lists rows, its registers tell the whole line. */
static struct sprite_pixel find_pixel(const struct machine *machine,
                                      const struct observed_sprite *sprite, const struct row *row,
                                      int64_t x)
{
    if (sprite->rows.count || !row->showing)
        return listed_pixel(sprite, x, machine->line);

    const struct area box = row->showing->box;

    return (struct sprite_pixel){
        .is_solid = area_contains(box, x, machine->line) &&
                    spritechip_sprite_pixel(machine->chip, sprite->number, (uint32_t)(x - box.x),
                                            (uint32_t)(machine->line - box.y)) >= 0};
}

static void start_row(struct watch *watch, size_t which)
{
    const struct machine *machine = watch->replay->machine;
    const struct observed_sprite *sprite = &watch->observation->sprites[which];
    struct row *row = &watch->rows[which];
    struct showing *showing = showing_from(watch, which, machine->line);

    row->showing = showing && showing->lines.first <= machine->line ? showing : NULL;
    row->span = row->showing && !sprite->rows.count ? showing_area(showing)
                                                    : listed_span(sprite, machine->line);
    if (area_is_empty(row->span))
        return;
    if (row->showing)
        note_showing(watch, which);
    row->dropped = line_set_has(&sprite->dropped, machine->line);
    row->span =
        area_intersect(inset(row->span, -1, 0), (struct area){0, machine->line, machine->width, 1});
    row->pixels = watch->pixels.count;
    for (int64_t x = row->span.x; x < row->span.x + row->span.w; x++)
        *EXTEND(watch->pixels, 1) = find_pixel(machine, sprite, row, x);
}

static struct sprite_pixel pixel_at(const struct watch *watch, const struct row *row, int64_t x)
{
    const size_t at = row->pixels + (size_t)(x - row->span.x);

    return at < watch->pixels.count ? watch->pixels.items[at] : (struct sprite_pixel){0};
}

/* `pixel` says where it is, and becomes the overlap if it is the first. */
static void add_to_overlap(struct overlap *overlap, struct overlap pixel)
{
    if (!overlap->pixels)
        *overlap = pixel;
    overlap->pixels++;
    line_set_add(&overlap->lines, pixel.y, pixel.y);
}

static struct strip *strip_of(struct watch *watch, size_t which)
{
    return &watch->strips[watch->observation->is_pair ? which : 0];
}

static void note_in_front(struct sprite_list *list, uint32_t other)
{
    if (list->count > MAX_NAMED_SPRITES)
        return;
    for (uint32_t i = 0; i < list->count; i++)
        if (list->numbers[i] == other)
            return;
    if (list->count < MAX_NAMED_SPRITES)
        list->numbers[list->count] = other;
    list->count++;
}

static void count_pixels(struct watch *watch, size_t which)
{
    const struct machine *machine = watch->replay->machine;
    struct observed_sprite *sprite = &watch->observation->sprites[which];
    const struct row *row = &watch->rows[which];
    const struct strip *strip = strip_of(watch, which);
    const uint32_t line = (uint32_t)row->span.y;

    for (int64_t x = row->span.x; x < row->span.x + row->span.w && !row->dropped; x++) {
        const uint32_t owner = strip->owners[x - strip->span.x];
        const struct sprite_pixel pixel = pixel_at(watch, row, x);

        if (pixel.withheld_by != NO_OBSTACLE) {
            sprite->withheld[pixel.withheld_by].pixels++;
            line_set_add(&sprite->withheld[pixel.withheld_by].lines, line, line);
        }
        if (!row->showing || !area_contains(watch->observation->picture, x, line) ||
            !(is_drawn(pixel) || owner == sprite->number))
            continue;
        if (strip->tile_hits[x - strip->span.x])
            add_to_overlap(&sprite->on_background, (struct overlap){.x = (uint32_t)x, .y = line});
        sprite->solid++;
        row->showing->solid++;
        if (sprite->last.flags & SPRITECHIP_SPRITE_HIDDEN)
            continue;
        sprite->drawn++;
        if (owner == sprite->number) {
            sprite->shown++;
            row->showing->shown++;
            line_set_add(&sprite->shown_lines, line, line);
        } else if (owner != SPRITECHIP_NO_SPRITE) {
            note_in_front(&sprite->in_front, owner);
        } else if (x < watch->blank_width ||
                   (machine->model->has_border && !strip->tile_hits[x - strip->span.x])) {
            sprite->under_border++;
        } else {
            sprite->under_background++;
        }
    }
}

static void note_contrast(struct observed_sprite *sprite, const struct row *row,
                          const struct strip *strip)
{
    const int64_t start = row->span.x - strip->span.x;

    for (int64_t i = start + 1; i < start + row->span.w; i++) {
        const bool left = strip->owners[i - 1] == sprite->number,
                   right = strip->owners[i] == sprite->number;

        sprite->has_edge |= left != right;
        sprite->has_contrast |= (left || right) && strip->rgb[i - 1] != strip->rgb[i];
    }
}

static void count_overlap(const struct watch *watch)
{
    struct observation *observation = watch->observation;
    const struct row *a = &watch->rows[0], *b = &watch->rows[1];
    const struct area both = area_intersect(a->span, b->span);
    const spritechip_sprite first = observation->sprites[0].last,
                            second = observation->sprites[1].last;
    enum obstacle on_this_line = obstacle_between(first, second);

    if (area_is_empty(both))
        return;
    if (on_this_line == NO_OBSTACLE && (a->dropped || b->dropped))
        on_this_line = BY_LINE_LIMIT;
    for (int64_t x = both.x; x < both.x + both.w; x++) {
        const struct sprite_pixel of_a = pixel_at(watch, a, x), of_b = pixel_at(watch, b, x);
        const bool is_b_withheld = of_b.withheld_by > of_a.withheld_by;
        enum obstacle obstacle = (is_b_withheld ? of_b : of_a).withheld_by;

        if (obstacle == NO_OBSTACLE)
            obstacle = x < watch->blank_width ? BY_BLANK_COLUMN : on_this_line;
        if (of_a.is_solid && of_b.is_solid)
            add_to_overlap(&observation->overlaps[obstacle],
                           (struct overlap){.x = (uint32_t)x,
                                            .y = (uint32_t)both.y,
                                            .sprites = {first, second},
                                            .withheld_from = is_b_withheld});
    }
}

static bool seek_line(struct replay *replay, uint64_t frame, uint32_t line)
{
    const struct moment to =
        line == replay->machine->height ? line_start(frame + 1, 0) : line_start(frame, line);

    return !is_before(machine_now(replay->machine), to) || replay_seek(replay, to);
}

/* Draws the beam's line into the strips. */
static bool draw_strips(const struct watch *watch)
{
    const struct machine *machine = watch->replay->machine;

    for (unsigned slot = 0; slot < LENGTH(watch->strips); slot++) {
        const struct strip *strip = &watch->strips[slot];

        if (!area_is_empty(strip->span))
            machine_set_view(machine, slot,
                             &(spritechip_view){sizeof(spritechip_view), (uint32_t)strip->span.x,
                                                machine->line, (uint32_t)strip->span.w, 1,
                                                .rgb = strip->rgb, .sprites = strip->owners,
                                                .tile_hits = strip->tile_hits});
    }
    const bool drawn = seek_line(watch->replay, machine->frame, machine->line + 1);

    for (unsigned slot = 0; slot < LENGTH(watch->strips); slot++)
        machine_set_view(machine, slot, NULL);
    return drawn;
}

static bool observe_line(struct watch *watch)
{
    struct observation *observation = watch->observation;

    watch->blank_width = blank_column_width(watch->replay->machine);
    watch->pixels.count = 0;
    watch->strips[0].span = watch->strips[1].span = (struct area){0};
    for (size_t i = 0; i < observation->count; i++) {
        struct area *span = &strip_of(watch, i)->span;

        start_row(watch, i);
        if (!area_is_empty(watch->rows[i].span))
            *span =
                area_is_empty(*span) ? watch->rows[i].span : area_union(*span, watch->rows[i].span);
    }
    if (!draw_strips(watch))
        return false;
    for (size_t i = 0; i < observation->count; i++) {
        count_pixels(watch, i);
        note_contrast(&observation->sprites[i], &watch->rows[i], strip_of(watch, i));
    }
    if (observation->is_pair)
        count_overlap(watch);
    return true;
}

/* The first line from `line` on that has one of the sprites, or `end`. */
static uint32_t next_line_of_interest(const struct watch *watch, uint32_t line, uint32_t end)
{
    for (size_t i = 0; i < watch->observation->count && end > line; i++) {
        const struct showing *next = showing_from(watch, i, line);
        const spritechip_row *listed = listed_row_from(&watch->observation->sprites[i], line);

        end = next ? (uint32_t)clamp(next->lines.first, line, end) : end;
        end = listed ? (uint32_t)min64(listed->line, end) : end;
    }
    return end;
}

static bool observe_frame(struct watch *watch, uint64_t frame)
{
    struct observation *observation = watch->observation;
    struct replay *replay = watch->replay;
    bool going = true;

    for (uint32_t line = 0; going && line < observation->end;) {
        const uint32_t end = (uint32_t)min64(line + replay_apply_events(replay), observation->end);

        for (size_t i = 0; i < observation->count; i++)
            note_state(&observation->sprites[i], replay->machine, observation->picture, end);
        going = end > line;
        for (; going && (line = next_line_of_interest(watch, line, end)) < end; line++)
            going = seek_line(replay, frame, line) && observe_line(watch);
        going = going && seek_line(replay, frame, end);
    }
    return going;
}

bool observe(struct observation *observation, struct replay *replay, struct moment at)
{
    const uint64_t frame = latched_frame(at);

    if (!replay_seek_start(replay, frame))
        return false;

    const size_t width = replay->machine->width;
    struct watch watch = {observation, replay,
                          .rows = check_alloc(calloc(observation->count, sizeof *watch.rows))};

    for (size_t i = 0; i < LENGTH(watch.strips); i++)
        watch.strips[i] = (struct strip){.owners = check_alloc(calloc(width, sizeof(uint32_t))),
                                         .rgb = check_alloc(calloc(width, sizeof(uint32_t))),
                                         .tile_hits = check_alloc(calloc(width, 1))};
    observation->end = at.frame > frame ? observation->subject->frame_lines : at.line;
    /* Until a line of the picture is drawn, there is only the present to go by. */
    for (size_t i = 0; i < observation->count; i++)
        observation->sprites[i].off_causes =
            find_off_causes(observation->subject, observation->sprites[i].number);

    const bool observed = observe_frame(&watch, frame);

    for (size_t i = 0; i < LENGTH(watch.strips); i++) {
        free(watch.strips[i].owners);
        free(watch.strips[i].rgb);
        free(watch.strips[i].tile_hits);
    }
    free(watch.pixels.items);
    free(watch.rows);
    return observed;
}
