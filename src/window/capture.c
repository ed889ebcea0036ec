#include "window/capture.h"

#include <errno.h>
#include <string.h>

#include "export/scene.h"
#include "window/view/viewport.h"

enum { NAME_BYTES = sizeof((struct ui *)0)->gif.path };

/* Tells the user, and returns false, if there is a problem. */
static bool report_problem(struct ui *ui, const char *name, const char *problem)
{
    if (problem) {
        ui_notice(ui, "%s: not written: %s", name, problem);
        fprintf(stderr, "%s\n", ui->messages.notice);
    }
    return !problem;
}

/* Finds an unused name and creates the file, so that two windows cannot pick the same one. */
static bool claim_name(struct ui *ui, const char *extension, char name[NAME_BYTES])
{
    for (int number = 1;; number++) {
        snprintf(name, NAME_BYTES, "spritechip-%03d.%s", number, extension);

        FILE *file = create_new_file(name);

        if (file || errno != EEXIST)
            return report_problem(ui, name, file && fclose(file) == 0 ? NULL : strerror(errno));
    }
}

/* Says how writing a claimed file ended. After a problem, the file is removed. */
static bool finish_file(struct ui *ui, const char *name, const char *problem)
{
    if (problem)
        remove(name);
    else
        ui_notice(ui, "saved %s", name);
    return report_problem(ui, name, problem);
}

void capture_screenshot(struct ui *ui)
{
    struct picture picture;
    char name[NAME_BYTES];

    if (claim_name(ui, "png", name))
        finish_file(ui, name,
                    viewport_picture(ui, &picture) ? picture_save(name, &picture)
                                                   : "no whole frame was drawn");
}

void capture_scene(struct ui *ui)
{
    char name[NAME_BYTES];

    if (claim_name(ui, "lua", name))
        finish_file(ui, name, scene_save(&ui->run->history, ui->shown, name));
}

static bool stop_gif(struct ui *ui)
{
    const char *problem = gif_writer_close(ui->gif.writer);

    ui->gif.writer = NULL;
    return finish_file(ui, ui->gif.path, problem);
}

bool capture_toggle_gif(struct ui *ui)
{
    if (ui->gif.writer)
        return stop_gif(ui);
    if (!claim_name(ui, "gif", ui->gif.path))
        return false;

    const char *problem = gif_writer_open(ui->gif.path, &ui->gif.writer);

    if (problem)
        return finish_file(ui, ui->gif.path, problem);
    ui_notice(ui, "recording %s; F9 stops", ui->gif.path);
    capture_frame(ui);
    return true;
}

void capture_frame(struct ui *ui)
{
    struct picture picture;

    if (ui->gif.writer && has_varying_pictures(ui->shown))
        gif_writer_allow_heights(ui->gif.writer, usual_frame_lines(ui->shown));
    if (ui->gif.writer && viewport_picture(ui, &picture) &&
        gif_writer_add(ui->gif.writer, &picture,
                       inspect32(ui->shown->chip, SPRITECHIP_REG_FRAME_RATE)))
        stop_gif(ui);
    if (ui->gif.writer && gif_writer_just_resized(ui->gif.writer))
        ui_notice(ui, "%s: %s", ui->gif.path, gif_resized_warning);
}
