#include "window/display.h"

#include "window/draw.h"

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720 };

/* With no display SDL falls back on drivers that show nothing, where a run would seem to hang. */
static bool start_video(void)
{
    const char *asked = SDL_GetHint("SDL_VIDEODRIVER");

    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    return (asked && *asked) || (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") != 0 &&
                                 strcmp(SDL_GetCurrentVideoDriver(), "dummy") != 0);
}

bool display_open(struct display *display, struct fault *fault)
{
    SDL_Rect room = {0};

    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (!start_video())
        return fail(fault, STATUS_BAD_INPUT,
                    "spritechip: there is no display to open a window on; add --headless to run "
                    "without one");
    /* Game pads are welcome, not needed. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_GetDisplayUsableBounds(0, &room);

    const bool roomy = room.w >= USUAL_WIDTH && room.h >= USUAL_HEIGHT;

    display->window =
        SDL_CreateWindow("spritechip", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         roomy ? USUAL_WIDTH : LEAST_WIDTH, roomy ? USUAL_HEIGHT : LEAST_HEIGHT,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    display->renderer = display->window ? SDL_CreateRenderer(display->window, -1, 0) : NULL;
    if (!display->renderer)
        return fail(fault, STATUS_BAD_INPUT,
                    "spritechip: cannot open a window (%s); --headless runs without one",
                    SDL_GetError());
    SDL_SetWindowMinimumSize(display->window, LEAST_WIDTH / 2, LEAST_HEIGHT / 2);
    canvas_load_font(&display->canvas);
    return true;
}

void display_close(struct display *display)
{
    if (display->renderer)
        SDL_DestroyRenderer(display->renderer);
    if (display->window)
        SDL_DestroyWindow(display->window);
    free(display->canvas.picture.pixels);
    SDL_Quit();
}

void display_measure(struct display *display, struct desk *desk)
{
    struct picture *picture = &display->canvas.picture;
    int w = 1, h = 1, points = 1;

    SDL_GetRendererOutputSize(display->renderer, &w, &h);
    SDL_GetWindowSize(display->window, &points, NULL);
    if ((uint32_t)w == picture->width && (uint32_t)h == picture->height)
        return;
    if (display->texture)
        SDL_DestroyTexture(display->texture);
    display->texture = SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGB888,
                                         SDL_TEXTUREACCESS_STREAMING, w, h);
    free(picture->pixels);
    *picture = (struct picture){must(calloc((size_t)w * (size_t)h, sizeof(uint32_t))), (uint32_t)w,
                                (uint32_t)h, (uint32_t)w};
    desk_resize(desk, w, h, (double)w / points);
}

void display_present(struct display *display, struct desk *desk)
{
    const struct picture *picture = &display->canvas.picture;
    char title[sizeof desk->subject.name + 16];

    if (display->full_screen != desk->full_screen) {
        display->full_screen = desk->full_screen;
        SDL_SetWindowFullscreen(display->window,
                                desk->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    snprintf(title, sizeof title, "%s - spritechip", desk->subject.name);
    if (strcmp(title, SDL_GetWindowTitle(display->window)) != 0)
        SDL_SetWindowTitle(display->window, title);
    display_measure(display, desk);
    draw_desk(&display->canvas, desk);
    SDL_UpdateTexture(display->texture, NULL, picture->pixels,
                      (int)(picture->pitch * sizeof(uint32_t)));
    SDL_RenderCopy(display->renderer, display->texture, NULL, NULL);
    SDL_RenderPresent(display->renderer);
}
