/* The two bottom lines: where the beam is, and a message. */
#include <inttypes.h>

#include "window/panels/panels.h"
#include "window/playback/live.h"
#include "window/playback/travel.h"
#include "window/view/viewer.h"
#include "window/view/viewport.h"

/* A window that follows a game is called live while it is no more frames behind than this. */
enum { LIVE_FRAMES = 6 };

static void draw_lag(const struct canvas *canvas, const struct ui *ui, struct area *row)
{
    const uint64_t behind = frames_behind_game(ui);

    if (ui->playback.mode == PLAYBACK_FOLLOWING && behind <= LIVE_FRAMES)
        canvas_text(canvas, row, INK_ACCENT, " LIVE");
    else
        canvas_text(canvas, row, INK_TEXT, " %" PRIu64 " behind", behind);
}

static void draw_modes(const struct canvas *canvas, const struct ui *ui, struct area *row)
{
    if (ui_in_past(ui))
        canvas_text(canvas, row, INK_LIT, " PAST");
    else if (ui_paused(ui))
        canvas_text(canvas, row, INK_LIT, " PAUSED");
    else if (ui->pacer.measured_rate >= 1 && !game_is_live(ui))
        canvas_text(canvas, row, INK_DIM, " %.0f fps", ui->pacer.measured_rate);
    if (game_is_live(ui))
        draw_lag(canvas, ui, row);
    if (ui->watchpoint.on)
        canvas_text(canvas, row, INK_ACCENT, " WATCH");
    if (ui->gif.writer)
        canvas_text(canvas, row, INK_ALARM, " REC");
}

/* The file, the model and the scale, as far as there is room for them. */
static void draw_title(const struct canvas *canvas, const struct ui *ui, struct area row)
{
    const struct camera *camera = ui->viewer.number ? &ui->viewer.camera : &ui->camera;

    canvas_text_right(canvas, &row, INK_TEXT, "  %.32s",
                      ui->viewer.number ? viewer_table(ui).name : ui->content.name);
    canvas_text_right(canvas, &row, INK_ACCENT, "  %s", ui->shown->model->title);
    canvas_text_right(canvas, &row, INK_DIM, "  %" PRId64 ":%" PRId64, camera->zoom, camera->step);
}

static void draw_beam_place(const struct canvas *canvas, const struct ui *ui)
{
    const struct machine *machine = ui->shown;
    struct area row = layout_bar_row(&ui->layout, ui->layout.status, 0);
    uint64_t pairs;
    const spritechip_status status = spritechip_pair_count(machine->chip, &pairs);

    /* Between frames the latches are those of the frame just ended, and dumps give its number. */
    canvas_text(canvas, &row, INK_DIM, "frame ");
    canvas_text(canvas, &row, INK_TEXT, "%-3" PRIu64,
                machine->clock ? machine->frame : latched_frame(machine_now(machine)));
    canvas_text(canvas, &row, INK_DIM, "  line ");
    if (machine->clock && shows_beam(ui))
        canvas_text(canvas, &row, INK_TEXT, "%u:%-3u", machine->line, machine->clock);
    else if (machine->frame && !machine->line)
        canvas_text(canvas, &row, INK_TEXT, "end");
    else
        canvas_text(canvas, &row, INK_TEXT, "%-3" PRId64, user_y(machine, machine->line));
    canvas_text(canvas, &row, INK_DIM, "  pairs ");
    if (status == SPRITECHIP_OK)
        canvas_text(canvas, &row, pairs ? INK_LIT : INK_TEXT, "%-2" PRIu64, pairs);
    else
        canvas_text(canvas, &row, INK_ALARM, status == SPRITECHIP_ERROR_LIMIT ? "too many" : "off");
    draw_modes(canvas, ui, &row);
    draw_title(canvas, ui, row);
}

static void draw_pointed_line(const struct canvas *canvas, const struct ui *ui, struct area row,
                              int64_t y)
{
    const struct line_log *log = &ui->shown->log;
    const size_t at = line_log_seek(log, y);
    const uint32_t count =
        at < log->lines.count && log->lines.items[at].line == y ? log->lines.items[at].count : 0;

    canvas_text(canvas, &row, INK_TEXT, "line %" PRId64 ": %u collided", user_y(ui->shown, y),
                count);
    for (uint32_t i = 0; i < count && !log->full && canvas_columns(canvas, row); i++)
        canvas_text(canvas, &row, INK_LIT, " %s",
                    ui_sprite_name(ui, log->numbers.items[log->lines.items[at].first + i]).text);
}

/* A step by frames also stops at accesses, but there a newcomer needs the hint more. */
static bool is_at_access(const struct ui *ui)
{
    return ui_paused(ui) &&
           (ui->shown->clock ||
            (ui_in_past(ui) && is_same_moment(machine_now(ui->shown), ui->playback.access_shown)));
}

/* Describes what is under the pointer, or else the access at the beam, or gives NULL. The caller
 * frees the text. */
static char *describe_pointed(const struct ui *ui)
{
    const int64_t write = pointed_item(ui, TAB_WRITES), writer = pointed_item(ui, WRITER_LIST);
    const struct timeline timeline = timeline_of(ui);
    text_buffer text = {0};
    int64_t x, y;

    if (viewer_pointed(ui, &x, &y)) {
        const spritechip_table table = viewer_table(ui);
        const spritechip_table_pixel pixel = viewer_pixel(ui, table, x, y);

        append_format(&text, "entry %" PRId64 " (%" PRId64 ",%" PRId64 ") at $%X, ",
                      viewer_entry(table, x, y), x / table.width, y / table.height, pixel.address);
        append_string(&text, spritechip_name_address(ui->shown->chip, pixel.address).text);
        if (pixel.color >= 0)
            append_format(&text, "; colour %d #%06X", pixel.color,
                          inspect_color(ui->shown->chip, (uint32_t)pixel.color));
    } else if (writer >= 0) {
        describe_writer(ui, &ui->writers.rows.items[writer], &text);
    } else if (write >= 0) {
        describe_write(ui, &ui->lists.writes.items[write], &text);
    } else if (ui_points_at(ui, ui->layout.timeline)) {
        append_format(&text,
                      "frame %" PRIu64 ". Yellow frames have collisions, red ones dropped sprites",
                      timeline_frame(&timeline, ui->pointer.x));
    } else if (is_at_access(ui) && !ui_points_at(ui, ui->layout.strip)) {
        describe_access(ui, &text);
    }
    return text.items;
}

/* What a newcomer might try now. Each fits a phone's width. */
static const char *next_step_hint(const struct ui *ui)
{
    if (ui->playback.mode == PLAYBACK_CATCHING_UP)
        return "Running ahead. Pause stops here.";
    if (ui_has_selection(ui) && area_is_empty(ui->layout.panel))
        return "Details says why it shows or not.";
    if (game_is_live(ui))
        return ui->playback.mode == PLAYBACK_FOLLOWING ? "Play in the emulator's window."
                                                       : "Click Present to rejoin the game.";
    if (ui_in_past(ui))
        return "In the past. Click Present to return.";
    if (ui->content.trace_ended)
        return "The trace has ended.";
    if (ui_paused(ui))
        return "Click a sprite to ask why, or drag it";
    return ui->breakpoint.on ? "Waiting for two objects to touch."
                             : "Drag the bar above to go back in time";
}

static void draw_message(const struct canvas *canvas, const struct ui *ui)
{
    struct area row = layout_bar_row(&ui->layout, ui->layout.status, 1);
    char *pointed = describe_pointed(ui);
    int64_t x, y;

    if (ui_pixel_under_pointer(ui, &x, &y)) {
        const uint32_t sprite = viewport_sprite_at(ui, x, y);

        if (sprite != SPRITECHIP_NO_SPRITE)
            canvas_text_right(canvas, &row, INK_ACCENT, " sprite %s",
                              ui_sprite_name(ui, sprite).text);
        canvas_text_right(canvas, &row, INK_TEXT, "  %s", ui_point_text(ui, x, y));
    }
    if (ui->time < ui->messages.notice_until)
        canvas_text(canvas, &row, INK_LIT, "%s", ui->messages.notice);
    else if (pointed)
        canvas_text(canvas, &row, INK_TEXT, "%s", pointed);
    else if (ui_points_at(ui, ui->layout.strip) && area_contains(ui_raster(ui), 0, y))
        draw_pointed_line(canvas, ui, row, y);
    else if (ui->content.caption[0])
        canvas_text(canvas, &row, INK_TEXT, "%s", ui->content.caption);
    else if (case_was_edited(ui))
        canvas_text(canvas, &row, INK_DIM, "case %zu is changed; Restart brings it back",
                    ui->content.case_number);
    else
        canvas_text(canvas, &row, INK_DIM, "%s", next_step_hint(ui));
    free(pointed);
}

void draw_status(const struct canvas *canvas, const struct ui *ui)
{
    const struct area bar = ui->layout.status;

    canvas_fill(canvas, bar, INK_PANEL);
    canvas_fill(canvas, (struct area){0, bar.y, bar.w, 1}, INK_RULE);
    draw_beam_place(canvas, ui);
    draw_message(canvas, ui);
}
