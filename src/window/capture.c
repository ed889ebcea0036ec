#include "window/capture.h"

#include <errno.h>
#include <string.h>

#include "export/scene.h"
#include "window/viewport.h"

enum { NAME_BYTES = sizeof((struct ui *)0)->gif_path };

/* Claims the name by creating the file, so that two windows cannot pick the same. */
static const char *create_unused_file(const char *extension, char name[NAME_BYTES])
{
    for (int number = 1;; number++) {
        snprintf(name, NAME_BYTES, "spritechip-%03d.%s", number, extension);

        FILE *file = create_new_file(name);

        if (file)
            return fclose(file) == 0 ? NULL : strerror(errno);
        if (errno != EEXIST)
            return strerror(errno);
    }
}

static bool report(struct ui *ui, const char *name, const char *problem)
{
    if (!problem) {
        ui_notice(ui, "saved %s", name);
        return true;
    }
    ui_notice(ui, "%s: not written: %s", name, problem);
    fprintf(stderr, "%s\n", ui->notice);
    return false;
}

/* Gives up a claimed name if there is a problem. */
static const char *remove_on_failure(const char *name, const char *problem)
{
    if (problem)
        remove(name);
    return problem;
}

void capture_screenshot(struct ui *ui)
{
    struct picture picture;
    char name[NAME_BYTES];
    const char *problem = create_unused_file("png", name);

    if (!problem)
        problem =
            remove_on_failure(name, viewport_picture(ui, &picture) ? picture_save(name, &picture)
                                                                   : "no whole frame was drawn");
    report(ui, name, problem);
}

void capture_scene(struct ui *ui)
{
    char name[NAME_BYTES];
    const char *problem = create_unused_file("lua", name);

    if (!problem)
        problem = remove_on_failure(name, scene_save(ui->machine, name));
    report(ui, name, problem);
}

static bool stop_gif(struct ui *ui)
{
    const char *problem = remove_on_failure(ui->gif_path, gif_writer_close(ui->gif));

    ui->gif = NULL;
    return report(ui, ui->gif_path, problem);
}

bool capture_toggle_gif(struct ui *ui)
{
    char *name = ui->gif_path;

    if (ui->gif)
        return stop_gif(ui);

    const char *problem = create_unused_file("gif", name);

    if (!problem)
        problem = remove_on_failure(name, gif_writer_open(name, &ui->gif));
    if (problem)
        return report(ui, name, problem);
    ui_notice(ui, "recording %s; F9 stops", name);
    capture_frame(ui);
    return true;
}

void capture_frame(struct ui *ui)
{
    struct picture picture;

    if (ui->gif && viewport_picture(ui, &picture) &&
        gif_writer_add(ui->gif, &picture, inspect32(ui->machine->chip, SPRITECHIP_REG_FRAME_RATE)))
        stop_gif(ui);
    if (ui->gif && gif_writer_just_resized(ui->gif))
        ui_notice(ui, "%s: %s", ui->gif_path, gif_resized_warning);
}
