#include "chip/chip.h"

/* Asks the model for as many of lines [top, bottom) as it can give in one band. */
static spritechip_status fetch_band(spritechip *chip, int32_t top, int32_t bottom,
                                    struct band *band)
{
    *band = (struct band){
        .top = top,
        .bottom = bottom,
        .width = (int32_t)chip->geometry.width,
        .open_right = (int32_t)chip->geometry.width,
        .pen_line = chip->raster.latches.pen.armed ? chip->raster.latches.pen.y : -1,
        .palette = palette_of(chip),
        .stop = chip->stop,
    };
    return chip->model->fetch(chip->state, band);
}

/* The line after the next `lines` lines, or the end of the frame if that comes first. */
static int32_t band_limit(const spritechip *chip, uint32_t lines)
{
    const int32_t rest = (int32_t)chip->geometry.height - chip->line;

    return chip->line + (lines < (uint32_t)rest ? (int32_t)lines : rest);
}

static spritechip_status why_unfinished(const struct band *band)
{
    return band_stopped(band) ? SPRITECHIP_ERROR_STOPPED : SPRITECHIP_ERROR_MEMORY;
}

static void latch_appearances(spritechip *chip, const struct band *band)
{
    struct appearance_log *log = &chip->raster.latches.appearances;

    if (model_can(chip->model, SPRITECHIP_CAN_LIST_ROWS)) {
        chip->model->list_appearances(chip->state, band, log);
        return;
    }
    appearance_log_open(log, chip->geometry.sprites);
    chip->model->list_appearances(chip->state, band, log);
    appearance_log_close(log);
}

struct progress {
    uint32_t lines;
    bool interrupted;
    spritechip_status status;
};

static struct progress run_lines(spritechip *chip, uint32_t lines)
{
    struct progress done = {.status = SPRITECHIP_OK};

    while (done.lines < lines && !done.interrupted) {
        struct band band;
        struct band_report report;

        done.status = fetch_band(chip, chip->line, band_limit(chip, lines - done.lines), &band);
        if (done.status == SPRITECHIP_OK && !raster_run(&chip->raster, &band, &report))
            done.status = why_unfinished(&band);
        if (done.status != SPRITECHIP_OK)
            break;
        if (chip->raster.latches.explaining & SPRITECHIP_EXPLAIN_APPEARANCES)
            latch_appearances(chip, &band);
        done.interrupted = chip->model->finish(chip->state, &band, &report);
        done.lines += (uint32_t)(band.bottom - band.top);
        chip->line = band.bottom;
        chip->clock = 0;
        done.interrupted |= band.ends_frame;
        if (band.ends_frame || chip->line == (int32_t)chip->geometry.height) {
            chip->frame_lines = (uint32_t)chip->line;
            chip->line = 0;
            chip->frame++;
        }
    }
    return done;
}

spritechip_status spritechip_run(spritechip *chip, uint32_t lines, uint32_t *drawn)
{
    const struct progress done = run_lines(chip, lines);

    if (drawn)
        *drawn = done.lines;
    return done.status;
}

spritechip_status spritechip_run_clocks(spritechip *chip, uint32_t clocks, uint32_t *passed)
{
    const int64_t per_line = chip->model->description->clocks;
    const int64_t past_cut_off = chip->model->description->cut_off + 1;
    const int64_t start = chip->model->clock ? chip->model->clock(chip->state) : chip->clock;
    int64_t end = start + clocks;

    if (passed)
        *passed = 0;
    if (!per_line)
        return SPRITECHIP_ERROR_MODEL;

    const struct progress done =
        run_lines(chip, (uint32_t)((end - past_cut_off + per_line) / per_line));

    /* An early stop leaves the beam just past the cut-off of the last line that was drawn. */
    if (done.interrupted || done.status != SPRITECHIP_OK)
        end = done.lines ? (done.lines - 1) * per_line + past_cut_off : start;
    if (chip->model->run_to)
        chip->model->run_to(chip->state, (int32_t)(end - done.lines * per_line));
    else
        chip->clock = (int32_t)(end - done.lines * per_line);
    if (passed)
        *passed = (uint32_t)(end - start);
    return done.status;
}

void spritechip_set_stop_flag(spritechip *chip, const volatile int *flag)
{
    static const int never = 0;

    chip->stop = flag ? flag : &never;
}

void spritechip_on_line(spritechip *chip, spritechip_line_callback *callback, void *context)
{
    chip->raster.on_line = callback;
    chip->raster.on_line_context = context;
}

static bool samples_fit(uint32_t first, uint32_t count, uint32_t step, uint32_t limit)
{
    return count && first + (uint64_t)(count - 1) * step < limit;
}

static bool read_view(const spritechip *chip, const spritechip_view *original,
                      spritechip_view *view)
{
    if (!read_sized_struct(view, sizeof *view, offsetof(spritechip_view, tile_hits), original))
        return false;
    if (!view->step)
        view->step = 1;
    return view->step <= SPRITECHIP_MAX_SIDE &&
           samples_fit(view->x, view->width, view->step, chip->geometry.width) &&
           samples_fit(view->y, view->height, view->step, chip->geometry.height);
}

spritechip_status spritechip_set_view(spritechip *chip, unsigned slot, const spritechip_view *view)
{
    spritechip_view copy = {0};

    if (slot >= SPRITECHIP_MAX_VIEWS || (view && !read_view(chip, view, &copy)))
        return SPRITECHIP_ERROR_ARGUMENT;
    chip->raster.views[slot] = copy;
    return SPRITECHIP_OK;
}

spritechip_status spritechip_paint(spritechip *chip, const spritechip_view *view)
{
    spritechip_view copy;
    struct band band;

    if (!view || !read_view(chip, view, &copy))
        return SPRITECHIP_ERROR_ARGUMENT;
    if (!model_can(chip->model, SPRITECHIP_CAN_PAINT))
        return SPRITECHIP_ERROR_MODEL;

    const int32_t bottom = (int32_t)(copy.y + (copy.height - 1) * copy.step + 1);

    for (int32_t top = (int32_t)copy.y; top < bottom; top = band.bottom) {
        const spritechip_status status = fetch_band(chip, top, bottom, &band);

        if (status != SPRITECHIP_OK)
            return status;
        if (!compositor_paint(&chip->raster.compositor, &band, &copy))
            return why_unfinished(&band);
    }
    return SPRITECHIP_OK;
}

static spritechip_status latch_status(bool on, bool lost)
{
    if (!on)
        return SPRITECHIP_ERROR_LATCH_OFF;
    return lost ? SPRITECHIP_ERROR_LIMIT : SPRITECHIP_OK;
}

spritechip_status spritechip_pair_count(const spritechip *chip, uint64_t *count)
{
    const struct latches *latches = &chip->raster.latches;
    const spritechip_status status =
        latch_status(latches->capturing & SPRITECHIP_CAPTURE_PAIR_COUNT, latches->pairs.lost);

    *count = status == SPRITECHIP_OK ? latches->pair_count : UINT64_MAX;
    return status;
}

spritechip_status spritechip_contacts(const spritechip *chip, const spritechip_contact **contacts,
                                      size_t *count)
{
    const struct latches *latches = &chip->raster.latches;
    const spritechip_status status =
        latch_status(latches->capturing & SPRITECHIP_CAPTURE_CONTACTS, latches->pairs.lost);

    *contacts = latches->pairs.contacts;
    *count = status == SPRITECHIP_OK ? latches->pairs.count : 0;
    return status;
}

spritechip_status spritechip_appearances(const spritechip *chip,
                                         const spritechip_appearance **appearances, size_t *count)
{
    const struct latches *latches = &chip->raster.latches;

    *appearances = latches->appearances.items;
    *count = latches->appearances.lost ? 0 : latches->appearances.count;
    return latch_status(latches->explaining & SPRITECHIP_EXPLAIN_APPEARANCES,
                        latches->appearances.lost);
}

spritechip_status spritechip_rows(const spritechip *chip, const spritechip_row **rows,
                                  size_t *count)
{
    const struct latches *latches = &chip->raster.latches;

    *rows = latches->appearances.rows;
    *count = latches->appearances.lost ? 0 : latches->appearances.row_count;
    return latch_status(latches->explaining & SPRITECHIP_EXPLAIN_APPEARANCES,
                        latches->appearances.lost);
}

spritechip_status spritechip_tile_contacts(const spritechip *chip, size_t first,
                                           spritechip_tile_contact *contacts, size_t capacity,
                                           size_t *count)
{
    const struct latches *latches = &chip->raster.latches;

    *count = latches->tiles.lost ? 0 : latches->tiles.count;
    for (size_t i = first; i < *count && i - first < capacity; i++) {
        const spritechip_contact *c = &latches->tiles.contacts[i];

        contacts[i - first] = (spritechip_tile_contact){
            c->a, cell_column(c->b), cell_row(c->b), c->x, c->y, .pixels = c->pixels};
    }
    return latch_status(latches->explaining & SPRITECHIP_EXPLAIN_TILES, latches->tiles.lost);
}
