#include "window/capture.h"

#include <errno.h>
#include <string.h>

#include "runner/scene.h"
#include "window/sight.h"

enum { NAME_BYTES = sizeof((struct desk *)0)->film_path };

/* Claims the name by creating the file, so that two windows cannot pick the same. */
static const char *claim_name(const char *extension, char name[NAME_BYTES])
{
    for (int number = 1;; number++) {
        snprintf(name, NAME_BYTES, "spritechip-%03d.%s", number, extension);

        FILE *file = fopen(name, "wx");

        if (file)
            return fclose(file) == 0 ? NULL : strerror(errno);
        if (errno != EEXIST)
            return strerror(errno);
    }
}

static bool report(struct desk *desk, const char *name, const char *problem)
{
    if (!problem) {
        desk_notice(desk, "saved %s", name);
        return true;
    }
    desk_notice(desk, "%s: not written: %s", name, problem);
    fprintf(stderr, "%s\n", desk->notice);
    return false;
}

/* Gives up a claimed name if there is a problem. */
static const char *settle(const char *name, const char *problem)
{
    if (problem)
        remove(name);
    return problem;
}

void capture_screenshot(struct desk *desk)
{
    struct picture picture;
    char name[NAME_BYTES];
    const char *problem = claim_name("png", name);

    if (!problem)
        problem = settle(name, sight_picture(desk, &picture) ? picture_save(name, &picture)
                                                             : "no whole frame was drawn");
    report(desk, name, problem);
}

void capture_scene(struct desk *desk)
{
    char name[NAME_BYTES];
    const char *problem = claim_name("lua", name);

    if (!problem)
        problem = settle(name, scene_save(desk->runner->face, desk->runner->chip, name));
    report(desk, name, problem);
}

static bool stop_film(struct desk *desk)
{
    const char *problem = settle(desk->film_path, film_finish(desk->film));

    desk->film = NULL;
    return report(desk, desk->film_path, problem);
}

bool capture_toggle_film(struct desk *desk)
{
    char *name = desk->film_path;

    if (desk->film)
        return stop_film(desk);

    const char *problem = claim_name("gif", name);

    if (!problem)
        problem = settle(name, film_start(name, &desk->film));
    if (problem)
        return report(desk, name, problem);
    desk_notice(desk, "recording %s; F9 stops", name);
    capture_frame(desk);
    return true;
}

void capture_frame(struct desk *desk)
{
    struct picture picture;

    if (desk->film && sight_picture(desk, &picture) &&
        film_add(desk->film, &picture, inspect32(desk->runner->chip, SPRITECHIP_REG_FRAME_RATE)))
        stop_film(desk);
}
